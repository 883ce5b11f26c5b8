import * as vscode from "vscode";
import { describeVerdict, overlayAction } from "../../engine/reasoning/verdict";
import { rowsOfText } from "../../language/rows";
import type { Advice } from "../../play/advice";
import type { Game } from "../game/game";
import type { Games } from "../game/games";
import { type Answer, type Answers, moveOf } from "./answers";
import { START_COMMANDS } from "./code-actions";
import { rulerLineAbove } from "./decorations";

/** Most lenses have no argument, since VS Code forgets it as soon as it asks for new lenses, and a click then fails. */
type Lens = readonly [title: string, command: string, file?: vscode.Uri] | false | undefined;

/** These kinds of advice list items that each have several steps. */
const ITEM_NAMES: Partial<Record<Advice["kind"], string>> = {
  moves: "move",
  report: "deduction",
  continuations: "choice",
};

/** The lenses that step come first and do not change, so that they stay under the pointer. */
function answerLenses(answer: Answer): Lens[] {
  const { advice, frames, at, items, item } = answer;
  const move = moveOf(answer);
  const hasSteps = frames.length + items.length > 1;
  const hasChoices = items.length > 1 && advice.kind in ITEM_NAMES;
  const close: Lens = ["Close (Esc)", "hitori.dismissAdvice"];
  if (item === undefined) return [["Show the steps (Tab)", "hitori.nextStep"], close];
  return [
    hasSteps && ["Back", "hitori.previousStep"],
    hasSteps && ["Next (Tab)", "hitori.nextStep"],
    hasChoices && [`Previous ${ITEM_NAMES[advice.kind]}`, "hitori.previousChoice"],
    hasChoices && [`Next ${ITEM_NAMES[advice.kind]}`, "hitori.nextChoice"],
    move && [`${move.title} (Enter)`, "hitori.acceptAdvice"],
    close,
    (frames[at].inner || advice.kind === "mistakes") && ["Why?", "hitori.explainStep"],
  ];
}

/** There is always a lens, since one that came and went with each keystroke would make the rows jump. */
function verdictLenses({ document, analysis, source, verdict, draftJobs, state }: Game): Lens[] {
  if (analysis.text.trim() === "") return START_COMMANDS.map(({ title, command }) => [title, command, document.uri]);
  if (!source) return [["Not a puzzle yet", "editor.action.marker.next"]];
  if (!verdict) return [["Solving…", ""]];
  const { length } = verdict.solutions;
  const { inText } = draftJobs.view;
  return [
    [describeVerdict(verdict), length === 1 ? "hitori.grade" : "hitori.repair"],
    length === 1 ? ["Hint", "hitori.hint"] : ["Repair", "hitori.repair"],
    length === 1 && ["Check", "hitori.check"],
    length > 0 && [overlayAction(length, state.overlay), "hitori.showSolution"],
    (length === 2 || inText) && [`${inText ? "Hide" : "Show"} what is forced`, "hitori.showForced"],
  ];
}

function lensesOf(game: Game, answers: Answers): vscode.CodeLens[] {
  const { document, analysis } = game;
  const answer = answers.of(game);
  const rows = rowsOfText(analysis);
  const line = rows.length > 0 ? (rulerLineAbove(document, rows) ?? document.positionAt(rows[0][0].start).line) : 0;
  return (answer ? answerLenses(answer) : verdictLenses(game)).flatMap((lens) => {
    if (!lens) return [];
    const [title, command, file] = lens;
    return new vscode.CodeLens(new vscode.Range(line, 0, line, 0), { title, command, arguments: file && [file] });
  });
}

/** One line above the grid has the verdict, or the controls of the answer while there is one. */
export function codeLenses(games: Games, answers: Answers): vscode.CodeLensProvider {
  let announced = "";
  // Each announcement makes VS Code wait anew before it asks, so only a real change is announced.
  const announceChange = (listener: () => unknown): void => {
    const inView = vscode.window.visibleTextEditors.flatMap(({ document }) => games.at(document.uri) ?? []);
    const titles = inView.flatMap((game) => lensesOf(game, answers).map(({ command }) => command?.title)).join();
    if (titles !== announced) listener();
    announced = titles;
  };
  return {
    onDidChangeCodeLenses: (listener) =>
      vscode.Disposable.from(
        answers.onDidChange(() => announceChange(listener)),
        games.onDidChange(() => announceChange(listener)),
      ),
    provideCodeLenses: (document) => lensesOf(games.of(document), answers),
  };
}
