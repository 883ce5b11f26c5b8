import { clamp, type Size } from "../engine/grid";
import { type Edges, straighten } from "./edges";
import { type Corners, cornersOf, median, type Plane } from "./pixels";

const LEAST_PITCH = 12;
/** A line may be this share of a cell away from where even spacing would put it. */
const SLACK = 0.07;
const MOST_SERIES = 6;
const MOST_ROW_SERIES = 3;
const LEAST_CELLS = 3;
/** The far edge of a thick line, or of a gap between tiles, is at most this share of a cell from the near one. */
const MOST_THICKNESS = 0.22;
/** The first this many pixels of each straight edge are not counted, which leaves little of the strokes of text. */
const STROKE_LENGTH = 5;

/** A box says where a cell is in the picture, and how many of its four sides are drawn. */
export interface Box {
  readonly corners: Corners;
  readonly sides: number;
}

/** A lattice is something in a picture that is ruled like a grid. It may turn out to hold no numbers. */
export interface Lattice extends Size {
  readonly boxes: readonly Box[];
}

/** A series has the positions of evenly spaced lines. Its pitch is the distance between two of them. */
interface Series {
  readonly lines: readonly number[];
  readonly pitch: number;
  readonly strength: number;
}

/** Counts the edge pixels at each position, over a stretch of the edges' length. */
function profileOf({ positions, length, found }: Edges, from: number, to: number): Float32Array {
  const [start, end] = [from, to].map((along) => clamp(Math.round(along), STROKE_LENGTH, length));
  return new Float32Array(positions).map((_, position) => {
    let count = 0;
    for (let index = position * length + start, last = index + end - start; index < last; index++)
      count += found[index] & found[index - STROKE_LENGTH];
    return count;
  });
}

/**
 * Finds the strongest series of lines with about this pitch. Two neighbours count as much as the weaker of them, so a
 * series gains nothing from a window's long edge, or from taking the numbers between the lines for lines too.
 */
function findSeries(profile: Float32Array, pitch: number): Series {
  const [nearest, farthest] = [Math.round(pitch * (1 - SLACK)), Math.round(pitch * (1 + SLACK))];
  const strengths = new Float32Array(profile.length);
  const previous = new Int32Array(profile.length).fill(-1);
  let last = 0;
  for (let at = 0; at < profile.length; at++) {
    if (profile[at] <= pitch / 2) continue;
    for (let before = Math.max(0, at - farthest); before <= at - nearest; before++) {
      if (profile[before] <= pitch / 2) continue;
      const unevenness = Math.abs(at - before - pitch) / pitch;
      const strength = strengths[before] + Math.min(profile[before], profile[at]) * (1 - unevenness);
      if (strength > strengths[at]) [strengths[at], previous[at]] = [strength, before];
    }
    if (strengths[at] > strengths[last]) last = at;
  }
  const lines: number[] = [];
  for (let at = last; at >= 0; at = previous[at]) lines.unshift(at);
  return { lines, pitch: (last - lines[0]) / (lines.length - 1), strength: strengths[last] };
}

const pitchOf = (lines: readonly number[]): number => median(lines.slice(1).map((line, index) => line - lines[index]));

/** Puts each line where most of its neighbours expect it, since a ring, a digit or nearby text may have pulled it aside. */
function evenOut(lines: readonly number[]): number[] {
  const pitch = pitchOf(lines);
  return lines.map((_, index) => {
    const first = Math.max(0, Math.min(index - 2, lines.length - 5));
    return median(lines.slice(first, first + 5).map((line, step) => line + (index - first - step) * pitch));
  });
}

/** Moves a line to the middle of the edges near it, since a thick line or a gap between tiles has an edge on each side. */
function centreLine(profile: Float32Array, line: number, pitch: number): number {
  const first = Math.max(0, Math.round(line - MOST_THICKNESS * pitch));
  const near = profile.subarray(first, Math.round(line + MOST_THICKNESS * pitch) + 1);
  const isStrong = (count: number): boolean => count >= 0.5 * profile[line];
  return first + (near.findIndex(isStrong) + near.findLastIndex(isStrong)) / 2 + 0.5;
}

/** Returns the likeliest series, each with a further line at both ends for a border that is not drawn. */
function listSeries(profile: Float32Array, leastPitch: number, mostPitch: number): Series[] {
  const all: Series[] = [];
  for (let pitch = Math.max(LEAST_PITCH, leastPitch); pitch < mostPitch; pitch *= 1.04)
    all.push(findSeries(profile, pitch));
  const distinct: Series[] = [];
  for (const series of all.filter(({ lines }) => lines.length >= LEAST_CELLS).sort((a, b) => b.strength - a.strength)) {
    if (distinct.every(({ pitch }) => Math.abs(pitch / series.pitch - 1) > SLACK)) distinct.push(series);
  }
  return distinct.slice(0, MOST_SERIES).map((series) => {
    const centred = series.lines.map((line) => centreLine(profile, line, series.pitch));
    const pitch = pitchOf(centred);
    const lines = [centred[0] - pitch, ...centred, centred[centred.length - 1] + pitch];
    return { ...series, pitch, lines: lines.filter((at) => at > -0.2 * pitch && at < profile.length + 0.2 * pitch) };
  });
}

