import { BLANK, type Cell, colOf, type Grid, MAX_NUMBER, MAX_SIDE, rowOf } from "./grid";

// This holds where each number was last seen, plus a base that grows with each line, so that it seldom needs clearing.
const seenAt = new Int32Array(MAX_NUMBER + 1);
const BASE_STEP = MAX_SIDE * MAX_SIDE;
let lineBase = 0;

/**
 * Twins are equal numbers in one line. Each cell points to its next twin in a ring, and to itself
 * if it has none: `for (let twin = inRow[cell]; twin !== cell; twin = inRow[twin])`.
 */
export class Twins {
  readonly inRow: Int32Array;
  readonly inCol: Int32Array;

  constructor(capacity: number) {
    this.inRow = new Int32Array(capacity);
    this.inCol = new Int32Array(capacity);
  }

  static of(grid: Grid): Twins {
    return new Twins(grid.numbers.length).link(grid);
  }

  link({ width, height, numbers }: Grid): this {
    for (let row = 0; row < height; row++) linkLine(this.inRow, numbers, row * width, 1, width);
    for (let col = 0; col < width; col++) linkLine(this.inCol, numbers, col, width, height);
    return this;
  }

  has(cell: Cell): boolean {
    return ((this.inRow[cell] ^ cell) | (this.inCol[cell] ^ cell)) !== 0;
  }

  of(cell: Cell): Cell[] {
    return ringOf(this.inCol, cell, ringOf(this.inRow, cell));
  }
}

export const inOneLine = (grid: Grid, a: Cell, b: Cell): boolean =>
  rowOf(grid, a) === rowOf(grid, b) || colOf(grid, a) === colOf(grid, b);

export function areTwins(grid: Grid, a: Cell, b: Cell): boolean {
  return grid.numbers[a] === grid.numbers[b] && a !== b && grid.numbers[a] !== BLANK && inOneLine(grid, a, b);
}

/** Lists the cell's twins in one line. */
export function ringOf(ring: Int32Array, cell: Cell, twins: Cell[] = []): Cell[] {
  for (let twin = ring[cell]; twin !== cell; twin = ring[twin]) twins.push(twin);
  return twins;
}

function linkLine(ring: Int32Array, numbers: readonly number[], first: Cell, step: number, length: number): void {
  if (lineBase > 2 ** 29) {
    seenAt.fill(0);
    lineBase = 0;
  }
  lineBase += BASE_STEP;
  const base = lineBase;
  for (let cell = first, end = first + step * length; cell < end; cell += step) {
    const number = numbers[cell];
    ring[cell] = cell;
    if (number === BLANK) continue;
    // This picks the twin before the cell in its line, or else the cell. A branch here would be mispredicted all the
    // time.
    const seen = seenAt[number] - base;
    const previous = seen + ((cell - seen) & (seen >> 31));
    ring[cell] = ring[previous];
    ring[previous] = cell;
    seenAt[number] = base + cell;
  }
}
