import { type Cell, cellsWhere, type Grid, type Marks, NO_CELL, type Puzzle, UNDECIDED } from "../grid";
import { cellNames } from "../phrases";
import { Position } from "../position";
import { conflictingMarks } from "../solver/conflicts";
import { findSolution, solve } from "../solver/solve";
import { HINT_ORDERS, type HintOrder, LADDER, type Ladder } from "../techniques/ladder";
import { type Step, stepOf, type Technique } from "../techniques/technique";
import { nextRound } from "./rounds";
import { distinct, nearest, ShadingSteps } from "./shading-steps";

/** Why the marks or the puzzle have to be mended before there is anything to deduce. */
export type Obstacle =
  | { readonly kind: "no-solution" }
  | {
      readonly kind: "mistakes";
      readonly cells: readonly Cell[];
      /** With several solutions no mark need be wrong alone: it is these together that are. */
      readonly together: boolean;
    };

/** The puzzle is solved, or its solutions differ in what is left to shade. */
export type Standstill = { readonly kind: "complete" } | { readonly kind: "ambiguous" };

export type Hint = Obstacle | Standstill | { readonly kind: "step"; readonly step: Step };

export function obstacle({ grid, marks }: Puzzle, solutions = solve(grid)): Obstacle | undefined {
  if (solutions.length === 0) return { kind: "no-solution" };
  if (solutions.length > 1) {
    return findSolution(grid, marks)
      ? undefined
      : { kind: "mistakes", cells: conflictingMarks(grid, marks), together: true };
  }
  const cells = cellsWhere(grid, (cell) => marks[cell] !== UNDECIDED && marks[cell] !== solutions[0][cell]);
  return cells.length > 0 ? { kind: "mistakes", cells, together: false } : undefined;
}

/** The marks without their mistakes. */
export function withoutMistakes({ grid, marks }: Puzzle, solutions = solve(grid)): Marks {
  const sound = marks.slice();
  const check = (): Obstacle | undefined => obstacle({ grid, marks: sound }, solutions);
  for (let found = check(); found?.kind === "mistakes"; found = check()) {
    for (const cell of found.cells) sound[cell] = UNDECIDED;
  }
  return sound;
}

/** Why nothing more can be deduced. */
const standstill = (forced: Marks): Standstill => ({ kind: forced.includes(UNDECIDED) ? "ambiguous" : "complete" });

/**
 * In the `easiest` order a hint shades a cell. Once none is left to shade, it circles what is left if `everyCell` has
 * to be marked. The `classic` order gives one deduction at a time, circles included.
 */
export function nextHint(puzzle: Puzzle, lastMove = NO_CELL, order: HintOrder = "easiest", everyCell = false): Hint {
  const solutions = solve(puzzle.grid);
  const found = obstacle(puzzle, solutions);
  if (found) return found;
  const shading = new ShadingSteps(puzzle, solutions.length === 1 ? solutions[0] : undefined);
  let step = order === "easiest" ? shading.next(lastMove) : undefined;
  if (order === "classic" || everyCell)
    step ??= nextStep(new Position(puzzle.grid, puzzle.marks), shading.forced, lastMove, HINT_ORDERS[order]);
  return step ? { kind: "step", step } : standstill(shading.forced);
}

/** One deduction by the first technique that applies; among chains the shortest; among equals the nearest. */
function nextStep(position: Position, forced: Marks, near: Cell, ladder: Ladder): Step | undefined {
  const finding = nextRound(position, ladder, { forced, want: "shortest" });
  return finding && stepOf(finding.technique, nearest(position, finding.deductions, near), position);
}

/** All that one technique finds now, whatever the number of solutions. */
export function stepsBy(technique: Technique, { grid, marks }: Puzzle): Step[] {
  const position = new Position(grid, marks);
  return distinct(technique.find(position, { want: "every" })).map((deduction) =>
    stepOf(technique, deduction, position),
  );
}

/** Every step that shades a cell now, easiest technique first. */
export function openMoves(
  puzzle: Puzzle,
): Obstacle | Standstill | { readonly kind: "moves"; readonly steps: readonly Step[] } {
  const found = obstacle(puzzle);
  if (found) return found;
  const shading = new ShadingSteps(puzzle);
  const steps = shading.all(LADDER);
  return steps.length > 0 ? { kind: "moves", steps } : standstill(shading.forced);
}

export const NO_SOLUTION = "This puzzle has no solution. The fault is in its numbers, not in any mark.";
export const SEVERAL_SOLUTIONS = "This puzzle has several solutions.";

/** Why there is no next move. */
export function describeNoHint(grid: Grid, reason: Obstacle | Standstill): string {
  switch (reason.kind) {
    case "no-solution":
      return NO_SOLUTION;
    case "complete":
      return "Nothing is left to shade: the puzzle is solved.";
    case "ambiguous":
      return `${SEVERAL_SOLUTIONS} No more shading is forced.`;
    case "mistakes": {
      const names = cellNames(grid, reason.cells);
      if (reason.cells.length === 1) return `The mark at ${names} is wrong.`;
      return reason.together ? `No solution has the marks at ${names} together.` : `The marks at ${names} are wrong.`;
    }
  }
}
