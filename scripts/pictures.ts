// This draws the icon, the walkthrough's pictures, a spread of a book, and the techniques page with its pictures.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Browser } from "playwright-core";
import { typeset } from "../src/book/book";
import { generateRamp, readSizes } from "../src/book/ramp";
import { select } from "../src/book/selection";
import { TIERS } from "../src/engine/tiers";
import { drawings } from "./drawings";
import { saveScreenshot } from "./save-screenshot";
import { launchBrowser } from "./vscode/browser";
import { ROOT } from "./vscode/profile";

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128" font-family="Helvetica, Arial, sans-serif" font-size="34" font-weight="700" text-anchor="middle">
<rect width="128" height="128" rx="22" fill="#2b2f36"/>
<rect x="11" y="11" width="51" height="51" rx="11" fill="#4a505a"/><text x="36.5" y="49" fill="#aab1bc">1</text>
<rect x="66" y="11" width="51" height="51" rx="11" fill="#ffe58f"/><circle cx="91.5" cy="36.5" r="20" fill="none" stroke="#a87b00" stroke-width="3"/><text x="91.5" y="49" fill="#1f2328">1</text>
<rect x="11" y="66" width="51" height="51" rx="11" fill="#fff"/><text x="36.5" y="104" fill="#1f2328">3</text>
<rect x="66" y="66" width="51" height="51" rx="11" fill="#ffb057"/><text x="91.5" y="104" fill="#1f2328">2</text></svg>`;

/** Photographs pages 2 and 3, as a browser shows them side by side. */
async function photographBook(browser: Browser): Promise<void> {
  const puzzles = generateRamp({ sizes: readSizes("6-17") ?? [], tiers: TIERS, count: 60, seed: "rain" });
  if ("refusal" in puzzles) throw new Error(puzzles.refusal);
  const page = await browser.newPage({ viewport: { width: 1660, height: 2400 }, deviceScaleFactor: 0.6 });
  const book = typeset(select(puzzles).puzzles, { title: "Hitori for a Rainy Day" });
  await page.setContent([...book.chunks()].join(""));
  const { x, y, width, height } = await page
    .locator("#page-2")
    .evaluate((left) => left.getBoundingClientRect().toJSON());
  const border = 24;
  const clip = { x: x - border, y: y - border, width: 2 * (width + border), height: height + 2 * border };
  await saveScreenshot(page, "book", await page.screenshot({ clip }));
}

async function main(): Promise<void> {
  for (const [path, text] of Object.entries(drawings())) {
    mkdirSync(dirname(join(ROOT, path)), { recursive: true });
    writeFileSync(join(ROOT, path), text);
  }
  // The Marketplace takes no SVG icon.
  const browser = await launchBrowser();
  const page = await browser.newPage({ viewport: { width: 256, height: 256 } });
  await page.setContent(`<body style="margin: 0">${ICON}</body>`);
  await page.screenshot({ path: join(ROOT, "media", "icon.png"), omitBackground: true });
  await photographBook(browser);
  await browser.close();
}

main();
