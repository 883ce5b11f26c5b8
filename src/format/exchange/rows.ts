import { MAX_NUMBER, type Mark, type Puzzle, type Size, withNumbers } from "../../engine/grid";
import { count } from "../../engine/phrases";
import { itemAt } from "../items";
import { quoted, type Span, Unreadable } from "../problem";
import { badCell, type TextLine } from "./format";

/** A row of any format, split into its cells as they are written. */
export interface Row extends Span {
  readonly cells: readonly string[];
}

export const spacedRow = ({ start, end, text }: TextLine): Row => ({ start, end, cells: text.split(/\s+/) });

function checkShape(size: Size, rows: readonly Row[]): void {
  if (rows.length !== size.height)
    throw new Unreadable("size-mismatch", `The size gives ${count(size.height, "row")}, but there are ${rows.length}.`);
  const index = rows.findIndex(({ cells }) => cells.length !== size.width);
  if (index < 0) return;
  const { start, end, cells } = rows[index];
  const message = `Row ${index + 1} has ${count(cells.length, "cell")}, not ${size.width}.`;
  throw new Unreadable("ragged-row", message, { start, end });
}

/** Throws `Unreadable`, with the place of the row at fault. */
export function puzzleOfRows(size: Size, rows: readonly Row[]): Puzzle {
  checkShape(size, rows);
  const numbers: number[] = [];
  const marks: Mark[] = [];
  for (const { start, end, cells } of rows)
    for (const cell of cells) {
      const { number, mark } = itemAt(cell, 0);
      numbers.push(number === undefined || number > MAX_NUMBER ? badCell(cell, { start, end }) : number);
      marks.push(mark);
    }
  return { grid: withNumbers(size, numbers), marks };
}

/** `symbols` holds the characters for undecided, shaded and circled, in that order. */
export function marksOfRows(size: Size, rows: readonly Row[], symbols: string): Mark[] {
  checkShape(size, rows);
  return rows.flatMap(({ start, end, cells }) =>
    cells.map((cell) => {
      if (cell.length === 1 && symbols.includes(cell)) return symbols.indexOf(cell) as Mark;
      const message = `${quoted(cell)} is not a mark. The marks are ${[...symbols].join(" ")}`;
      throw new Unreadable("bad-cell", message, { start, end });
    }),
  );
}

const isLetter = (cell: string): boolean => cell > "9" && /^[a-z]$/i.test(cell);

/**
 * The rows with numbers in place of letters, if that is what the letters are. In a grid wholly of
 * letters A is 1. Among digits A is 10, which only a grid of ten cells a side or more can need.
 */
export function lettersAsNumbers<Kind extends Row>(rows: readonly Kind[]): Kind[] | undefined {
  if (!rows.some(({ cells }) => cells.some(isLetter))) return undefined;
  const all = rows.flatMap(({ cells }) => cells);
  const longerSide = Math.max(rows.length, rows[0].cells.length);
  const amongDigits = all.filter((cell) => /\d/.test(cell)).length > all.length / 10;
  const counts = (cell: string): boolean => !isLetter(cell) || Number.parseInt(cell, 36) <= longerSide;
  if (amongDigits && !all.every((cell) => cell.length <= 1 && counts(cell))) return undefined;
  // A digit among letters is a typo. The question mark keeps it one.
  const amongLetters = (cell: string): string => (/\d/.test(cell) && !amongDigits ? `${cell}?` : cell);
  const asNumber = (cell: string): string =>
    isLetter(cell) ? String(Number.parseInt(cell, 36) - (amongDigits ? 0 : 9)) : amongLetters(cell);
  return rows.map((row) => ({ ...row, cells: row.cells.map(asNumber) }));
}

/** A square grid written as one row. No number is above its side, which tells it from a row of a wide grid. */
export function foldedRows(row: Row): Row[] | undefined {
  const side = Math.sqrt(row.cells.length);
  if (side < 4 || !Number.isInteger(side)) return undefined;
  if (!row.cells.every((cell) => /^\d+$/.test(cell) && Number(cell) >= 1 && Number(cell) <= side)) return undefined;
  if (new Set(row.cells).size < 3) return undefined;
  return Array.from({ length: side }, (_, index) => ({
    ...row,
    cells: row.cells.slice(index * side, (index + 1) * side),
  }));
}
