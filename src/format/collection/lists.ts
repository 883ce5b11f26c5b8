import { attempt, checkedSize, type Entry, type Found, moved, type Reader } from "../exchange/format";
import { JSON_MARKS } from "../exchange/json";
import { foldedRows, lettersAsNumbers, marksOfRows, puzzleOfRows, type Row } from "../exchange/rows";
import { itemAt } from "../items";
import { type Span, Unreadable } from "../problem";
import { mostCommon } from "../table";
import { type Literal, literalsOf } from "./literals";

const NAME = "JSON or a program's list";
const NO_GRID = 'This JSON has no grid: it needs an array of rows, or an object with one, best as "grid".';
const UNCLOSED = "This is not valid JSON or a whole list: a bracket that opens here is not closed.";
const SOLUTION_KEY = /solution|answer|(?<!un)solved|expected/i;
const NOTHING = /^(null|None|nil|undefined|_)$/;

/**
 * The puzzles in JSON and in program source, under any key and at any depth. `readText` finds those
 * inside a string. `taken` is all that the values with puzzles cover.
 */
export function readLists(text: string, readText: Reader): { found: Found[]; taken: Span[] } {
  const taken: Span[] = [];
  const outermost = (literal: Literal): Found[][] => {
    const { start, key, isString, items = [], unclosed } = literal;
    // A string on one line is left to the reader of lines, as is a header of the .hitori format.
    if (isString ? !literal.text.trim().includes("\n") : /^(title|author|id)$/i.test(key ?? "")) return [];
    const isJson = /(^|[\r\n\ufeff])[ \t]*$/.test(text.slice(Math.max(0, start - 40), start)) && key === undefined;
    const found = isJson && isTable(literal) ? [gridIn(literal, true)] : search(literal, readText);
    if (unclosed && !isRecord(literal) && found.every(({ puzzle }) => puzzle)) return items.flatMap(outermost);
    if (found.length > 0) taken.push({ start, end: Math.max(literal.end, found[found.length - 1].end) });
    else taken.push(...otherTables(literal));
    if (found.length > 0 || !isJson || !text.startsWith('{"', start)) return [named(found, key)];
    taken.push(literal);
    return [[withoutGrid(literal)]];
  };
  const found = literalsOf(text).flatMap(outermost).flat();
  return { found, taken };
}

/** For a text that opens as JSON does, and in which no puzzle was found. */
export function withoutGrid(literal: Literal): Found {
  const message = literal.unclosed ? UNCLOSED : NO_GRID;
  return described(refusal(literal, message), literal);
}

const refusal = (span: Span, message: string): Found =>
  attempt(NAME, span, () => {
    throw new Unreadable("no-grid", message);
  });

const isRecord = ({ items }: Literal): boolean => items?.some(({ key }) => key !== undefined) ?? false;
const isLeafList = ({ items }: Literal): boolean =>
  items?.every((item) => !item.items && item.key === undefined) ?? false;
const isTable = ({ items = [] }: Literal): boolean =>
  items.length > 0 && isLeafList(items[0]) && items.every((item) => item.items);
const field = ({ items }: Literal, name: string): Literal | undefined =>
  items?.find(({ key }) => key?.toLowerCase() === name);

/** Solutions and tables that are no puzzles. The reader of lines must not take their rows for a grid. */
function otherTables(literal: Literal): Literal[] {
  const { items = [], key = "", unclosed } = literal;
  return !unclosed && (isTable(literal) || SOLUTION_KEY.test(key)) ? [literal] : items.flatMap(otherTables);
}

function search(literal: Literal, readText: Reader): Found[] {
  const { items, key = "" } = literal;
  if (SOLUTION_KEY.test(key) && !isRecord(literal) && !items?.some(isRecord)) return [];
  if (!items) return literal.isString ? inString(literal.text, literal, readText) : [];
  const own = field(literal, "grid");
  if (own && isTable(own)) return [described(literal.unclosed ? withoutGrid(literal) : gridIn(own, false), literal)];
  if (looksLikeGrid(rowsIn(literal))) {
    // A lost bracket leaves the next puzzles inside this one.
    const swallowed = literal.unclosed ? items.flatMap((item) => search(item, readText)) : [];
    return [gridIn(literal, true), ...swallowed];
  }
  const folded = isLeafList(literal) ? foldedRows(rowOf(literal)) : undefined;
  if (folded) return [attempt(NAME, literal, () => puzzleOf(folded))];
  const strings = items.length > 1 && items.every(({ isString, key }) => isString && key === undefined);
  if (strings && !items.some(({ text }) => text.trim().includes("\n"))) return inStrings(items, readText);
  return inItems(literal, readText);
}

