import { render } from "preact";
import { Button } from "../controls/button";
import { loadImage, newCanvas, waitForFocus } from "./sources";
import { host } from "./state";

/** A picture is drawn at twice its size to look sharp, but no longer a side than this. */
const MOST_SIDE = 2400;

/** Makes a PNG for Export, and sends it to the extension, which then closes the page. */
export async function drawPng(svg: string, copy: boolean): Promise<void> {
  const image = (await loadImage(new Blob([svg], { type: "image/svg+xml" }))) as HTMLImageElement;
  const scale = Math.min(2, MOST_SIDE / Math.max(image.width, image.height));
  const context = newCanvas(image.width * scale, image.height * scale);
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  const png = (await new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve))) as Blob;
  const finish = async (): Promise<void> => {
    if (copy) await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
    host.postMessage({ type: "drawn", png: new Uint8Array(await png.arrayBuffer()) });
  };
  const offer = (text: string): void => {
    render(
      <main class="drawn">
        <img src={URL.createObjectURL(png)} alt="The position" />
        <p>{text}</p>
        <Button
          label="Copy the picture"
          look="primary"
          act={() => finish().catch(() => offer("The browser refuses to copy it. Export a PNG file instead."))}
        />
      </main>,
      document.body,
    );
    document.querySelector("button")?.focus();
  };
  if (copy) await waitForFocus();
  await finish().catch(() => offer("The browser copies a picture only after a click or a key press."));
}
