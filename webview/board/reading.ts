import { geometryOf, neighboursOf } from "../../src/engine/geometry";
import { givenCells } from "../../src/engine/given";
import {
  BLANK,
  type Cell,
  cellsWhere,
  colOf,
  type Grid,
  MARK_NAMES,
  type Puzzle,
  rowOf,
  UNDECIDED,
} from "../../src/engine/grid";
import { memo } from "../../src/engine/memo";
import { capitalise, cellName, count } from "../../src/engine/phrases";
import { Twins } from "../../src/engine/twins";

// These functions read out parts of a board, for a player who cannot see it.

const givenOf = memo(givenCells);

export const numberName = (grid: Grid, cell: Cell): string =>
  `${grid.numbers[cell] === BLANK ? "blank" : grid.numbers[cell]}`;

/** Gives "4 shaded", or just "4" for an undecided cell. The number of a given cell is a stand-in, and is not said. */
function cellContent(puzzle: Puzzle, cell: Cell): string {
  const { grid, marks } = puzzle;
  if (givenOf(puzzle).includes(cell)) return "given as shaded";
  return numberName(grid, cell) + (marks[cell] === UNDECIDED ? "" : ` ${MARK_NAMES[marks[cell]]}`);
}

export function describeLine(puzzle: Puzzle, cursor: Cell, line: "row" | "column"): string {
  const indexOf = (cell: Cell): number => (line === "row" ? rowOf : colOf)(puzzle.grid, cell);
  const cells = cellsWhere(puzzle.grid, (cell) => indexOf(cell) === indexOf(cursor));
  return `${capitalise(line)} ${indexOf(cursor) + 1}: ${cells.map((cell) => cellContent(puzzle, cell)).join(", ")}.`;
}

export function describeSurroundings(puzzle: Puzzle, cursor: Cell): string {
  const { grid, marks } = puzzle;
  const given = givenOf(puzzle);
  const twins = Twins.of(grid)
    .of(cursor)
    .filter((twin) => !given.includes(twin) && !given.includes(cursor))
    .toSorted((a, b) => a - b)
    .map((twin) => `${cellName(grid, twin)} ${MARK_NAMES[marks[twin]]}`);
  const sides = { [-grid.width]: "Above", [-1]: "Left", 1: "Right", [grid.width]: "Below" };
  const neighbours = neighboursOf(geometryOf(grid), cursor)
    .toSorted((a, b) => a - b)
    .map((cell) => `${sides[cell - cursor]}: ${cellContent(puzzle, cell)}.`);
  return [
    `${cellName(grid, cursor)}: ${cellContent(puzzle, cursor)}.`,
    twins.length > 0 ? `${count(twins.length, "twin")}: ${twins.join(", ")}.` : "No twins.",
    ...neighbours,
  ].join(" ");
}
