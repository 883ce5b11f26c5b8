import * as v from "valibot";
import { TIERS } from "../engine/tiers";
import type { Attempt } from "./attempt";

/** A setter has chosen these options for Fill. With no `tier`, any tier will do. */
export const SetterOptions = v.object({ tier: v.optional(v.picklist(TIERS)), keepPath: v.optional(v.boolean()) });
export type SetterOptions = Readonly<v.InferOutput<typeof SetterOptions>>;

/** A record holds what is kept about a file besides its text. */
export interface PlayRecord {
  /** The current attempt is the first. */
  readonly attempts: readonly Attempt[];
  /** The grid is in Edit mode. */
  readonly editing: boolean;
  /** A setter has worked on the file, so it is worth keeping even with no mark on it. */
  readonly hasSetterWork: boolean;
  readonly setterOptions?: SetterOptions;
  /** The player has stopped the clock, and the grid hides the board. */
  readonly paused?: boolean;
}

export const EMPTY_RECORD: PlayRecord = { attempts: [], editing: false, hasSetterWork: false };

/** Earlier attempts are kept so that undoing a Restart, or an edit of the numbers, takes one up again. */
const MOST_ATTEMPTS = 4;

const playerMoves = ({ entries }: Attempt): number =>
  entries.filter((entry) => entry.kind === "change" && entry.cause !== "setter").length;

const wasPlayed = ({ elapsedMs, entries }: Attempt): boolean =>
  elapsedMs > 0 || entries.some((entry) => entry.kind !== "change" || entry.cause !== "setter");

/**
 * Returns the latest two attempts and the most played of the rest, in the same order. Each edit of the numbers begins
 * an attempt, so keeping only the latest would soon lose the game that was being played.
 */
export function keptAttempts(attempts: readonly Attempt[]): Attempt[] {
  const latest = attempts.slice(0, 2);
  const mostPlayed = attempts
    .slice(latest.length)
    .filter(wasPlayed)
    .sort((a, b) => playerMoves(b) - playerMoves(a) || b.elapsedMs - a.elapsedMs);
  const kept = [...latest, ...mostPlayed].slice(0, MOST_ATTEMPTS);
  return attempts.filter((attempt) => kept.includes(attempt));
}

/**
 * Adds the attempts that another window has stored to ours, and puts `first` in front. Where both have the same
 * attempt, the stored log replaces ours only if `accepts` agrees.
 */
export function mergeRecords(
  ours: PlayRecord,
  stored: PlayRecord,
  first: Attempt,
  accepts: (theirs: Attempt) => boolean,
): PlayRecord {
  if (ours.attempts.length === 0) return stored;
  const byId = new Map([[first.id, first]]);
  for (const attempt of [...stored.attempts, ...ours.attempts]) byId.set(attempt.id, attempt);
  const attempts = keptAttempts([...byId.values()]).map((attempt) => {
    const theirs = stored.attempts.find(({ id }) => id === attempt.id);
    if (!theirs || !accepts(theirs)) return attempt;
    return { ...attempt, ...theirs, elapsedMs: Math.max(attempt.elapsedMs, theirs.elapsedMs) };
  });
  return { ...ours, attempts, hasSetterWork: ours.hasSetterWork || stored.hasSetterWork };
}
