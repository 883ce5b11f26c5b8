import * as vscode from "vscode";

import type { TextUpdate } from "../../play/edits";
import { SerialQueue } from "../../serial-queue";
import { workspaceEdit } from "./editors";

export { rangeOf, workspaceEdit } from "./editors";

const MOST_TRIES = 8;
const RETRY_MS = 25;

/** All writing to one document. Overlapping `applyEdit` calls fail, so each edit waits, and is built when its turn comes. */
export class DocumentWriter {
  /** What the document is changing by, while that is our doing. */
  applying: TextUpdate | undefined;
  private readonly queue = new SerialQueue();

  constructor(private readonly document: vscode.TextDocument) {}

  /** VS Code would let an edit into such a file, and refuse only to save it. */
  get readOnly(): boolean {
    return vscode.workspace.fs.isWritableFileSystem(this.document.uri.scheme) === false;
  }

  /** One undo step, for work that `afterEdits` is running. Returns what it built. */
  async writeNow(build: () => TextUpdate | undefined): Promise<TextUpdate | undefined> {
    for (let tries = 1; ; tries++) {
      const update = build();
      if (!update?.edits.length) return update;
      if (this.readOnly) throw new Error("This file is read-only.");
      if (await this.apply(update)) return update;
      if (tries === MOST_TRIES || this.document.isClosed) throw new Error("The file could not be changed.");
      // Typing or an outside change got in first, and news of it is on its way.
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS * tries));
    }
  }

  /** Runs once every edit asked for so far is made, and holds up later ones. */
  afterEdits<T>(work: () => T | PromiseLike<T>): Promise<T> {
    return this.queue.add(work);
  }

  private async apply(update: TextUpdate): Promise<boolean> {
    this.applying = update;
    try {
      return await vscode.workspace.applyEdit(workspaceEdit(this.document, update.edits));
    } finally {
      this.applying = undefined;
    }
  }
}
