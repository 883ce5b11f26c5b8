import { type Cell, cellsWhere, type Grid, type Marks, UNDECIDED } from "../grid";
import { count } from "../phrases";
import { forcedMarks, solve } from "../solver/solve";
import { describeTier } from "../tiers";
import { type Conflict, conflict } from "./conflict";
import { type Grade, grade } from "./grade";

/** A verdict is what the numbers alone say about a puzzle. The solutions are found first, and one detail after them. */
export interface Verdict {
  /** This has no solution, the only one, or two of several. */
  readonly solutions: readonly Marks[];
  readonly grade?: Grade;
  /** The solutions differ in exactly these cells. */
  readonly ambiguous?: readonly Cell[];
  readonly conflict?: Conflict;
}

function ambiguousCells(grid: Grid): Cell[] {
  const forced = forcedMarks(grid);
  return cellsWhere(grid, (cell) => forced?.[cell] === UNDECIDED);
}

export const describeGrade = ({ tier, score }: Grade): string => `${describeTier(tier)}, score ${score}`;

export function describeVerdict({ solutions, grade, ambiguous }: Verdict): string {
  if (solutions.length === 0) return "No solution";
  if (solutions.length === 1) return grade ? `Unique: ${describeGrade(grade)}` : "Unique";
  return ambiguous ? `Several solutions, differing in ${count(ambiguous.length, "cell")}` : "Several solutions";
}

/** Works out the detail that goes with this number of solutions. */
export function detailVerdict(grid: Grid, solutions: readonly Marks[]): Verdict {
  if (solutions.length === 0) return { solutions, conflict: conflict(grid) };
  return solutions.length === 1
    ? { solutions, grade: grade(grid, solutions[0]) }
    : { solutions, ambiguous: ambiguousCells(grid) };
}

/** Gives the verdict without a grade, which diagnostics do not need. */
export function soundness(grid: Grid): Verdict {
  const solutions = solve(grid);
  return solutions.length === 1 ? { solutions } : detailVerdict(grid, solutions);
}

/** Says what the next press of the overlay's button does. `overlay` is the solution that shows now. */
export function overlayAction(solutions: number, overlay: number | null): string {
  if (overlay === null) return solutions === 1 ? "Show the solution" : "Show a solution";
  return overlay + 1 < solutions ? "Show another" : "Hide the solution";
}
