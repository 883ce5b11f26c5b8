import {
  type Cell,
  type Grid,
  linesThrough,
  type Move,
  movesBetween,
  usualNumbers,
  withChanges,
  withoutNumbers,
} from "../grid";
import { Position } from "../position";
import { nextRound } from "../reasoning/rounds";
import type { FamilyId } from "../techniques/families";
import type { Tier } from "../tiers";
import { Openings, patternsUpTo } from "./openings";
import { forcedSoFar, type SoFar } from "./so-far";

/** An effect is what a number would do in a cell, compared with a blank there. */
export type Effect = Outcome & {
  /** The number gives a solver another place to start. */
  readonly opens?: boolean;
};

type Outcome =
  | { readonly kind: "breaks" }
  | { readonly kind: "nothing" }
  | {
      readonly kind: "forces";
      /** The first new step is of this family. */
      readonly family: FamilyId;
      readonly moves: readonly Move[];
      /** Only a technique above the setter's tier shows it. */
      readonly harder: boolean;
    };

export interface NumberAdvice {
  readonly cell: Cell;
  /** This is forced while the cell is blank. It is missing if the other numbers have no solution. */
  readonly without?: SoFar;
  /** Each number from 1 to the longer side has one effect. */
  readonly effects: readonly Effect[];
}

export function numberAdvice(grid: Grid, cell: Cell, tier: Tier): NumberAdvice {
  const blanked = withoutNumbers(grid, [cell]);
  const without = forcedSoFar(blanked, tier);
  const openings = new Openings(blanked, tier);
  const inLine = new Set(linesThrough(grid, cell).map((other) => grid.numbers[other]));
  const effects = usualNumbers(grid).map((to): Effect => {
    if (!without) return { kind: "breaks" };
    if (!inLine.has(to)) return { kind: "nothing" };
    const changed = withChanges(blanked, [{ cell, to }]);
    const outcome = outcomeOf(changed, without, tier);
    return outcome.kind === "breaks" ? outcome : { ...outcome, opens: openings.addedIn(changed).length > 0 };
  });
  return { cell, without, effects };
}

function outcomeOf(grid: Grid, before: SoFar, tier: Tier): Outcome {
  const after = forcedSoFar(grid, tier, before);
  if (!after) return { kind: "breaks" };
  const withinTier = movesBetween(before.marks, after.marks);
  const harder = withinTier.length === 0;
  const moves = harder ? movesBetween(before.forced, after.forced) : withinTier;
  if (moves.length === 0) return { kind: "nothing" };
  const first = nextRound(new Position(grid, before.marks), patternsUpTo(5), { want: "every" });
  return { kind: "forces", family: first?.technique.family ?? "chains", moves, harder };
}