function inItems(literal: Literal, readText: Reader): Found[] {
  const items = literal.items ?? [];
  const groups = items.map((item) => search(item, readText));
  const all = groups.flat();
  if (all.length === 0) return all;
  if (items.every((item) => isRecord(item) && item.key === undefined))
    return groups.flatMap((found, index) => (found.length > 0 ? found : withoutGrid(items[index])));
  // A link beside a grid is its source, or the same puzzle again.
  const grids = all.filter(({ foreign }) => foreign === NAME);
  const one = isRecord(literal) && grids.length === 1 ? grids : all;
  if (one.length === 1) return [described(one[0], literal)];
  return groups.flatMap((found, index) => named(found, items[index].key));
}

function inString(text: string, { start, end }: Span, readText: Reader): Found[] {
  if (text.length < 6) return [];
  const at = (offset: number): number => Math.min(start + 1 + offset, end - 1);
  return readText(text).map((found) => fromString(found, at));
}

/** Rows as a string each, or a list of links. */
function inStrings(items: readonly Literal[], readText: Reader): Found[] {
  const lines = items.map(({ text }) => text.trim());
  const owners = new Int32Array(lines.reduce((length, line) => length + line.length + 1, 1));
  let offset = 0;
  lines.forEach((line, index) => {
    owners.fill(items[index].start, offset, offset + line.length + 2);
    offset += line.length + 1;
  });
  return readText(lines.join("\n")).map((found) => fromString(found, (inner) => owners[inner]));
}

/** A grid of text in a string counts as one of the list's own. */
const fromString = (found: Found, at: (offset: number) => number): Found => ({
  ...moved(found, at),
  foreign: found.cells ? NAME : found.foreign,
  ownText: undefined,
});

function rowOf({ start, end, items }: Literal): Row {
  const cellOf = (item: Literal): string => {
    if (item.items) return "[…]";
    return item.text.length > 0 && item.text[0] > "9" && NOTHING.test(item.text) ? "." : item.text;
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

function puzzleOf(rows: readonly Row[]): Entry {
  const width = mostCommon(rows.map(({ cells }) => cells.length));
  return puzzleOfRows(checkedSize(width, rows.length), lettersAsNumbers(rows) ?? rows);
}

function gridIn(literal: Literal, maybeSolution: boolean): Found {
  if (literal.unclosed) return refusal(literal, UNCLOSED);
  const rows = rowsIn(literal);
  const found = attempt(NAME, literal, () => puzzleOf(rows));
  return maybeSolution ? { ...found, cells: rows.map(({ cells }) => cells) } : found;
}

/** Adds what the fields beside a grid say about it. */
function described(found: Found, record: Literal): Found {
  const text = (name: string): string | undefined => {
    const value = field(record, name);
    return (value?.isString && value.text) || undefined;
  };
  const number = Number(field(record, "id")?.text || Number.NaN);
  const id = found.id ?? text("id") ?? (Number.isFinite(number) ? number : undefined);
  const { puzzle } = found;
  if (!puzzle) return { ...found, id };
  const marks = field(record, "marks")?.items?.map(({ start, end, text }) => ({ start, end, cells: [...text] }));
  const read = (): Entry => ({
    ...puzzle,
    id: puzzle.id ?? id,
    title: puzzle.title ?? text("title") ?? text("name"),
    author: puzzle.author ?? text("author"),
    marks: marks ? marksOfRows(puzzle.grid, marks, JSON_MARKS) : puzzle.marks,
  });
  const { cells, foreign = NAME } = found;
  return { ...attempt(foreign, found, read), cells, id };
}

/** The key or variable that holds one puzzle is its id, unless it only says what it is. */
function named(found: Found[], key: string | undefined): Found[] {
  if (found.length !== 1 || !key || /^(grid|board|puzzle|problem|data|matrix|hitori)$/i.test(key)) return found;
  const [{ puzzle, id = puzzle?.id ?? key }] = found;
  return [{ ...found[0], id, puzzle: puzzle && { ...puzzle, id } }];
}
