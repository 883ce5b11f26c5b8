import * as v from "valibot";
import * as vscode from "vscode";
import type { Analysis } from "../../language/analysis";
import { FromGrid, type Snapshot, type ToGrid } from "../../protocol";
import { MARKING } from "../commands/marking";
import type { Game, GridView } from "../game/game";
import { reportFailure } from "../notices";
import { SerialQueue } from "../serial-queue";
import { settings } from "../settings";
import { applyEdit, handleMessage } from "./intentions";
import { openGrid } from "./open";
import { contentOf, playOf } from "./snapshot";

/** One grid on screen: snapshots go down to it, and intentions come up. */
export class GridPanel implements GridView {
  visible: boolean;
  windowHidden = false;
  private listening = false;
  private sent: Partial<Snapshot> = {};
  private sentAnalysis: Analysis | undefined;
  private held: ToGrid[] = [];
  private acknowledged = 0;
  /** Counts the page's loads. A hidden webview is destroyed, and the next one numbers its edits afresh. */
  private load = 0;
  private readonly inbox = new SerialQueue();

  constructor(
    private readonly panel: vscode.WebviewPanel,
    private readonly game: Game,
  ) {
    this.visible = panel.visible;
  }

  get active(): boolean {
    return this.panel.active;
  }

  attach(): vscode.Disposable {
    const { panel, game } = this;
    game.grids.add(this);
    game.refresh();
    return vscode.Disposable.from(
      panel.webview.onDidReceiveMessage((message) => this.receive(message).catch(reportFailure)),
      panel.onDidChangeViewState(() => {
        this.visible = panel.visible;
        game.refresh();
      }),
      new vscode.Disposable(() => {
        this.listening = false;
        game.grids.delete(this);
        game.refresh();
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
    const { game, sent } = this;
    const snapshot: Snapshot = {
      content: sent.content && this.sentAnalysis === game.analysis ? sent.content : contentOf(game.analysis),
      verdict: game.verdict,
      advice: game.advice,
      overlay: game.overlay,
      play: playOf(game),
      settings: settings(),
      readOnly: game.writer.readOnly,
      stored: game.services.gameStore.holds(game.document.uri),
      acknowledged: this.acknowledged,
    };
    const changed = Object.entries(snapshot).filter(([part, value]) => sent[part as keyof Snapshot] !== value);
    [this.sent, this.sentAnalysis] = [snapshot, game.analysis];
    this.send({ type: "snapshot", parts: Object.fromEntries(changed) });
  }

  private async receive(raw: unknown): Promise<void> {
    const parsed = v.safeParse(FromGrid, raw);
    if (!parsed.success) return;
    const message = parsed.output;
    if (message.type === "ready") {
      this.load++;
      this.windowHidden = false;
      await this.game.loaded;
      [this.sent, this.acknowledged, this.listening] = [{}, 0, this.game.grids.has(this)];
      this.game.refresh();
      for (const held of this.held.splice(0)) this.send(held);
    } else if (message.type === "window") {
      this.windowHidden = message.hidden;
      this.game.refresh();
    } else if (message.type === "edit") {
      const { load } = this;
      this.windowHidden = false;
      // Acknowledged even if it fails, so that the grid stops showing a move that the file does not have.
      await this.begin(() => applyEdit(this.game, message)).finally(() => {
        if (load === this.load) this.acknowledged = message.serial;
        this.update();
      });
    } else if (message.type === "undo" || message.type === "redo") {
      await this.begin(() => this.game.writer.afterEdits(() => this.inFront(message.type)));
    } else if (message.type === "command" && message.command in MARKING) {
      await this.inbox.add(() => handleMessage(this.game, message));
    } else {
      await this.begin(() => handleMessage(this.game, message));
    }
  }

  /** Starts the work in the order of the messages, and holds up no later one while it runs. */
  private async begin(work: () => Promise<unknown>): Promise<void> {
    const [running] = await this.inbox.add(() => [work()]);
    await running;
  }

  /** Undo and redo act on the editor in front, and VS Code is slow to notice a click in a webview. */
  private async inFront(command: string): Promise<void> {
    if (this.listening && this.visible && !this.active) {
      await openGrid(this.game.document.uri, { viewColumn: this.panel.viewColumn });
    }
    if (this.listening && this.active) await vscode.commands.executeCommand(command);
  }
}
