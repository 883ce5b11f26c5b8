import type { NumberChange } from "../grid";
import { Position } from "../position";
import { solve } from "../solver/solve";
import type { Ladder } from "../techniques/ladder";
import type { Budget } from "./budget";
import { Changes } from "./changes";
import type { Draft } from "./draft";
import { ShadingPath } from "./shading-path";

export interface Goal {
  /** These techniques must finish the puzzle. */
  readonly ladder: Ladder;
  /** What else a puzzle must have. */
  accepts(path: ShadingPath): boolean;
  /** How far it is from the ideal; infinite if it is of no use at all. */
  shortfall(path: ShadingPath): number;
  /** Whether changes at the corners are worth more tries than others. */
  lacksPattern(path: ShadingPath): boolean;
  /** How many changes are tried before a draft is given up, and how many once it is accepted. */
  readonly tries: number;
  readonly triesOnceAccepted: number;
}

/** The chance in 100 that a change is made at a corner, while a pattern is lacking. */
const CHANCE_OF_CORNER = 35;

interface Rating {
  readonly isAccepted: boolean;
  readonly shortfall: number;
  readonly lacksPattern: boolean;
}

const isNoWorse = (a: Rating, b: Rating): boolean =>
  a.isAccepted === b.isAccepted ? a.shortfall <= b.shortfall : a.isAccepted && a.shortfall < Infinity;

/**
 * Hill climbing: changes one number at a time, and keeps each change that leaves the puzzle sound
 * and no worse. Returns the last path, if it is accepted.
 */
export function climb(draft: Draft, start: ShadingPath, goal: Goal, budget: Budget): ShadingPath | undefined {
  const { grid, numbers, solution } = draft;
  const rate = (path: ShadingPath): Rating => ({
    isAccepted: goal.accepts(path),
    shortfall: goal.shortfall(path),
    lacksPattern: goal.lacksPattern(path),
  });
  const apply = (changes: readonly NumberChange[]): void => {
    for (const { cell, to } of changes) draft.numbering.set(cell, to);
  };
  let rating = rate(start);
  let changes = new Changes(draft, start);
  let { tries, triesOnceAccepted } = goal;
  const takesTry = (): boolean => (rating.isAccepted ? rating.shortfall > 0 && triesOnceAccepted-- > 0 : tries-- > 0);
  while (takesTry() && budget.step()) {
    const drawn = changes.draw(rating.lacksPattern && draft.random.below(100) < CHANCE_OF_CORNER);
    if (drawn.length === 0) continue;
    const undo = drawn.map(({ cell }) => ({ cell, to: numbers[cell] }));
    apply(drawn);
    // The solver finds a second solution much sooner than the techniques give up.
    const path = solve(grid).length === 1 ? new ShadingPath(new Position(grid), solution, goal.ladder) : undefined;
    const next = path?.isFinished && rate(path);
    if (path && next && isNoWorse(next, rating)) [rating, changes] = [next, new Changes(draft, path)];
    else apply(undo);
  }
  return rating.isAccepted ? changes.path : undefined;
}
