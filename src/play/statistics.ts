import * as v from "valibot";
import type { Size } from "../engine/grid";
import { TIERS, type Tier } from "../engine/techniques/technique";
import { type Day, streak } from "./calendar";

const Solve = v.object({
  day: v.string(),
  width: v.number(),
  height: v.number(),
  tier: v.picklist(TIERS),
  /** Missing if the solve was not timed. */
  ms: v.optional(v.number()),
  hints: v.number(),
  library: v.optional(v.number()),
  daily: v.optional(v.string()),
});
export type Solve = v.InferOutput<typeof Solve>;

/** The solves of one window. No two windows write the same log, so neither can lose the other's. */
export const SolveLog = v.object({ version: v.literal(1), solves: v.array(Solve) });

export interface Tally extends Size {
  readonly tier: Tier;
  readonly solved: number;
  /** Infinite if no solve was timed. */
  readonly bestMs: number;
  readonly hints: number;
}

export interface Statistics {
  /** By size, then tier. */
  readonly tallies: readonly Tally[];
  /** Days in a row on which that day's puzzle was solved. */
  readonly streak: number;
  readonly dailySolved: boolean;
  /** The best time of each library puzzle that is solved. */
  readonly library: ReadonlyMap<number, number>;
}

export function summarise(solves: readonly Solve[], today: Day): Statistics {
  const tallies = new Map<string, Tally>();
  const library = new Map<number, number>();
  for (const { width, height, tier, ms = Infinity, hints, library: number } of solves) {
    const key = `${width} ${height} ${tier}`;
    const before = tallies.get(key) ?? { width, height, tier, solved: 0, bestMs: ms, hints: 0 };
    tallies.set(key, {
      ...before,
      solved: before.solved + 1,
      bestMs: Math.min(before.bestMs, ms),
      hints: before.hints + hints,
    });
    if (number !== undefined) library.set(number, Math.min(library.get(number) ?? ms, ms));
  }
  const days = solves.filter(({ day, daily }) => day === daily).map(({ day }) => day);
  return {
    tallies: [...tallies.values()].sort(
      (a, b) => a.width * a.height - b.width * b.height || a.width - b.width || a.tier - b.tier,
    ),
    streak: streak(days, today),
    dailySolved: days.includes(today),
    library,
  };
}
