import type * as vscode from "vscode";
import type { Puzzle } from "../../engine/grid";
import { dayOf } from "../../play/calendar";
import type { SessionHost } from "../../play/session";
import { solveOf } from "../../play/statistics";
import { reportFailure } from "../notices";
import { settings } from "../settings";
import type { Services } from "./services";

/** A storage that cannot be written would otherwise be reported at every move. */
const QUIET_AFTER_FAILURE_MS = 60_000;
let failedAt = -Infinity;

function onFailure(error: unknown): void {
  if (performance.now() - failedAt < QUIET_AFTER_FAILURE_MS) return;
  failedAt = performance.now();
  reportFailure(error);
}

/** The window's clock and storage, for one document's session. */
export function sessionHost(
  document: vscode.TextDocument,
  { gameStore, records, solves, workers }: Services,
  puzzle: () => Puzzle | undefined,
): Omit<SessionHost, "onChange"> {
  const selfSaving = gameStore.holds(document.uri);
  return {
    circumstances: () => ({
      now: Math.round(performance.now()),
      time: Date.now(),
      today: dayOf(new Date()),
      requireEveryCell: settings().requireEveryCell,
      selfSaving,
      newId: () => crypto.randomUUID(),
    }),

    async updateRecord(change) {
      // Untitled files share their names, so they have no stored record.
      if (document.isUntitled) return void change(undefined);
      await records.update(gameStore.recordKey(document.uri), puzzle(), (stored) => {
        const record = change(stored);
        return record && { ...record, text: selfSaving ? document.getText() : undefined };
      });
    },

    /** A draft without exactly one solution has no tier, and is not counted. */
    async addSolve(attempt, solved) {
      const { grid } = solved;
      const solutions = await workers.counts.run("solve", grid);
      const { grade } = await workers.details.run("detail", { grid, solutions });
      const solve = grade && solveOf(attempt, solved, grade.tier);
      if (!solve) return;
      // The solve is stored even if this fails.
      const counting = workers.details.run("familyCounts", { attempt, tier: solve.tier });
      await solves.add({ ...solve, families: await counting.catch((error) => void onFailure(error)) }, attempt);
    },

    onFailure,
  };
}
