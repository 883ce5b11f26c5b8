import type { Progress } from "../grade";
import {
  BLANK,
  type Cell,
  CIRCLED,
  cellsWhere,
  type Grid,
  linesThrough,
  longerSide,
  type Marks,
  SHADED,
  UNDECIDED,
  withNumbers,
} from "../grid";
import { conflictingNumbers } from "../solver/culprits";
import { forcedMarks, solve } from "../solver/solve";
import { Twins } from "../twins";

/** For each cell whose change alone can make the solution unique, one grid so changed. Misses none. */
export function* singleChanges(grid: Grid, progress?: Progress): Generator<Grid> {
  const forced = forcedMarks(grid);
  const twins = Twins.of(grid);
  // With no solution, the change has to end every conflict, and so this one.
  const cells = forced
    ? [
        ...cellsWhere(grid, (cell) => forced[cell] === UNDECIDED),
        ...cellsWhere(grid, (cell) => forced[cell] !== UNDECIDED),
      ]
    : conflictingNumbers(grid);

  for (const [index, cell] of cells.entries()) {
    progress?.(index / cells.length);
    const numbers = grid.numbers.with(cell, BLANK);
    const changed = withNumbers(grid, numbers);
    const without = forced && !twins.has(cell) ? forced : forcedMarks(changed);
    if (!without) continue;
    for (const number of promisingNumbers(changed, cell, without)) {
      numbers[cell] = number;
      if (solve(changed).length !== 1) continue;
      yield changed;
      break;
    }
  }
}

/** The numbers that neither clash outright nor, where the grid is ambiguous, constrain nothing. */
function promisingNumbers(grid: Grid, cell: Cell, forced: Marks): number[] {
  const clashing = new Set<number>();
  const constraining = new Set<number>();
  for (const other of linesThrough(grid, cell)) {
    if (forced[cell] === CIRCLED && forced[other] === CIRCLED) clashing.add(grid.numbers[other]);
    if (forced[cell] !== SHADED && forced[other] !== SHADED) constraining.add(grid.numbers[other]);
  }
  const ambiguous = forced.includes(UNDECIDED);
  return Array.from({ length: longerSide(grid) }, (_, index) => index + 1).filter(
    (number) => !clashing.has(number) && (!ambiguous || constraining.has(number)),
  );
}
