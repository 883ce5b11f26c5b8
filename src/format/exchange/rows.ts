import { type Mark, type Puzzle, rowsOf, type Size } from "../../engine/grid";
import { count } from "../../engine/phrases";
import { quote, type Span, Unreadable } from "../problem";
import { isBadCell, mostCommon, puzzleOfCells, type Row } from "../table";
import { badCell, checkedSize, type Found, type TextLine, tryReading } from "./format";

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
  for (const { start, end, cells } of rows)
    for (const cell of cells) if (isBadCell(cell)) badCell(cell, { start, end });
  return puzzleOfCells(size, rows);
}

/** Reads the rows of a list, or other rows that are not whole lines. Nothing says yet whether they are an answer. */
export function readRows(foreign: string | undefined, span: Span, written: readonly Row[]): Found {
  const rows = lettersAsNumbers(written) ?? written;
  const width = mostCommon(rows.map(({ cells }) => cells.length));
  const { start, end, puzzle, problems } = tryReading("", span, () =>
    puzzleOfRows(checkedSize(width, rows.length), rows),
  );
  const cells = puzzle ? undefined : rows.map((row) => row.cells);
  // With a spread here, V8 gives each result a hidden class of its own, which is larger than a small puzzle.
  return { start, end, foreign, puzzle, problems, role: "unknown", cells };
}

/** `symbols` holds the characters for undecided, shaded and circled, in that order. */
export function marksOfRows(size: Size, rows: readonly Row[], symbols: string): Mark[] {
  checkShape(size, rows);
  return rows.flatMap(({ start, end, cells }) =>
    cells.map((cell) => {
      if (cell.length === 1 && symbols.includes(cell)) return symbols.indexOf(cell) as Mark;
      const message = `${quote(cell)} is not a mark. The marks are ${[...symbols].join(" ")}`;
      throw new Unreadable("bad-cell", message, { start, end });
    }),
  );
}

const isLetter = (cell: string): boolean => cell > "9" && /^[a-z]$/i.test(cell);

/**
 * Gives the rows with numbers in place of letters, if that is what the letters are. In a grid wholly of letters
 * A is 1, and among digits A is 10. A letter that a grid of this size cannot need stays, as a typo or a shading.
 */
export function lettersAsNumbers<Kind extends Row>(rows: readonly Kind[]): Kind[] | undefined {
  if (!rows.some(({ cells }) => cells.some(isLetter))) return undefined;
  const all = rows.slice(0, 100).flatMap(({ cells }) => cells);
  const side = Math.max(rows.length, rows[0].cells.length);
  const amongDigits = all.filter((cell) => /\d/.test(cell)).length > all.length / 10;
  const isUnlikely = amongDigits
    ? side < 9 || all.some((cell) => /\d\d/.test(cell))
    : side > 2 && new Set(all.filter(isLetter)).size < 3;
  if (isUnlikely) return undefined;
  const convert = (cell: string): string => {
    // A digit among letters is a typo. The question mark keeps it one.
    if (!isLetter(cell)) return !amongDigits && /\d/.test(cell) ? `${cell}?` : cell;
    const number = Number.parseInt(cell, 36) - (amongDigits ? 0 : 9);
    const isNeeded = number <= side || (number <= 1.5 * side && all.indexOf(cell) !== all.lastIndexOf(cell));
    return isNeeded || (number === side + 1 && side > 9) ? String(number) : cell;
  };
  return rows.map((row) => ({ ...row, cells: row.cells.map(convert) }));
}

/** Folds a square grid that is written as one row. No number is above its side, which tells it from a row of a wide grid. */
export function foldRow(row: Row): Row[] | undefined {
  const side = Math.sqrt(row.cells.length);
  if (side < 4 || !Number.isInteger(side)) return undefined;
  if (!row.cells.every((cell) => /^\d+$/.test(cell) && Number(cell) >= 1 && Number(cell) <= side)) return undefined;
  if (new Set(row.cells).size < 3) return undefined;
  return rowsOf({ width: side, height: side }, row.cells).map((cells) => ({ start: row.start, end: row.end, cells }));
}
