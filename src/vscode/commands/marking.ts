import * as vscode from "vscode";
import { noMarks } from "../../engine/grid";
import { trialBases } from "../../play/queries";
import type { Games } from "../game/games";
import { afterEdits, type GameCommand } from "./command";

/** These are quick, and wait for no question to be answered. */
export const MARKING = {
  startTrial: afterEdits((game) => game.dispatch({ type: "startTrial" })),
  keepTrial: afterEdits((game) => game.dispatch({ type: "keepTrial" })),
  dropTrial: afterEdits((game) => game.writeMarks("drop", () => trialBases(game.state).at(-1))),
  clearMarks: afterEdits((game) => game.writeMarks("restart", ({ grid }) => noMarks(grid))),
} satisfies Record<string, GameCommand>;

/** Keep and Drop are offered only while the game in front has a trial open. */
export function watchTrials(games: Games): vscode.Disposable {
  let offered = false;
  const follow = (): void => {
    const game = games.active();
    const open = game !== undefined && trialBases(game.state).length > 0;
    if (open !== offered) vscode.commands.executeCommand("setContext", "hitori.inTrial", open);
    offered = open;
  };
  return vscode.Disposable.from(games.onDidChange(follow), vscode.window.tabGroups.onDidChangeTabs(follow));
}
