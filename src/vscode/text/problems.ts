import * as vscode from "vscode";
import { cellName } from "../../engine/phrases";
import type { Verdict } from "../../engine/verdict";
import { locator, type Span } from "../../format/problem";
import type { Analysis } from "../../language/analysis";
import { type Diagnostic, diagnose } from "../../language/diagnostics";
import type { Game } from "../game/game";
import type { Games } from "../game/games";
import { settings } from "../settings";

/** VS Code shows no more than this for one file. */
const MOST_DIAGNOSTICS = 1000;
/** Old versions in a diff are not the user's to mend. */
const HISTORY_SCHEMES = ["git", "gitlens", "pr", "review", "vscode-local-history"];

export function diagnosticsOf(analysis: Analysis, verdict: Verdict | null | undefined): Diagnostic[] {
  return diagnose(
    { ...analysis, violations: settings().hideViolations ? [] : analysis.violations.slice(0, MOST_DIAGNOSTICS) },
    verdict ?? undefined,
  ).slice(0, MOST_DIAGNOSTICS);
}

/** What has no place of its own is shown on the first line. */
export const spanOrFirstLine = (text: string, { span }: Diagnostic): Span =>
  span ?? { start: 0, end: text.slice(0, 1000).search(/[\r\n]|$/) };

/** The squiggles, and the Problems panel. */
export class Problems {
  private readonly collection = vscode.languages.createDiagnosticCollection("hitori");
  /** Files from a workspace check. Their problems outlast their editors. */
  private readonly kept = new Set<string>();
  private readonly shown = new WeakMap<Game, readonly unknown[]>();

  constructor(private readonly games: Games) {}

  watch(): vscode.Disposable {
    const forget = (uri: vscode.Uri): void => {
      this.kept.delete(uri.toString());
      this.collection.delete(uri);
    };
    return vscode.Disposable.from(
      this.collection,
      this.games.onDidChange((game) => this.show(game)),
      this.games.onDidClose(
        ({ document }) => (this.kept.has(document.uri.toString()) && !document.isDirty) || forget(document.uri),
      ),
      vscode.workspace.onDidDeleteFiles(({ files }) => files.forEach(forget)),
      vscode.workspace.onDidRenameFiles(({ files }) => files.map(({ oldUri }) => forget(oldUri))),
    );
  }

  /** Returns how many problems the file has. */
  keep(file: vscode.Uri, analysis: Analysis, verdict: Verdict | undefined): number {
    this.kept.add(file.toString());
    const diagnostics = converted(file, analysis, verdict);
    if (!this.games.at(file)) this.collection.set(file, diagnostics);
    return diagnostics.length;
  }

  private show(game: Game): void {
    const { document, analysis, verdict } = game;
    const inputs = [analysis, verdict, settings()];
    if (
      HISTORY_SCHEMES.includes(document.uri.scheme) ||
      this.shown.get(game)?.every((input, index) => input === inputs[index])
    )
      return;
    this.shown.set(game, inputs);
    this.collection.set(document.uri, converted(document.uri, analysis, verdict));
  }
}

function converted(uri: vscode.Uri, analysis: Analysis, verdict: Verdict | null | undefined): vscode.Diagnostic[] {
  const { text, source } = analysis;
  const diagnostics = diagnosticsOf(analysis, verdict);
  const locate = locator(diagnostics.some(({ span }) => span) ? text : "");
  const position = (offset: number): vscode.Position => {
    const { line, col } = locate(offset);
    return new vscode.Position(line - 1, col - 1);
  };
  const range = ({ start, end }: Span): vscode.Range => new vscode.Range(position(start), position(end));
  return diagnostics.map((diagnostic) => {
    const { code, severity, message, related = [] } = diagnostic;
    const level = severity === "error" ? vscode.DiagnosticSeverity.Error : vscode.DiagnosticSeverity.Warning;
    return Object.assign(new vscode.Diagnostic(range(spanOrFirstLine(text, diagnostic)), message, level), {
      code,
      source: "hitori",
      relatedInformation:
        source &&
        related.map(
          (cell) =>
            new vscode.DiagnosticRelatedInformation(
              new vscode.Location(uri, range(source.cells[cell])),
              cellName(source.puzzle.grid, cell),
            ),
        ),
    });
  });
}
