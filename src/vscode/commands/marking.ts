import * as vscode from "vscode";
import { noMarks, UNDECIDED } from "../../engine/grid";
import { packMarks, unpackMarks } from "../../play/record";
import type { Games } from "../game/games";
import { afterMoves, type GameCommand } from "./command";

/** These are quick, and keep their place among a grid's moves. */
export const MARKING = {
  startTrial: afterMoves((game, { marks }) =>
    game.updateRecord({ trials: [...game.session.now.trials, packMarks(marks)] }),
  ),
  keepTrial: afterMoves((game) => game.updateRecord({ trials: game.session.now.trials.slice(0, -1) })),
  dropTrial: afterMoves(async (game, { marks }) => {
    const { trials } = game.session.now;
    const start = trials.at(-1);
    if (start?.length === marks.length) await game.writeMarks("tool", () => unpackMarks(start));
    game.updateRecord({ trials: trials.slice(0, -1) });
  }),

  clearMarks: afterMoves(async (game, { grid, marks }) => {
    await game.writeMarks("tool", () => noMarks(grid));
    // Restarting a finished puzzle is a new attempt. Restarting in the middle is part of the same one.
    const anew = game.session.now.finished && marks.some((mark) => mark !== UNDECIDED);
    game.overlay = null;
    game.updateRecord({
      trials: [],
      ...(anew && { elapsedMs: 0, hints: 0, usedSolve: false, untimed: false, finished: false }),
    });
  }),
} satisfies Record<string, GameCommand>;

/** Keep and Drop are offered only while the game in front has a trial open. */
export function watchTrials(games: Games): vscode.Disposable {
  let offered = false;
  const follow = (): void => {
    const open = Boolean(games.active()?.session.now.trials.length);
    if (open !== offered) vscode.commands.executeCommand("setContext", "hitori.inTrial", open);
    offered = open;
  };
  return vscode.Disposable.from(games.onDidChange(follow), vscode.window.tabGroups.onDidChangeTabs(follow));
}
