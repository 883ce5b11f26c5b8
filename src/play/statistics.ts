import * as v from "valibot";
import { type Puzzle, type Size, sizeName } from "../engine/grid";
import { libraryGrid, libraryNumbers } from "../engine/library";
import { TIER_NAMES, TIERS, type Tier } from "../engine/tiers";
import { noteOf } from "../format/exchange/challenge";
import { type Attempt, finishOf, puzzleId } from "./attempt";
import { type Day, dailyNumber, dayNumber, streak } from "./calendar";
import { originOf } from "./origin";
import { resultOf } from "./result";

/** For each family, this counts the steps that the player found alone, stalled on, and took a hint for. */
const FamilyCounts = v.record(v.string(), v.tuple([v.number(), v.number(), v.number()]));
export type FamilyCounts = v.InferOutput<typeof FamilyCounts>;

export const Solve = v.object({
  /** The attempt that made the solve has this ID. */
  id: v.string(),
  /** This is the `puzzleId` of the numbers. A solve that lacks it has no log to review either. */
  puzzle: v.optional(v.string()),
  /** This is the title of the puzzle, or else the name of its file. */
  title: v.optional(v.string()),
  day: v.string(),
  /** The puzzle was solved at this time, as from `Date.now()`. */
  time: v.number(),
  width: v.number(),
  height: v.number(),
  tier: v.picklist(TIERS),
  /** Only a fair solve has a time. */
  ms: v.optional(v.number()),
  /** An earlier attempt at these numbers had solved them, shown their solution or taken help. */
  replay: v.optional(v.boolean()),
  hints: v.number(),
  checks: v.number(),
  /** The solve counts for this day of the streak. */
  daily: v.optional(v.string()),
  families: v.optional(FamilyCounts),
});
export type Solve = v.InferOutput<typeof Solve>;

/** Returns a name such as "8×8 Medium". */
export const kindName = (size: Size, tier: Tier): string => `${sizeName(size)} ${TIER_NAMES[tier]}`;
export const titleOf = (solve: Solve): string => solve.title ?? kindName(solve, solve.tier);

/** A daily keeps the streak if it is begun on its day, and finished by the end of the next. */
function streakDay(attempt: Attempt, puzzle: Puzzle, finished: Day): Day | undefined {
  // A game that began before its log may be from an earlier library, so its header cannot be checked.
  const daily = attempt.before ? noteOf(puzzle, "daily") : originOf(puzzle).daily;
  const inTime = daily === finished || (daily === attempt.day && dayNumber(finished) === dayNumber(daily) + 1);
  return inTime ? daily : undefined;
}

/** The result is undefined unless the player solved the puzzle. */
export function solveOf(attempt: Attempt, puzzle: Puzzle, tier: Tier): Solve | undefined {
  const [result, finish] = [resultOf(attempt), finishOf(attempt)];
  if (!result || !finish) return undefined;
  return {
    id: attempt.id,
    puzzle: puzzleId(puzzle.grid),
    title: puzzle.title,
    day: finish.day,
    time: finish.time,
    width: puzzle.grid.width,
    height: puzzle.grid.height,
    tier,
    ms: result.unfair ? undefined : result.ms,
    replay: result.replay,
    hints: result.hints,
    checks: result.checks,
    daily: streakDay(attempt, puzzle, finish.day),
  };
}

let libraryIds: Map<string, number> | undefined;

function libraryNumberOf(id: string): number | undefined {
  libraryIds ??= new Map(libraryNumbers().map((number) => [puzzleId(libraryGrid(number)), number]));
  return libraryIds.get(id);
}

export interface Statistics {
  /** The daily puzzle was solved on this many days in a row. */
  readonly streak: number;
  readonly dailySolved: boolean;
  /** This maps the number of each solved library puzzle to its best time, which is infinite if no solve was fair. */
  readonly library: ReadonlyMap<number, number>;
}

function libraryTimes(solves: readonly Solve[]): Map<number, number> {
  const library = new Map<number, number>();
  for (const { ms = Infinity, puzzle } of solves) {
    const number = puzzle === undefined ? undefined : libraryNumberOf(puzzle);
    if (number !== undefined) library.set(number, Math.min(library.get(number) ?? ms, ms));
  }
  return library;
}

export function summarise(solves: readonly Solve[], today: Day): Statistics {
  const todays = puzzleId(libraryGrid(dailyNumber(today)));
  const dailySolved = solves.some(({ daily, puzzle }) => daily === today && puzzle === todays);
  return {
    streak: streakOf(solves, today),
    dailySolved,
    // This is a getter because its first use hashes the whole library.
    get library() {
      return libraryTimes(solves);
    },
  };
}

export const streakOf = (solves: readonly Solve[], today: Day): number =>
  streak(
    solves.flatMap(({ daily }) => daily ?? []),
    today,
  );
