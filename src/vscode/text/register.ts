import * as vscode from "vscode";
import { formatEdits } from "../../format/edit";
import { headerCompletions } from "../../language/headers";
import { type CellHover, hover } from "../../language/hover";
import { rangeOf } from "../game/editors";
import { type Games, LANGUAGE } from "../game/games";
import { Answers } from "./answers";
import { CODE_ACTION_KINDS, codeActions } from "./code-actions";
import { codeLenses } from "./code-lenses";
import { watchDecorations } from "./decorations";
import { diagnosticsOf } from "./problems";
import { registerTyping } from "./typing";

export function registerTextEditor(games: Games): vscode.Disposable {
  const { languages } = vscode;
  const answers = new Answers(games);
  const cellAt = (document: vscode.TextDocument, position: vscode.Position): CellHover | undefined => {
    const { source } = games.of(document);
    return source && hover(source, document.offsetAt(position));
  };
  return vscode.Disposable.from(
    answers.watch(),
    watchDecorations(games, answers),
    registerTyping(games),
    languages.registerCodeActionsProvider(LANGUAGE, codeActions(games), { providedCodeActionKinds: CODE_ACTION_KINDS }),
    languages.registerCodeLensProvider(LANGUAGE, codeLenses(games, answers)),
    languages.registerHoverProvider(LANGUAGE, {
      provideHover(document, position) {
        const found = cellAt(document, position);
        if (!found) return undefined;
        // VS Code gives a problem's message only on its first cell.
        const { analysis, verdict } = games.of(document);
        const faults = diagnosticsOf(analysis, verdict).filter(({ cells }) => cells?.includes(found.cell, 1));
        const texts = [...faults.map(({ message }) => message), found.text];
        return new vscode.Hover(
          texts.map((text) => new vscode.MarkdownString().appendText(text)),
          rangeOf(document, found.span),
        );
      },
    }),
    // Without this, VS Code lights up the same number all over the grid rather than its twins.
    languages.registerDocumentHighlightProvider(LANGUAGE, {
      provideDocumentHighlights(document, position) {
        const found = cellAt(document, position);
        return found
          ? [found.span, ...found.twins].map((span) => new vscode.DocumentHighlight(rangeOf(document, span)))
          : [];
      },
    }),
    languages.registerDocumentFormattingEditProvider(LANGUAGE, {
      provideDocumentFormattingEdits(document) {
        const game = games.of(document);
        // A draft saves itself, so Format on Save would realign it at every keystroke.
        const source = game.saving ? undefined : game.source;
        return source && formatEdits(source).map((edit) => new vscode.TextEdit(rangeOf(document, edit), edit.text));
      },
    }),
    languages.registerCompletionItemProvider(LANGUAGE, {
      provideCompletionItems: (document, position) =>
        headerCompletions(games.of(document).analysis, document.offsetAt(position)).map(({ key, detail }) =>
          Object.assign(new vscode.CompletionItem(key, vscode.CompletionItemKind.Property), {
            detail,
            insertText: `${key}: `,
          }),
        ),
    }),
  );
}
