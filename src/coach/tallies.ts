import type { Size } from "../engine/grid";
import type { Tier } from "../engine/tiers";
import { kindName, type Solve } from "../play/statistics";

/** A tally sums up the solves of one size and tier. Only fair solves have times. */
export interface Tally extends Size {
  readonly tier: Tier;
  readonly solved: number;
  readonly hints: number;
  readonly bestMs?: number;
  /** This is the median of the latest times, if there are enough for that to mean something. */
  readonly usualMs?: number;
}

const LATEST_TIMES = 10;
const FEWEST_TIMES = 3;

export function median(values: readonly number[]): number | undefined {
  const sorted = values.toSorted((a, b) => a - b);
  return values.length > 0 ? (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2 : undefined;
}

/** Gives the tallies by size, and then by tier. The solves must come oldest first. */
export function talliesOf(solves: readonly Solve[]): Tally[] {
  const groups = new Map<string, Solve[]>();
  for (const solve of solves) {
    const kind = kindName(solve, solve.tier);
    if (!groups.get(kind)?.push(solve)) groups.set(kind, [solve]);
  }
  return [...groups.values()]
    .map(tallyOf)
    .sort((a, b) => a.width * a.height - b.width * b.height || a.width - b.width || a.tier - b.tier);
}

function tallyOf(solves: readonly Solve[]): Tally {
  const [{ width, height, tier }] = solves;
  const times = solves.flatMap(({ ms }) => ms ?? []);
  return {
    width,
    height,
    tier,
    solved: solves.length,
    hints: solves.reduce((sum, { hints }) => sum + hints, 0),
    bestMs: times.length > 0 ? times.reduce((a, b) => Math.min(a, b)) : undefined,
    usualMs: times.length >= FEWEST_TIMES ? median(times.slice(-LATEST_TIMES)) : undefined,
  };
}
