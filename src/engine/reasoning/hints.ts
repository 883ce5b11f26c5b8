import { type Frame, plainText, say } from "../argument";
import { geometryOf, neighboursOf } from "../geometry";
import { type Cell, cellsWhere, type Grid, type Marks, NO_CELL, type Puzzle, SHADED, UNDECIDED } from "../grid";
import { Position } from "../position";
import { conflictingMarks } from "../solver/conflicts";
import { findSolution, solve } from "../solver/solve";
import { HINT_ORDERS, type HintOrder, LADDER, type Ladder } from "../techniques/ladder";
import { type Step, stepOf, type Technique } from "../techniques/technique";
import { Twins } from "../twins";
import { nextRound } from "./rounds";
import { distinct, nearest, ShadingSteps } from "./shading-steps";

/** The marks or the puzzle have to be mended before there is anything to deduce. */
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

export function obstacle(puzzle: Puzzle, solutions = solve(puzzle.grid)): Obstacle | undefined {
  if (solutions.length === 0) return { kind: "no-solution" };
  const together = solutions.length > 1;
  const wrong = wrongMarks(puzzle, solutions);
  if (wrong.length === 0) return undefined;
  return { kind: "mistakes", cells: together ? wrong : originalMistakes(puzzle, wrong), together };
}

/** Lists the marks that the only solution lacks or, with several solutions, some that no solution has together. */
export function wrongMarks({ grid, marks }: Puzzle, solutions = solve(grid)): readonly Cell[] {
  if (solutions.length === 1)
    return cellsWhere(grid, (cell) => marks[cell] !== UNDECIDED && marks[cell] !== solutions[0][cell]);
  return solutions.length === 0 || findSolution(grid, marks) ? [] : conflictingMarks(grid, marks);
}

/**
 * Leaves out each wrong mark that follows from another by the Basics, such as a circle beside a wrong shading. Where
 * two follow from each other the shading is blamed, since auto-circle may have made the circle.
 */
function originalMistakes({ grid, marks }: Puzzle, wrong: readonly Cell[]): Cell[] {
  const [geometry, twins, isWrong] = [geometryOf(grid), Twins.of(grid), new Set(wrong)];
  const forcedBy = (cell: Cell): Cell[] =>
    (marks[cell] === SHADED ? neighboursOf(geometry, cell) : twins.of(cell)).filter(
      (next) => isWrong.has(next) && marks[next] !== marks[cell],
    );
  const original = new Set(wrong.toSorted((a, b) => marks[a] - marks[b]));
  for (const first of original) {
    const following = new Set([first]);
    for (const cell of following) for (const next of forcedBy(cell)) following.add(next);
    for (const cell of following) if (cell !== first) original.delete(cell);
  }
  return wrong.filter((cell) => original.has(cell));
}

export function withoutMistakes({ grid, marks }: Puzzle, solutions = solve(grid)): Marks {
  const sound = marks.slice();
  const check = (): readonly Cell[] => wrongMarks({ grid, marks: sound }, solutions);
  for (let wrong = check(); wrong.length > 0; wrong = check()) for (const cell of wrong) sound[cell] = UNDECIDED;
  return sound;
}

/** Says why nothing more can be deduced. */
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

/** Gives one deduction by the first technique that applies. It prefers the shortest chain, and then the nearest cell. */
function nextStep(position: Position, forced: Marks, near: Cell, ladder: Ladder): Step | undefined {
  const finding = nextRound(position, ladder, { forced, want: "shortest" });
  return finding && stepOf(finding.technique, nearest(position, finding.deductions, near), position);
}

/** Lists all that one technique finds now, whatever the number of solutions. */
export function stepsBy(technique: Technique, { grid, marks }: Puzzle): Step[] {
  const position = new Position(grid, marks);
  return distinct(technique.find(position, { want: "every" })).map((deduction) =>
    stepOf(technique, deduction, position),
  );
}

/** Lists every step that shades a cell now, easiest technique first. */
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

/** Says why there is no next move. This is also Check's answer. */
export function noHintFrame(reason: Obstacle | Standstill): Frame {
  switch (reason.kind) {
    case "no-solution":
      return { sentence: [NO_SOLUTION] };
    case "complete":
      return { sentence: ["Nothing is left to shade: the puzzle is solved."] };
    case "ambiguous":
      return { sentence: [`${SEVERAL_SOLUTIONS} No more shading is forced.`] };
    case "mistakes": {
      const { cells, together } = reason;
      if (cells.length === 1) return { sentence: say`The mark on the ${cells} is wrong.`, broken: cells };
      const sentence = together
        ? say`No solution has the marks on the ${cells} together.`
        : say`The marks on the ${cells} are wrong.`;
      return { sentence, broken: cells };
    }
  }
}

export const describeNoHint = (grid: Grid, reason: Obstacle | Standstill): string =>
  plainText(grid, noHintFrame(reason).sentence);
