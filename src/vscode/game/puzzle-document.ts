import * as vscode from "vscode";
import { applyEdits } from "../../format/edit";
import type { TextEdit } from "../../format/problem";
import type { Stamp } from "../../play/clock";
import type { Change } from "../../play/game";
import { SerialQueue } from "../../serial-queue";
import { reportFailure } from "../notices";
import { DocumentFile, withLineEndsOf } from "./document-file";
import { workspaceEdit } from "./editors";

const MOST_TRIES = 8;
const RETRY_MS = 25;

/** Edits of the text, with what the log is to say of them. Edits with no `change` bring in the file's own text. */
interface Write {
  readonly edits: readonly TextEdit[];
  readonly change?: Change;
}

/** What a document needs of its game. */
interface Listener {
  stamp(): Stamp;
  /** The text has changed. With no `change`, a later call says why. */
  onText(change?: Change): void;
  /** Reads the stored record. `fromDisk` is asked after the reading, and says that the text came from the file. */
  readRecord(fromDisk: () => boolean): Promise<void>;
  writeRecord(): Promise<void>;
}

/** VS Code answers in order, so its answer to an empty edit comes after every event that it has already sent. */
const receivePendingEvents = (): Thenable<unknown> => vscode.workspace.applyEdit(new vscode.WorkspaceEdit());

/** The text of one open puzzle. All of our edits go through it in order, and it says why each change happened. */
export class PuzzleDocument {
  /** Resolves when the record has been read. */
  readonly loaded: Promise<void>;
  /** A stored game is saving itself. */
  saving = false;
  private saveQueued = false;
  private readonly queue = new SerialQueue();
  private readonly file: DocumentFile;
  /** Our edit that VS Code is applying, with the text that it leads to. */
  private applying: { readonly text: string; readonly change?: Change } | undefined;
  /** The stamp of a change that is not ours, while it is unknown whether it was typed or came from the file. */
  private unexplained: Stamp | undefined;
  private watcher: vscode.Disposable | undefined;

  constructor(
    private readonly document: vscode.TextDocument,
    private readonly selfSaving: boolean,
    memory: vscode.Memento,
    private readonly game: Listener,
  ) {
    this.file = new DocumentFile(document, selfSaving, memory, this);
    this.loaded = this.queue.add(async () => {
      game.onText();
      // A document with restored changes opens clean, and VS Code says only afterwards that it is dirty.
      await Promise.all([game.readRecord(() => true), receivePendingEvents()]);
      await this.file.load();
    });
  }

  /** VS Code would let an edit into such a file, and refuse only to save it. */
  get readOnly(): boolean {
    return vscode.workspace.fs.isWritableFileSystem(this.document.uri.scheme) === false;
  }

  /** Runs `work` once every edit that was asked for so far is made, and holds up later edits until it ends. */
  afterEdits<T>(work: () => T | PromiseLike<T>): Promise<T> {
    return this.queue.add(work);
  }

  /** Makes one undo step. Overlapping `applyEdit` calls fail, so each edit waits, and is built when its turn comes. */
  write(build: () => Write | undefined): Promise<void> {
    return this.queue.add(async () => {
      await this.explainChange();
      // Another window may have played on, and neither a watcher nor a change of focus is sure to tell of it.
      if (this.selfSaving && !this.document.isDirty) await this.catchUpNow();
      await this.apply(build);
    });
  }

  /** Queues a reading of what other windows have stored, so that it runs before the player's next move. */
  catchUp(): void {
    const { uri, isUntitled } = this.document;
    // Outside the workspace, VS Code reloads a hidden document only if something watches its file.
    if (!isUntitled && !vscode.workspace.getWorkspaceFolder(uri))
      this.watcher ??= vscode.workspace.createFileSystemWatcher(
        new vscode.RelativePattern(vscode.Uri.joinPath(uri, ".."), "*.hitori"),
      );
    this.queue.add(() => this.catchUpNow()).catch(reportFailure);
  }

  handleChange({ contentChanges, reason }: vscode.TextDocumentChangeEvent): void {
    const { document, unexplained } = this;
    const edited = document.isDirty || document.isUntitled;
    if (contentChanges.length > 0) this.classifyChange(reason, edited);
    else if (edited && unexplained) {
      this.unexplained = undefined;
      this.game.onText({ cause: "move", stamp: unexplained });
    }
    if (this.selfSaving && edited) this.saveSoon();
  }

