import { cellsOf, type Grid, type Marks, noMarks } from "../grid";
import { Position } from "../position";
import { encircleReason, encircleShaded, matchReason } from "../techniques/basics";
import { LADDER, type Ladder, upToTier } from "../techniques/ladder";
import { type Step, stepOf, stepWith } from "../techniques/technique";
import type { Tier } from "../tiers";
import type { Progress } from "./grade";
import { rounds } from "./rounds";
import { ShadingSteps } from "./shading-steps";

/** Yields every step from the empty grid, for a puzzle whose only solution is given. */
export const explanation = (grid: Grid, solution: Marks, progress?: Progress): Generator<Step> =>
  steps(new ShadingSteps({ grid, marks: noMarks(grid) }, solution), LADDER, progress);

/** Yields the steps that techniques up to a tier can take on a grid that has a solution. Tier 5 goes as far as is forced. */
export const explanationSoFar = (grid: Grid, tier: Tier = 5, progress?: Progress): Generator<Step> =>
  steps(new ShadingSteps({ grid, marks: noMarks(grid) }), upToTier(tier), progress);

/** Yields hint after hint, each as its single deductions, and then the circles that led to no shading. */
function* steps(shading: ShadingSteps, ladder: Ladder, progress?: Progress): Generator<Step> {
  const { position } = shading;
  for (const hint of shading.steps(ladder)) {
    for (const step of deductionsOf(position, hint)) {
      yield step;
      shading.play(step);
    }
    progress?.(position.length / position.geometry.cells);
  }
  yield* fillIn(shading, ladder);
}

/** An explanation marks every cell, so it makes the circle that a hint takes for granted. */
function deductionsOf(position: Position, hint: Step): readonly Step[] {
  const { technique, moves, parts, frames } = hint;
  const [granted] = frames[0].known ?? [];
  if (!granted) return parts ?? [hint];
  const { grid } = position;
  const twins = cellsOf(moves);
  return [
    stepWith(
      grid,
      encircleShaded.id,
      [granted],
      encircleReason(position.shadedNeighbour(granted.cell), [granted.cell]),
    ),
    stepWith(grid, technique, moves, matchReason(grid, granted.cell, twins)),
  ];
}

function* fillIn(shading: ShadingSteps, ladder: Ladder): Generator<Step> {
  const position = new Position(shading.position.grid, shading.visibleMarks());
  const forced = ladder.some(({ family }) => family === "chains") ? shading.forced : undefined;
  for (const finding of rounds(position, ladder, { forced, want: "every" })) {
    for (const deduction of finding.deductions) {
      if (!deduction.moves.some(({ cell }) => position.isOpen(cell))) continue;
      const step = stepOf(finding.technique, deduction, position);
      yield step;
      for (const move of step.moves) position.play(move);
    }
  }
}
