import { clamp } from "../engine/grid";
import type { Glyph } from "./cell";
import { cornersOf, resample } from "./pixels";

const [WIDTH, HEIGHT] = [16, 20];
const [COLUMNS, ROWS, DIRECTIONS] = [4, 5, 8];
/** A digit narrower than this share of its height is a 1, and is not widened any further. */
const NARROWEST = 0.5;

/**
 * A shape says how much of a digit's outline runs in each direction in each part of its box. Its length as a vector is
 * 1.
 */
export type Shape = Float32Array;

const SHAPE_LENGTH = COLUMNS * ROWS * DIRECTIONS;

/** A pixel is shared among the nearest parts and directions, so that a slight shift changes the shape only slightly. */
const PARTS_NEAR = Array.from({ length: WIDTH * HEIGHT }, (_, pixel) => {
  const col = clamp((((pixel % WIDTH) + 0.5) * COLUMNS) / WIDTH - 0.5, 0, COLUMNS - 1);
  const row = clamp(((Math.floor(pixel / WIDTH) + 0.5) * ROWS) / HEIGHT - 0.5, 0, ROWS - 1);
  const nearness = (a: number, b: number): number => Math.max(0, 1 - Math.abs(a - b));
  return Array.from({ length: COLUMNS * ROWS }, (_, part) => ({
    start: part * DIRECTIONS,
    share: nearness(col, part % COLUMNS) * nearness(row, Math.floor(part / COLUMNS)),
  })).filter(({ share }) => share > 0);
});

export function normalise(values: ArrayLike<number>): Shape {
  const shape = new Float32Array(values);
  const length = Math.sqrt(likeness(shape, shape)) || 1;
  for (let index = 0; index < SHAPE_LENGTH; index++) shape[index] /= length;
  return shape;
}

/** Returns 1 for equal shapes, and less for others. */
export function likeness(a: Shape, b: Shape): number {
  let sum = 0;
  for (let index = 0; index < SHAPE_LENGTH; index++) sum += a[index] * b[index];
  return sum;
}

export function meanShape(shapes: readonly Shape[]): Shape {
  const sums = new Float32Array(SHAPE_LENGTH);
  for (const shape of shapes) for (let index = 0; index < SHAPE_LENGTH; index++) sums[index] += shape[index];
  return normalise(sums);
}

/** Describes the ink in a glyph's box. Directions, unlike pixels, change little with the weight of a font. */
export function shapeOf({ ink, left, top, right, bottom }: Glyph): Shape {
  const width = Math.ceil((WIDTH - 2) * Math.min(1, (right - left) / (NARROWEST * (bottom - top))));
  const scaled = resample(ink, cornersOf(left, top, right, bottom), width, HEIGHT - 2);
  // The digit stands in the middle of an empty box, with one more pixel all round for its neighbours to be read from.
  const stride = WIDTH + 2;
  const box = new Float32Array(stride * (HEIGHT + 2));
  for (let y = 0; y < scaled.height; y++)
    box.set(scaled.values.subarray(y * width, (y + 1) * width), (y + 2) * stride + ((stride - width) >> 1));

  const sums = new Float32Array(SHAPE_LENGTH);
  for (let pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
    const at = (((pixel / WIDTH) | 0) + 1) * stride + (pixel % WIDTH) + 1;
    const across = box[at + 1] - box[at - 1];
    const down = box[at + stride] - box[at - stride];
    const strength = Math.sqrt(across * across + down * down);
    if (strength < 0.05) continue;
    const direction = (Math.atan2(down, across) / (2 * Math.PI) + 1) * DIRECTIONS;
    const lower = direction | 0;
    for (const { start, share } of PARTS_NEAR[pixel]) {
      sums[start + (lower % DIRECTIONS)] += share * strength * (lower + 1 - direction);
      sums[start + ((lower + 1) % DIRECTIONS)] += share * strength * (direction - lower);
    }
  }
  return normalise(sums.map(Math.sqrt));
}
