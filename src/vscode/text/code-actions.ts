import * as vscode from "vscode";
import type { Cell } from "../../engine/grid";
import { cellName } from "../../engine/phrases";
import type { Repair } from "../../engine/repair/repair";
import type { Fix, Span } from "../../format/problem";
import type { Source } from "../../format/read";
import { cellsIn, gridSpan } from "../../language/analysis";
import type { Diagnostic } from "../../language/diagnostics";
import { canSplit, fixesFor, markFixes, repairFix } from "../../language/fixes";
import { workspaceEdit } from "../game/editors";
import type { Game } from "../game/game";
import type { Games } from "../game/games";
import { diagnosticsOf } from "./problems";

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

function commandAction({ document }: Game, title: string, command: string, ...details: unknown[]): vscode.CodeAction {
  return Object.assign(new vscode.CodeAction(title, QuickFix), {
    command: { title, command, arguments: [document.uri, ...details] },
  });
}

function editAction({ document }: Game, { title, edits }: Fix, kind = QuickFix): vscode.CodeAction {
  return Object.assign(new vscode.CodeAction(title, kind), { edit: workspaceEdit(document, edits) });
}

/** A problem can be fixed from any of its cells, not only from the one that has its range. */
async function problemActions(game: Game, span: Span, cells: readonly Cell[]): Promise<vscode.CodeAction[]> {
  const { analysis, source } = game;
  const selected = new Set(cells);
  const here = diagnosticsOf(analysis, game.verdict).filter(
    (fault) => !fault.span || overlap(span, fault.span) || fault.cells?.some((cell) => selected.has(cell)),
  );
  const actions = here
    .slice(0, MOST_DIAGNOSTICS_TO_FIX)
    .flatMap((diagnostic) => fixesFor(analysis, diagnostic, cells))
    .map((fix) => editAction(game, fix));
  if (canSplit(analysis))
    actions.push(commandAction(game, `Split into ${analysis.parts?.length} files`, "hitori.split"));
  if (!source || !here.some(isUnsound)) return actions;
  const repairs = (await quickRepairs(game)).map((repair) => editAction(game, repairFix(source, repair)));
  return [...actions, ...repairs, commandAction(game, "Look through the repairs", "hitori.repair")];
}

function playActions(game: Game, source: Source, cells: readonly Cell[]): vscode.CodeAction[] {
  const why = (cell: Cell): vscode.CodeAction =>
    commandAction(game, `Why? Explain ${cellName(source.puzzle.grid, cell)}`, "hitori.why", cell);
  return [
    commandAction(game, "Show the next hint", "hitori.explainHint"),
    commandAction(game, "Apply the next hint", "hitori.applyHint"),
    ...(cells.length === 1 ? cells.map(why) : []),
    ...markFixes(source, cells).map((fix) => editAction(game, fix, RefactorRewrite)),
  ];
}

export const codeActions = (games: Games): vscode.CodeActionProvider => ({
  async provideCodeActions(document, range) {
    const game = games.of(document);
    const { analysis, source } = game;
    if (analysis.text.trim() === "")
      return START_COMMANDS.map(({ title, command }) => commandAction(game, title, command));
    const span = { start: document.offsetAt(range.start), end: document.offsetAt(range.end) };
    const cells = source ? cellsIn(source, span) : [];
    const actions = await problemActions(game, span, cells);
    if (game.analysis !== analysis) return [];
    if (source && overlap(span, gridSpan(source))) actions.push(...playActions(game, source, cells));
    return distinct(actions);
  },
});
