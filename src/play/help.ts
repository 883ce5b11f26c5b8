import { sameValues } from "../engine/grid";
import type { HelpTaken } from "../format/help";
import {
  type Attempt,
  type EntryOf,
  EXPOSURES,
  type Exposure,
  entriesInPlay,
  finishOf,
  oncePerLog,
  withEntry,
} from "./attempt";

export type Help = Omit<EntryOf<"help">, "kind" | "at">;

const helpsIn = oncePerLog((attempt): EntryOf<"help">[] =>
  entriesInPlay(attempt).filter((entry) => entry.kind === "help"),
);

/** Check and All Moves count again after a move. A hint or Why? about the same cells never counts again. */
function isRepeat({ entries }: Attempt, { help, cells }: Help): boolean {
  const since = help === "check" || help === "moves" ? entries.findLastIndex((entry) => "moves" in entry) + 1 : 0;
  return entries
    .slice(since)
    .some((entry) => entry.kind === "help" && entry.help === help && sameValues(entry.cells, cells));
}

export const withHelp = (attempt: Attempt, help: Help): Attempt =>
  finishOf(attempt) || isRepeat(attempt, help) ? attempt : withEntry(attempt, { kind: "help", ...help });

export const SOLUTION_SHOWN: Help = { help: "solution", cells: [] };
export const solutionWasShown = (attempt: Attempt): boolean => helpsIn(attempt).some(({ help }) => help === "solution");

/** Returns what this attempt has given away, which makes every later attempt at its numbers a replay. */
export function exposureOf(attempt: Attempt): Exposure | undefined {
  if (solutionWasShown(attempt)) return "shown";
  if (finishOf(attempt)) return "solved";
  const { hints, checks } = helpTaken(attempt);
  return hints + checks > 0 ? "helped" : undefined;
}

export const greatestExposure = (exposures: readonly (Exposure | undefined)[]): Exposure | undefined =>
  EXPOSURES.findLast((exposure) => exposures.includes(exposure));

export function helpTaken(attempt: Attempt): HelpTaken {
  const kinds = helpsIn(attempt).map(({ help }) => help);
  return {
    hints: (attempt.before?.hints ?? 0) + kinds.filter((kind) => kind !== "check" && kind !== "solution").length,
    checks: kinds.filter((kind) => kind === "check").length,
  };
}
