import type { Grid } from "./grid";
import type { Obstacle, Standstill } from "./hints";
import { cellNames } from "./phrases";

export const NO_SOLUTION = "This puzzle has no solution. The fault is in its numbers, not in any mark.";
export const SEVERAL_SOLUTIONS = "This puzzle has several solutions.";

/** Why there is no next move. */
export function describeHalt(grid: Grid, halt: Obstacle | Standstill): string {
  switch (halt.kind) {
    case "no-solution":
      return NO_SOLUTION;
    case "complete":
      return "Every cell is marked, and the puzzle is solved.";
    case "ambiguous":
      return `${SEVERAL_SOLUTIONS} Nothing more is forced: each remaining cell can go either way.`;
    case "mistakes": {
      const names = cellNames(grid, halt.cells);
      if (halt.cells.length === 1) return `The mark at ${names} is wrong.`;
      return halt.together ? `No solution has the marks at ${names} together.` : `The marks at ${names} are wrong.`;
    }
  }
}
