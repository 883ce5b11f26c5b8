import { join } from "node:path";
import { launchBrowser } from "../../scripts/vscode/browser";
import { ROOT } from "../../scripts/vscode/profile";
import { readPicture } from "../../src/picture/read";
import {
  compare,
  decode,
  drawPicture,
  hasPictures,
  NO_PICTURES,
  randomPicture,
  sharedPictures,
} from "../support/pictures";
import { inTurn, median, ms, percent, row, sum, table, target, within } from "./figures";

/** None of these fonts made the templates. Debian has them all, and the browser replaces one that is missing. */
const FONTS = [
  ...["Inter", "JetBrains Mono", "Charis SIL", "Latin Modern Roman", "Latin Modern Sans", "STIX", "Sora", "Tuffy"],
  ...["League Mono", "Fantasque Sans Mono", "Verana Sans", "Agave"],
].map((name) => `"${name}"`);
const DRAWN = 200;
/** Each run draws new pictures, so that nothing can be tuned to them. */
const SEED = Date.now();

async function measure(page, picture, bytes) {
  const pixels = await decode(page, bytes);
  const started = process.cpuUsage();
  const reading = readPicture(pixels);
  const time = process.cpuUsage(started).user / 1000;
  const result = compare(reading, picture);
  return {
    ...result,
    time,
    cells: picture.marks.length,
    doubts: result.found ? reading.doubts.length : 0,
    refused: !reading,
  };
}

function report(name, results) {
  const total = (part) => sum(results.map((result) => Number(result[part].length ?? result[part])));
  const times = results.map(({ time }) => time);
  row(
    name,
    target(`${total("exact")} of ${results.length}`, total("exact") / results.length >= 25 / 26),
    total("marksExact"),
    `${total("refused")}, ${results.length - total("found") - total("refused")}`,
    target(`${total("wrong")}, ${total("silent")}`, total("silent") === 0),
    percent(total("doubts") / total("cells")),
    `${ms(median(times))}, ${ms(Math.max(...times))}`,
  );
}

/** Times a paste in a fresh page, from the file's bytes to the drawn board. */
async function timePaste(page, bytes) {
  await page.goto("about:blank");
  await page.setContent(
    "<script>acquireVsCodeApi = () => ({ postMessage() {}, getState() {}, setState() {} })</script>",
  );
  await page.addStyleTag({ path: join(ROOT, "dist", "entry.css") });
  await page.addScriptTag({ path: join(ROOT, "dist", "entry.js") });
  return page.evaluate(async (text) => {
    const post = (data) => dispatchEvent(new MessageEvent("message", { data }));
    const bytes = Uint8Array.fromBase64(text);
    post({ type: "entry" });
    const started = performance.now();
    post({ type: "picture", bytes });
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(".source"));
    return performance.now() - started;
  }, bytes.toString("base64"));
}

export async function pictures() {
  const browser = await launchBrowser();
  const page = await browser.newPage();
  const columns = [
    "Numbers exact",
    "Marks exact",
    "Refused, wrong size",
    "Wrong numbers, not doubted",
    "Cells doubted",
  ];
  table("Reading pictures", "Pictures", ...columns, "Median and worst CPU time");
  if (hasPictures) {
    const shared = sharedPictures();
    report(
      "Other programs'",
      await inTurn(shared.length, (index) => measure(page, shared[index], shared[index].bytes)),
    );
  } else console.log(NO_PICTURES);
  const drawn = await inTurn(DRAWN, async (index) => {
    const picture = randomPicture(`${SEED} ${index}`, FONTS);
    return measure(page, picture, await drawPicture(page, picture, picture.style));
  });
  report("Drawn in random styles", drawn);

  table("From a paste to the board, in a fresh page", "Picture", "Time", "Target");
  for (const [name, side, style] of [
    ["9×9", 9, {}],
    ["25×25, marked", 25, {}],
    ["25×25, marked and tilted, 9 million pixels", 25, { cell: 110, tilt: 0.04, type: "image/jpeg", quality: 0.8 }],
  ]) {
    const picture = randomPicture("paste", FONTS, { width: side, height: side }, side > 9 ? 100 : 0);
    within(name, await timePaste(page, await drawPicture(page, picture, style)), 1000);
  }
  await browser.close();
}
