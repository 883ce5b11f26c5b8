import { diagonalsOf, geometryOf, neighboursOf } from "../geometry";
import { type Cell, cellsWhere, type Grid, type Move, SHADED } from "../grid";
import { Position } from "../position";
import { explanationSoFar } from "../reasoning/explanation";
import { familyOf } from "../techniques/ladder";
import type { Step } from "../techniques/technique";
import type { Tier } from "../tiers";

/** A step of the path is a deduction beyond the Basics, with the Basics that follow from it. */
export interface PathStep {
  readonly step: Step;
  readonly moves: readonly Move[];
  /** The step needs no earlier mark, so a solver can start here. */
  readonly opening: boolean;
}

/** The path is the way of a solver who always takes the easiest step. */
export interface Path {
  readonly steps: readonly PathStep[];
  /** These undecided cells lie beside the latest marks. There are none if every cell is decided. */
  readonly standstill: readonly Cell[];
}

/** The grid must have a solution. */
export function pathOf(grid: Grid, tier: Tier): Path {
  const position = new Position(grid);
  const steps: { step: Step; moves: Move[]; opening: boolean }[] = [];
  for (const step of explanationSoFar(grid, tier)) {
    const moves = playWithCircles(position, step.moves);
    if (moves.length === 0) continue;
    if (familyOf(step.technique)?.id === "basics") steps[steps.length - 1].moves.push(...moves);
    else steps.push({ step, moves, opening: !step.premises?.length });
  }
  if (!position.complete) return { steps, standstill: openBeside(position, steps) };
  // The circles that come after the last shaded cell are no part of the solve.
  const last = steps.findLastIndex(({ moves }) => moves.some(({ mark }) => mark === SHADED));
  for (const { moves } of steps.splice(last + 1)) steps[last].moves.push(...moves);
  return { steps, standstill: [] };
}

/** Returns the moves that are new, and the circles around those that shade. */
function playWithCircles(position: Position, moves: readonly Move[]): Move[] {
  const played = moves.filter((move) => position.play(move));
  const around = played.flatMap(({ cell, mark }) => (mark === SHADED ? position.consequences(cell) : []));
  return [...played, ...around.filter((move) => position.play(move))];
}

function openBeside(position: Position, steps: readonly PathStep[]): Cell[] {
  const geometry = geometryOf(position.grid);
  for (const { moves } of steps.toReversed()) {
    const beside = moves
      .toReversed()
      .flatMap(({ cell }) => [...neighboursOf(geometry, cell), ...diagonalsOf(geometry, cell)]);
    const open = beside.filter((cell) => position.isOpen(cell));
    if (open.length > 0) return [...new Set(open)];
  }
  return cellsWhere(position.grid, (cell) => position.isOpen(cell));
}
