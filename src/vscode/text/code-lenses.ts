import * as vscode from "vscode";
import { describeVerdict, overlayAction } from "../../engine/reasoning/verdict";
import { gridSpan } from "../../language/analysis";
import type { Game } from "../game/game";
import type { Games } from "../game/games";
import { START_COMMANDS } from "./code-actions";

function commandsFor({
  analysis,
  source,
  verdict,
  draftJobs,
  state: { overlay },
}: Game): { title: string; command: string }[] {
  if (analysis.text.trim() === "") return START_COMMANDS;
  if (!source) return [];
  // A lens that came and went with each keystroke would make the rows jump.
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
    const top = document.positionAt(game.source ? gridSpan(game.source).start : 0);
    return commandsFor(game).map(
      (command) => new vscode.CodeLens(new vscode.Range(top, top), { ...command, arguments: [document.uri] }),
    );
  },
});
