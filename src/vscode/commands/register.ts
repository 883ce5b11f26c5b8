import * as vscode from "vscode";
import type { GridCommand } from "../../messages/grid";
import { playOf } from "../../play/queries";
import type { CoachPanel } from "../coach/panel";
import { Tables } from "../collection/tables";
import { setContextKeys } from "../context-keys";
import type { Game } from "../game/game";
import type { Games } from "../game/games";
import { reportFailure, tell } from "../notices";
import type { Problems } from "../text/problems";
import { AUTHORING } from "./authoring";
import { folderCommands, split } from "./collections";
import type { GameCommand, WindowCommand } from "./command";
import { EDITORS, WINDOW } from "./editors";
import { EXPORTING } from "./exporting";
import { HINTS } from "./hints";
import { IMPORTING, importText, playImported } from "./importing";
import { learning, review } from "./learning";
import { LIBRARY } from "./library";
import { MARKING } from "./marking";
import { print } from "./printing";
import { restoreEntry, STARTING } from "./starting";

export function registerCommands(games: Games, problems: Problems, coach: CoachPanel): vscode.Disposable {
  const { context, workers } = games.services;
  const tables = new Tables(context.extensionUri, workers.folders, problems, (puzzle) => playImported(games, puzzle));
  const onFiles = { ...HINTS, ...MARKING, ...AUTHORING, ...EXPORTING, ...EDITORS, split, review: review(coach) };
  const inWindow = {
    ...STARTING,
    ...LIBRARY,
    ...IMPORTING,
    ...WINDOW,
    ...learning(coach),
    print,
    ...folderCommands(tables),
  };
  ({ ...onFiles, ...inWindow }) satisfies Record<GridCommand, unknown>;

  const register = (name: string, run: (first: unknown, second: unknown) => Promise<unknown>): vscode.Disposable =>
    vscode.commands.registerCommand(`hitori.${name}`, (first, second) =>
      run(first, second).then(() => {}, reportFailure),
    );
  const target = async (uri: unknown): Promise<Game | undefined> =>
    uri instanceof vscode.Uri
      ? (games.at(uri) ?? games.of(await vscode.workspace.openTextDocument(uri)))
      : games.active();

  return vscode.Disposable.from(
    ...Object.entries<GameCommand>(onFiles).map(([name, command]) =>
      register(name, async (uri, detail) => {
        const game = await target(uri);
        return game ? command(game, detail, games) : void tell("Open a Hitori puzzle first.");
      }),
    ),
    ...Object.entries<WindowCommand>(inWindow).map(([name, command]) =>
      register(name, async (argument) => command(games, argument)),
    ),
    vscode.window.registerUriHandler({ handleUri: (uri) => importText(games, uri.path).catch(reportFailure) }),
    watchContextKeys(games),
    restoreEntry(games),
    tables.watch(context.workspaceState),
  );
}

/** The palette offers only the commands that apply to the game in front. */
function watchContextKeys(games: Games): vscode.Disposable {
  const follow = (): void => {
    const game = games.active();
    const play = game && playOf(game.state);
    setContextKeys({ inTrial: play?.trials.length, editing: play?.editing, solved: play?.result });
  };
  const { tabGroups } = vscode.window;
  return vscode.Disposable.from(
    games.onDidChange(follow),
    tabGroups.onDidChangeTabs(follow),
    tabGroups.onDidChangeTabGroups(follow),
  );
}
