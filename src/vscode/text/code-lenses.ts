import * as vscode from "vscode";
import { describeVerdict, overlayAction } from "../../engine/reasoning/verdict";
import { rowsOfText } from "../../language/rows";
import type { Game } from "../game/game";
import type { Games } from "../game/games";
import { START_COMMANDS } from "./code-actions";
import { rulerLineAbove } from "./decorations";

function commandsFor({
  analysis,
  source,
  verdict,
  draftJobs,
  state: { overlay },
}: Game): { title: string; command: string }[] {
  if (analysis.text.trim() === "") return START_COMMANDS;
  // A lens that came and went with each keystroke would make the rows jump.
  if (!source) return [{ title: "Not a puzzle yet", command: "editor.action.marker.next" }];
  if (!verdict) return [{ title: "Solving…", command: "" }];
  const { length } = verdict.solutions;
  const { inText } = draftJobs.view;
  return [
    { title: describeVerdict(verdict), command: length === 1 ? "hitori.grade" : "hitori.repair" },
    ...(length === 1 ? [] : [{ title: "Repair", command: "hitori.repair" }]),
    ...(length === 0 ? [] : [{ title: overlayAction(length, overlay), command: "hitori.showSolution" }]),
    ...(length === 2 || inText
      ? [{ title: `${inText ? "Hide" : "Show"} what is forced`, command: "hitori.showForced" }]
      : []),
  ];
}

export const codeLenses = (games: Games): vscode.CodeLensProvider => ({
  onDidChangeCodeLenses: (listener) =>
    games.onDidChange(
      ({ document }) => vscode.window.visibleTextEditors.some((editor) => editor.document === document) && listener(),
    ),
  provideCodeLenses(document) {
    const game = games.of(document);
    const rows = rowsOfText(game.analysis);
    const line = rows.length > 0 ? (rulerLineAbove(document, rows) ?? document.positionAt(rows[0][0].start).line) : 0;
    const top = new vscode.Position(line, 0);
    return commandsFor(game).map(
      (command) => new vscode.CodeLens(new vscode.Range(top, top), { ...command, arguments: [document.uri] }),
    );
  },
});
