import { clamp } from "../engine/grid";
import {
  type Blob,
  type Corners,
  findBlobs,
  median,
  newPlane,
  type Pixels,
  type Plane,
  type Point,
  pointWithin,
  resample,
} from "./pixels";

/** Every cell is scaled to a square of this many pixels a side. */
const SIDE = 48;
const MIDDLE = SIDE / 2;
/** A number differs from its cell by at least this much brightness. */
const LEAST_CONTRAST = 16;
/** A pixel belongs to a stroke if it has this share of the ink of the darkest. */
export const INKED = 0.42;

export type Colour = readonly [red: number, green: number, blue: number];

/** A glyph is the ink of a number, from 0 to 1, and the box around it. */
export interface Glyph {
  readonly ink: Plane;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** Ink near the middle was left out, as happens to a digit that runs into a line of the grid. */
  readonly partial: boolean;
}

/** A look describes one cell, before it is compared with the others. */
export interface Look {
  /** The cell has this brightness behind its number. */
  readonly background: number;
  readonly colour: Colour;
  /** The number's brightness differs from the background's by this much. */
  readonly contrast: number;
  /** A ring, or the rim of a disc, runs around the number. */
  readonly ringed: boolean;
  readonly glyph?: Glyph;
}

export const heightOf = ({ glyph }: Look): number => (glyph ? glyph.bottom - glyph.top : 0);

const PIXELS = Array.from({ length: SIDE * SIDE }, (_, pixel) => pixel);
const xOf = (pixel: number): number => pixel % SIDE;
const yOf = (pixel: number): number => (pixel / SIDE) | 0;
const RADIUS_OF = PIXELS.map((pixel) => Math.hypot(xOf(pixel) + 0.5 - MIDDLE, yOf(pixel) + 0.5 - MIDDLE) / SIDE);
const within = (radius: number): number[] => PIXELS.filter((pixel) => RADIUS_OF[pixel] < radius);
const BEHIND_NUMBER = within(0.39).filter((pixel) => pixel % 3 === yOf(pixel) % 3);
/** Two bold digits cover most of the middle rows, and would pass for the background if those rows counted. */
const AROUND_NUMBER = BEHIND_NUMBER.filter((pixel) => Math.abs(yOf(pixel) + 0.5 - MIDDLE) > 0.12 * SIDE);
const ON_NUMBER = within(0.26);

/** A ring is looked for near the axes and near the diagonals, where a square tile differs most from it. */
const RAYS = [0, 1, 2, 3].flatMap((quarter) =>
  [10, 38, 52, 80].map((degrees) => ((quarter * 90 + degrees) * Math.PI) / 180),
);
const RADII = Array.from({ length: 26 }, (_, step) => 0.27 * SIDE + step / 2);
/** The background inside a ring is measured this many radii further in. */
const RIM_STEPS = 4;
/** A wide number hides its ring along this many rays. */
const MOST_GAPS = 3;
const RING_CENTRES = PIXELS.filter((pixel) => Math.hypot(xOf(pixel) - MIDDLE, yOf(pixel) - MIDDLE) < 3.7);
/** A ring is looked for in a copy of the cell with a margin, so that no circle runs off it. */
const PADDING = 8;
const PADDED = SIDE + 2 * PADDING;
const RINGS = RADII.map((radius) =>
  Int32Array.from(RAYS, (ray) => Math.floor(radius * Math.sin(ray)) * PADDED + Math.floor(radius * Math.cos(ray))),
);

