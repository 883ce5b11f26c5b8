import * as vscode from "vscode";
import { onSettingsChange } from "../settings";
import { Game } from "./game";
import { watchFiles } from "./moved-files";
import type { Services } from "./services";

export const LANGUAGE = "hitori";

/** The game of each open puzzle document, kept in step with the workspace. */
export class Games {
  private readonly changed = new vscode.EventEmitter<Game>();
  readonly onDidChange = this.changed.event;
  private readonly closed = new vscode.EventEmitter<Game>();
  readonly onDidClose = this.closed.event;
  private readonly games = new Map<vscode.TextDocument, Game>();
  private readonly reopened = new WeakMap<Game, Promise<Game>>();

  constructor(readonly services: Services) {}

  watch(): vscode.Disposable {
    const { workspace } = vscode;
    const open = (document: vscode.TextDocument): unknown => document.languageId === LANGUAGE && this.of(document);
    const refreshAll = (): void => this.games.forEach((game) => void game.refreshViews());
    workspace.textDocuments.forEach(open);
    return vscode.Disposable.from(
      // This comes first, so that a game knows of Save As before it hears that its text has changed.
      watchFiles(this),
      workspace.onDidOpenTextDocument(open),
      workspace.onDidChangeTextDocument((event) => this.games.get(event.document)?.text.handleChange(event)),
      workspace.onWillSaveTextDocument((event) => this.games.get(event.document)?.text.handleWillSave(event)),
      workspace.onDidSaveTextDocument((document) => {
        this.games.get(document)?.text.handleDidSave();
        this.games.get(document)?.recorder.finishMigration();
      }),
      workspace.onDidCloseTextDocument((document) => this.close(document)),
      this.services.onDidChangeSolves(() => this.games.forEach((game) => void game.recorder.readFacts())),
      this.services.gameStore.onDidRemove((uri) => this.forget(uri)),
      onSettingsChange(refreshAll),
      vscode.window.onDidChangeWindowState(refreshAll),
    );
  }

  all(): Game[] {
    return [...this.games.values()];
  }

  of(document: vscode.TextDocument): Game {
    const known = this.games.get(document);
    if (known) return known;
    const game: Game = new Game(document, this.services, () => this.changed.fire(game));
    this.games.set(document, game);
    return game;
  }

  /** Opens the file of a closed game again, with no tab. Callers get the new game in the order in which they asked. */
  reopen(closed: Game): Promise<Game> {
    const open = async (): Promise<Game> => this.of(await vscode.workspace.openTextDocument(closed.document.uri));
    const game = this.reopened.get(closed) ?? closed.recorder.write().then(open);
    this.reopened.set(closed, game);
    return game;
  }

  at(uri: vscode.Uri | undefined): Game | undefined {
    return this.all().find(({ document }) => document.uri.toString() === uri?.toString());
  }

  /** With the grid in front there is no active text editor, so the tab decides first. */
  active(): Game | undefined {
    const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
    return this.at(input instanceof vscode.TabInputCustom ? input.uri : vscode.window.activeTextEditor?.document.uri);
  }

  /** Gives the file at `to` a copy of the record of the file at `from`. */
  async carryRecord(from: vscode.Uri, to: vscode.Uri): Promise<void> {
    await this.at(from)?.recorder.write();
    const { records, gameStore } = this.services;
    await records.copy(gameStore.addressOf(from), gameStore.addressOf(to));
  }

  /** VS Code keeps the document of a removed game for some minutes, and a new game of that name would go on in it. */
  private forget(uri: vscode.Uri): void {
    const game = this.at(uri);
    if (!game) return;
    this.remove(game);
    this.of(game.document);
  }

  private close(document: vscode.TextDocument): void {
    const game = this.games.get(document);
    // A change of language closes and reopens the document under any grid that shows it.
    if (!game || (!document.isClosed && game.grids.size > 0)) return;
    this.remove(game);
  }

  private remove(game: Game): void {
    this.games.delete(game.document);
    game.dispose();
    this.closed.fire(game);
  }
}
