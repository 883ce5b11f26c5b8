import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { ROOT } from "./vscode/profile";

/** The manual is part of the package, so its screenshots are WebP, which is a third of the size. Chromium encodes it. */
export async function saveScreenshot(page: Page, name: string, png: Buffer): Promise<void> {
  const webp = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height);
      canvas.getContext("2d")?.drawImage(image, 0, 0);
      const blob = await canvas.convertToBlob({ type: "image/webp", quality: 0.62 });
      return [...new Uint8Array(await blob.arrayBuffer())];
    },
    [...png],
  );
  writeFileSync(join(ROOT, "docs", "screenshots", `${name}.webp`), Buffer.from(webp));
}
