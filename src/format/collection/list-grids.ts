import { MAX_SIDE } from "../../engine/grid";
import { checkedSize, type Found, type NamedPuzzle, tryReading } from "../exchange/format";
import { foldRow, lettersAsNumbers, puzzleOfRows } from "../exchange/rows";
import { readValue } from "../items";
import { type Span, Unreadable } from "../problem";
import { mostCommon, type Row } from "../table";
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
      .map((item) => rowOf(item.items ? item : { ...literal, items: [item] }));
  if (items.length > 2 * MAX_SIDE * MAX_SIDE) return [];
  const rows = [{ ...literal, items: [] as Literal[] }];
  for (const item of items)
    if (item.text === ";" || item.text === "|") rows.push({ ...literal, start: item.end, items: [] });
    else rows[rows.length - 1].items.push(item);
  return rows.filter((row) => row.items.length > 0).map(rowOf);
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
  if (rows.length < 3 || rows.length > 3 * width || rows.some((row) => foldRow(row))) return false;
  const cells = (lettersAsNumbers(rows) ?? rows).flatMap((row) => row.cells);
  const numbers = cells.map((cell) => readValue(cell).number ?? 0);
  const fitting = numbers.filter((number) => number !== 0 && number <= 2 * Math.max(width, rows.length) + 10);
  return fitting.length > numbers.length / 2 && new Set(cells).size > 2 && fitting.some((number) => number > 1);
}

function puzzleOf(rows: readonly Row[]): NamedPuzzle {
  const width = mostCommon(rows.map(({ cells }) => cells.length));
  return puzzleOfRows(checkedSize(width, rows.length), lettersAsNumbers(rows) ?? rows);
}

export function gridIn(literal: Literal, maybeSolution: boolean): Found {
  if (literal.grid) return literal.grid;
  if (literal.unclosed) return refusal(literal, UNCLOSED);
  // In {"grid": [1, 2, 3], [2, 3, 1], …}, the key has taken the first rows.
  if (literal.items?.some(({ key, items = [] }) => key !== undefined && items.length > 2))
    return refusal(literal, UNOPENED);
  const rows = rowsIn(literal);
  const found = tryReading(LIST, literal, () => puzzleOf(rows));
  return maybeSolution
    ? { ...found, role: "unknown", cells: found.puzzle ? undefined : rows.map(({ cells }) => cells) }
    : found;
}

/** Reads a closed list if it is a grid by its key or by its look. A square grid may be one flat list. */
export function readGridList(list: Literal): Found | undefined {
  const { length } = list.items ?? [];
  if (length < 2) return undefined;
  if (isTable(list) && list.key?.toLowerCase() === "grid") return gridIn(list, false);
  const isFlat = isLeafList(list);
  if (isFlat && length < 11) return undefined;
  if (isGrid(list)) return gridIn(list, true);
  const rows = isFlat && length <= MAX_SIDE * MAX_SIDE ? foldRow(rowOf(list)) : undefined;
  return rows && tryReading(LIST, list, () => puzzleOf(rows));
}
