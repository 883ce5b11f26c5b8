import { clamp, type Size } from "../engine/grid";

/** Pixels are an opaque picture as a canvas gives it: red, green, blue and alpha for each pixel, in reading order. */
export interface Pixels extends Size {
  readonly data: Uint8ClampedArray;
}

/** A plane has one value for each pixel, in reading order. */
export interface Plane extends Size {
  readonly values: Float32Array;
}

/** The pixel in column x and row y covers the square from (x, y) to (x + 1, y + 1). */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A cell or a grid may be tilted, so it is given by its corners: top left, top right, bottom left and bottom right. */
export type Corners = readonly Point[];

export const newPlane = (width: number, height: number): Plane => ({
  width,
  height,
  values: new Float32Array(width * height),
});

/** Returns the brightness of each pixel, from 0 to 255. */
export function brightnessOf({ width, height, data }: Pixels): Plane {
  const plane = newPlane(width, height);
  const { values } = plane;
  for (let pixel = 0; pixel < values.length; pixel++)
    values[pixel] = 0.3 * data[4 * pixel] + 0.59 * data[4 * pixel + 1] + 0.11 * data[4 * pixel + 2];
  return plane;
}

/** Interpolates between the four nearest pixels. A point outside the plane gets the value of the nearest edge. */
export function valueAt({ width, height, values }: Plane, x: number, y: number): number {
  const col = clamp(x - 0.5, 0, width - 1.001);
  const row = clamp(y - 0.5, 0, height - 1.001);
  const right = col - (col | 0);
  const index = (row | 0) * width + (col | 0);
  const upper = values[index] + right * (values[index + 1] - values[index]);
  const lower = values[index + width] + right * (values[index + width + 1] - values[index + width]);
  return upper + (row - (row | 0)) * (lower - upper);
}

/** Returns the point that lies the given shares of the way across and down between the corners. */
export function pointWithin(corners: Corners, across: number, down: number): Point {
  const point = { x: 0, y: 0 };
  for (let corner = 0; corner < 4; corner++) {
    const share = (corner & 1 ? across : 1 - across) * (corner & 2 ? down : 1 - down);
    point.x += share * corners[corner].x;
    point.y += share * corners[corner].y;
  }
  return point;
}

/** Scales the part of a plane between the corners to a new size. A part that shrinks is averaged, so thin lines stay. */
export function resample(plane: Plane, corners: Corners, width: number, height: number): Plane {
  const [first, second, third] = corners;
  const samples = Math.ceil(Math.max((second.x - first.x) / width, (third.y - first.y) / height, 1) - 0.25);
  const result = newPlane(width, height);
  const { values } = result;
  const share = 1 / (samples * samples);
  for (let row = 0; row < height * samples; row++) {
    const down = (row + 0.5) / (height * samples);
    const { x, y } = pointWithin(corners, 0, down);
    const right = pointWithin(corners, 1, down);
    const stepX = (right.x - x) / (width * samples);
    const stepY = (right.y - y) / (width * samples);
    for (let col = 0, pixel = Math.floor(row / samples) * width, along = 0.5; col < width; col++, pixel++) {
      let sum = 0;
      for (let sample = 0; sample < samples; sample++, along++)
        sum += valueAt(plane, x + stepX * along, y + stepY * along);
      values[pixel] += sum * share;
    }
  }
  return result;
}

export const cornersOf = (left: number, top: number, right: number, bottom: number): Corners => [
  { x: left, y: top },
  { x: right, y: top },
  { x: left, y: bottom },
  { x: right, y: bottom },
];

/** Returns 0 if there are no values. */
export const median = (values: readonly number[]): number => new Float32Array(values).sort()[values.length >> 1] ?? 0;

/** A blob is a group of pixels that touch, with the box around it. */
export interface Blob {
  readonly pixels: number[];
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Groups the pixels that have at least this value. */
export function findBlobs({ width, values }: Plane, least: number): Blob[] {
  const neighbours = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
  const seen = new Uint8Array(values.length);
  const blobs: Blob[] = [];
  for (let start = 0; start < values.length; start++) {
    if (seen[start] || values[start] < least) continue;
    seen[start] = 1;
    const blob = { pixels: [start], left: width, top: (start / width) | 0, right: 0, bottom: 0 };
    for (const pixel of blob.pixels) {
      blob.left = Math.min(blob.left, pixel % width);
      blob.right = Math.max(blob.right, (pixel % width) + 1);
      blob.bottom = Math.max(blob.bottom, ((pixel / width) | 0) + 1);
      for (const step of neighbours) {
        if (seen[pixel + step] !== 0 || values[pixel + step] < least) continue;
        seen[pixel + step] = 1;
        blob.pixels.push(pixel + step);
      }
    }
    blobs.push(blob);
  }
  return blobs;
}
