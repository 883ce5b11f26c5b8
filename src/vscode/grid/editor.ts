import * as vscode from "vscode";
import { GRID_EDITOR } from "../editors";
import type { Games } from "../game/games";
import { loadPage } from "../page";
import { GridPanel } from "./panel";

export function registerGridEditor(games: Games): vscode.Disposable {
  const { context, workers } = games.services;

  const resolveCustomTextEditor = (document: vscode.TextDocument, panel: vscode.WebviewPanel): void => {
    loadPage(panel.webview, context.extensionUri, "grid");
    const game = games.of(document);
    const subscriptions = new GridPanel(panel, game).attach();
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
