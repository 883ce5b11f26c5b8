import type { Progress } from "../grade";
import { BLANK, cellsWhere, type Grid, withNumbers } from "../grid";
import { Random } from "../random";
import { solve } from "../solver/solve";
import { Twins } from "../twins";

/** Blanks, one at a time, every number that a puzzle with one solution can do without. */
export function minimise(grid: Grid, progress?: Progress): Grid {
  const twins = Twins.of(grid);
  const numbers = grid.numbers.map((number, cell) => (twins.has(cell) ? number : BLANK));
  const minimal = withNumbers(grid, numbers);
  // In reading order, the blanks would gather at the top.
  const cells = new Random("minimise").shuffle(cellsWhere(grid, (cell) => numbers[cell] !== BLANK));
  cells.forEach((cell, index) => {
    progress?.(index / cells.length);
    numbers[cell] = BLANK;
    if (solve(minimal).length !== 1) numbers[cell] = grid.numbers[cell];
  });
  return minimal;
}
