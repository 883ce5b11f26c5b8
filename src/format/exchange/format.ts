import {
  BLANK,
  type Grid,
  MAX_NUMBER,
  type Mark,
  noMarks,
  type Puzzle,
  type Size,
  withNumbers,
} from "../../engine/grid";
import { count } from "../../engine/phrases";
import { quoted, sizeProblem, Unreadable } from "../problem";

/** A puzzle, with the name that a script gave it. */
export interface Entry extends Puzzle {
  readonly id?: string | number;
}

export interface Reader {
  readonly name: string;
  /** Its opening gives it away. Any other format is tried only if the text is no `.hitori` grid. */
  readonly unmistakable?: boolean;
  recognises(text: string): boolean;
  /** Throws `Unreadable`. */
  read(text: string): Entry[];
}

export interface Writer {
  /** For `hitori convert --to`. */
  readonly id: string;
  readonly name: string;
  readonly extension: string;
  /** What it has a place for, besides the numbers. */
  readonly holds: readonly ("marks" | "title" | "author" | "notes")[];
  /** Throws `Unwritable`. */
  write(puzzle: Entry): string;
}

/** The puzzle has numbers that the format cannot hold. */
export class Unwritable extends Error {}

export const linesOf = (text: string): string[] =>
  text
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .filter((line) => line !== "");

/** Checked before anything of that size is built. */
export function checkedSize(width: number, height: number): Size {
  if (!Number.isInteger(width) || !Number.isInteger(height))
    throw new Unreadable("no-grid", "The size of the grid is missing.");
  const problem = sizeProblem({ width, height });
  if (problem) throw new Unreadable(problem.code, problem.message);
  return { width, height };
}

export function checkedGrid(size: Size, numbers: readonly number[]): Grid {
  if (numbers.length === size.width * size.height) return withNumbers(size, numbers);
  throw new Unreadable(
    "size-mismatch",
    `The size is given as ${size.width}×${size.height}, but there are ${count(numbers.length, "cell")}.`,
  );
}

export const unmarked = (grid: Grid): Puzzle => ({ grid, marks: noMarks(grid) });

export function badCell(text: string): never {
  throw new Unreadable("bad-cell", `${quoted(text)} is not a cell.`);
}

/** Rows of items apart by white space, in the size that their format gave. */
export function itemsOfRows(size: Size, rows: readonly string[]): string[] {
  if (rows.length !== size.height)
    throw new Unreadable("size-mismatch", `The size gives ${count(size.height, "row")}, but there are ${rows.length}.`);
  return rows.flatMap((row, index) => {
    const items = row.split(/\s+/);
    if (items.length !== size.width)
      throw new Unreadable("ragged-row", `Row ${index + 1} has ${count(items.length, "cell")}, not ${size.width}.`);
    return items;
  });
}

export function gridOfRows(size: Size, rows: readonly string[]): Grid {
  const numberOf = (item: string): number =>
    /^[.?-]$/.test(item) ? BLANK : /^\d+$/.test(item) && Number(item) <= MAX_NUMBER ? Number(item) : badCell(item);
  return withNumbers(size, itemsOfRows(size, rows).map(numberOf));
}

/** `symbols` holds the characters for undecided, shaded and circled, in that order. */
export function markOf(symbols: string, symbol: string): Mark {
  const mark = symbol.length === 1 ? symbols.indexOf(symbol) : -1;
  if (mark < 0)
    throw new Unreadable("bad-cell", `${quoted(symbol)} is not a mark. The marks are ${[...symbols].join(" ")}`);
  return mark as Mark;
}
