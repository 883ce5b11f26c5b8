import { type Found, moveFound, type Reader, tryReading } from "../exchange/format";
import { JSON_MARKS } from "../exchange/json";
import { foldRow, lettersAsNumbers, marksOfRows, readRows } from "../exchange/rows";
import { readValue } from "../items";
import { problemAt, type Span } from "../problem";
import { mostCommon, type Row } from "../table";
import { isLong, type List, type Literal, LiteralParser } from "./literals";

export const LIST = "JSON or a program's list";
const UNCLOSED = "This is not valid JSON or a whole list: a bracket that opens here is not closed.";
const UNOPENED = "This is not valid JSON or a whole list: an opening bracket is missing among its rows.";
export const NO_JSON_GRID = 'This JSON has no grid: it needs an array of rows, or an object with one, best as "grid".';
const ANSWER_KEY = /solution|answer|(?<!un)solved|expected/i;
/** These keys describe a puzzle and hold none. Outside brackets they are headers of the .hitori format. */
const DESCRIPTION_KEY = /^(title|author|id|marks)$/i;

/**
 * Reads the puzzles in JSON and in a program's source, under any key and at any depth. `readText` finds those
 * inside a string. `taken` leaves the comments to the other readers, since they may hold a puzzle too.
 */
export function readLists(text: string, readText: Reader): { found: readonly Found[]; taken: Span[] } {
  const parser = new LiteralParser(text, (list) => readList(text, list, readText));
  const { found = [], taken = [] } = parser.parse();
  const parts: Span[] = [];
  let next = 0;
  for (let { start, end } of taken) {
    for (; parser.comments[next]?.start < end; next++) {
      const comment = parser.comments[next];
      if (comment.start < start) continue;
      if (text.slice(start, comment.start).trim()) parts.push({ start, end: comment.start });
      start = comment.end;
    }
    parts.push({ start, end });
  }
  return { found, taken: parts };
}

const isList = ({ text }: Literal): boolean => text === undefined;
const isKeyed = ({ key }: Literal): boolean => key !== undefined;
const isTable = ({ items }: List): boolean => !!items[0]?.cells && items.every(isList);

function readList(text: string, list: List, readText: Reader): Literal {
  const { start, end, key, items } = list;
  const record = items.some(isKeyed) ? { id: idOf(list) } : undefined;
  const cells = record || items.some(isList) ? undefined : items.map(cellOf);
  if (DESCRIPTION_KEY.test(key ?? "") || (cells && cells.length < 8 && !items[0]?.isString))
    return { start, end, key, cells };
  const [found, taken] = isProse(list) ? readProse(items, readText) : readValues(text, list, readText);
  return { start, end, key, record, cells: found.length > 0 ? undefined : cells, found, taken };
}

/** The reader of lines must not take the rows of an answer, or of a program's other tables, for a grid. */
function readValues(text: string, list: List, readText: Reader): [found: Found[], taken: Span[]] {
  const { start, end, key = "", items, closed } = list;
  const isAnswer = ANSWER_KEY.test(key) && !items.some((item) => item.record || isKeyed(item));
  const found = isAnswer ? [] : findPuzzles(list, readText);
  if (found.length === 0 && list.opensLine && text.startsWith('{"', start))
    found.push(describe(refuse(list, closed ? NO_JSON_GRID : UNCLOSED), list));
  return [
    found,
    found.length > 0 || isAnswer || isTable(list) ? [{ start, end }] : items.flatMap(({ taken = [] }) => taken),
  ];
}

/** In prose a bracket may never close. It must not take the rest of the text with it, as JSON that is cut short does. */
const isProse = (list: List): boolean =>
  !list.closed &&
  !(list.bracket === "{" && list.items.some(isKeyed)) &&
  !(list.items[0]?.cells?.length && isGrid(list));

function readProse(items: readonly Literal[], readText: Reader): [found: Found[], taken: Span[]] {
  const found = items.map((item) => name(isList(item) || isLong(item) ? findIn(item, readText) : [], item.key));
  return [found.flat(), items.flatMap((item, index) => item.taken ?? (found[index][0] ? item : []))];
}

function findPuzzles(list: List, readText: Reader): Found[] {
  const { items, closed } = list;
  const own = fieldOf(list, "grid")?.found;
  if (own?.length === 1) return [describe(closed ? { ...own[0], role: undefined } : refuse(list, UNCLOSED), list)];
  const hasRows = isGrid(list);
  // A lost closing bracket leaves the next puzzles inside this one. With a lost opening one, a key takes the first row.
  if (hasRows && !closed) return [refuse(list, UNCLOSED), ...items.flatMap(({ found = [] }) => found)];
  if (hasRows && items.some((item) => isKeyed(item) && isList(item))) return [refuse(list, UNOPENED)];
  if (hasRows) return [readRows(LIST, list, rowsOf(list))];
  const folded = items.length >= 16 && foldRow({ start: list.start, end: list.end, cells: items.map(cellOf) });
  if (folded) return [readRows(LIST, list, folded)];
  if (items.every((item) => item.isString && !isKeyed(item) && !isLong(item))) return readStrings(items, readText);
  return findInItems(list, readText);
}

function findInItems(list: List, readText: Reader): Found[] {
  const { items } = list;
  const groups = items.map((item) => findIn(item, readText));
  const all = groups.flat();
  if (all.length > 0 && items.every((item) => item.record && !isKeyed(item)))
    return groups.flatMap((found, index) => (found.length > 0 ? found : refuse(items[index], NO_JSON_GRID)));
  // A link beside a grid is its source, or the same puzzle again.
  const grids = all.filter(({ foreign }) => foreign === LIST);
  const one = grids.length === 1 && items.some(isKeyed) ? grids : all;
  return one.length === 1 ? [describe(one[0], list)] : groups.flatMap((found, index) => name(found, items[index].key));
}