  /** A save includes the edits that were asked for just before it. A game's own save already has its turn. */
  handleWillSave(event: vscode.TextDocumentWillSaveEvent): void {
    const prepare = (): Promise<void> => this.file.prepareSave().catch(reportFailure);
    if (this.saving) event.waitUntil(prepare());
    else if (!this.saveQueued) event.waitUntil(this.queue.add(prepare));
  }

  handleDidSave(): void {
    this.file.finishSave();
  }

  /** Only work that has its turn in the queue may call this. */
  async replaceText(replace: (text: string) => string, change?: Change): Promise<void> {
    await this.apply(() => {
      const now = this.document.getText();
      const text = replace(now);
      return text === now ? undefined : { edits: [{ start: 0, end: now.length, text }], change };
    });
    await (change ? this.game.writeRecord() : this.game.readRecord(() => true));
  }

  /** Waits for news of a change that is not explained yet. If it has left the document clean, it came from the file. */
  async explainChange(): Promise<void> {
    while (this.unexplained) {
      const stamp = this.unexplained;
      await receivePendingEvents();
      if (this.unexplained !== stamp) continue;
      this.file.noteSaved(this.document.getText());
      await this.game.readRecord(() => this.unexplained === stamp);
      if (this.unexplained === stamp) this.unexplained = undefined;
    }
  }

  dispose(): void {
    this.watcher?.dispose();
  }

  /** This is the one place that works out where a change came from. */
  private classifyChange(reason: vscode.TextDocumentChangeReason | undefined, edited: boolean): void {
    const { applying, game } = this;
    this.file.noteChange();
    this.unexplained = undefined;
    if (this.file.base === undefined) {
      // A change before the record has been read is part of the text that the file opens with.
      game.onText();
      this.queue.add(() => game.readRecord(() => true)).catch(reportFailure);
    } else if (reason) game.onText({ cause: reason === vscode.TextDocumentChangeReason.Undo ? "undo" : "redo" });
    else if (applying?.text === this.document.getText()) game.onText(applying.change);
    else if (edited) game.onText({ cause: "move" });
    else {
      // The first typed change looks like a reload, because VS Code says only afterwards that the document is dirty.
      this.unexplained = game.stamp();
      game.onText();
      this.queue.add(() => this.explainChange()).catch(reportFailure);
    }
  }

  private async catchUpNow(): Promise<void> {
    if (this.selfSaving) await this.file.merge();
    await this.game.readRecord(() => this.document.getText() === this.file.base && !this.document.isUntitled);
  }

  private async apply(build: () => Write | undefined): Promise<void> {
    const { document } = this;
    for (let tries = 1; tries <= MOST_TRIES; tries++) {
      // VS Code would apply the edit to the file's next document, whose text may differ.
      if (document.isClosed) throw new DOMException("The file was closed.", "AbortError");
      const write = build();
      if (!write) return;
      const { edits, change } = write;
      // A change with no edits still reaches the log, as a Restart of an empty board must.
      if (edits.length === 0) return this.game.onText(change);
      if (this.readOnly) throw new Error("This file is read-only.");
      this.applying = { text: withLineEndsOf(document, applyEdits(document.getText(), edits)), change };
      try {
        if (await vscode.workspace.applyEdit(workspaceEdit(document, edits))) return;
      } finally {
        this.applying = undefined;
      }
      // Typing, a reload or the closing of the tab got in first, and the news of it is on its way.
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS * tries));
      await this.explainChange();
    }
    throw new Error("The file could not be changed.");
  }

  /** The record is written first, so that another window never finds a text that the record lacks. */
  private saveSoon(): void {
    if (this.saveQueued) return;
    this.saveQueued = true;
    const save = async (): Promise<void> => {
      await this.game.writeRecord();
      [this.saveQueued, this.saving] = [false, true];
      try {
        if (!this.document.isClosed) await this.document.save();
      } finally {
        this.saving = false;
      }
    };
    this.queue.add(save).catch(reportFailure);
  }
}
