import * as vscode from "vscode";
import { packMarks, unpackMarks } from "../../play/record";
import type { Games } from "../game/games";
import { type GameCommand, onPuzzle } from "./command";

export const TRIALS = {
  startTrial: onPuzzle((game, { marks }) =>
    game.updateRecord({ trials: [...game.session.now.trials, packMarks(marks)] }),
  ),
  keepTrial: onPuzzle((game) => game.updateRecord({ trials: game.session.now.trials.slice(0, -1) })),
  dropTrial: onPuzzle(async (game, { marks }) => {
    const { trials } = game.session.now;
    const start = trials.at(-1);
    if (start?.length === marks.length) await game.writeMarks("tool", () => unpackMarks(start));
    game.updateRecord({ trials: trials.slice(0, -1) });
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
