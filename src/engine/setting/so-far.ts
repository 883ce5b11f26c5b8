import { type Grid, hasMarks, type Marks } from "../grid";
import { Position } from "../position";
import { exhaust } from "../reasoning/rounds";
import { forcedMarks } from "../solver/solve";
import { upToTier } from "../techniques/ladder";
import type { Tier } from "../tiers";

/**
 * This is what the numbers of a draft force. No technique assumes uniqueness, so it holds however the blanks are
 * filled.
 */
export interface SoFar {
  /** The techniques up to the setter's tier find these marks. */
  readonly marks: Marks;
  /** All solutions share these marks. */
  readonly forced: Marks;
}

/** Returns nothing if there is no solution. `before` is the result for the same grid with fewer numbers. */
export function forcedSoFar(grid: Grid, tier: Tier, before?: SoFar): SoFar | undefined {
  const forced = forcedMarks(grid, before?.forced);
  if (!forced) return undefined;
  // Expert ends in Search, which finds all that is forced.
  if (tier === 5 || !hasMarks(forced)) return { marks: forced, forced };
  const position = new Position(grid, before?.marks);
  exhaust(position, upToTier(tier), { want: "every" });
  return { marks: position.currentMarks(), forced };
}
