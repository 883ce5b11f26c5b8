// This script makes the picture reader's digit templates, src/picture/digits.json, from freely licensed fonts. On
// Debian they are in fonts-liberation, fonts-dejavu, fonts-roboto, fonts-open-sans, fonts-lato, fonts-cantarell,
// fonts-crosextra-carlito, fonts-urw-base35, fonts-comic-neue, fonts-quicksand, fonts-firacode, fonts-play,
// fonts-vlgothic and fonts-adf-gillius.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Random } from "../src/engine/random";
import { lookAtCell } from "../src/picture/cell";
import { brightnessOf, cornersOf } from "../src/picture/pixels";
import { likeness, meanShape, normalise, type Shape, shapeOf } from "../src/picture/shape";
import { launchBrowser } from "./vscode/browser";
import { ROOT } from "./vscode/profile";

const FAMILIES = [
  ...["Liberation Sans", "Liberation Serif", "Liberation Mono", "DejaVu Sans", "DejaVu Serif", "DejaVu Sans Mono"],
  ...["Roboto", "Roboto Condensed", "Open Sans", "Lato", "Cantarell", "Carlito", "URW Gothic", "C059", "P052"],
  ...["Nimbus Mono PS", "Comic Neue", "Quicksand", "Fira Code", "Play", "VL Gothic", "Gillius ADF"],
];
/** Few of these fonts have a black weight, so an outline makes one. Its width is a share of the cell. */
const WEIGHTS = [
  { style: "normal", outline: 0 },
  { style: "bold", outline: 0 },
  { style: "bold", outline: 0.025 },
];
/** Small digits are blurred, and the templates have to know that look too. */
const CELL_SIDES = [15, 18, 22, 28, 60];
const TEMPLATES_A_DIGIT = 12;
/** Training aims to make each shape more like its own digit than like any other, by this much. */
const WANTED_LEAD = 0.04;
const TRAINING_PASSES = 20;
const TRAINING_STEP = 0.02;

interface Font {
  readonly family: string;
  readonly style: string;
  readonly outline: number;
  readonly side: number;
}

/** Runs in the browser, and returns the pixels of the ten digits in a row of cells, as text since that travels fastest. */
function drawDigits({ family, style, outline, side }: Font): string {
  const context = new OffscreenCanvas(10 * side, side).getContext("2d") as OffscreenCanvasRenderingContext2D;
  const widths = ["serif", "monospace"].map((fallback) => {
    context.font = `${style} ${0.62 * side}px "${family}", ${fallback}`;
    return context.measureText("il").width;
  });
  if (widths[0] !== widths[1]) throw new Error(`The font ${family} is not installed.`);
  context.fillStyle = "white";
  context.fillRect(0, 0, 10 * side, side);
  context.fillStyle = "black";
  context.textAlign = "center";
  context.lineWidth = outline * side;
  for (let digit = 0; digit < 10; digit++) {
    context.fillText(String(digit), (digit + 0.5) * side, 0.72 * side);
    if (outline > 0) context.strokeText(String(digit), (digit + 0.5) * side, 0.72 * side);
  }
  return context.getImageData(0, 0, 10 * side, side).data.join();
}

/** Groups the shapes by k-means, starting from those that are least alike, and returns the mean of each group. */
function cluster(shapes: readonly Shape[]): Shape[] {
  const scores = (shape: Shape, means: readonly Shape[]): number[] => means.map((mean) => likeness(shape, mean));
  let means = [meanShape(shapes)];
  while (means.length < TEMPLATES_A_DIGIT) {
    const fits = shapes.map((shape) => Math.max(...scores(shape, means)));
    means.push(shapes[fits.indexOf(Math.min(...fits))]);
  }
  for (let pass = 0; pass < 20; pass++) {
    const nearest = shapes.map((shape) => scores(shape, means)).map((fits) => fits.indexOf(Math.max(...fits)));
    means = means.map((_, group) => meanShape(shapes.filter((_, index) => nearest[index] === group)));
  }
  return means;
}

/**
 * Moves the templates of digits that look alike apart, by learning vector quantisation. The mean of a group says what
 * a 5 looks like, but gives no weight to the small gap that tells it from a 6.
 */
function separate(templates: Shape[][], shapes: readonly (readonly Shape[])[]): void {
  const random = new Random("digits");
  const samples = shapes.flatMap((ofDigit, digit) => ofDigit.map((shape) => ({ shape, digit })));
  const findNearest = (shape: Shape, among: readonly Shape[]): Shape => {
    const fits = among.map((template) => likeness(shape, template));
    return among[fits.indexOf(Math.max(...fits))];
  };
  const move = (template: Shape, towards: Shape, share: number): void =>
    template.set(normalise(template.map((value, index) => Math.max(0, value + share * towards[index]))));
  const rounds = TRAINING_PASSES * samples.length;
  for (let round = 0; round < rounds; round++) {
    const { shape, digit } = random.pick(samples);
    const step = TRAINING_STEP * (1 - round / rounds);
    const own = findNearest(shape, templates[digit]);
    const rival = findNearest(shape, templates.toSpliced(digit, 1).flat());
    const isClose = likeness(shape, own) - likeness(shape, rival) < WANTED_LEAD;
    // Every shape pulls a little, so that a template stays like its digit and a good likeness keeps its meaning.
    move(own, shape, isClose ? step : step / 10);
    if (isClose) move(rival, shape, -step);
  }
}

function pack(shape: Shape): string {
  const most = Math.max(...shape);
  return Array.from(shape, (value) => Math.round((35 * value) / most).toString(36)).join("");
}

async function main(): Promise<void> {
  const browser = await launchBrowser();
  const page = await browser.newPage();
  const shapes: Shape[][] = Array.from({ length: 10 }, () => []);
  const fonts = FAMILIES.flatMap((family) =>
    WEIGHTS.flatMap((weight) => CELL_SIDES.map((side) => ({ family, ...weight, side }))),
  );
  try {
    for (const font of fonts) {
      const { side } = font;
      const data = Uint8ClampedArray.from((await page.evaluate(drawDigits, font)).split(","), Number);
      const pixels = { width: 10 * side, height: side, data };
      shapes.forEach((ofDigit, digit) => {
        const { glyph } = lookAtCell(
          pixels,
          brightnessOf(pixels),
          cornersOf(digit * side, 0, (digit + 1) * side, side),
        );
        if (glyph) ofDigit.push(shapeOf(glyph));
      });
    }
  } finally {
    await browser.close();
  }
  const templates = shapes.map(cluster);
  separate(templates, shapes);
  const texts = templates.map((ofDigit) => ofDigit.map(pack));
  writeFileSync(join(ROOT, "src", "picture", "digits.json"), `${JSON.stringify(texts, null, 2)}\n`);
}

main();
