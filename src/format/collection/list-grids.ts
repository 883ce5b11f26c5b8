import { checkedSize, type Found, type NamedPuzzle, tryReading } from "../exchange/format";
import { foldedRows, lettersAsNumbers, puzzleOfRows, type Row } from "../exchange/rows";
import { itemAt } from "../items";
import { type Span, Unreadable } from "../problem";
import { mostCommon } from "../table";
import { isLeafList, isTable, type Literal } from "./literals";

export const LIST = "JSON or a program's list";
export const UNCLOSED = "This is not valid JSON or a whole list: a bracket that opens here is not closed.";
const UNOPENED = "This is not valid JSON or a whole list: an opening bracket is missing among its rows.";
const NOTHING = /^(null|None|nil|undefined|_)$/;

export const refusal = (span: Span, message: string): Found =>
  tryReading(LIST, span, () => {
    throw new Unreadable("no-grid", message);
  });

function rowOf({ start, end, items }: Literal): Row {
  const cellOf = (item: Literal): string => {
    if (item.items) return "[…]";
    if (item.text > "9" && NOTHING.test(item.text)) return ".";
    // NumPy prints 3. for 3.
    return item.text.length > 1 && item.text.endsWith(".") ? item.text.slice(0, -1) : item.text;
  };
  return { start, end, cells: items?.map(cellOf) ?? [] };
}

/** Rows are lists in the list, or stand between semicolons or bars, as in MATLAB and MiniZinc. */
function rowsIn(literal: Literal): Row[] {
  const items = literal.items ?? [];
  if (!isLeafList(literal))
    return items
      .filter((item) => item.key === undefined && (item.items || /^\d/.test(item.text)))
      .map((item) => rowOf(item.items ? item : { ...item, items: [item] }));
  const rows: Literal[][] = [[]];
  for (const item of items) {
    if (item.text === ";" || item.text === "|") rows.push([]);
    else rows[rows.length - 1].push(item);
  }
  return rows
    .filter((row) => row.length > 0)
    .map((row) => rowOf({ start: row[0].start, end: row[row.length - 1].end, text: "", items: row }));
}

/** A grid that is cut short may have only one row to be known by. */
export function isGrid(literal: Literal): boolean {
  const rows = rowsIn(literal);
  const opensWithRow = rows.length > 0 && /^\d+( \d+){3}/.test(rows[0].cells.slice(0, 4).join(" "));
  return (literal.unclosed === true && isTable(literal) && opensWithRow) || looksLikeGrid(rows);
}

/** A program has other tables too, such as directions, colours and masks. */
function looksLikeGrid(all: readonly Row[]): boolean {
  const rows = all.filter(({ cells }) => cells.length > 2);
  const width = mostCommon(rows.map(({ cells }) => cells.length));
  if (rows.length < 3 || rows.length > 3 * width || rows.some((row) => foldedRows(row))) return false;
  const cells = (lettersAsNumbers(rows) ?? rows).flatMap((row) => row.cells);
  const numbers = cells.map((cell) => itemAt(cell, 0).number ?? 0);
  const fitting = numbers.filter((number) => number !== 0 && number <= 2 * Math.max(width, rows.length) + 10);
  return fitting.length > numbers.length / 2 && new Set(cells).size > 2 && fitting.some((number) => number > 1);
}

function puzzleOf(rows: readonly Row[]): NamedPuzzle {
  const width = mostCommon(rows.map(({ cells }) => cells.length));
  return puzzleOfRows(checkedSize(width, rows.length), lettersAsNumbers(rows) ?? rows);
}

export function gridIn(literal: Literal, maybeSolution: boolean): Found {
  if (literal.unclosed) return refusal(literal, UNCLOSED);
  // In {"grid": [1, 2, 3], [2, 3, 1], …}, the key has taken the first rows.
  if (literal.items?.some(({ key, items = [] }) => key !== undefined && items.length > 2))
    return refusal(literal, UNOPENED);
  const rows = rowsIn(literal);
  const found = tryReading(LIST, literal, () => puzzleOf(rows));
  return maybeSolution ? { ...found, cells: rows.map(({ cells }) => cells) } : found;
}

/** A square grid as one flat list, if the list is that. */
export function foldedGridIn(literal: Literal): Found | undefined {
  const rows = isLeafList(literal) ? foldedRows(rowOf(literal)) : undefined;
  return rows && tryReading(LIST, literal, () => puzzleOf(rows));
}
