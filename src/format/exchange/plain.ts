import { hasMarks, rowsOf } from "../../engine/grid";
import { numberText, writeHitori } from "../write";
import type { NamedPuzzle, Writer } from "./format";
import { parseJson } from "./json";

const isIdNote = ([key]: readonly [string, string]): boolean => key.toLowerCase() === "id";

function idOf(text: string): string | number {
  const value = parseJson(text);
  return (typeof value === "string" || typeof value === "number") && JSON.stringify(value) === text ? value : text;
}

/** In a `.hitori` text the id is a header. It is quoted if it would not read back otherwise, as "7" would not. */
function withIdAsNote({ id, ...puzzle }: NamedPuzzle): NamedPuzzle {
  if (id === undefined) return puzzle;
  const text = idOf(String(id).replace(/\s+/g, " ").trim()) === id ? String(id) : JSON.stringify(id);
  return { ...puzzle, notes: [["id", text], ...(puzzle.notes ?? []).filter((note) => !isIdNote(note))] };
}

export function withNoteAsId(puzzle: NamedPuzzle): NamedPuzzle {
  const [, text] = puzzle.notes?.find(isIdNote) ?? [];
  return text ? { ...puzzle, id: idOf(text), notes: puzzle.notes?.filter((note) => !isIdNote(note)) } : puzzle;
}

/** The reader takes the grids on both sides of this comment for puzzles, whatever they hold. */
export const NEXT_PUZZLE = "# Next puzzle";

/** An empty line is enough, unless one of the two grids might pass for the rest of the other, or for an answer. */
function separator(previous: NamedPuzzle, next: NamedPuzzle): string {
  const isPlain = ({ grid: { width, height, numbers }, marks }: NamedPuzzle): boolean =>
    width === height &&
    width > 2 &&
    !hasMarks(marks) &&
    numbers.every((number) => number > 0) &&
    numbers.some((number) => number > 2);
  return isPlain(previous) && isPlain(next) ? "\n" : `\n${NEXT_PUZZLE}\n${next.grid.width}x${next.grid.height}\n`;
}

export const hitoriWriter: Writer = {
  id: "hitori",
  name: ".hitori",
  extension: "hitori",
  holds: ["marks", "locks", "title", "author", "notes"],
  separator,
  write: (puzzle) => writeHitori(withIdAsNote(puzzle)),
};

/** A CSV file gets no marks, since spreadsheets read `(6)` as −6, and no users' text, which they might run. */
export const csvWriter: Writer = {
  id: "csv",
  name: "CSV",
  extension: "csv",
  holds: [],
  separator: (previous, next) => separator({ ...previous, marks: [] }, { ...next, marks: [] }),
  write: ({ grid }) =>
    rowsOf(grid, grid.numbers.map(numberText))
      .map((row) => `${row.join(",")}\n`)
      .join(""),
};
