import * as vscode from "vscode";
import { type Cell, CIRCLED, type Mark, SHADED, UNDECIDED } from "../../engine/grid";
import { cellsIn } from "../../language/analysis";
import { markFix, realignRow } from "../../language/fixes";
import { setContextKeys } from "../context-keys";
import { rangeOf } from "../game/editors";
import { type Games, LANGUAGE } from "../game/games";
import { reportFailure } from "../notices";

/** Lists the cells that the selections cover, and those that a bare cursor touches. */
function selectedCells(games: Games, { document, selections }: vscode.TextEditor): Cell[] {
  const source = document.languageId === LANGUAGE ? games.of(document).source : undefined;
  if (!source) return [];
  return selections.flatMap(({ start, end }) =>
    cellsIn(source, { start: document.offsetAt(start), end: document.offsetAt(end) }),
  );
}

/** Gives the selected cells this mark, or takes it off if they all have it. */
async function markSelection(games: Games, mark: Mark): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  const cells = editor ? selectedCells(games, editor) : [];
  if (!editor || cells.length === 0) return;
  const game = games.of(editor.document);
  await game.write("move", (source) => {
    const isMarked = cells.every((cell) => source.puzzle.marks[cell] === mark);
    return markFix(source, cells, isMarked ? UNDECIDED : mark).edits;
  });
}

/** Makes a bracket that is typed a mark that keeps the columns in line, whether it is typed on a selection or by hand. */
export function registerTyping(games: Games): vscode.Disposable {
  return vscode.Disposable.from(
    vscode.commands.registerCommand("hitori.shadeSelection", () => markSelection(games, SHADED).catch(reportFailure)),
    vscode.commands.registerCommand("hitori.circleSelection", () => markSelection(games, CIRCLED).catch(reportFailure)),
    // The key is set as soon as the cursor touches a cell, so that it is there before a quick selection and its bracket.
    vscode.window.onDidChangeTextEditorSelection(({ textEditor }) =>
      setContextKeys({ cellsSelected: selectedCells(games, textEditor).length > 0 }),
    ),
    vscode.languages.registerOnTypeFormattingEditProvider(
      LANGUAGE,
      {
        provideOnTypeFormattingEdits(document, position) {
          const { source } = games.of(document);
          const edits = source ? realignRow(source, document.offsetAt(position)) : [];
          return edits.map((edit) => new vscode.TextEdit(rangeOf(document, edit), edit.text));
        },
      },
      "]",
      ")",
    ),
  );
}
