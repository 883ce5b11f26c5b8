import { type Attempt, logged, START } from "./attempt";
import { History } from "./history";

export interface Trial {
  /** A trial is known by the index of its entry in the log. */
  readonly id: number;
  /** Dropping the trial returns the board to this position. */
  readonly base: number;
}

/** Returns the open trials, outermost first. A trial whose starting position was undone begins where that undo ended. */
export function openTrials(attempt: Attempt): Trial[] {
  const history = History.of(attempt);
  if (history.trialStarts.size === 0) return [];
  const line = new Set(history.ancestors());
  const closed = new Set(
    attempt.entries.flatMap((entry, index) =>
      entry.kind === "keep" || (entry.kind === "change" && line.has(index)) ? (entry.closes ?? []) : [],
    ),
  );
  return [...history.trialStarts]
    .filter(([id]) => !closed.has(id))
    .map(([id, start]) => ({ id, base: history.ancestors(start).find((position) => line.has(position)) ?? START }));
}

/** Ends these trials, and leaves their marks. */
export const keepTrials = (attempt: Attempt, trials: readonly Trial[]): Attempt =>
  trials.length > 0 ? logged(attempt, { kind: "keep", closes: trials.map(({ id }) => id) }) : attempt;
