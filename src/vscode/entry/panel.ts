import * as v from "valibot";
import * as vscode from "vscode";
import type { Puzzle } from "../../engine/grid";
import { ENTRY, FROM_ENTRY, MOST_PICTURE_MEGABYTES, PICTURE_FILE_TOO_LARGE, type ToEntry } from "../../messages/entry";
import type { Entry } from "../../picture/judge";
import type { Services } from "../game/services";
import { reportFailure } from "../notices";
import { loadPageWithIcon } from "../page";

const VIEW_TYPE = "hitori.entry";
const STORED = "entry";

async function readPictureFile(file: vscode.Uri): Promise<ToEntry> {
  const { fs } = vscode.workspace;
  if ((await fs.stat(file)).size > MOST_PICTURE_MEGABYTES * 1e6)
    return { type: "refusal", text: PICTURE_FILE_TOO_LARGE };
  // The copy is a plain array. Node's Buffer would reach the page as a list of numbers.
  return { type: "picture", bytes: new Uint8Array(await fs.readFile(file)) };
}

/** The tab in which a puzzle from elsewhere is entered. Each change is stored at once, so closing it loses no number. */
export class EntryPanel {
  private panel: vscode.WebviewPanel | undefined;
  /** VS Code destroys the page of a hidden tab, and a message that is sent while the next one loads is lost. */
  private listening = false;
  private waiting: ToEntry | undefined;
  private judging = new AbortController();
  private starting = false;
  private entry: Entry | undefined;

  constructor(
    private readonly services: Services,
    private readonly play: (puzzle: Puzzle) => Promise<void>,
  ) {}

  /** Opens the tab, and has it read a picture if `source` is a file or "clipboard". */
  async show(source: unknown): Promise<void> {
    if (source instanceof vscode.Uri) this.waiting = await readPictureFile(source);
    else if (source === "clipboard") this.waiting = { type: "readClipboard" };
    if (this.panel) this.panel.reveal();
    else this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, "Enter a Puzzle", vscode.ViewColumn.Active));
    this.sendWaiting();
  }

  /** Brings the tab back after a reload. */
  watch(): vscode.Disposable {
    return vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel: async (panel) => (this.panel ? panel.dispose() : this.adopt(panel)),
    });
  }

  private adopt(panel: vscode.WebviewPanel): void {
    const { extensionUri, workspaceState } = this.services.context;
    const stored = workspaceState.get(STORED);
    this.entry ??= v.is(ENTRY, stored) ? stored : undefined;
    this.panel = panel;
    // A tab that is hidden only for a moment may keep its page, so that page is asked whether it is still there.
    panel.onDidChangeViewState(() => {
      this.listening &&= panel.visible;
      if (panel.visible && !this.listening) this.post({ type: "ping" });
    });
    panel.webview.onDidReceiveMessage((message) => this.receive(message).catch(reportFailure));
    panel.onDidDispose(() => {
      this.judging.abort();
      this.listening = false;
      this.panel = this.waiting = undefined;
    });
    loadPageWithIcon(panel, extensionUri, "entry");
  }

  private async receive(data: unknown): Promise<void> {
    const message = v.parse(FROM_ENTRY, data);
    if (message.type === "ready") {
      this.listening = true;
      this.post({ type: "entry", entry: this.entry });
      this.sendWaiting();
    } else if (message.type === "change") {
      await Promise.all([this.store(message.entry), this.judge(message.entry, message.serial)]);
    } else if (message.type === "open") {
      await this.show(vscode.Uri.parse(message.uri));
    } else if (message.type === "start" && this.entry && !this.starting) {
      this.starting = true;
      await this.start(this.entry, message.anyway).finally(() => {
        this.starting = false;
      });
    }
  }

  private store(entry: Entry | undefined): Thenable<void> {
    this.entry = entry;
    return this.services.context.workspaceState.update(STORED, entry);
  }

  private async judge(entry: Entry, serial: number): Promise<void> {
    this.judging.abort();
    this.judging = new AbortController();
    const finding = await this.services.workers.counts.run("judgeEntry", entry, { signal: this.judging.signal });
    this.post({ type: "finding", serial, finding });
  }

  private async start(entry: Entry, anyway: boolean): Promise<void> {
    const { workers } = this.services;
    if (!anyway && (await workers.ask("Checking the numbers", "judgeEntry", entry)).solutions !== "one") return;
    await this.play(await workers.ask("Checking the numbers", "toPuzzle", entry));
    this.panel?.dispose();
    await this.store(undefined);
  }

  private sendWaiting(): void {
    if (!this.listening || !this.waiting) return;
    this.post(this.waiting);
    this.waiting = undefined;
  }

  private post(message: ToEntry): void {
    this.panel?.webview.postMessage(message);
  }
}
