import * as v from "valibot";
import { TIERS } from "../engine/tiers";
import { Attempt } from "./attempt";
import { keptAttempts } from "./kept-attempts";

/** What a setter has chosen for Fill. With no `tier`, any tier will do. */
export const SetterOptions = v.object({ tier: v.optional(v.picklist(TIERS)), keepPath: v.optional(v.boolean()) });
export type SetterOptions = Readonly<v.InferOutput<typeof SetterOptions>>;

/** What is kept about a file that is neither its text nor a view of it. */
export const PlayRecord = v.object({
  /** The current one first. */
  attempts: v.pipe(v.array(Attempt), v.readonly()),
  editing: v.boolean(),
  /** A setter has worked on it, so it is worth keeping even with no mark on it. */
  edited: v.boolean(),
  setterOptions: v.optional(SetterOptions),
  /** Locks of version 1, which kept them here, until the saved text has them. */
  oldLocks: v.optional(v.pipe(v.array(v.number()), v.readonly())),
  /** For a game that saves itself: its text, since a kill in the middle of a save leaves the file empty. */
  text: v.optional(v.string()),
});
export type PlayRecord = Readonly<v.InferOutput<typeof PlayRecord>>;

export const EMPTY_RECORD: PlayRecord = { attempts: [], editing: false, edited: false };

/** Another window has logged more of this attempt than this one knows. */
export const isBehind = (mine: Attempt, stored: PlayRecord | undefined): boolean =>
  stored?.attempts.some(({ id, entries }) => id === mine.id && entries.length > mine.entries.length) ?? false;

/** Takes in what another window has stored, with `first` in front. Its log replaces ours only if `accepts` agrees. */
export function merged(
  mine: PlayRecord,
  stored: PlayRecord,
  first: Attempt,
  accepts: (theirs: Attempt) => boolean,
): PlayRecord {
  if (mine.attempts.length === 0) return stored;
  const byId = new Map([[first.id, first]]);
  for (const attempt of [...stored.attempts, ...mine.attempts]) byId.set(attempt.id, attempt);
  const attempts = keptAttempts([...byId.values()]).map((ours) => {
    const theirs = stored.attempts.find(({ id }) => id === ours.id);
    if (!theirs || !accepts(theirs)) return ours;
    return { ...ours, ...theirs, elapsedMs: Math.max(ours.elapsedMs, theirs.elapsedMs) };
  });
  return { ...mine, attempts, edited: mine.edited || stored.edited };
}
