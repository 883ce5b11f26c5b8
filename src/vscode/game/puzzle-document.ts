import * as vscode from "vscode";
import { count } from "../../engine/phrases";
import { applyEdits } from "../../format/edit";
import { type Merge, mergeByCell } from "../../format/merge";
import type { TextEdit } from "../../format/problem";
import type { Stamp } from "../../play/clock";
import type { Change } from "../../play/game";
import { SerialQueue } from "../../serial-queue";
import { reportFailure } from "../notices";
import { baseName, readText, unlessMissing, writeText } from "../storage/files";
import { workspaceEdit } from "./editors";

const MOST_TRIES = 8;
const RETRY_MS = 25;
/** VS Code does not tell of a save that fails, so the texts that follow one must not pile up. */
const MOST_TEXTS_IN_A_SAVE = 20;

/** Edits of the text, with what the log is to say of them. An edit with no `change` brings in the file's own text. */
export interface Write {
  readonly edits: readonly TextEdit[];
  readonly change?: Change;
}

/** What a document needs of its game. */
export interface DocumentListener {
  stamp(): Stamp;
  /** The text has changed. With no `change`, a later call says why. */
  onText(change?: Change): void;
  /** Reads the stored record. `fromDisk` is asked after the reading, and says that the text came from the file. */
  readRecord(fromDisk: () => boolean): Promise<void>;
  writeRecord(): Promise<void>;
}

const byteLength = (text: string): number => new TextEncoder().encode(text).length;

/**
 * The text of one open puzzle. All of our edits go through it, in order. It says why each change happened, and it
 * merges what others have written to the file into each save.
 */
export class PuzzleDocument {
  /** The record has been read. */
  readonly loaded: Promise<void>;
  /** A stored game is saving itself. */
  saving = false;
  private saveQueued = false;
  private readonly queue = new SerialQueue();
  /** Our edit that VS Code is applying, with the text that it leads to. */
  private applying: { readonly text: string; readonly change?: Change } | undefined;
  /** When a change was made that is not ours, while it is unknown whether it was typed or came from the file. */
  private unexplained: Stamp | undefined;
  /** The text of the file when the document last agreed with it. It is unknown until the document has loaded. */
  private base: string | undefined;
  /** The size of the file when VS Code last read or wrote it. */
  private savedSize = 0;
  /** The texts that the document has had since its present save began. */
  private textsDuringSave: string[] | undefined;
  private baseSettled: unknown;
  private watcher: vscode.Disposable | undefined;