/** The radius is that of the room inside the ring. */
interface Ring {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** Measures how far a circle stands out from the room inside it. Returns 0 unless it does so nearly all round. */
function measureRim(contrasts: Float32Array, centre: number, step: number, least: number): number {
  const circle = RINGS[step];
  const inner = RINGS[step - RIM_STEPS];
  const outer = RINGS[step + 2];
  let gaps = 0;
  let rise = 0;
  for (let ray = 0; ray < circle.length; ray++) {
    // A ring may be slightly oval, and then runs a pixel further out on some rays.
    const on = Math.max(contrasts[centre + circle[ray]], 0.5 * contrasts[centre + outer[ray]]);
    const inside = contrasts[centre + inner[ray]];
    // A ray that finds nothing counts for more than one on which the number may touch the ring.
    if (on - inside < least) gaps += on < least ? 3 : 1;
    else rise += Math.sqrt(on) - Math.sqrt(inside);
    if (gaps > MOST_GAPS) return 0;
  }
  return rise;
}

function findRing({ values }: Plane, background: number, least: number): Ring | undefined {
  const contrasts = new Float32Array(PADDED * PADDED);
  for (let pixel = 0; pixel < values.length; pixel++)
    contrasts[(yOf(pixel) + PADDING) * PADDED + xOf(pixel) + PADDING] = Math.abs(values[pixel] - background);
  let best: Ring | undefined;
  let most = 0;
  for (let step = RIM_STEPS; step < RINGS.length - 2; step++) {
    for (const centre of RING_CENTRES) {
      const rise = measureRim(contrasts, (yOf(centre) + PADDING) * PADDED + xOf(centre) + PADDING, step, least);
      if (rise > most) [best, most] = [{ x: xOf(centre), y: yOf(centre), radius: RADII[step] - 1.75 }, rise];
    }
  }
  return best;
}

/** Each side of a cell is a list of rows or columns of pixels, from the side inwards. */
const SIDES = [xOf, yOf].flatMap((coordinateOf) =>
  [0, SIDE - 1].map((side) =>
    Array.from({ length: 9 }, (_, depth) => PIXELS.filter((pixel) => Math.abs(coordinateOf(pixel) - side) === depth)),
  ),
);

/** Erases each line of the grid that shows near a side, and all that lies beyond it. A number may touch such a line. */
function eraseLines({ values }: Plane): void {
  // The ends are left out, since a tile has round corners.
  const isLine = (pixels: readonly number[]): boolean => pixels.slice(9, -9).every((pixel) => values[pixel] > 0.25);
  const erased = SIDES.map((side) => side.slice(0, Math.max(0, side.findLastIndex(isLine)) + 1));
  for (const side of erased) for (const pixels of side) for (const pixel of pixels) values[pixel] = 0;
}

/** Keeps the blobs near the middle, which leaves out what is left of lines, rings and tags in the corners. */
function cutGlyph(ink: Plane): Glyph | undefined {
  const blobs = findBlobs(ink, INKED);
  const offCentre = ({ left, top, right, bottom }: Blob): number =>
    Math.hypot((left + right) / 2 - MIDDLE, (top + bottom) / 2 - MIDDLE) / SIDE;
  const isOutline = ({ left, top, right, bottom }: Blob): boolean => Math.min(right - left, bottom - top) > 0.76 * SIDE;
  // An arc or a corner curves around the middle, so its box is central although none of its ink is.
  const reachesMiddle = ({ pixels }: Blob): boolean => pixels.some((pixel) => RADIUS_OF[pixel] < 0.31);
  const central = blobs.filter((blob) => offCentre(blob) < 0.33 && reachesMiddle(blob) && !isOutline(blob));
  const largest = Math.max(...central.map(({ pixels }) => pixels.length));
  const kept = central.filter(({ pixels }) => pixels.length > 0.08 * largest);
  const countInked = (): number => BEHIND_NUMBER.filter((pixel) => ink.values[pixel] >= INKED).length;
  const inked = countInked();
  for (const { pixels } of blobs.filter((blob) => !central.includes(blob))) for (const at of pixels) ink.values[at] = 0;
  const [left, top] = [Math.min(...kept.map(({ left }) => left)), Math.min(...kept.map(({ top }) => top))];
  const [right, bottom] = [Math.max(...kept.map(({ right }) => right)), Math.max(...kept.map(({ bottom }) => bottom))];
  const partial = countInked() < 0.72 * inked;
  return bottom - top > 0.14 * SIDE ? { ink, left, top, right, bottom, partial } : undefined;
}

/** Returns the brightness that this share of the pixels lies below. Counting them is far quicker than sorting. */
function quantileOf({ values }: Plane, pixels: readonly number[], share: number): number {
  const counts = new Uint16Array(256);
  for (const pixel of pixels) counts[Math.round(values[pixel])]++;
  let brightness = 0;
  for (let below = counts[0]; below < share * pixels.length; below += counts[brightness]) brightness++;
  return brightness;
}

/** Returns the colour of those pixels behind the number that have the background's brightness. */
function colourOf({ width, height, data }: Pixels, corners: Corners, patch: Plane, background: number): Colour {
  const plain = BEHIND_NUMBER.filter(
    (pixel, index) => index % 5 === 0 && Math.abs(patch.values[pixel] - background) < 9,
  );
  const starts = plain.map((pixel) => {
    const { x, y } = pointWithin(corners, (xOf(pixel) + 0.5) / SIDE, (yOf(pixel) + 0.5) / SIDE);
    return 4 * (clamp(y | 0, 0, height - 1) * width + clamp(x | 0, 0, width - 1));
  });
  const channel = (offset: number): number => median(starts.map((start) => data[start + offset]));
  return [channel(0), channel(1), channel(2)];
}

/** Returns the square in the middle of an oblong cell, so that its digits keep their proportions and a ring stays round. */
function squareWithin(cell: Corners): Corners {
  const [width, height] = [cell[1].x - cell[0].x, cell[2].y - cell[0].y];
  const [across, down] = [width, height].map((length) => Math.min(width, height) / length / 2);
  const corner = (x: number, y: number): Point => pointWithin(cell, 0.5 + x * across, 0.5 + y * down);
  return [corner(-1, -1), corner(1, -1), corner(-1, 1), corner(1, 1)];
}

/** Looks at one cell. Light and dark are decided for it alone, since a shaded cell has its number in reverse. */
export function lookAtCell(pixels: Pixels, brightness: Plane, cell: Corners): Look {
  const corners = squareWithin(cell);
  const patch = resample(brightness, corners, SIDE, SIDE);
  const middling = quantileOf(patch, AROUND_NUMBER, 0.5);
  // The few most extreme pixels may be noise.
  const [darkest, lightest] = [0.02, 0.98].map((share) => quantileOf(patch, ON_NUMBER, share));
  const isDarkInk = middling - darkest > lightest - middling;
  // The blur around a large number pulls the median towards the ink, so the background is taken from beyond it.
  const background = quantileOf(patch, BEHIND_NUMBER, isDarkInk ? 0.65 : 0.35);
  const colour = colourOf(pixels, corners, patch, background);
  const contrast = (isDarkInk ? darkest : lightest) - background;
  const ring = findRing(patch, background, Math.max(12, 0.08 * Math.abs(contrast)));
  const look = { background, colour, contrast: Math.abs(contrast), ringed: ring !== undefined };
  if (Math.abs(contrast) < LEAST_CONTRAST) return look;

  const ink = newPlane(SIDE, SIDE);
  for (let pixel = 0; pixel < SIDE * SIDE; pixel++)
    ink.values[pixel] = clamp((patch.values[pixel] - background) / contrast, 0, 1);
  eraseLines(ink);
  if (ring) {
    for (let pixel = 0; pixel < SIDE * SIDE; pixel++)
      if ((xOf(pixel) + 0.5 - ring.x) ** 2 + (yOf(pixel) + 0.5 - ring.y) ** 2 > ring.radius ** 2) ink.values[pixel] = 0;
  }
  return { ...look, glyph: cutGlyph(ink) };
}
