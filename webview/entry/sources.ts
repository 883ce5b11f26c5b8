import { givenCells } from "../../src/engine/given";
import { clamp, withoutNumbers } from "../../src/engine/grid";
import { readCollection } from "../../src/format/collection/collection";
import { MOST_PICTURE_MEGABYTES, PICTURE_FILE_TOO_LARGE } from "../../src/messages/entry";
import type { Corners } from "../../src/picture/pixels";
import { readPicture } from "../../src/picture/read";
import { focusBoard } from "../board/focus";
import { edit, emptyEntry, host, type Picture, state, update } from "./state";

const MOST_MEGAPIXELS = 50;
/** A larger picture is scaled down to this many pixels, which bounds the time that the reader takes. */
const READ_PIXELS = 2.2e6;
const SHOWN_SIDE = 1100;
const NO_GRID =
  "No grid of numbers was found in this picture. If it is a photo taken at an angle, take it from straight above. Or set the size, and type the numbers.";

const refuse = (refusal: string): void => update({ refusal });

/** Resolves once the picture's size is known. The browser decodes its pixels only when it is drawn. */
export function loadImage(blob: Blob): Promise<HTMLImageElement | undefined> {
  const image = new Image();
  image.src = URL.createObjectURL(blob);
  return new Promise<HTMLImageElement | undefined>((resolve) => {
    image.onload = () => resolve(image);
    image.onerror = () => resolve(undefined);
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** Returns a white canvas, so that the transparent parts of a picture come out white. */
export function newCanvas(width: number, height: number): CanvasRenderingContext2D {
  const size = { width: Math.ceil(width), height: Math.ceil(height) };
  const canvas = Object.assign(document.createElement("canvas"), size);
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.fillStyle = "white";
  context.fillRect(0, 0, size.width, size.height);
  context.imageSmoothingQuality = "high";
  return context;
}

/** Cuts out the grid with a margin of about a cell, so that a row that the reader missed would show. */
function cropPicture(canvas: HTMLCanvasElement, places?: readonly Corners[]): Picture {
  const points = places?.flat() ?? [
    { x: 0, y: 0 },
    { x: canvas.width, y: canvas.height },
  ];
  const margin = places ? 0.7 * (places[0][1].x - places[0][0].x) : 0;
  const rangeOf = (values: number[], most: number): number[] =>
    [Math.min(...values) - margin, Math.max(...values) + margin].map((value) => clamp(value, 0, most));
  const [left, right] = rangeOf(
    points.map(({ x }) => x),
    canvas.width,
  );
  const [top, bottom] = rangeOf(
    points.map(({ y }) => y),
    canvas.height,
  );
  const [width, height] = [right - left, bottom - top];
  const scale = Math.min(1, SHOWN_SIDE / Math.max(width, height));
  const shown = newCanvas(width * scale, height * scale);
  shown.drawImage(canvas, left, top, width, height, 0, 0, shown.canvas.width, shown.canvas.height);
  const shift = (corners: Corners): Corners =>
    corners.map(({ x, y }) => ({ x: Math.round(x - left), y: Math.round(y - top) }));
  return { url: shown.canvas.toDataURL("image/jpeg", 0.9), width, height, places: places?.map(shift) };
}

export async function takePicture(blob: Blob): Promise<void> {
  if (blob.size > MOST_PICTURE_MEGABYTES * 1e6) return refuse(PICTURE_FILE_TOO_LARGE);
  const image = await loadImage(blob);
  if (!image) return refuse("That file cannot be read as a picture. It has to be a PNG, JPEG, GIF or WebP.");
  const { width, height } = image;
  if (width * height > MOST_MEGAPIXELS * 1e6)
    return refuse(`That picture has over ${MOST_MEGAPIXELS} million pixels. Take a screenshot of just the puzzle.`);
  const scale = Math.min(1, Math.sqrt(READ_PIXELS / (width * height)));
  const context = newCanvas(width * scale, height * scale);
  const { canvas } = context;
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const reading = readPicture(context.getImageData(0, 0, canvas.width, canvas.height));
  if (reading) {
    const { places, ...entry } = reading;
    edit({ entry, picture: cropPicture(canvas, places), cursor: entry.doubts[0] ?? 0, finding: undefined });
  } else {
    // Typed numbers stay, but those of an earlier picture would pass for a reading of this one.
    const cleared = state.picture?.places && { entry: emptyEntry(state.entry.grid), cursor: 0 };
    edit({ ...cleared, picture: cropPicture(canvas), refusal: NO_GRID });
  }
  focusBoard();
}

function takeText(text: string): void {
  const [{ puzzle, problems }, ...others] = readCollection(text);
  if (text.trim() === "") refuse("The clipboard holds no picture and no text.");
  else if (others.length > 0) refuse("That text holds several puzzles. Hitori: Import from Clipboard lists them.");
  else if (!puzzle) refuse(problems[0].message);
  else {
    const entry = { grid: withoutNumbers(puzzle.grid, givenCells(puzzle)), marks: puzzle.marks, doubts: [] };
    edit({ entry, picture: undefined, cursor: 0, finding: undefined });
    focusBoard();
  }
}

/** Takes what was pasted or dropped. */
export function takeTransfer(transfer: DataTransfer): void {
  const [file] = transfer.files;
  const [address] = transfer.getData("text/uri-list").split("\r\n");
  if (file) void takePicture(file);
  else if (/^(file|vscode-remote):/.test(address)) host.postMessage({ type: "open", uri: address });
  else takeText(transfer.getData("text/plain"));
}

/** The clipboard serves only a page that has the focus, and VS Code gives a new page the focus a moment after it loads. */
export async function waitForFocus(): Promise<void> {
  window.focus();
  if (!document.hasFocus()) await new Promise((resolve) => addEventListener("focus", resolve, { once: true }));
}

export async function takeClipboard(): Promise<void> {
  await waitForFocus();
  let items: ClipboardItems;
  try {
    items = await navigator.clipboard.read();
  } catch {
    return refuse("The clipboard cannot be read without a key press. Paste with Ctrl+V, or Cmd+V on a Mac.");
  }
  const [item] = items;
  const picture = item?.types.find((type) => type.startsWith("image/"));
  if (picture) return takePicture(await item.getType(picture));
  takeText(item?.types.includes("text/plain") ? await (await item.getType("text/plain")).text() : "");
}