function findIn(item: Literal, readText: Reader): readonly Found[] {
  const { isString, text = "", key = "", found = [] } = item;
  const mayHoldPuzzle = isString && /\n|\d{4}[\da-z]{4}|\d[x/]\d|(?:\d\W{1,2}){15}|^\d+\w*:|#m=/.test(text);
  return mayHoldPuzzle && !ANSWER_KEY.test(key) && !DESCRIPTION_KEY.test(key) ? readStrings([item], readText) : found;
}

/** Reads strings as the lines of one text. A grid that is found there counts as one of the list's own. */
function readStrings(items: readonly Literal[], readText: Reader): Found[] {
  const text = items.map((item) => item.text).join("\n");
  const places = new Int32Array(text.length + 1);
  let offset = 0;
  for (const { start, end, text = "" } of items)
    for (let inner = 0; inner <= text.length; inner++) places[offset++] = Math.min(start + 1 + inner, end - 1);
  const adopt = (found: Found): Found => ({ ...found, foreign: found.role ? LIST : found.foreign, ownText: undefined });
  return readText(text).map((found) => adopt(moveFound(found, (inner) => places[inner])));
}

/** NumPy prints 3. for 3. */
const cellOf = ({ text = "[…]" }: Literal): string =>
  text.length < 2 && text !== "_" ? text : text.replace(/^(?:null|None|nil|undefined|_)$|^(\d+)\.$/, (_, n = ".") => n);

/** Rows are lists in the list, or stand between semicolons or bars, as in MATLAB and MiniZinc. */
function rowsOf({ start, end, items }: List): Row[] {
  if (items.some(isList))
    return items
      .filter(({ key, text = "0" }) => key === undefined && /^\d/.test(text))
      .map((item) => ({ start: item.start, end: item.end, cells: item.cells ?? [cellOf(item)] }));
  const rows = [{ start, end, cells: [] as string[] }];
  for (const item of items)
    if (item.text === ";" || item.text === "|") rows.push({ start: item.end, end, cells: [] });
    else rows[rows.length - 1].cells.push(cellOf(item));
  return rows.filter(({ cells }) => cells.length > 0);
}

/** A table is a grid if it is JSON or is called one. A program has others too, such as directions, colours and masks. */
function isGrid(list: List): boolean {
  if (list.closed && isTable(list) && (list.opensLine || list.key?.toLowerCase() === "grid")) return true;
  const rows = rowsOf(list).filter(({ cells }) => cells.length > 2);
  // A grid that is cut short may have only one row.
  if (!list.closed && isTable(list) && /^\d+( \d+){3}/.test(rows[0]?.cells.slice(0, 4).join(" ") ?? "")) return true;
  const width = mostCommon(rows.map(({ cells }) => cells.length));
  if (rows.length < 3 || rows.length > 3 * width) return false;
  const sample = rows.slice(0, 5).map((row) => ({ start: 0, end: 0, cells: row.cells.slice(0, 100) }));
  const cells = ([] as string[]).concat(...(lettersAsNumbers(sample) ?? sample).map((row) => row.cells));
  const numbers = cells.map((cell) => readValue(cell).number ?? 0);
  const fitting = numbers.filter((number) => number !== 0 && number <= 2 * Math.max(width, rows.length) + 10);
  return fitting.length > numbers.length / 2 && new Set(cells).size > 2 && fitting.some((number) => number > 1);
}

function refuse({ start, end, record }: Literal, message: string): Found {
  return { start, end, foreign: LIST, id: record?.id, problems: [problemAt("no-grid", message, { start, end })] };
}

const fieldOf = ({ items }: List, name: string): Literal | undefined =>
  items.find(({ key }) => key?.toLowerCase() === name);

function idOf(list: List): string | number | undefined {
  const { isString, text = "" } = fieldOf(list, "id") ?? {};
  return (isString && text) || (text !== "" && Number.isFinite(Number(text)) ? Number(text) : undefined);
}

/** Adds what the fields beside a grid say about it. */
function describe(found: Found, list: List): Found {
  const { puzzle, id = idOf(list), foreign = LIST, role } = found;
  if (!puzzle) return { ...found, id };
  const textOf = (name: string): string | undefined =>
    (fieldOf(list, name)?.isString && fieldOf(list, name)?.text) || undefined;
  const given = fieldOf(list, "marks");
  const rows =
    given && given.text !== "null" && (given.cells ?? [cellOf(given)]).map((row) => ({ ...given, cells: [...row] }));
  const described = tryReading(foreign, found, () => ({
    ...puzzle,
    id: puzzle.id ?? id,
    title: puzzle.title ?? textOf("title") ?? textOf("name"),
    author: puzzle.author ?? textOf("author"),
    marks: rows ? marksOfRows(puzzle.grid, rows, JSON_MARKS) : puzzle.marks,
  }));
  return { ...described, role, id };
}

/** The key or variable that holds one puzzle is its id, unless it only says what it is. */
function name(found: readonly Found[], key: string | undefined): readonly Found[] {
  if (found.length !== 1 || !key || /^(grid|board|puzzle|problem|data|matrix|hitori)$/i.test(key)) return found;
  const [{ puzzle, id = puzzle?.id ?? key }] = found;
  return [{ ...found[0], id, puzzle: puzzle && { ...puzzle, id } }];
}
