import type { NumberChange } from "../grid";
import { cellsOf } from "../grid";
import { Position } from "../position";
import { solve } from "../solver/solve";
import type { Ladder } from "../techniques/ladder";
import type { Budget } from "./budget";
import { Changes } from "./changes";
import type { Draft } from "./draft";
import { ShadingPath } from "./shading-path";

export interface Rating {
  /** The puzzle is this far from its aim. It is infinite if the puzzle is of no use at all. */
  readonly shortfall: number;
  /** Changes at the corners are worth more tries than others. */
  readonly lacksPattern: boolean;
  /** The path is good from this time on, so that changes are best made before it. */
  readonly goodFrom: number;
}

export interface Goal {
  /** These techniques must finish the puzzle. */
  readonly ladder: Ladder;
  /** Tells whether a puzzle has all that was ordered. */
  accepts(path: ShadingPath): boolean;
  rate(path: ShadingPath): Rating;
  /** This many changes are tried before a draft is given up, and the second number once it is accepted. */
  readonly tries: number;
  readonly triesOnceAccepted: number;
}

/** This is the chance in 100 that a change is made at a corner, while a pattern is lacking. */
const CHANCE_OF_CORNER = 35;

interface Standing {
  readonly path: ShadingPath;
  readonly isAccepted: boolean;
  readonly rating: Rating;
}

const isNoWorse = (a: Standing, b: Standing): boolean =>
  a.isAccepted === b.isAccepted
    ? a.rating.shortfall <= b.rating.shortfall
    : a.isAccepted && a.rating.shortfall < Infinity;

/**
 * This is hill climbing: it changes one number at a time, and keeps each change that leaves the puzzle sound
 * and no worse. Returns the last path, if it is accepted.
 */
export function climb(draft: Draft, start: ShadingPath, goal: Goal, budget: Budget): ShadingPath | undefined {
  const polishes = goal.triesOnceAccepted > 0;
  if (!polishes && goal.accepts(start)) return start;
  const { grid, numbers, solution, random } = draft;
  const apply = (changes: readonly NumberChange[]): void => {
    for (const { cell, to } of changes) draft.numbering.set(cell, to);
  };
  const rate = (path: ShadingPath): Standing => ({ path, isAccepted: goal.accepts(path), rating: goal.rate(path) });
  const tried = new Set<number>();
  let best = rate(start);
  let changes: Changes | undefined;
  let spare = new Position(grid);

  const tryChange = (drawn: readonly NumberChange[]): void => {
    const undo = drawn.map(({ cell }) => ({ cell, to: numbers[cell] }));
    apply(drawn);
    spare.reset(grid);
    const precedent = { path: best.path, changed: cellsOf(drawn) };
    // The solver finds a second solution much sooner than the techniques give up.
    const path = solve(grid).length === 1 ? new ShadingPath(spare, solution, goal.ladder, precedent) : undefined;
    const next = path?.isFinished && rate(path);
    if (next && isNoWorse(next, best)) {
      if (next.rating.shortfall < best.rating.shortfall) tried.clear();
      [spare, best, changes] = [best.path.position, next, undefined];
    } else apply(undo);
  };

  let { tries, triesOnceAccepted } = goal;
  const takesTry = (): boolean =>
    best.isAccepted ? best.rating.shortfall > 0 && triesOnceAccepted-- > 0 : tries-- > 0;
  while (takesTry() && budget.step()) {
    changes ??= new Changes(draft, best.path, best.rating.goodFrom, tried);
    const drawn = changes.draw(polishes && best.rating.lacksPattern && random.below(100) < CHANCE_OF_CORNER);
    if (drawn.length > 0) tryChange(drawn);
  }
  return best.isAccepted ? best.path : undefined;
}
