/** A cell is known by its index in reading order. */
export type Cell = number;

export const NO_CELL: Cell = -1;
/** A blank cell has this in place of a number. It repeats nothing. */
export const BLANK = -1;
export const MIN_SIDE = 2;
export const MAX_SIDE = 100;
export const MAX_NUMBER = 9999;

export const UNDECIDED = 0;
export const SHADED = 1;
/** A circled cell is known to stay unshaded. */
export const CIRCLED = 2;
export type Mark = typeof UNDECIDED | typeof SHADED | typeof CIRCLED;
export type Marks = readonly Mark[];

export const MARK_NAMES = ["undecided", "shaded", "circled"] as const;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Grid extends Size {
  readonly numbers: readonly number[];
}

export interface Move {
  readonly cell: Cell;
  readonly mark: Mark;
}

export interface NumberChange {
  readonly cell: Cell;
  readonly to: number;
}

export interface Puzzle {
  readonly grid: Grid;
  readonly marks: Marks;
  /** The setter's tools leave the numbers of these cells alone. They come in reading order. A blank is never locked. */
  readonly locked?: readonly Cell[];
  readonly title?: string;
  readonly author?: string;
  /** These are the header lines other than the title and the author. */
  readonly notes?: readonly (readonly [key: string, value: string])[];
}

export const rowOf = (size: Size, cell: Cell): number => Math.floor(cell / size.width);
export const colOf = (size: Size, cell: Cell): number => cell % size.width;
export const longerSide = (size: Size): number => Math.max(size.width, size.height);
export const sizeName = (size: Size): string => `${size.width}×${size.height}`;
/** `least` wins if the two limits cross. */
export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));
export const opposite = (mark: Mark): Mark => (mark === SHADED ? CIRCLED : SHADED);

export const shade = (cell: Cell): Move => ({ cell, mark: SHADED });
export const circle = (cell: Cell): Move => ({ cell, mark: CIRCLED });
export const oppositeMove = ({ cell, mark }: Move): Move => ({ cell, mark: opposite(mark) });
export const cellsOf = (items: readonly { readonly cell: Cell }[]): Cell[] => items.map(({ cell }) => cell);

export function cellAt(size: Size, row: number, col: number): Cell {
  return row >= 0 && row < size.height && col >= 0 && col < size.width ? row * size.width + col : NO_CELL;
}

export function distance(size: Size, a: Cell, b: Cell): number {
  return Math.abs(rowOf(size, a) - rowOf(size, b)) + Math.abs(colOf(size, a) - colOf(size, b));
}

export function cellsWhere(size: Size, test: (cell: Cell) => boolean): Cell[] {
  const cells: Cell[] = [];
  for (let cell = 0; cell < size.width * size.height; cell++) if (test(cell)) cells.push(cell);
  return cells;
}

/** Lists the other cells of a cell's row and column. */
export function linesThrough(size: Size, cell: Cell): Cell[] {
  const { width, height } = size;
  const col = cell % width;
  const cells: Cell[] = [];
  for (let other = cell - col; other < cell - col + width; other++) if (other !== cell) cells.push(other);
  for (let other = col; other < width * height; other += width) if (other !== cell) cells.push(other);
  return cells;
}

export function rowsOf<T>(size: Size, values: readonly T[]): T[][] {
  return Array.from({ length: size.height }, (_, row) => values.slice(row * size.width, (row + 1) * size.width));
}

export function noMarks(size: Size): Mark[] {
  return new Array<Mark>(size.width * size.height).fill(UNDECIDED);
}

export const countShaded = (marks: Marks): number => marks.filter((mark) => mark === SHADED).length;
export const hasMarks = (marks: Marks): boolean => marks.some((mark) => mark !== UNDECIDED);

export function withNumbers(size: Size, numbers: readonly number[]): Grid {
  return { width: size.width, height: size.height, numbers };
}

export function withChanges(grid: Grid, changes: readonly NumberChange[]): Grid {
  const numbers = grid.numbers.slice();
  for (const { cell, to } of changes) numbers[cell] = to;
  return withNumbers(grid, numbers);
}

export const withoutNumbers = (grid: Grid, cells: readonly Cell[]): Grid =>
  withChanges(
    grid,
    cells.map((cell) => ({ cell, to: BLANK })),
  );

export const changedCells = (before: Grid, after: Grid): Cell[] =>
  cellsWhere(before, (cell) => before.numbers[cell] !== after.numbers[cell]);

/** Lists the numbers from 1 to the longer side. */
export const usualNumbers = (size: Size): number[] => Array.from({ length: longerSide(size) }, (_, index) => index + 1);

/** Locks just those of the cells that hold a number, and unlocks the rest. */
export function withLocks({ locked: _, ...puzzle }: Puzzle, cells: readonly Cell[] = []): Puzzle {
  const wanted = new Set(cells);
  const locked = cellsWhere(puzzle.grid, (cell) => wanted.has(cell) && puzzle.grid.numbers[cell] !== BLANK);
  return locked.length > 0 ? { ...puzzle, locked } : puzzle;
}

export function blankGrid(size: Size): Grid {
  return withNumbers(size, new Array<number>(size.width * size.height).fill(BLANK));
}

export function withMoves(marks: Marks, moves: readonly Move[]): Mark[] {
  const result = marks.slice();
  for (const { cell, mark } of moves) result[cell] = mark;
  return result;
}

export function movesBetween(from: Marks, to: Marks): Move[] {
  const moves: Move[] = [];
  for (let cell = 0; cell < to.length; cell++) if (from[cell] !== to[cell]) moves.push({ cell, mark: to[cell] });
  return moves;
}

export function sameValues(a: readonly number[], b: readonly number[]): boolean {
  return a.length === b.length && a.every((value, index) => value === b[index]);
}

export function sameGrid(a: Grid, b: Grid): boolean {
  return a.width === b.width && sameValues(a.numbers, b.numbers);
}

/** Tells whether two puzzles have the same numbers and marks, whatever their headers. */
export const samePosition = (a: Puzzle | undefined, b: Puzzle | undefined): boolean =>
  a === b || (a !== undefined && b !== undefined && sameGrid(a.grid, b.grid) && sameValues(a.marks, b.marks));
