import { BLANK, hasMarks, type Marks, rowsOf, type Size } from "../../engine/grid";
import type { NamedPuzzle, Writer } from "./format";

export const JSON_MARKS = ".#o";

export interface PuzzleJson {
  readonly id?: string | number;
  readonly title?: string;
  readonly author?: string;
  readonly grid: (number | null)[][];
  readonly marks?: string[];
}

/** Gives undefined if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

export const jsonWriter: Writer = {
  id: "json",
  name: "JSON",
  extension: "json",
  holds: ["marks", "title", "author"],
  separator: () => "",
  write: (puzzle) => `${JSON.stringify(puzzleJson(puzzle))}\n`,
};

export function puzzleJson({ id, title, author, grid, marks }: NamedPuzzle): PuzzleJson {
  return {
    id,
    title,
    author,
    grid: rowsOf(
      grid,
      grid.numbers.map((number) => (number === BLANK ? null : number)),
    ),
    marks: hasMarks(marks) ? markRows(grid, marks, JSON_MARKS) : undefined,
  };
}

/** Writes one string a row. `symbols` holds the characters for undecided, shaded and circled. */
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
