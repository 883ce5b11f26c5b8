import * as vscode from "vscode";
import { MAX_BYTES } from "../../format/problem";
import { LANGUAGE } from "../game/games";

/** A grid that appears this soon after its document was emptied is what emptied it. */
const MOST_DELAY_MS = 5000;

/** VS Code empties an untitled document when it makes a custom editor for it. This class puts the text back. */
export class UntitledTexts {
  private readonly texts = new Map<string, { text: string; emptiedAt?: number }>();

  watch(): vscode.Disposable {
    vscode.workspace.textDocuments.forEach((document) => void this.remember(document));
    return vscode.Disposable.from(
      vscode.workspace.onDidOpenTextDocument((document) => this.remember(document)),
      vscode.workspace.onDidChangeTextDocument(({ document }) => this.remember(document)),
    );
  }

  /** Restores the language too, which VS Code drops along with the text. */
  async restore(document: vscode.TextDocument): Promise<void> {
    const { text = "", emptiedAt = -Infinity } = this.texts.get(document.uri.toString()) ?? {};
    if (document.getText() === "" && performance.now() - emptiedAt < MOST_DELAY_MS) {
      const edit = new vscode.WorkspaceEdit();
      edit.insert(document.uri, new vscode.Position(0, 0), text);
      await vscode.workspace.applyEdit(edit);
    }
    if (document.languageId !== LANGUAGE) await vscode.languages.setTextDocumentLanguage(document, LANGUAGE);
  }

  private remember(document: vscode.TextDocument): void {
    if (!document.isUntitled) return;
    const key = document.uri.toString();
    const length = document.offsetAt(new vscode.Position(document.lineCount, 0));
    const before = this.texts.get(key);
    if (length > MAX_BYTES) this.texts.delete(key);
    else if (length > 0) this.texts.set(key, { text: document.getText() });
    else if (before) before.emptiedAt ??= performance.now();
  }
}
