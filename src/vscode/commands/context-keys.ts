import * as vscode from "vscode";
import { playOf } from "../../play/queries";
import type { Games } from "../game/games";

/** The palette offers only the commands that apply to the game in front. The manifest's conditions read these keys. */
export function watchContextKeys(games: Games): vscode.Disposable {
  const known = new Map<string, boolean>();
  const follow = (): void => {
    const game = games.active();
    const play = game && playOf(game.state);
    const keys = { inTrial: play?.trials.length, editing: play?.editing, solved: play?.result };
    for (const [key, value] of Object.entries(keys)) {
      const on = Boolean(value);
      if (on !== (known.get(key) ?? false)) vscode.commands.executeCommand("setContext", `hitori.${key}`, on);
      known.set(key, on);
    }
  };
  const { tabGroups } = vscode.window;
  return vscode.Disposable.from(
    games.onDidChange(follow),
    tabGroups.onDidChangeTabs(follow),
    tabGroups.onDidChangeTabGroups(follow),
  );
}
