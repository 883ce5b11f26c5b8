import { type Cell, cellAt, type Marks, type Puzzle, SHADED, UNDECIDED } from "./grid";
import { cellName } from "./phrases";

// A picture may hide the number of a shaded cell. Such a cell gets a stand-in: a number that makes the rules shade it.
// The solver and the techniques therefore see an ordinary puzzle, and a header tells the views which cells are given.

const HEADER = "stand-ins";

/** Returns the header that lists the cells whose numbers are stand-ins. */
export const standInNote = ({ grid }: Puzzle, cells: readonly Cell[]): readonly [string, string] => [
  HEADER,
  cells.map((cell) => cellName(grid, cell)).join(" "),
];

/** Returns the shaded cells that hold stand-ins. A player sees no number in them, and cannot change their marks. */
export function givenCells({ grid, marks, notes }: Puzzle): Cell[] {
  const names = notes?.find(([key]) => key.toLowerCase() === HEADER)?.[1] ?? "";
  return [...names.matchAll(/r(\d+)c(\d+)/g)]
    .map(([, row, col]) => cellAt(grid, Number(row) - 1, Number(col) - 1))
    .filter((cell) => marks[cell] === SHADED);
}

/** Returns the marks that Restart leaves. */
export function givenMarks(puzzle: Puzzle): Marks {
  const given = new Set(givenCells(puzzle));
  return puzzle.marks.map((_, cell) => (given.has(cell) ? SHADED : UNDECIDED));
}
