import {
  BLANK,
  type Grid,
  MAX_NUMBER,
  type Mark,
  type Marks,
  noMarks,
  rowsOf,
  type Size,
  UNDECIDED,
  withNumbers,
} from "../../engine/grid";
import { count } from "../../engine/phrases";
import { quoted, Unreadable } from "../problem";
import { checkedSize, type Entry, linesOf, markOf, type Reader, type Writer } from "./format";

const MARKS = ".#o";

export interface PuzzleJson {
  readonly id?: string | number;
  readonly title?: string;
  readonly author?: string;
  readonly grid: (number | null)[][];
  readonly marks?: string[];
}

/** Undefined if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A whole puzzle on one line, as in JSON Lines. A row of numbers alone is not one. */
export function isPuzzleLine(line: string): boolean {
  const value = /^\s*(\{|\[\s*\[)/.test(line) ? parseJson(line) : undefined;
  return value !== undefined;
}

export const jsonReader: Reader = {
  name: "JSON",
  unmistakable: true,
  // A first cell such as [3] is no row of JSON.
  recognises: (text) => /^\s*(\{\s*["}]|\[\s*[{\]]|\[\[|\[\s+\[(?![\d.?-]+\]))/.test(text),
  read: (text) => {
    const whole = parseJson(text);
    if (whole === undefined) return linesOf(text).map((line) => entryOf(parseJson(line)));
    return Array.isArray(whole) && isRecord(whole[0]) ? whole.map(entryOf) : [entryOf(whole)];
  },
};

export const jsonWriter: Writer = {
  id: "json",
  name: "JSON",
  extension: "json",
  holds: ["marks", "title", "author"],
  write: (puzzle) => `${JSON.stringify(puzzleJson(puzzle))}\n`,
};

export function puzzleJson({ id, title, author, grid, marks }: Entry): PuzzleJson {
  return {
    id,
    title,
    author,
    grid: rowsOf(
      grid,
      grid.numbers.map((number) => (number === BLANK ? null : number)),
    ),
    marks: marks.some((mark) => mark !== UNDECIDED) ? markRows(grid, marks, MARKS) : undefined,
  };
}

/** One string a row. `symbols` holds the characters for undecided, shaded and circled. */
export function markRows(size: Size, marks: Marks, symbols: string): string[] {
  const rows: string[] = [];
  for (let cell = 0, row = ""; cell < marks.length; cell++) {
    row += symbols[marks[cell]];
    if (row.length < size.width) continue;
    rows.push(row);
    row = "";
  }
  return rows;
}

export function idOf(value: unknown): Entry["id"] {
  return isRecord(value) && (typeof value.id === "string" || typeof value.id === "number") ? value.id : undefined;
}

/** An array of rows, or a puzzle object. Throws `Unreadable`. */
export function entryOf(value: unknown): Entry {
  if (value === undefined) throw new Unreadable("no-grid", "This looks like JSON, but is not valid JSON.");
  const fields = isRecord(value) ? value : { grid: value };
  const text = (field: unknown): string | undefined => (typeof field === "string" && field !== "" ? field : undefined);
  const grid = gridOf(fields.grid);
  return {
    id: idOf(value),
    title: text(fields.title),
    author: text(fields.author),
    grid,
    marks: marksOf(grid, fields.marks),
  };
}

function gridOf(rows: unknown): Grid {
  if (!Array.isArray(rows) || rows.length === 0 || !rows.every(Array.isArray)) {
    throw new Unreadable(
      "no-grid",
      'This JSON has no grid: it needs an array of rows, or an object with one as "grid".',
    );
  }
  const size = checkedSize(rows[0].length, rows.length);
  const numbers: number[] = [];
  rows.forEach((row: unknown[], index) => {
    if (row.length !== size.width)
      throw new Unreadable(
        "ragged-row",
        `Row ${index + 1} has ${count(row.length, "cell")}, but the first has ${size.width}.`,
      );
    for (const cell of row) {
      if (cell !== null && !(typeof cell === "number" && Number.isInteger(cell) && cell >= 0 && cell <= MAX_NUMBER)) {
        throw new Unreadable(
          "bad-cell",
          `Row ${index + 1} has ${typeof cell === "object" ? "a list or object" : quoted(String(cell))}. A cell is a JSON number from 0 to ${MAX_NUMBER}, or null.`,
        );
      }
      numbers.push(cell === null ? BLANK : Math.abs(cell));
    }
  });
  return withNumbers(size, numbers);
}

function marksOf(size: Size, rows: unknown): Mark[] {
  if (rows === undefined || rows === null) return noMarks(size);
  if (
    !Array.isArray(rows) ||
    rows.length !== size.height ||
    !rows.every((row) => typeof row === "string" && row.length === size.width)
  ) {
    throw new Unreadable(
      "size-mismatch",
      `"marks" must be ${count(size.height, "string")} of ${size.width} characters, one a row.`,
    );
  }
  return rows
    .join("")
    .split("")
    .map((symbol) => markOf(MARKS, symbol));
}
