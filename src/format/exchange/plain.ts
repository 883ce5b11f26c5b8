import { hasMarks, longerSide, type Puzzle, rowsOf } from "../../engine/grid";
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

/** Tells whether at least three of the numbers differ. A grid with fewer may be a shading. */
export function hasThreeNumbers(numbers: readonly number[]): boolean {
  const second = numbers.find((number) => number !== numbers[0]);
  return numbers.some((number) => number !== numbers[0] && number !== second);
}

/** A plain puzzle has no mark, blank or unusual number, any of which could stand for a shaded cell of an answer. */
export const isPlain = ({ grid, marks }: Puzzle): boolean =>
  !hasMarks(marks) && grid.numbers.every((number) => number > 0 && number <= longerSide(grid));

/** An empty line is enough, unless one of the two grids might pass for the rest of the other, or for an answer. */
function separator(previous: NamedPuzzle, next: NamedPuzzle): string {
  const isClear = (puzzle: Puzzle): boolean =>
    puzzle.grid.width === puzzle.grid.height && isPlain(puzzle) && hasThreeNumbers(puzzle.grid.numbers);
  return isClear(previous) && isClear(next) ? "\n" : `\n${NEXT_PUZZLE}\n${next.grid.width}x${next.grid.height}\n`;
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
