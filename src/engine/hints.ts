import type { Progress } from "./grade";
import { type Cell, cellsWhere, distance, type Grid, type Marks, NO_CELL, type Puzzle, UNDECIDED } from "./grid";
import { cellNames } from "./phrases";
import { Position } from "./position";
import { conflictingMarks } from "./solver/conflicts";
import { findSolution, forcedMarks, solve } from "./solver/solve";
import { firstFinding, HINT_ORDERS, type HintOrder, LADDER, type Ladder } from "./techniques/ladder";
import { type Deduction, type Step, stepOf, type Technique } from "./techniques/technique";

/** Why the marks or the puzzle have to be mended before there is anything to deduce. */
export type Obstacle =
  | { readonly kind: "no-solution" }
  | {
      readonly kind: "mistakes";
      readonly cells: readonly Cell[];
      /** With several solutions no mark need be wrong alone: it is these together that are. */
      readonly together: boolean;
    };

/** Every cell is marked, or the solutions differ in each that is not. */
export type Standstill = { readonly kind: "complete" } | { readonly kind: "ambiguous" };

export type Hint = Obstacle | Standstill | { readonly kind: "step"; readonly step: Step };

export function obstacle({ grid, marks }: Puzzle): Obstacle | undefined {
  const solutions = solve(grid);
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
export function withoutMistakes({ grid, marks }: Puzzle): Marks {
  const sound = marks.slice();
  for (let found = obstacle({ grid, marks }); found?.kind === "mistakes"; found = obstacle({ grid, marks: sound })) {
    for (const cell of found.cells) sound[cell] = UNDECIDED;
  }
  return sound;
}

const standstill = (position: Position): Standstill => ({ kind: position.complete ? "complete" : "ambiguous" });

export function nextHint(puzzle: Puzzle, lastMove: Cell = NO_CELL, order: HintOrder = "easiest"): Hint {
  const found = obstacle(puzzle);
  if (found) return found;
  const position = new Position(puzzle.grid, puzzle.marks);
  const step = nextStep(position, forcedMarks(puzzle.grid, puzzle.marks), lastMove, HINT_ORDERS[order]);
  return step ? { kind: "step", step } : standstill(position);
}

/** The first technique that applies; among chains the shortest; among equals the one nearest a cell. */
export function nextStep(
  position: Position,
  forced: Marks | undefined,
  near: Cell,
  ladder: Ladder = LADDER,
): Step | undefined {
  const finding = firstFinding(position, ladder, { forced, want: "shortest" });
  return finding && stepOf(finding.technique, nearest(position, finding.deductions, near), position);
}

function nearest(position: Position, deductions: readonly Deduction[], near: Cell): Deduction {
  let best = deductions[0];
  let least = Infinity;
  for (const deduction of deductions) {
    for (const { cell } of deduction.moves) {
      const away = near === NO_CELL ? cell : distance(position.grid, cell, near);
      if (away < least && position.isOpen(cell)) [best, least] = [deduction, away];
    }
  }
  return best;
}

/** Hint after hint from the empty grid, for a puzzle whose only solution is given. */
export function* explanation(grid: Grid, solution: Marks, progress?: Progress): Generator<Step> {
  const position = new Position(grid);
  for (
    let step = nextStep(position, solution, NO_CELL);
    step;
    step = nextStep(position, solution, step.moves[0].cell)
  ) {
    yield step;
    for (const move of step.moves) position.play(move);
    progress?.(position.length / solution.length);
  }
}

/** All that one technique finds now, whatever the number of solutions. */
export function stepsBy(technique: Technique, { grid, marks }: Puzzle): Step[] {
  const position = new Position(grid, marks);
  return distinct(technique.find(position, { want: "every" })).map((deduction) =>
    stepOf(technique, deduction, position),
  );
}

/** A symmetric shape is found in more than one orientation, and a cell may follow from several others. */
function distinct(deductions: readonly Deduction[]): Deduction[] {
  const byMoves = new Map<string, Deduction>();
  for (const deduction of deductions) {
    const key = deduction.moves
      .map(({ cell, mark }) => `${cell}:${mark}`)
      .sort()
      .join();
    if (!byMoves.has(key)) byMoves.set(key, deduction);
  }
  return [...byMoves.values()];
}

/**
 * Every deduction open now, easiest technique first. Nearly every cell has some chain, so chains are
 * listed only for cells that nothing easier decides, shallowest first and without their inner steps.
 */
export function openMoves(
  puzzle: Puzzle,
): Obstacle | Standstill | { readonly kind: "moves"; readonly steps: readonly Step[] } {
  const found = obstacle(puzzle);
  if (found) return found;
  const position = new Position(puzzle.grid, puzzle.marks);
  const forced = forcedMarks(puzzle.grid, puzzle.marks) ?? [];
  const steps: Step[] = [];
  for (const technique of LADDER) {
    if (technique.lastResort && steps.length > 0) break;
    const deductions = technique.find(position, {
      forced: technique.tier > 3 ? forced : undefined,
      want: technique.lastResort ? "shallowest" : "every",
    });
    for (const deduction of distinct(deductions).sort((a, b) => (a.depth ?? 0) - (b.depth ?? 0))) {
      steps.push(stepOf(technique, deduction, position, true));
      for (const { cell } of deduction.moves) forced[cell] = UNDECIDED;
    }
  }
  return steps.length > 0 ? { kind: "moves", steps } : standstill(position);
}

export const NO_SOLUTION = "This puzzle has no solution. The fault is in its numbers, not in any mark.";
export const SEVERAL_SOLUTIONS = "This puzzle has several solutions.";

/** Why there is no next move. */
export function describeNoHint(grid: Grid, reason: Obstacle | Standstill): string {
  switch (reason.kind) {
    case "no-solution":
      return NO_SOLUTION;
    case "complete":
      return "Every cell is marked, and the puzzle is solved.";
    case "ambiguous":
      return `${SEVERAL_SOLUTIONS} Nothing more is forced: each remaining cell can go either way.`;
    case "mistakes": {
      const names = cellNames(grid, reason.cells);
      if (reason.cells.length === 1) return `The mark at ${names} is wrong.`;
      return reason.together ? `No solution has the marks at ${names} together.` : `The marks at ${names} are wrong.`;
    }
  }
}