/** Tells whether an edge runs along most of a cell's side. The picture's own border counts as one. */
function isDrawn({ positions, length, found }: Edges, line: number, pitch: number, from: number, to: number): boolean {
  const reach = Math.max(2, 0.14 * pitch);
  if (line < reach || line > positions - reach) return true;
  const [start, end] = [0.25, 0.75].map((share) => clamp(Math.round(from + share * (to - from)), 0, length));
  for (let position = Math.floor(line - reach); position < line + reach; position++) {
    let count = 0;
    for (let along = start; along < end; along++) count += found[position * length + along];
    if (count > 0.6 * (end - start)) return true;
  }
  return false;
}

/** A block has the rows and columns from `top` and `left` up to, and not including, `bottom` and `right`. */
interface Block {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

const areaOf = ({ top, left, bottom, right }: Block): number => (bottom - top) * (right - left);

/** Finds the blocks of boxed cells. Each starts as one cell, and grows while the cells beside it have their sides. */
function findBlocks(sides: readonly (readonly number[])[]): Block[] {
  const isBoxed = (block: Block): boolean => {
    const { top, left, bottom, right } = block;
    if (top < 0 || left < 0 || bottom > sides.length || right > sides[0].length) return false;
    const drawn = sides.slice(top, bottom).flatMap((row) => row.slice(left, right));
    // A row on an undrawn border has three sides a cell, and a margin between the grid and its window has two.
    return drawn.reduce((sum, count) => sum + count) > 2.45 * areaOf(block);
  };
  const grow = (block: Block): Block => {
    const { top, left, bottom, right } = block;
    if (isBoxed({ ...block, left: right, right: right + 1 }) && right - left <= bottom - top)
      return grow({ ...block, right: right + 1 });
    if (isBoxed({ ...block, top: bottom, bottom: bottom + 1 })) return grow({ ...block, bottom: bottom + 1 });
    if (isBoxed({ ...block, left: right, right: right + 1 })) return grow({ ...block, right: right + 1 });
    if (isBoxed({ ...block, top: top - 1, bottom: top })) return grow({ ...block, top: top - 1 });
    return isBoxed({ ...block, left: left - 1, right: left }) ? grow({ ...block, left: left - 1 }) : block;
  };
  const blocks: Block[] = [];
  for (let top = 0; top + 1 < sides.length; top++) {
    for (let left = 0; left + 1 < sides[0].length; left++) {
      const isTaken = blocks.some((at) => top >= at.top && top < at.bottom && left >= at.left && left < at.right);
      const drawn = sides[top][left] + sides[top][left + 1] + sides[top + 1][left] + sides[top + 1][left + 1];
      if (drawn === 16 && !isTaken) blocks.push(grow({ top, left, bottom: top + 2, right: left + 2 }));
    }
  }
  return blocks.filter(({ top, left, bottom, right }) => Math.min(bottom - top, right - left) >= LEAST_CELLS);
}

/** Counts the boxes, less their missing sides: a lattice that halves each cell has more boxes, but each lacks a side. */
function countBoxes({ width, height, boxes }: Lattice): number {
  const countOuter = (box: number): number =>
    Number(box % width === 0 || box % width === width - 1) + Number(box < width || box >= width * (height - 1));
  return boxes.reduce((sum, { sides }, box) => sum + Math.min(4, sides + countOuter(box)) - 3, 0);
}

/** Returns what may be grids, the likeliest first. */
export function findLattices(plane: Plane): Lattice[] {
  const { edges, toOriginal } = straighten(plane);
  const [down, across] = edges;
  const found: { lattice: Lattice; score: number }[] = [];
  for (const columns of listSeries(profileOf(down, 0, down.length), 0, down.positions / LEAST_CELLS)) {
    // Rows are sought only between these columns, since a menu or a text beside the grid has rows of its own.
    const profile = profileOf(across, columns.lines[0], columns.lines[columns.lines.length - 1]);
    for (const rows of listSeries(profile, columns.pitch / 2.2, 1.7 * columns.pitch).slice(0, MOST_ROW_SERIES)) {
      const [xs, ys] = [columns.lines, rows.lines];
      const countSides = (row: number, col: number): number =>
        [
          ...[xs[col], xs[col + 1]].map((x) => isDrawn(down, x, columns.pitch, ys[row], ys[row + 1])),
          ...[ys[row], ys[row + 1]].map((y) => isDrawn(across, y, rows.pitch, xs[col], xs[col + 1])),
        ].filter(Boolean).length;
      const sides = ys.slice(1).map((_, row) => xs.slice(1).map((_, col) => countSides(row, col)));
      for (const { top, left, bottom, right } of findBlocks(sides)) {
        const [evenXs, evenYs] = [xs.slice(left, right + 1), ys.slice(top, bottom + 1)].map(evenOut);
        const boxes = sides.slice(top, bottom).flatMap((inRow, row) =>
          inRow.slice(left, right).map((count, col): Box => {
            const corners = cornersOf(evenXs[col], evenYs[row], evenXs[col + 1], evenYs[row + 1]);
            return { corners: corners.map(toOriginal), sides: count };
          }),
        );
        const lattice = { width: right - left, height: bottom - top, boxes };
        found.push({ lattice, score: countBoxes(lattice) * columns.strength * rows.strength });
      }
    }
  }
  return found.sort((a, b) => b.score - a.score).map(({ lattice }) => lattice);
}
