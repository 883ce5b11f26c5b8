import * as v from "valibot";
import * as vscode from "vscode";
import {
  FromGrid,
  GRID_COMMANDS,
  type GridCommand,
  type Snapshot,
  type Standing,
  type ToGrid,
} from "../../messages/grid";
import { SerialQueue } from "../../serial-queue";
import { openGrid } from "../game/editors";
import type { Game, GridView } from "../game/game";
import type { Games } from "../game/games";
import { reportFailure } from "../notices";
import { applyEdit, followRecommendation, handleMessage } from "./requests";
import { type ProgressSource, Snapshots, standingOf } from "./snapshots";

/** Serves one grid's page: it sends the page snapshots, and carries out the page's requests. */
export class GridPanel implements GridView {
  visible: boolean;
  windowHidden = false;
  private listening = false;
  private sent: Partial<Snapshot> = {};
  private readonly snapshots: Snapshots;
  private standing: Standing | null = null;
  private held: ToGrid[] = [];
  private acknowledged = 0;
  /** Counts the page's loads. A hidden webview is destroyed, and the next one numbers its edits afresh. */
  private load = 0;
  private readonly inbox = new SerialQueue();

  constructor(
    private readonly panel: vscode.WebviewPanel,
    private readonly games: Games,
    private readonly game: Game,
    private readonly progress: ProgressSource,
  ) {
    this.snapshots = new Snapshots(game);
    this.visible = panel.visible;
  }

  get active(): boolean {
    return this.panel.active;
  }

  attach(): vscode.Disposable {
    const { panel, game } = this;
    game.grids.add(this);
    game.refreshViews();
    return vscode.Disposable.from(
      panel.webview.onDidReceiveMessage((message) => this.receive(message).catch(reportFailure)),
      this.progress.onDidChange(() => this.refreshStanding().catch(reportFailure)),
      panel.onDidChangeViewState(() => {
        this.visible = panel.visible;
        // A hidden page is destroyed, and the next one must get no part of a snapshot before the whole.
        this.listening &&= panel.visible;
        game.refreshViews();
      }),
      new vscode.Disposable(() => {
        this.listening = false;
        game.grids.delete(this);
        game.refreshViews();
      }),
    );
  }

  send(message: ToGrid): void {
    if (this.listening) this.panel.webview.postMessage(message);
    else this.held.push(message);
  }

  /** Sends the parts of the snapshot that changed. */
  update(): void {
    if (!this.listening || !this.visible) return;
    const { sent, standing, acknowledged } = this;
    const snapshot: Snapshot = { ...this.snapshots.take(), standing, acknowledged };
    const changed = Object.entries(snapshot).filter(([part, value]) => sent[part as keyof Snapshot] !== value);
    this.sent = snapshot;
    this.send({ type: "snapshot", parts: Object.fromEntries(changed) });
  }

  private async receive(raw: unknown): Promise<void> {
    const parsed = v.safeParse(FromGrid, raw);
    if (!parsed.success) return;
    const { game } = this;
    const message = parsed.output;
    switch (message.type) {
      case "ready":
        return this.greet();
      case "ping":
        return void this.panel.webview.postMessage({ type: "pong" } satisfies ToGrid);
      case "followRecommendation":
        return followRecommendation(this.standing?.recommendation);
      case "window":
        this.windowHidden = message.hidden;
        return game.refreshViews();
      case "edit":
        return this.edit(message);
      case "undo":
      case "redo":
        return this.inOrder("question", () => game.afterEdits(() => this.runInThisEditor(message.type)));
      default:
        return this.inOrder(message.type === "command" ? GRID_COMMANDS[message.command] : "question", () =>
          handleMessage(game, message),
        );
    }
  }

  private async greet(): Promise<void> {
    const load = ++this.load;
    [this.listening, this.windowHidden] = [false, false];
    await this.game.loaded;
    if (load !== this.load) return;
    [this.sent, this.acknowledged, this.listening] = [{}, 0, this.game.grids.has(this)];
    this.game.refreshViews();
    for (const held of this.held.splice(0)) this.send(held);
    await this.refreshStanding();
  }

  private async refreshStanding(): Promise<void> {
    if (!this.listening) return;
    this.standing = await standingOf(this.game, this.progress);
    this.update();
  }

  /** An edit is acknowledged even if it fails, so that the grid stops showing a move that the file does not have. */
  private async edit(message: Extract<FromGrid, { type: "edit" }>): Promise<void> {
    const { load } = this;
    // The player saw the grid when making this edit, even if its tab is hidden before the edit is written.
    const stamp = this.game.stamp(true);
    try {
      await this.inOrder("question", () => applyEdit(this.games, this.game, message, stamp));
    } finally {
      if (load === this.load) this.acknowledged = message.serial;
      this.update();
    }
  }

  /** Starts requests in the order in which they came. Only an `edit` also holds up later ones until it has finished. */
  private async inOrder(order: (typeof GRID_COMMANDS)[GridCommand], work: () => Promise<unknown>): Promise<void> {
    if (order === "window") await work();
    else if (order === "edit") await this.inbox.add(work);
    else await Promise.all(await this.inbox.add(() => [work()]));
  }

  /** Activates this grid first, since undo acts on the active editor and VS Code is slow to notice a click in a webview. */
  private async runInThisEditor(command: string): Promise<void> {
    if (this.listening && this.visible && !this.active) {
      await openGrid(this.game.document.uri, { viewColumn: this.panel.viewColumn });
    }
    if (this.listening && this.active) await vscode.commands.executeCommand(command);
  }
}
