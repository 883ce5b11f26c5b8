import * as vscode from "vscode";
import { formatEdits } from "../../format/edit";
import { headerCompletions } from "../../language/completion";
import { hover } from "../../language/hover";
import { rangeOf } from "../game/document-writer";
import { type Games, LANGUAGE } from "../game/games";
import { CODE_ACTION_KINDS, codeActions } from "./code-actions";
import { codeLenses } from "./code-lenses";

export function registerProviders(games: Games): vscode.Disposable {
  const { languages } = vscode;
  const cellAt = (document: vscode.TextDocument, position: vscode.Position): ReturnType<typeof hover> => {
    const { source } = games.of(document);
    return source && hover(source, document.offsetAt(position));
  };
  return vscode.Disposable.from(
    languages.registerCodeActionsProvider(LANGUAGE, codeActions(games), { providedCodeActionKinds: CODE_ACTION_KINDS }),
    languages.registerCodeLensProvider(LANGUAGE, codeLenses(games)),
    languages.registerHoverProvider(LANGUAGE, {
      provideHover(document, position) {
        const found = cellAt(document, position);
        return (
          found && new vscode.Hover(new vscode.MarkdownString().appendText(found.text), rangeOf(document, found.span))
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
        // With Format on Save, a draft would be realigned at every keystroke.
        const source = game.file.saving ? undefined : game.source;
        return source && formatEdits(source).map((edit) => new vscode.TextEdit(rangeOf(document, edit), edit.text));
      },
    }),
    languages.registerCompletionItemProvider(LANGUAGE, {
      provideCompletionItems: (document, position) =>
        headerCompletions(games.of(document).analysis.text, document.offsetAt(position)).map(({ key, detail }) =>
          Object.assign(new vscode.CompletionItem(key, vscode.CompletionItemKind.Property), {
            detail,
            insertText: `${key}: `,
          }),
        ),
    }),
  );
}
