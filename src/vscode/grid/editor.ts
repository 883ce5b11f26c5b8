import * as vscode from "vscode";
import type { Games } from "../game/games";
import { loadPage } from "../page";
import { GRID_EDITOR } from "./open";
import { GridPanel } from "./panel";

export function registerGridEditor(games: Games): vscode.Disposable {
  const { context, workers } = games.services;

  const resolveCustomTextEditor = (document: vscode.TextDocument, panel: vscode.WebviewPanel): void => {
    loadPage(panel.webview, context.extensionUri, "grid");
    const game = games.of(document);
    const grid = new GridPanel(panel, game);
    const subscriptions = vscode.Disposable.from(
      games.onDidChange((changed) => changed === game && grid.update()),
      grid.attach(),
    );
    panel.onDidDispose(() => subscriptions.dispose());
    // So that the first hint comes as fast as the rest.
    game.verdictJobs?.detailed.then(() => workers.requests.warmUp()).catch(() => {});
  };
  return vscode.window.registerCustomEditorProvider(
    GRID_EDITOR,
    { resolveCustomTextEditor },
    { supportsMultipleEditorsPerDocument: true },
  );
}
