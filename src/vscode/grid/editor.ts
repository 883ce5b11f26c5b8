import * as vscode from "vscode";
import { GRID_EDITOR } from "../game/editors";
import type { Games } from "../game/games";
import { reportFailure } from "../notices";
import { loadPage } from "../page";
import { GridPanel } from "./panel";
import { reconnectGrids } from "./reconnect";
import type { ProgressSource } from "./snapshots";
import { UntitledTexts } from "./untitled";

export function registerGridEditor(games: Games, progress: ProgressSource): vscode.Disposable {
  const { context, workers } = games.services;
  const untitled = new UntitledTexts();
  const connected = new Map<vscode.WebviewPanel, string>();

  const resolveCustomTextEditor = (document: vscode.TextDocument, panel: vscode.WebviewPanel): void => {
    if (document.isUntitled) untitled.restore(document).catch(reportFailure);
    loadPage(panel, context.extensionUri, "grid");
    const game = games.of(document);
    const subscriptions = new GridPanel(panel, games, game, progress).attach();
    connected.set(panel, document.uri.toString());
    panel.onDidDispose(() => {
      connected.delete(panel);
      subscriptions.dispose();
    });
    // The worker starts now, so that the first hint comes as fast as the rest.
    game.verdictJobs?.detailed.then(() => workers.requests.warmUp()).catch(() => {});
  };
  const provider = vscode.window.registerCustomEditorProvider(
    GRID_EDITOR,
    { resolveCustomTextEditor },
    { supportsMultipleEditorsPerDocument: true },
  );
  return vscode.Disposable.from(untitled.watch(), provider, reconnectGrids(games, connected));
}
