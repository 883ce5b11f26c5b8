import type { Glyph } from "./cell";
import { cornersOf, resample } from "./pixels";

const [WIDTH, HEIGHT] = [16, 20];
const [COLUMNS, ROWS, DIRECTIONS] = [4, 5, 8];
/** A digit narrower than this share of its height is a 1, and is not widened any further. */
const NARROWEST = 0.5;

/** How much of a digit's outline runs in each direction in each part of its box. Its length as a vector is 1. */
export type Shape = Float32Array;

export const SHAPE_LENGTH = COLUMNS * ROWS * DIRECTIONS;

export function normalise(values: ArrayLike<number>): Shape {
  const shape = new Float32Array(values);
  const length = Math.sqrt(likeness(shape, shape)) || 1;
  return shape.map((value) => value / length);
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
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0, pixel = (y + 1) * stride + 1; x < WIDTH; x++, pixel++) {
      const across = box[pixel + 1] - box[pixel - 1];
      const down = box[pixel + stride] - box[pixel - stride];
      const strength = Math.sqrt(across * across + down * down);
      if (strength < 0.05) continue;
      const direction = (Math.atan2(down, across) / (2 * Math.PI) + 1) * DIRECTIONS;
      const col = Math.max(0, Math.min(COLUMNS - 1, ((x + 0.5) * COLUMNS) / WIDTH - 0.5));
      const row = Math.max(0, Math.min(ROWS - 1, ((y + 0.5) * ROWS) / HEIGHT - 0.5));
      // A pixel is shared among the nearest parts and directions, so that a slight shift changes the shape only slightly.
      for (let corner = 0; corner < 8; corner++) {
        const nearCol = (col | 0) + (corner & 1);
        const nearRow = (row | 0) + ((corner >> 1) & 1);
        const nearDirection = (direction | 0) + (corner >> 2);
        const share =
          (1 - Math.abs(col - nearCol)) * (1 - Math.abs(row - nearRow)) * (1 - Math.abs(direction - nearDirection));
        if (share > 0)
          sums[(nearRow * COLUMNS + nearCol) * DIRECTIONS + (nearDirection % DIRECTIONS)] += share * strength;
      }
    }
  }
  return normalise(sums.map(Math.sqrt));
}
