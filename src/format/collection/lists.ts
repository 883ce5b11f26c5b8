import { type Found, moved, type NamedPuzzle, type Reader, tryReading } from "../exchange/format";
import { JSON_MARKS } from "../exchange/json";
import { marksOfRows } from "../exchange/rows";
import type { Span } from "../problem";
import { gridIn, isGrid, LIST, readGridList, refusal, UNCLOSED } from "./list-grids";
import { field, isRecord, isTable, type Literal, parseLiterals } from "./literals";

const NO_GRID = 'This JSON has no grid: it needs an array of rows, or an object with one, best as "grid".';
const SOLUTION_KEY = /solution|answer|(?<!un)solved|expected/i;

/**
 * Reads the puzzles in JSON and in program source, under any key and at any depth. `readText` finds those
 * inside a string. `taken` is all that the values with puzzles cover.
 */
export function readLists(text: string, readText: Reader): { found: Found[]; taken: Span[] } {
  const taken: Span[] = [];
  const { literals, comments } = parseLiterals(text, readGridList);
  const found = outermostOf(literals, []).flatMap((literal) => {
    const own = puzzlesIn(text, literal, readText);
    if (own.length > 0) taken.push({ start: literal.start, end: Math.max(literal.end, own[own.length - 1].end) });
    else for (const table of otherTables(literal)) taken.push(table);
    return named(own, literal.key);
  });
  return { found, taken: without(taken, comments) };
}

/** A comment may hold a puzzle too, so it is left to the other readers. Both lists are in the order of the text. */
function without(spans: readonly Span[], comments: readonly Span[]): Span[] {
  const parts: Span[] = [];
  let next = 0;
  for (let { start, end } of spans) {
    for (; comments[next]?.start < end; next++) {
      if (comments[next].start < start) continue;
      parts.push({ start, end: comments[next].start });
      start = comments[next].end;
    }
    parts.push({ start, end });
  }
  return parts;
}

/** Says why a text that opens as JSON does has no puzzle. */
export const refuseJson = (text: string): Found => withoutGrid(parseLiterals(text, readGridList).literals[0]);

/** Adds to `result` the values that may hold puzzles. */
function outermostOf(literals: readonly Literal[], result: Literal[]): Literal[] {
  for (const literal of literals) {
    const { key = "", text, items, unclosed } = literal;
    // In prose a bracket may never close. It must not take the rest of the text with it.
    if (items && unclosed && !isCutShort(literal)) outermostOf(items, result);
    // A string on one line is left to the reader of lines, as is a header of the .hitori format.
    else if (items ? !/^(title|author|id)$/i.test(key) : text.trim().includes("\n")) result.push(literal);
  }
  return result;
}

const isCutShort = (literal: Literal): boolean =>
  (literal.bracket === "{" && isRecord(literal)) || (!!literal.items?.[0]?.items?.length && isGrid(literal));

/** A value that opens its line is JSON, and is there to be a puzzle. */
function puzzlesIn(text: string, literal: Literal, readText: Reader): Found[] {
  const { start, key } = literal;
  const isJson = key === undefined && /(^|[\r\n\ufeff])[ \t]*$/.test(text.slice(Math.max(0, start - 40), start));
  const found = isJson && isTable(literal) ? [gridIn(literal, true)] : search(literal, readText);
  return found.length === 0 && isJson && text.startsWith('{"', start) ? [withoutGrid(literal)] : found;
}

function withoutGrid(literal: Literal): Found {
  const message = literal.unclosed ? UNCLOSED : NO_GRID;
  return described(refusal(literal, message), literal);
}

/** Finds the answers and the tables that are no puzzles, whose rows the reader of lines must not take for a grid. */
function otherTables(literal: Literal): Literal[] {
  const { items = [], key = "", unclosed } = literal;
  return !unclosed &&
    (isTable(literal) || (SOLUTION_KEY.test(key) && items.some(({ items, isString }) => items || isString)))
    ? [literal]
    : items.flatMap(otherTables);
}

function search(literal: Literal, readText: Reader): Found[] {
  const { items, key = "" } = literal;
  if (SOLUTION_KEY.test(key) && !isRecord(literal) && !items?.some(isRecord)) return [];
  if (!items) return literal.isString ? inString(literal.text, literal, readText) : [];
  const own = field(literal, "grid");
  if (own && isTable(own)) return [described(literal.unclosed ? withoutGrid(literal) : gridIn(own, false), literal)];
  return inList(literal, items, readText);
}

function inList(literal: Literal, items: readonly Literal[], readText: Reader): Found[] {
  if (literal.grid) return [literal.grid];
  // A lost bracket leaves the next puzzles inside this one.
  if (literal.unclosed && isGrid(literal))
    return [gridIn(literal, true), ...items.flatMap((item) => search(item, readText))];
  const isLine = ({ isString, key, text }: Literal): boolean =>
    !!isString && key === undefined && !text.trim().includes("\n");
  return items.length > 1 && items.every(isLine) ? inStrings(items, readText) : inItems(literal, readText);
}

function inItems(literal: Literal, readText: Reader): Found[] {
  const items = literal.items ?? [];
  const groups = items.map((item) => search(item, readText));
  const all = groups.flat();
  if (all.length === 0) return all;
  if (items.every((item) => isRecord(item) && item.key === undefined))
    return groups.flatMap((found, index) => (found.length > 0 ? found : withoutGrid(items[index])));
  // A link beside a grid is its source, or the same puzzle again.
  const grids = all.filter(({ foreign }) => foreign === LIST);
  const one = isRecord(literal) && grids.length === 1 ? grids : all;
  if (one.length === 1) return [described(one[0], literal)];
  return groups.flatMap((found, index) => named(found, items[index].key));
}

function inString(text: string, { start, end }: Span, readText: Reader): Found[] {
  if (text.length < 6) return [];
  const at = (offset: number): number => Math.min(start + 1 + offset, end - 1);
  return readText(text).map((found) => fromString(found, at));
}

/** The strings may be rows, or links. */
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
  foreign: found.role ? LIST : found.foreign,
  ownText: undefined,
});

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
  const given = field(record, "marks");
  const rows = given?.text === "null" ? undefined : given && (given.items ?? [given]);
  const marks = rows?.map(({ start, end, text }) => ({ start, end, cells: [...text] }));
  const read = (): NamedPuzzle => ({
    ...puzzle,
    id: puzzle.id ?? id,
    title: puzzle.title ?? text("title") ?? text("name"),
    author: puzzle.author ?? text("author"),
    marks: marks ? marksOfRows(puzzle.grid, marks, JSON_MARKS) : puzzle.marks,
  });
  const { role, foreign = LIST } = found;
  return { ...tryReading(foreign, found, read), role, id };
}

/** The key or variable that holds one puzzle is its id, unless it only says what it is. */
function named(found: Found[], key: string | undefined): Found[] {
  if (found.length !== 1 || !key || /^(grid|board|puzzle|problem|data|matrix|hitori)$/i.test(key)) return found;
  const [{ puzzle, id = puzzle?.id ?? key }] = found;
  return [{ ...found[0], id, puzzle: puzzle && { ...puzzle, id } }];
}
