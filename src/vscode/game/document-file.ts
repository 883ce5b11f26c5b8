import * as vscode from "vscode";
import { cellNames } from "../../engine/phrases";
import { type Merge, mergeByCell } from "../../format/merge";
import { readHitori } from "../../format/read";
import type { Change } from "../../play/game";
import { reportFailure, tell } from "../notices";
import { baseName, readText, unlessMissing, writeText } from "../storage/files";

/** VS Code does not tell of a save that fails, so the texts that follow one must not pile up. */
const MOST_TEXTS_IN_A_SAVE = 20;
/** Marks that a merge brings in were not played here, so they can neither win the game nor leave it fair. */
const MADE_ELSEWHERE: Change = { cause: "setter" };

/** What a file needs of its document. */
interface Editor {
  afterEdits<T>(work: () => T | PromiseLike<T>): Promise<T>;
  /** Replaces the text by what `change` makes of it. With no `logged`, the new text is just that of the file. */
  replaceText(change: (text: string) => string, logged?: Change): Promise<void>;
  /** Resolves when it is known where the last change came from. */
  explainChange(): Promise<void>;
}

const byteLength = (text: string): number => new TextEncoder().encode(text).length;

export const withLineEndsOf = (document: vscode.TextDocument, text: string): string =>
  text.replace(/\r\n?|\n/g, document.eol === vscode.EndOfLine.CRLF ? "\r\n" : "\n");

/**
 * The file of an open puzzle, which another window or git may write too. VS Code notices that only if the file's size
 * has changed, which a move or a changed digit does not do. So each save first merges the file into the document.
 */
export class DocumentFile {
  /** The text of the file when the document last took it in. It is unknown until the document has loaded. */
  base: string | undefined;
  /** The size of the file when VS Code last read or wrote it. */
  private savedSize = 0;
  /** The texts that the document has had since its present save began. */
  private textsDuringSave: string[] | undefined;
  private baseSettled: unknown;

  /** `memory` keeps the base of unsaved changes, which VS Code restores after a restart. */
  constructor(
    private readonly document: vscode.TextDocument,
    private readonly selfSaving: boolean,
    private readonly memory: vscode.Memento,
    private readonly editor: Editor,
  ) {}

  async load(): Promise<void> {
    const { document, memory } = this;
    const saved = document.isDirty ? (memory.get<string>(this.memoryKey) ?? (await this.read())) : undefined;
    this.noteSaved(saved ?? document.getText());
  }

  noteChange(): void {
    const texts = this.textsDuringSave;
    if (texts && texts.length < MOST_TEXTS_IN_A_SAVE) texts.push(this.document.getText());
    this.rememberBase();
  }

  /** VS Code has read this text from the file, or written it there. */
  noteSaved(text: string): void {
    this.savedSize = byteLength(text);
    this.setBase(text);
  }

  async prepareSave(): Promise<void> {
    this.textsDuringSave = undefined;
    try {
      await this.merge();
      await this.avoidRefusal();
    } finally {
      this.textsDuringSave = [this.document.getText()];
    }
  }

  /** If the text changed during the save, only the file can tell which text VS Code wrote. */
  finishSave(): void {
    const texts = this.textsDuringSave ?? [this.document.getText()];
    this.textsDuringSave = undefined;
    this.noteSaved(texts[0]);
    if (texts.length === 1) return;
    this.baseSettled = this.read().then((written = "") => {
      if (this.base === texts[0] && texts.includes(written)) this.noteSaved(written);
    }, reportFailure);
  }

  /** Brings into the document what others have written to the file. */
  async merge(): Promise<void> {
    const { document } = this;
    const { version } = document;
    await this.baseSettled;
    await this.editor.explainChange();
    const theirs = await this.read();
    if (document.version !== version) return this.merge();
    const [base, ours] = [this.base, document.getText()];
    if (base === undefined || theirs === undefined || theirs === base) return;
    const merge = mergeByCell(base, ours, theirs);
    // VS Code's own question comes with a comparison, which suits a text that cannot be merged better than ours does.
    if (!merge && this.vsCodeWouldRefuse(theirs)) return;
    const kept = merge?.text ?? ours;
    await this.applyDifference(ours, kept, ours === base ? undefined : MADE_ELSEWHERE);
    this.setBase(theirs);
    if (!merge || merge.wordsDisputed || merge.disputed.length > 0)
      this.askWhichToKeep(merge, kept, mergeByCell(base, theirs, ours)?.text ?? theirs).catch(reportFailure);
    else if (ours !== base && kept !== ours && !this.selfSaving)
      tell(`${baseName(document.uri)} had changed on disk, and those changes are merged in. Undo would take them out.`);
  }

  /** VS Code refuses to save over a file whose size has changed, unless the file already has the text to be saved. */
  private async avoidRefusal(): Promise<void> {
    const { base, document } = this;
    if (base === undefined || !this.vsCodeWouldRefuse(base) || (await this.read()) !== base) return;
    const text = document.getText();
    await writeText(document.uri, text);
    this.setBase(text);
  }

  private vsCodeWouldRefuse(fileText: string): boolean {
    return !this.selfSaving && byteLength(fileText) !== this.savedSize;
  }

  /** A save cannot wait for an answer. It goes ahead with our side, and the other side can then take its place. */
  private async askWhichToKeep(merge: Merge | undefined, kept: string, other: string): Promise<void> {
    const { document } = this;
    const grid = readHitori(kept).source?.puzzle.grid;
    const cells = grid && merge?.disputed.length ? [cellNames(grid, merge.disputed)] : [];
    const parts = [...cells, ...(merge?.wordsDisputed ? ["the headers or comments"] : [])].join(" and ");
    const detail = merge
      ? `The two versions disagree about ${parts}. All other changes of both are kept.`
      : "The two versions cannot be merged cell by cell.";
    const answer = await vscode.window.showWarningMessage<vscode.MessageItem>(
      `${baseName(document.uri)} was also changed by another window or program.`,
      { modal: true, detail },
      { title: "Take Theirs" },
      { title: "Keep Mine", isCloseAffordance: true },
    );
    if (answer?.title !== "Take Theirs") return;
    // A save on closing the tab leaves no document to edit.
    if (document.isClosed) return writeText(document.uri, other);
    await this.editor.afterEdits(() => this.applyDifference(kept, other, MADE_ELSEWHERE));
    if (!this.selfSaving) await document.save();
  }

  /** Edits the document as `to` differs from `from`, and keeps whatever else was done to it since it was `from`. */
  private applyDifference(from: string, to: string, change: Change | undefined): Promise<void> {
    return this.editor.replaceText((now) => mergeByCell(from, to, now)?.text ?? to, change);
  }

  /** A file is not merged if it is empty, as while it is being written, or in an encoding that only VS Code reads. */
  private async read(): Promise<string | undefined> {
    const { document } = this;
    const text = document.isUntitled ? undefined : await unlessMissing(readText(document.uri));
    return text && !/[\0\ufffd]/.test(text) ? withLineEndsOf(document, text) : undefined;
  }

  private get memoryKey(): string {
    return `base of ${this.document.uri.toString()}`;
  }

  private setBase(text: string): void {
    this.base = text;
    this.rememberBase();
  }

  private rememberBase(): void {
    const { base, memoryKey, document, memory } = this;
    if (base === undefined || this.selfSaving || document.isUntitled) return;
    const wanted = document.getText() === base ? undefined : base;
    if (memory.get(memoryKey) !== wanted) memory.update(memoryKey, wanted);
  }
}
