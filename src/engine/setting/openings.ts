import type { Cell, Grid, Marks } from "../grid";
import { Position } from "../position";
import { upToTier } from "../techniques/ladder";
import type { Deduction } from "../techniques/technique";
import type { Tier } from "../tiers";

/** Almost any grid has a chain somewhere, so a chain is no opening. */
export const HIGHEST_OPENING_TIER = 4;

/** The deductions that need no mark, so that a solver can start with them. */
export function openingsOf(grid: Grid, tier: Tier, forced?: Marks): Deduction[] {
  const position = new Position(grid);
  const ladder = upToTier(Math.min(tier, HIGHEST_OPENING_TIER) as Tier);
  return ladder.flatMap((technique) => technique.find(position, { forced, want: "every" }));
}

/** A test of whether more numbers give a solver another cell to start on. */
export function addsOpeningTo(grid: Grid, tier: Tier): (changed: Grid) => boolean {
  const cellsOf = (of: Grid): Cell[] => openingsOf(of, tier).flatMap(({ moves }) => moves.map(({ cell }) => cell));
  const known = new Set(cellsOf(grid));
  return (changed) => cellsOf(changed).some((cell) => !known.has(cell));
}
