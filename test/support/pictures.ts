import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/vscode/profile";
import { generate } from "../../src/engine/generator/generate";
import { BLANK, CIRCLED, cellsWhere, SHADED, UNDECIDED, withoutNumbers } from "../../src/engine/grid";
import { Random } from "../../src/engine/random";
import { solve } from "../../src/engine/solver/solve";

/** These are other people's pictures, so they are not part of the project. */
const FOLDER = process.env.HITORI_PICTURES ?? join(ROOT, "..", "shared", "pictures");

export const hasPictures = existsSync(FOLDER);
export const NO_PICTURES = `There are no pictures in ${FOLDER}.`;

/** Returns each picture's bytes and its right reading. */
export const sharedPictures = () =>
  Object.entries(JSON.parse(readFileSync(join(FOLDER, "expected.json"), "utf8"))).map(([name, { grid, marks }]) => {
    const numbers = grid.flat().map((number) => number ?? BLANK);
    return {
      name,
      bytes: readFileSync(join(FOLDER, name)),
      grid: { width: grid[0].length, height: grid.length, numbers },
      marks: numbers.map((_, cell) => ".#o".indexOf(marks?.join("")[cell] ?? ".")),
    };
  });

/** Decodes a picture in a page of Chromium, and returns its pixels on white. */
export async function decode(page, bytes) {
  const { width, height, data } = await page.evaluate(async (text) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(text)]));
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.fillStyle = "white";
    context.fillRect(0, 0, width, height);
    context.drawImage(image, 0, 0);
    return { width, height, data: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer).toBase64() };
  }, bytes.toString("base64"));
  return { width, height, data: new Uint8ClampedArray(Buffer.from(data, "base64")) };
}

/** Each has the colours of the page, a cell, a line, a number, a shaded cell and a shaded cell's number. */
const THEMES = [
  ["#fff", "#fff", "#000", "#000", "#000", "#fff"],
  ["#fff", "#fff", "#000", "#000", "#aaa", "#000"],
  ["#eee", "#fff", "#999", "#222", "#111", "#555"],
  ["#e6e6e6", "#e6e6e6", "#b4b4b4", "#000", "#000", "#fff"],
  ["#fafafa", "#fff", "#ddd", "#345", "#345", "#9ab"],
  ["#f4ecd8", "#fffaf0", "#8b7355", "#3b2f20", "#5a4630", "#f4ecd8"],
  ["#2c5aa0", "#dce8f8", "#2c5aa0", "#123", "#234", "#dce8f8"],
  ["#1e1e1e", "#333", "#666", "#eee", "#000", "#888"],
  ["#101418", "#20262e", "#4a5565", "#d8dee9", "#c8ced9", "#20262e"],
];

const PLAIN_STYLE = {
  font: "sans-serif",
  weight: "normal",
  cell: 40,
  stretch: 1,
  fontShare: 0.55,
  theme: THEMES[0],
  ruling: "lines",
  lineWidth: 1,
  shading: "square",
  circling: "ring",
  surround: "margin",
  tilt: 0,
  scale: 1,
  type: "image/png",
  quality: 1,
};

