import * as vscode from "vscode";
import { reportFailure } from "../notices";
import { onSettingsChange } from "../settings";
import { Game } from "./game";
import type { Services } from "./services";

export const LANGUAGE = "hitori";

/** The game of each open puzzle document, kept in step with the workspace. */
export class Games {
  private readonly changed = new vscode.EventEmitter<Game>();
  readonly onDidChange = this.changed.event;
  private readonly closed = new vscode.EventEmitter<Game>();
  readonly onDidClose = this.closed.event;
  private readonly games = new Map<vscode.TextDocument, Game>();

  constructor(readonly services: Services) {}

  watch(): vscode.Disposable {
    const { workspace } = vscode;
    const opened = (document: vscode.TextDocument): unknown => document.languageId === LANGUAGE && this.of(document);
    const refreshAll = (): void => this.games.forEach((game) => void game.refreshViews());
    workspace.textDocuments.forEach(opened);
    return vscode.Disposable.from(
      workspace.onDidOpenTextDocument(opened),
      workspace.onDidChangeTextDocument((event) => this.reread(event)),
      workspace.onWillSaveTextDocument((event) => this.finishEdits(event)),
      workspace.onDidSaveTextDocument((document) => this.saved(document)),
      workspace.onDidCloseTextDocument((document) => this.close(document)),
      workspace.onWillRenameFiles((event) =>
        event.waitUntil(Promise.all(event.files.map(({ oldUri, newUri }) => this.carryRecord(oldUri, newUri)))),
      ),
      workspace.onDidDeleteFiles(({ files }) =>
        Promise.all(files.map((file) => this.services.records.remove(this.services.gameStore.recordKey(file)))).catch(
          reportFailure,
        ),
      ),
      onSettingsChange(refreshAll),
      vscode.window.onDidChangeWindowState(refreshAll),
    );
  }

  of(document: vscode.TextDocument): Game {
    const known = this.games.get(document);
    if (known) return known;
    const game: Game = new Game(document, this.services, () => this.changed.fire(game));
    this.games.set(document, game);
    this.followOriginal(game);
    return game;
  }

  at(uri: vscode.Uri | undefined): Game | undefined {
    return [...this.games.values()].find(({ document }) => document.uri.toString() === uri?.toString());
  }

  /** With the grid in front there is no active text editor, so the tab decides first. */
  active(): Game | undefined {
    const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
    return this.at(input instanceof vscode.TabInputCustom ? input.uri : vscode.window.activeTextEditor?.document.uri);
  }

  async carryRecord(from: vscode.Uri, to: vscode.Uri): Promise<void> {
    await this.at(from)?.saveRecord();
    const { records, gameStore } = this.services;
    await records.copy(gameStore.recordKey(from), gameStore.recordKey(to));
  }

  async shutDown(): Promise<void> {
    await Promise.all([...this.games.values()].map((game) => game.dispose()));
  }

  /**
   * Renaming a folder opens the same text under a new name while the old one is still in its grid. Save As does
   * too, but it opens the new file first and puts the text in afterwards.
   */
  private followOriginal(game: Game): void {
    if (game.grids.size > 0) return;
    const text = game.document.getText();
    const original = [...this.games.values()].find(
      ({ grids, source, analysis }) => grids.size > 0 && source && analysis.text === text,
    );
    if (original) game.dispatch({ type: "copied", record: original.state.record });
  }

  private reread({ document, contentChanges, reason }: vscode.TextDocumentChangeEvent): void {
    const game = this.games.get(document);
    if (!game) return;
    const { Undo, Redo } = vscode.TextDocumentChangeReason;
    if (contentChanges.length > 0) {
      this.followOriginal(game);
      game.reread(reason && ({ [Undo]: "undo", [Redo]: "redo" } as const)[reason]);
    }
    game.file.keepSaved().catch(reportFailure);
  }

  /** A save includes the edits that a grid asked for just before it. A game's own save is in their queue already. */
  private finishEdits(event: vscode.TextDocumentWillSaveEvent): void {
    const game = this.games.get(event.document);
    if (game && !game.file.saving) event.waitUntil(game.writer.afterEdits(() => []));
  }

  private saved(document: vscode.TextDocument): void {
    const game = this.games.get(document);
    if (game?.state.record.oldLocks && game.source?.puzzle.locked) game.dispatch({ type: "locksMigrated" });
  }

  private close(document: vscode.TextDocument): void {
    const game = this.games.get(document);
    // A change of language closes and reopens the document under any grid that shows it.
    if (!game || (!document.isClosed && game.grids.size > 0)) return;
    this.games.delete(document);
    game.dispose().catch(reportFailure);
    this.closed.fire(game);
  }
}
