import { type Cell, cellAt, type Marks, NO_CELL, type Puzzle, SHADED, UNDECIDED } from "./grid";
import { cellName } from "./phrases";

// A picture may hide the number of a shaded cell. Such a cell gets a stand-in: a number that makes the rules shade it.
// The solver and the techniques therefore see an ordinary puzzle, and a header tells the views which cells are given.

export const STAND_INS = "stand-ins";

/** Returns the header that lists the cells whose numbers are stand-ins. */
export const standInNote = ({ grid }: Puzzle, cells: readonly Cell[]): readonly [string, string] => [
  STAND_INS,
  cells.map((cell) => cellName(grid, cell)).join(" "),
];

const isStandInNote = ([key]: readonly [string, string]): boolean => key.toLowerCase() === STAND_INS;

/** Returns the cells that the header lists, whether or not they are shaded now. */
export function standInCells({ grid, notes }: Puzzle): Cell[] {
  const names = notes?.find(isStandInNote)?.[1] ?? "";
  return [...names.matchAll(/r(\d+)c(\d+)/g)]
    .map(([, row, col]) => cellAt(grid, Number(row) - 1, Number(col) - 1))
    .filter((cell) => cell !== NO_CELL);
}

/** Makes the header list just these cells. A puzzle that has no such header gets none. */
export function withStandIns(puzzle: Puzzle, cells: readonly Cell[]): Puzzle {
  if (!puzzle.notes?.some(isStandInNote)) return puzzle;
  return { ...puzzle, notes: puzzle.notes.map((note) => (isStandInNote(note) ? standInNote(puzzle, cells) : note)) };
}

/** Takes these cells off the header's list, because a setter has chosen their numbers. */
export function withRealNumbers(puzzle: Puzzle, cells: readonly Cell[]): Puzzle {
  const real = new Set(cells);
  return withStandIns(
    puzzle,
    standInCells(puzzle).filter((cell) => !real.has(cell)),
  );
}

/** Returns the shaded cells that hold stand-ins. A player sees no number in them, and cannot change their marks. */
export const givenCells = (puzzle: Puzzle): Cell[] =>
  standInCells(puzzle).filter((cell) => puzzle.marks[cell] === SHADED);

/** Returns the marks that Restart leaves. */
export function givenMarks(puzzle: Puzzle): Marks {
  const given = new Set(givenCells(puzzle));
  return puzzle.marks.map((_, cell) => (given.has(cell) ? SHADED : UNDECIDED));
}