/** Runs in the browser. It draws a position as some other program might, and returns the file in base 64. */
async function paint({ grid, marks, style }) {
  const { cell, stretch, theme, ruling, lineWidth, surround, scale } = style;
  const [page, paper, line, ink, shade, onShade] = theme;
  const across = Math.round(cell * stretch);
  const [width, height] = [grid.width * across, grid.height * cell];
  const margin = { none: 1, margin: cell / 2, labels: 1.2 * cell, window: 110, page: 260 }[surround];
  const room = Math.round(margin + Math.abs(Math.sin(style.tilt)) * Math.max(width, height) * 0.6);
  const canvas = new OffscreenCanvas(width + 2 * room, height + 2 * room);
  const pen = canvas.getContext("2d");
  const fill = (colour, ...box) => {
    pen.fillStyle = colour;
    pen.fillRect(...box);
  };
  const write = (text, x, y, size, colour) => {
    pen.font = `${style.weight} ${size}px ${style.font}`;
    pen.fillStyle = colour;
    pen.fillText(text, x, y + 0.35 * size);
  };
  const trace = (draw) => {
    pen.beginPath();
    draw();
    return pen;
  };
  fill(page, 0, 0, canvas.width, canvas.height);
  pen.translate(canvas.width / 2, canvas.height / 2);
  pen.rotate(style.tilt);
  pen.translate(-width / 2, -height / 2);
  pen.textAlign = "center";
  pen.strokeStyle = line;
  if (surround === "window" || surround === "page") {
    pen.strokeRect(-0.7 * cell, -100, width + 1.4 * cell, height + 190);
    fill("#3b6ea5", -0.7 * cell, -100, width + 1.4 * cell, 26);
    write("Hitori 2048", width / 2, -87, 14, "#fff");
    write("Game   Edit   Help   Time 03:17", width / 2, -52, 14, ink);
    ["Check", "Undo", "New"].forEach((label, index) => {
      pen.strokeRect(width / 2 - 100 + 70 * index, height + 40, 60, 26);
      write(label, width / 2 - 70 + 70 * index, height + 53, 13, ink);
    });
  }
  if (surround === "page") {
    fill(shade, -250, -260, 8, height + 520);
    for (let y = -230; y < height + 240; y += 22) write(`Puzzle no. ${y + 999}, 10 by 10`, -165, y, 13, ink);
  }
  if (surround === "labels") {
    for (let col = 0; col < grid.width; col++) write(col + 1, (col + 0.5) * across, -cell / 2, 0.4 * cell, ink);
    for (let row = 0; row < grid.height; row++) write(row + 1, -cell / 2, (row + 0.5) * cell, 0.4 * cell, ink);
  }
  const gap = ruling === "tiles" ? Math.ceil(0.05 * cell) : 0;
  const circle = (x, y, share) => trace(() => pen.arc(x + across / 2, y + cell / 2, share * cell, 0, 7));
  const tile = (x, y, colour) => {
    Object.assign(pen, { fillStyle: colour, strokeStyle: line, lineWidth });
    trace(() => pen.roundRect(x + gap + 0.5, y + gap + 0.5, across - 2 * gap, cell - 2 * gap, 2.5 * gap)).fill();
    pen.stroke();
  };
  const ring = (x, y, colour, share) => {
    Object.assign(pen, { strokeStyle: colour, lineWidth: Math.max(1, cell / 30) });
    circle(x, y, share).stroke();
  };
  const drawMark = {
    none: () => {},
    square: (x, y) => tile(x, y, shade),
    disc: (x, y) => Object.assign(circle(x, y, 0.44), { fillStyle: shade }).fill(),
    inset: (x, y) => fill(shade, x + 0.1 * across, y + 0.1 * cell, 0.8 * across, 0.8 * cell),
    ring: (x, y) => ring(x, y, ink, 0.45),
    "red ring": (x, y) => ring(x, y, "#d33", 0.4),
    green: (x, y) => tile(x, y, "#a0ffa0"),
  };
  grid.numbers.forEach((number, index) => {
    const [x, y] = [(index % grid.width) * across, Math.floor(index / grid.width) * cell];
    tile(x, y, paper);
    drawMark[["none", style.shading, style.circling][marks[index]]](x, y);
    const colour = [ink, onShade, style.circling === "green" ? "#000" : ink][marks[index]];
    const size = cell * Math.min(style.fontShare, number > 9 ? 0.58 : 1);
    if (number >= 0) write(number, x + across / 2, y + cell / 2, size, colour);
  });
  pen.strokeStyle = ruling === "frame" ? ink : page;
  pen.lineWidth = ruling === "frame" ? 2 + cell / 25 : lineWidth + 2;
  if (ruling === "frame" || ruling === "no border") pen.strokeRect(0.5, 0.5, width, height);

  const scaled = new OffscreenCanvas(Math.round(canvas.width * scale), Math.round(canvas.height * scale));
  Object.assign(scaled.getContext("2d"), { imageSmoothingQuality: "high" }).drawImage(
    canvas,
    0,
    0,
    scaled.width,
    scaled.height,
  );
  return new Uint8Array(await (await scaled.convertToBlob(style)).arrayBuffer()).toBase64();
}

export const drawPicture = async (page, { grid, marks }, style = {}) =>
  Buffer.from(await page.evaluate(paint, { grid, marks, style: { ...PLAIN_STYLE, ...style } }), "base64");

/** Returns one of our puzzles, unmarked or partly solved, with a style to draw it in. Its shading may hide numbers. */
export function randomPicture(seed, fonts, wantedSize, percentMarked) {
  const random = new Random(seed);
  const between = (least, most) => least + ((most - least) * random.below(1001)) / 1000;
  const width = random.pick([4, 5, 5, 6, 6, 7, 8, 8, 9, 10, 10, 12, 12, 15, 17, 20, 25]);
  const size = wantedSize ?? { width, height: random.below(5) === 0 ? 4 + random.below(12) : width };
  const { grid } = generate({ size, tier: 1, seed });
  const marked = percentMarked ?? random.pick([0, 0, 30, 60, 100]);
  const circles = random.below(3) > 0;
  const marks = solve(grid)[0].map((mark) =>
    random.below(100) < marked && (circles || mark !== CIRCLED) ? mark : UNDECIDED,
  );
  const hidden = random.below(3) === 0 ? cellsWhere(grid, (cell) => marks[cell] === SHADED) : [];
  const cell = Math.round(between(24, Math.min(90, 1100 / Math.max(size.width, size.height))));
  const style = {
    font: random.pick(fonts),
    weight: random.pick(["normal", "normal", "bold"]),
    cell,
    stretch: random.below(8) === 0 ? between(1, 1.4) : 1,
    fontShare: between(Math.max(0.36, 13 / cell), 0.72),
    theme: random.pick(THEMES),
    ruling: random.pick(["lines", "lines", "frame", "frame", "tiles", "no border"]),
    lineWidth: random.pick([1, 1, 2, Math.ceil(cell / 20)]),
    shading: random.pick(["square", "square", "square", "inset", "disc"]),
    circling: random.pick(["ring", "ring", "red ring", "green"]),
    surround: random.pick(["none", "margin", "margin", "labels", "window", "page"]),
    tilt: random.below(4) === 0 ? (between(-4, 4) * Math.PI) / 180 : 0,
    scale: random.below(2) === 0 ? between(Math.max(0.6, 22 / cell), 1.5) : 1,
    type: random.pick(["image/png", "image/png", "image/jpeg", "image/webp"]),
    quality: between(0.5, 0.95),
  };
  return { grid: withoutNumbers(grid, hidden), marks, style };
}

/** Compares a reading with the truth. A wrong number is `silent` if it is not among the doubts. */
export function compare(reading, { grid, marks }) {
  const found = reading?.grid.width === grid.width && reading.grid.height === grid.height;
  const wrong = found ? cellsWhere(grid, (cell) => reading.grid.numbers[cell] !== grid.numbers[cell]) : [];
  return {
    found,
    exact: found && wrong.length === 0,
    marksExact: found && marks.every((mark, cell) => reading.marks[cell] === mark),
    wrong,
    silent: wrong.filter((cell) => !reading.doubts.includes(cell)),
  };
}
