import { diagonalsOf, geometryOf, neighboursOf } from "../geometry";
import { BLANK, type Cell, cellsWhere, colOf, type Grid, type Marks, rowOf, usualNumbers, withNumbers } from "../grid";
import { findSolution, solve } from "../solver/solve";
import { Twins } from "../twins";
import type { Construction } from "./construction";

const CELLS_TO_TRY = 4_000_000;

/**
 * Tries every number in every blank, which settles a grid with only a few. The numbers are those
 * from 1 to the longer side, and any others that the grid has.
 */
export function tryEveryFilling(
  given: Grid,
  marks: Marks,
  accepts: (filled: Construction) => boolean,
): Construction | "none exists" | "too many" {
  const numbers = given.numbers.slice();
  const grid = withNumbers(given, numbers);
  const blanks = cellsWhere(given, (cell) => numbers[cell] === BLANK);
  const choices = new Set([...usualNumbers(given), ...numbers]);
  choices.delete(BLANK);
  let stepsLeft = CELLS_TO_TRY / numbers.length;

  function fillFrom(index: number): Construction | undefined {
    // A number only ever takes solutions away.
    if (--stepsLeft < 0 || !findSolution(grid, marks)) return undefined;
    if (index === blanks.length) {
      const [solution, second] = solve(grid);
      return !second && accepts({ grid, solution }) ? { grid, solution } : undefined;
    }
    for (const number of choices) {
      numbers[blanks[index]] = number;
      const filled = fillFrom(index + 1);
      if (filled) return filled;
    }
    numbers[blanks[index]] = BLANK;
    return undefined;
  }

  return fillFrom(0) ?? (stepsLeft < 0 ? "too many" : "none exists");
}

/**
 * Finds a cell that could be shaded or not, whatever the blanks hold, or `NO_CELL`. In a puzzle with one
 * solution every shaded cell has a twin. If none around this cell can get one, nothing keeps it unshaded.
 */
export function cellOutOfReach(given: Grid): Cell {
  const { numbers } = given;
  const geometry = geometryOf(given);
  const blanks = cellsWhere(given, (cell) => numbers[cell] === BLANK);
  const rows = new Set(blanks.map((cell) => rowOf(given, cell)));
  const cols = new Set(blanks.map((cell) => colOf(given, cell)));
  const twins = Twins.of(given);
  const staysUnshaded = (cell: Cell): boolean =>
    !twins.has(cell) && !rows.has(rowOf(given, cell)) && !cols.has(colOf(given, cell));
  return numbers.findIndex((_, cell) =>
    [cell, ...neighboursOf(geometry, cell), ...diagonalsOf(geometry, cell)].every(staysUnshaded),
  );
}
