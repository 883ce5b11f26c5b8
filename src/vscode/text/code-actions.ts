import * as vscode from "vscode";
import { cellName } from "../../engine/phrases";
import type { Repair } from "../../engine/repair/repair";
import type { Fix, Span } from "../../format/problem";
import { cellsIn, gridSpan } from "../../language/analysis";
import type { Diagnostic } from "../../language/diagnostics";
import { canSplit, fixesFor, markFixes, repairFix } from "../../language/fixes";
import { workspaceEdit } from "../game/document-writer";
import type { Game } from "../game/game";
import type { Games } from "../game/games";
import { diagnosticsOf, spanOrFirstLine } from "./problems";

const { QuickFix, RefactorRewrite } = vscode.CodeActionKind;
export const CODE_ACTION_KINDS = [QuickFix, RefactorRewrite];

/** Repairs that take longer are left to the Repair command, which shows progress. */
const PATIENCE_MS = 1500;
const MOST_DIAGNOSTICS_TO_FIX = 4;

export const START_COMMANDS = [
  { title: "Start blank", command: "hitori.newBlankPuzzle" },
  { title: "Generate a puzzle", command: "hitori.newPuzzle" },
  { title: "Import a puzzle", command: "hitori.importPuzzle" },
];

const overlap = (a: Span, b: Span): boolean => a.start <= b.end && b.start <= a.end;
const isUnsound = ({ code }: Diagnostic): boolean => code === "no-solution" || code === "multiple-solutions";

const distinct = (actions: readonly vscode.CodeAction[]): vscode.CodeAction[] =>
  actions.filter((action, index) => actions.findIndex(({ title }) => title === action.title) === index);

function quickRepairs({ verdictJobs }: Game): Promise<readonly Repair[]> {
  const timeUp = new Promise<Repair[]>((resolve) => setTimeout(resolve, PATIENCE_MS, []));
  return Promise.race([verdictJobs?.repairs().catch(() => []) ?? [], timeUp]);
}

export const codeActions = (games: Games): vscode.CodeActionProvider => ({
  async provideCodeActions(document, range, context) {
    const game = games.of(document);
    const { analysis, source } = game;
    const span = { start: document.offsetAt(range.start), end: document.offsetAt(range.end) };
    const command = (title: string, name: string, ...details: unknown[]): vscode.CodeAction =>
      Object.assign(new vscode.CodeAction(title, QuickFix), {
        command: { title, command: name, arguments: [document.uri, ...details] },
      });
    const edit = ({ title, edits }: Fix, kind: vscode.CodeActionKind, code?: string): vscode.CodeAction =>
      Object.assign(new vscode.CodeAction(title, kind), {
        edit: workspaceEdit(document, edits),
        diagnostics: context.diagnostics.filter((shown) => shown.code === code),
      });

    if (analysis.text.trim() === "") return START_COMMANDS.map(({ title, command: name }) => command(title, name));
    const here = diagnosticsOf(analysis, game.verdict).filter(
      (diagnostic) => !diagnostic.span || overlap(span, spanOrFirstLine(analysis.text, diagnostic)),
    );
    const actions = here
      .slice(0, MOST_DIAGNOSTICS_TO_FIX)
      .flatMap((diagnostic) => fixesFor(analysis, diagnostic).map((fix) => edit(fix, QuickFix, diagnostic.code)));

    if (canSplit(analysis)) actions.push(command(`Split into ${analysis.parts?.length} files`, "hitori.split"));
    if (!source) return distinct(actions);
    const unsound = here.find(isUnsound);
    if (unsound) {
      const repairs = await quickRepairs(game);
      if (game.analysis !== analysis) return [];
      actions.push(
        ...repairs.map((repair) => edit(repairFix(source, repair), QuickFix, unsound.code)),
        command("Preview repairs in the grid", "hitori.repair"),
      );
    }
    if (!overlap(span, gridSpan(source))) return distinct(actions);
    const cells = cellsIn(source, span);
    actions.push(
      command("Show the next hint", "hitori.explainHint"),
      command("Apply the next hint", "hitori.applyHint"),
    );
    if (cells.length === 1)
      actions.push(command(`Why? Explain ${cellName(source.puzzle.grid, cells[0])}`, "hitori.why", cells[0]));
    actions.push(...markFixes(source, cells).map((fix) => edit(fix, RefactorRewrite)));
    return distinct(actions);
  },
});
