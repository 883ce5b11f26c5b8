import { MAX_SIDE, type Puzzle } from "../engine/grid";
import { type Item, shareOfCells } from "./items";
import {
  type Header,
  isDelimited,
  isPacked,
  type Line,
  type ParsedLine,
  parseLines,
  readHeader,
  spanOf,
} from "./lines";
import { MAX_BYTES, type Problem, TOO_LONG } from "./problem";
import { findRefusal } from "./refusals";
import { columnsOf, itemsOf, NO_GRID, readTable, resemblesRow, SECOND_GRID, SIZE } from "./table";

/** A puzzle together with where everything stands in its text. */
export interface Source {
  readonly text: string;
  readonly puzzle: Puzzle;
  /** One item a cell, in reading order. */
  readonly cells: readonly Item[];
  readonly headers: readonly Header[];
  readonly table: Table;
  readonly packed: boolean;
}

/** The lines of a file by their part in it. */
export interface Table {
  /** Free text above the grid. The first line of it is the title. */
  readonly captions: readonly Line[];
  readonly sizeLine?: ParsedLine;
  /** The items of each row leave out the empty outer columns. */
  readonly rows: readonly Line[];
  readonly width: number;
}

/** Either a source, or every problem that stands in its way. */
export type Reading =
  | { readonly source: Source; readonly problems: readonly [] }
  | { readonly source?: undefined; readonly problems: readonly Problem[] };

const MOST_LINES = 1000;
const TOO_MANY_LINES = `A grid has at most ${MAX_SIDE} cells a side. There is far more than that here.`;
const UNKNOWN_SITE =
  "This address holds no grid that can be read, and no page is ever fetched. Take a screenshot of the puzzle instead, which Hitori: Enter a Puzzle can read.";

/** Reads a `.hitori` text, in which every line from the first row on must be a row of the one grid. */
export function readHitori(text: string): Reading {
  const refusal = text.length > MAX_BYTES ? TOO_LONG : findRefusal(text);
  if (refusal) return { problems: [refusal] };
  const headers: Header[] = [];
  const lines: ParsedLine[] = [];
  for (const line of parseLines(text))
    if (line.kind === "header") headers.push(readHeader(text, line));
    else if (line.kind !== "end" && lines.push(line) > MOST_LINES)
      return { problems: [{ code: "too-large", message: TOO_MANY_LINES }] };

  const { captions, sizeLine, rows } = splitPreamble(settlePacking(lines));
  if (rows.length === 0)
    return { problems: [/\bhttps?:\/\//.test(text) ? { ...NO_GRID, message: UNKNOWN_SITE } : NO_GRID] };
  // Headers come first, so one between two rows opens another puzzle.
  const inner = headers.find(({ start }) => start > rows[0].start);
  const second = inner && rows.find(({ start }) => start > inner.start);
  if (second) return { problems: [{ ...SECOND_GRID, span: spanOf(second) }] };
  const { puzzle, problems, columns } = readTable(text, rows, sizeLine, captions.at(-1));
  if (!puzzle) return { problems };

  const { left, width } = columns;
  const located = rows.map((row) => locate(row, left, left + width));
  const table = { captions: captions.map((caption) => locate(caption)), sizeLine, rows: located, width };
  const cells = ([] as Item[]).concat(...located.map(({ items }) => items));
  const described = withHeaders(puzzle, headers, captions[0] && captionText(text, captions[0]));
  return { source: { text, puzzle: described, cells, headers, table, packed: rows.some(isPacked) }, problems: [] };
}

function locate(line: ParsedLine, from?: number, to?: number): Line {
  return { ...line, items: itemsOf(line).slice(from, to), delimited: isDelimited(line) };
}

/** A word such as 2026 is one cell, unless more rows are packed than not. */
function settlePacking(lines: readonly ParsedLine[]): readonly ParsedLine[] {
  const rows = lines.filter(
    (line) => line.kind === "numbers" && (isPacked(line) || line.cells.filter(Boolean).length > 1),
  );
  if (2 * rows.filter(isPacked).length > rows.length) return lines;
  return lines.map((line) => {
    if (!isPacked(line)) return line;
    const cells = [line.content.trim()];
    return { ...line, separator: " ", cells, kind: shareOfCells(cells) > 0 ? "numbers" : "words" };
  });
}

function splitPreamble(lines: readonly ParsedLine[]) {
  const numbers = lines.filter(({ kind }) => kind === "numbers");
  const { width, fields } = columnsOf(numbers);
  const captions: ParsedLine[] = [];
  let sizeLine: ParsedLine | undefined;
  const opensGrid = (line: ParsedLine): boolean => {
    const { kind, content, cells } = line;
    // A title such as "2026!" is no locked number.
    if (cells.length === 0 || (cells.length === 1 && content.endsWith("!"))) return false;
    const share = kind === "numbers" || !isPacked(line) ? shareOfCells(cells) : 0;
    return (
      share > 0.5 || (share === 0.5 && cells.filter(Boolean).length === fields) || resemblesRow(line, numbers, width)
    );
  };
  const isSize = ({ content, cells }: ParsedLine): boolean =>
    SIZE.test(content) && (/[x×*]/i.test(content) || cells.length !== fields);
  for (const [index, line] of lines.entries())
    if (!sizeLine && isSize(line)) sizeLine = line;
    else if (opensGrid(line)) return { captions, sizeLine, rows: lines.slice(index) };
    else captions.push(line);
  return { captions, rows: [] };
}

export const headerOf = (headers: readonly Header[], key: string): Header | undefined =>
  headers.find((header) => header.key.toLowerCase() === key);

/** `label` is the title if no header gives one. */
export function withHeaders(puzzle: Puzzle, headers: readonly Header[], label: string | undefined): Puzzle {
  return {
    ...puzzle,
    title: headerOf(headers, "title")?.value || label,
    author: headerOf(headers, "author")?.value || undefined,
    notes: headers.filter(({ key }) => !/^(title|author)$/i.test(key)).map(({ key, value }) => [key, value]),
  };
}

/** Leaves out the quotes and the delimiters with which a spreadsheet pads a title to the width of the grid. */
function captionText(text: string, { start, lineEnd }: ParsedLine): string {
  const [words] = /[^\s,;|](?:.*[^\s,;|])?/s.exec(text.slice(start, lineEnd)) ?? [""];
  return words.replace(/^"([^"]*)"$/, "$1");
}
