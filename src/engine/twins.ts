import { BLANK, type Cell, type Grid, MAX_NUMBER } from "./grid";

// Where each number was last seen. Lines get ever new stamps, so the tables never need clearing.
const seenAt = new Int32Array(MAX_NUMBER + 1);
const seenInLine = new Float64Array(MAX_NUMBER + 1);
let lineStamp = 0;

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
    return this.inRow[cell] !== cell || this.inCol[cell] !== cell;
  }

  of(cell: Cell): Cell[] {
    return ringOf(this.inCol, cell, ringOf(this.inRow, cell));
  }
}

/** The cell's twins in one line. */
export function ringOf(ring: Int32Array, cell: Cell, twins: Cell[] = []): Cell[] {
  for (let twin = ring[cell]; twin !== cell; twin = ring[twin]) twins.push(twin);
  return twins;
}

function linkLine(ring: Int32Array, numbers: readonly number[], first: Cell, step: number, length: number): void {
  const stamp = ++lineStamp;
  for (let cell = first, end = first + step * length; cell < end; cell += step) {
    const number = numbers[cell];
    ring[cell] = cell;
    if (number === BLANK) continue;
    if (seenInLine[number] === stamp) {
      const previous = seenAt[number];
      ring[cell] = ring[previous];
      ring[previous] = cell;
    }
    seenInLine[number] = stamp;
    seenAt[number] = cell;
  }
}