  /** `memory` keeps the base of unsaved changes, which VS Code restores after a restart. */
  constructor(
    private readonly document: vscode.TextDocument,
    private readonly selfSaving: boolean,
    private readonly memory: vscode.Memento,
    private readonly game: DocumentListener,
  ) {
    this.loaded = this.queue.add(async () => {
      game.onText();
      await Promise.all([game.readRecord(() => true), receivePendingEvents()]);
      const saved = document.isDirty ? (memory.get<string>(this.baseKey) ?? (await this.readFile())) : undefined;
      this.setSaved(saved ?? document.getText());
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
    this.rememberBase();
    if (this.selfSaving && edited) this.saveSoon();
  }

  handleWillSave(event: vscode.TextDocumentWillSaveEvent): void {
    this.textsDuringSave = undefined;
    const prepare = async (): Promise<void> => {
      await this.mergeFile()
        .then(() => this.avoidRefusal())
        .catch(reportFailure);
      this.textsDuringSave = [this.document.getText()];
    };
    // A save includes the edits that were asked for just before it. A game's own save already has its turn.
    if (this.saving) event.waitUntil(prepare());
    else if (!this.saveQueued) event.waitUntil(this.queue.add(prepare));
  }

  /** If the text changed during the save, only the file can tell which text VS Code wrote. */
  handleDidSave(): void {
    const texts = this.textsDuringSave ?? [this.document.getText()];
    this.textsDuringSave = undefined;
    this.setSaved(texts[0]);
    if (texts.length === 1) return;
    const settle = (written = ""): unknown =>
      this.base === texts[0] && texts.includes(written) && this.setSaved(written);
    this.baseSettled = this.readFile().then(settle, reportFailure);
  }

  dispose(): void {
    this.watcher?.dispose();
  }

  /** This is the one place that works out where a change came from. */
  private classifyChange(reason: vscode.TextDocumentChangeReason | undefined, edited: boolean): void {
    const { applying, game } = this;
    const text = this.document.getText();
    if (this.textsDuringSave && this.textsDuringSave.length < MOST_TEXTS_IN_A_SAVE) this.textsDuringSave.push(text);
    this.unexplained = undefined;
    if (this.base === undefined) game.onText();
    else if (reason) game.onText({ cause: reason === vscode.TextDocumentChangeReason.Undo ? "undo" : "redo" });
    else if (applying?.text === text) game.onText(applying.change);
    else if (edited) game.onText({ cause: "move" });
    else {
      // The first typed change looks like a reload, because VS Code says only afterwards that the document is dirty.
      this.unexplained = game.stamp();
      game.onText();
      this.queue.add(() => this.explainChange()).catch(reportFailure);
    }
    if (this.base === undefined) this.queue.add(() => game.readRecord(() => true)).catch(reportFailure);
  }

  /** A change that has left the document clean came from the file. */
  private async explainChange(): Promise<void> {
    while (this.unexplained) {
      const stamp = this.unexplained;
      await receivePendingEvents();
      if (this.unexplained !== stamp) continue;
      this.setSaved(this.document.getText());
      await this.game.readRecord(() => this.unexplained === stamp);
      if (this.unexplained === stamp) this.unexplained = undefined;
    }
  }

  private async catchUpNow(): Promise<void> {
    if (this.selfSaving) await this.mergeFile();
    await this.game.readRecord(() => this.document.getText() === this.base && !this.document.isUntitled);
  }

  private async apply(build: () => Write | undefined): Promise<void> {
    const { document } = this;
    for (let tries = 1; tries <= MOST_TRIES && !document.isClosed; tries++) {
      const write = build();
      if (!write) return;
      // A change with no edits still reaches the log, as a Restart of an empty board must.
      if (write.edits.length === 0) return this.game.onText(write.change);
      if (this.readOnly) throw new Error("This file is read-only.");
      this.applying = { text: this.withLineEnds(applyEdits(document.getText(), write.edits)), change: write.change };
      try {
        if (await vscode.workspace.applyEdit(workspaceEdit(document, write.edits))) return;
      } finally {
        this.applying = undefined;
      }
      // Typing or a reload got in first, and the news of it is on its way.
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

  /**
   * Brings in what others have written to the file. VS Code itself notices a conflict only if the file's size has
   * changed, which a move or a changed digit does not do.
   */
  private async mergeFile(): Promise<void> {
    const { document } = this;
    const { version } = document;
    await this.baseSettled;
    await this.explainChange();
    const theirs = await this.readFile();
    if (document.version !== version) return this.mergeFile();
    const { base } = this;
    if (base === undefined || theirs === undefined || theirs === base) return;
    const ours = document.getText();
    const merge = mergeByCell(base, ours, theirs);
    // VS Code's own question comes with a comparison, which is the better one for a text that cannot be merged.
    if (!merge && this.vsCodeWouldRefuse(theirs)) return;

    // Marks that were made elsewhere at the same time as ours were not timed by our clock.
    const change: Change | undefined = ours === base ? undefined : { cause: "move", stamp: { at: 0, inView: false } };
    await this.applyDifference(ours, merge?.text ?? ours, change);
    this.setBase(theirs);
    await (change ? this.game.writeRecord() : this.game.readRecord(() => true));
    if (!merge || merge.wordsDisputed || merge.disputed.length > 0)
      this.askWhichToKeep(merge, merge?.text ?? ours, mergeByCell(base, theirs, ours)?.text ?? theirs).catch(
        reportFailure,
      );
  }

  /** VS Code refuses to save over a file whose size has changed, unless the file already has the text to be saved. */
  private async avoidRefusal(): Promise<void> {
    const { base, document } = this;
    if (base === undefined || !this.vsCodeWouldRefuse(base) || (await this.readFile()) !== base) return;
    const text = document.getText();
    await writeText(document.uri, text);
    this.setBase(text);
  }

  private vsCodeWouldRefuse(fileText: string): boolean {
    return !this.selfSaving && byteLength(fileText) !== this.savedSize;
  }

  /** A save cannot wait for an answer. It goes ahead with our side, and the other side can then take its place. */
  private async askWhichToKeep(merge: Merge | undefined, kept: string, other: string): Promise<void> {
    const cells = merge?.disputed.length ? [count(merge.disputed.length, "cell")] : [];
    const parts = [...cells, ...(merge?.wordsDisputed ? ["the headers or comments"] : [])].join(" and ");
    const detail = merge
      ? `The two versions disagree about ${parts}. All other changes of both are kept.`
      : "The two versions cannot be merged cell by cell.";
    const answer = await vscode.window.showWarningMessage<vscode.MessageItem>(
      `${baseName(this.document.uri)} was also changed by another window or program.`,
      { modal: true, detail },
      { title: "Take Theirs" },
      { title: "Keep Mine", isCloseAffordance: true },
    );
    if (answer?.title !== "Take Theirs") return;
    // Saving on closing a tab leaves no document to edit.
    if (this.document.isClosed) return writeText(this.document.uri, other);
    await this.queue.add(() => this.applyDifference(kept, other, { cause: "move", stamp: { at: 0, inView: false } }));
    if (!this.selfSaving) await this.document.save();
  }

  /** Edits the document as `from` differs from `to`, and keeps whatever else was done to it since it was `from`. */
  private applyDifference(from: string, to: string, change: Change | undefined): Promise<void> {
    return this.apply(() => {
      const now = this.document.getText();
      const text = mergeByCell(from, to, now)?.text ?? to;
      return text === now ? undefined : { edits: [{ start: 0, end: now.length, text }], change };
    });
  }

  /** An empty file counts as missing, because that is how a file looks while it is being written. */
  private async readFile(): Promise<string | undefined> {
    const text = this.document.isUntitled ? undefined : await unlessMissing(readText(this.document.uri));
    return text ? this.withLineEnds(text) : undefined;
  }

  private withLineEnds(text: string): string {
    return text.replace(/\r\n?|\n/g, this.document.eol === vscode.EndOfLine.CRLF ? "\r\n" : "\n");
  }

  private get baseKey(): string {
    return `base of ${this.document.uri.toString()}`;
  }

  private setSaved(text: string): void {
    this.savedSize = byteLength(text);
    this.setBase(text);
  }

  private setBase(text: string): void {
    this.base = text;
    this.rememberBase();
  }

  private rememberBase(): void {
    const { base, baseKey, document, memory } = this;
    if (base === undefined || this.selfSaving || document.isUntitled) return;
    const wanted = document.getText() === base ? undefined : base;
    if (memory.get(baseKey) !== wanted) memory.update(baseKey, wanted);
  }
}

/** VS Code answers in order, so its answer to an empty edit comes after every event that it has already sent. */
const receivePendingEvents = (): Thenable<unknown> => vscode.workspace.applyEdit(new vscode.WorkspaceEdit());
