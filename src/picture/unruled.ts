import type { Lattice } from "./lattice";
import { type Blob, cornersOf, findBlobs, median, type Plane, type Point } from "./pixels";

// A grid whose lines are dashed or missing, or whose numbers are tiny or off centre, is found by its numbers alone.

const LEAST_CONTRAST = 45;
const MOST_NUMBERS = 1200;
/** The box around a number is this many times as high as the number, unless its neighbours stand closer. */
const BOX_SHARE = 2;

interface Spot extends Point {
  readonly height: number;
}

/** Returns the outline of each letter, digit or other small shape. */
function findOutlines({ width, height, values }: Plane): Blob[] {
  const changes = new Float32Array(values.length);
  for (let pixel = width; pixel < values.length - 2 * width; pixel++) {
    const value = values[pixel];
    changes[pixel] = Math.abs(values[pixel + 1] - value) + Math.abs(values[pixel + width] - value);
  }
  return findBlobs({ width, height, values: changes }, LEAST_CONTRAST).filter(
    ({ left, top, right, bottom }) =>
      bottom - top > 7 && bottom - top < height / 4 && right - left < 3 * (bottom - top),
  );
}

/** Joins outlines into words, and returns those that are short enough to be numbers and have the usual height. */
function findSpots(outlines: readonly Blob[]): Spot[] {
  const words: Blob[] = [];
  for (const outline of outlines.toSorted((a, b) => a.left - b.left)) {
    const gap = 0.3 * (outline.bottom - outline.top);
    const word = words.findLast(
      ({ right, bottom }) => Math.abs(outline.left - right) < gap && Math.abs(outline.bottom - bottom) < gap,
    );
    if (word) word.right = outline.right;
    else words.push({ ...outline });
  }
  const spots = words
    .filter(({ left, top, right, bottom }) => right - left < 2 * (bottom - top))
    .map(({ left, top, right, bottom }) => ({
      x: (left + right + 1) / 2,
      y: (top + bottom + 1) / 2,
      height: bottom - top,
    }));
  const usual = median(spots.map(({ height }) => height));
  return spots.filter(({ height }) => Math.abs(height / usual - 1) < 0.3);
}

/** Returns the longest evenly spaced run of places along one axis at which many spots stand. */
function findLines(spots: readonly Spot[], axis: keyof Point, reach: number): number[] {
  const groups: number[][] = [];
  for (const at of spots.map((spot) => spot[axis]).sort((a, b) => a - b)) {
    if (at - (groups.at(-1)?.[0] ?? -Infinity) > reach) groups.push([]);
    groups[groups.length - 1].push(at);
  }
  const most = Math.max(...groups.map(({ length }) => length));
  const lines = groups.filter(({ length }) => length > 0.35 * most).map(median);
  const pitch = median(lines.slice(1).map((at, index) => at - lines[index]));
  const runs: number[][] = [];
  lines.forEach((at, index) => {
    if (index === 0 || Math.abs((at - lines[index - 1]) / pitch - 1) > 0.25) runs.push([]);
    runs[runs.length - 1].push(at);
  });
  return runs.sort((a, b) => b.length - a.length)[0] ?? [];
}

export function findUnruledLattice(plane: Plane): Lattice | undefined {
  const outlines = findOutlines(plane);
  const spots = outlines.length < 3 * MOST_NUMBERS ? findSpots(outlines) : [];
  const height = median(spots.map(({ height }) => height));
  const [xs, ys] = [findLines(spots, "x", 0.7 * height), findLines(spots, "y", 0.5 * height)];
  // If many numbers are left over, the picture is crooked and this is only part of its grid.
  if (Math.min(xs.length, ys.length) < 4 || xs.length * ys.length < 0.8 * spots.length) return undefined;
  const half = Math.min(xs[1] - xs[0], ys[1] - ys[0], BOX_SHARE * height) / 2;
  const boxes = ys.flatMap((y) =>
    xs.map((x) => ({ corners: cornersOf(x - half, y - half, x + half, y + half), sides: 4 })),
  );
  return { width: xs.length, height: ys.length, boxes };
}
