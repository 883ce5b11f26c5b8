import * as vscode from "vscode";
import type { Session } from "../../play/session";
import { reportFailure } from "../notices";
import type { GameStore } from "../storage/game-store";
import type { DocumentWriter } from "./document-writer";

/** Keeps a game in step with the disk, which another window may be writing too. */
export class GameFile {
  /** The document is taking the text that is on disk. */
  catchingUp = false;
  /** A stored game is saving itself. */
  saving = false;
  private readonly stored: boolean;
  private watcher: vscode.Disposable | undefined;

  constructor(
    private readonly document: vscode.TextDocument,
    private readonly writer: DocumentWriter,
    private readonly session: Session,
    private readonly gameStore: GameStore,
  ) {
    this.stored = gameStore.holds(document.uri);
  }

  /** An untitled document has no file, and does not always say that it is dirty. */
  get isEdited(): boolean {
    return this.document.isDirty || this.document.isUntitled;
  }

  /**
   * Outside the workspace, VS Code watches a file only while its editor is in view. A hidden one would miss
   * another window's moves, and then save over them. Any watcher makes VS Code reload the document.
   */
  watch(): void {
    const { uri, isUntitled } = this.document;
    if (isUntitled || vscode.workspace.getWorkspaceFolder(uri)) return;
    this.watcher ??= vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(vscode.Uri.joinPath(uri, ".."), "*.hitori"),
    );
  }

  /** Reads the record, and takes the text of a stored game from disk in case no watcher told of a change. */
  async catchUp(opening = false): Promise<void> {
    const { document } = this;
    const { version } = document;
    const text = this.stored && !document.isDirty ? await this.gameStore.read(document.uri) : undefined;
    const behind = (): boolean => document.version === version && text !== undefined && text !== document.getText();
    const reloads = behind();
    try {
      this.catchingUp = true;
      const whole = { start: 0, end: document.getText().length, text: text ?? "" };
      await this.writer.writeNow(() => (behind() ? { edits: [whole], cause: "setter" } : undefined));
    } finally {
      this.catchingUp = false;
    }
    await this.session.synchronise(() => (opening || reloads || !this.isEdited ? "disk" : undefined));
  }

  /** Ahead of any move that follows. */
  catchUpSoon(): void {
    this.writer.afterEdits(() => this.catchUp()).catch(reportFailure);
  }

  /** Tells the session whether a change was made here or came from disk, as soon as VS Code has said which. */
  classifyChange(): void {
    const cause = (): "move" | "disk" => (this.isEdited ? "move" : "disk");
    this.writer.afterEdits(() => this.session.synchronise(cause)).catch(reportFailure);
  }

  /** The record goes first, so that another window never finds a text that the record lacks. */
  async keepSaved(): Promise<void> {
    const { document } = this;
    if (!this.stored || this.saving) return;
    this.saving = true;
    try {
      const save = (): Promise<boolean> => this.session.saved().then(() => document.save());
      while (document.isDirty && !document.isClosed) if (!(await this.writer.afterEdits(save))) break;
    } finally {
      this.saving = false;
    }
  }

  dispose(): void {
    this.watcher?.dispose();
  }
}
