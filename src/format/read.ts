import { cellsWhere, MAX_NUMBER, MAX_SIDE, type Puzzle, withLocks } from "../engine/grid";
import { findConflict } from "./conflict";
import { type Item, shareOfCells } from "./items";
import { type Header, type Line, spanOf, splitLines } from "./lines";
import { MAX_BYTES, type Problem, quoted, sizeProblem, TOO_LONG } from "./problem";
import { type Table, tabulate } from "./table";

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

/** Either a source, or every problem that stands in its way. */
export type Reading =
  | { readonly source: Source; readonly problems: readonly [] }
  | { readonly source?: undefined; readonly problems: readonly Problem[] };

const NO_GRID = "There is no grid here. Write rows of numbers, such as 1 2 3.";
const UNKNOWN_SITE =
  "This address holds no grid that can be read, and no page is ever fetched. Take a screenshot of the puzzle, and paste it into Hitori: Enter a Puzzle.";

const noGridIn = (text: string): Problem => ({
  code: "no-grid",
  message: /\bhttps?:\/\//.test(text) ? UNKNOWN_SITE : NO_GRID,
});

/** Tells a PNG, JPEG, GIF or WebP file by its first bytes, as decoding them as UTF-8 leaves them. */
export const isPicture = (text: string): boolean =>
  /^(?:\ufffdPNG|\ufffd{4}(?:\0|.{1,2}(?:JFIF|Exif))|GIF8[79]a|RIFF.{1,4}WEBP)/s.test(text);

export const PICTURE: Problem = {
  code: "no-grid",
  message: "This is a picture. In VS Code, Hitori: Enter a Puzzle reads it.",
};

export function readHitori(text: string): Reading {
  const refusal = text.length > MAX_BYTES ? TOO_LONG : (encodingProblem(text) ?? findConflict(text));
  if (refusal) return { problems: [refusal] };
  const split = splitLines(text);
  if (!split)
    return {
      problems: [
        {
          code: "too-large",
          message: `A grid has at most ${MAX_SIDE} cells a side. There is far more than that here.`,
        },
      ],
    };
  const { headers, lines, packed } = split;
  const table = tabulate(lines);
  const { rows, width } = table;
  if (rows.length === 0) return { problems: [noGridIn(text)] };

  const size = { width, height: rows.length };
  const misfit = table.problems[0]?.code === "several-grids" ? undefined : sizeProblem(size);
  if (misfit?.code === "too-large")
    return { problems: [{ ...misfit, span: spanOf(rows[width > MAX_SIDE ? 0 : MAX_SIDE]) }] };
  const problems =
    table.problems[0]?.code === "several-grids"
      ? table.problems.slice()
      : [...rows.flatMap((row) => badCells(text, row)), ...table.problems];
  if (misfit && problems.length === 0) problems.push({ ...misfit, span: spanOf(rows[0]) });
  if (problems.length > 0) return { problems: problems.sort((a, b) => (a.span?.start ?? 0) - (b.span?.start ?? 0)) };

  const cells = ([] as Item[]).concat(...rows.map(({ items }) => items));
  const headerValue = (key: string): string | undefined => headerOf(headers, key)?.value || undefined;
  const puzzle: Puzzle = {
    grid: { ...size, numbers: cells.map(({ number }) => number as number) },
    marks: cells.map(({ mark }) => mark),
    title: headerValue("title") ?? (table.captions.length > 0 ? captionText(text, table.captions[0]) : undefined),
    author: headerValue("author"),
    notes: headers.filter(({ key }) => !/^(title|author)$/i.test(key)).map(({ key, value }) => [key, value]),
  };
  const locked = cellsWhere(size, (cell) => cells[cell].locked === true);
  return { source: { text, puzzle: withLocks(puzzle, locked), cells, headers, table, packed }, problems: [] };
}

export const headerOf = (headers: readonly Header[], key: string): Header | undefined =>
  headers.find((header) => header.key.toLowerCase() === key);

/** Decoding leaves U+FFFD in place of bytes that are not UTF-8, and NUL between the letters of UTF-16. */
export function encodingProblem(text: string): Problem | undefined {
  if (isPicture(text)) return PICTURE;
  if (text.includes("\0"))
    return {
      code: "no-grid",
      message: "This is not UTF-8 text: it is binary, or was saved as UTF-16. Save it as UTF-8.",
    };
  const start = text.indexOf("\ufffd");
  if (start < 0) return undefined;
  return {
    code: "no-grid",
    message: "This is not UTF-8 text: a character here is in another encoding, or damaged. Save it as UTF-8.",
    span: { start, end: start + 1 },
  };
}

/** Without the quotes and the delimiters with which a spreadsheet pads a title to the width of the grid. */
function captionText(text: string, { start, lineEnd }: Line): string {
  const [words] = /[^\s,;|](?:.*[^\s,;|])?/s.exec(text.slice(start, lineEnd)) ?? [""];
  return words.replace(/^"([^"]*)"$/, "$1");
}

export function notARow(text: string, line: Line): Problem {
  const span = spanOf(line);
  const message = `${quoted(text.slice(span.start, span.end))} is not a row of cells. Start the line with # if it is a comment.`;
  return { code: "bad-cell", message, span };
}

function badCells(text: string, row: Line): Problem[] {
  const bad = row.items.filter(({ number }) => number === undefined || number > MAX_NUMBER);
  if (bad.length > 0 && shareOfCells(row.items) < 0.5) return [notARow(text, row)];
  return bad.map(({ start, end, number }) => ({
    code: "bad-cell",
    message: `${quoted(text.slice(start, end))} is not a cell. ${number === undefined ? 'Write a number or ".", as [3] if shaded or (3) if circled.' : `Numbers go up to ${MAX_NUMBER}.`}`,
    span: { start, end },
  }));
}
