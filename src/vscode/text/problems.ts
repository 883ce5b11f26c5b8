import * as vscode from "vscode";
import { cellName } from "../../engine/phrases";
import type { Verdict } from "../../engine/reasoning/verdict";
import { locator, type Span } from "../../format/problem";
import type { Analysis } from "../../language/analysis";
import { type Diagnostic, diagnose } from "../../language/diagnostics";
import { tabsOf } from "../game/editors";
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

/** The squiggles, and the Problems panel. A file shows its editor's problems while it has one, and else those on disk. */
export class Problems {
  private readonly collection = vscode.languages.createDiagnosticCollection("hitori");
  /** For each file at fault in a checked folder. */
  private readonly onDisk = new Map<string, vscode.Diagnostic[]>();
  /** VS Code may keep a document open long after its tab has closed or its file has gone. */
  private readonly lingering = new WeakSet<Game>();
  private readonly shown = new WeakMap<Game, readonly unknown[]>();

  constructor(private readonly games: Games) {}

  watch(): vscode.Disposable {
    return vscode.Disposable.from(
      this.collection,
      this.games.onDidChange(({ document }) => this.show(document.uri)),
      this.games.onDidClose(({ document }) => this.show(document.uri)),
      vscode.window.tabGroups.onDidChangeTabs(({ opened, closed }) => {
        for (const { input } of [...opened, ...closed])
          if (input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom)
            this.followTabs(input.uri);
      }),
    );
  }

  /** What a checked file holds on disk. Undefined if it is sound, or gone. */
  setOnDisk(file: vscode.Uri, faulty: { analysis: Analysis; verdict?: Verdict } | undefined): void {
    if (faulty) this.onDisk.set(`${file}`, converted(file, faulty.analysis, faulty.verdict));
    else this.onDisk.delete(`${file}`);
    this.followTabs(file);
  }

  private followTabs(uri: vscode.Uri): void {
    const game = this.games.at(uri);
    if (game && tabsOf(uri).length === 0) this.lingering.add(game);
    else if (game) this.lingering.delete(game);
    this.show(uri);
  }

  private show(uri: vscode.Uri): void {
    if (HISTORY_SCHEMES.includes(uri.scheme)) return;
    const game = this.games.at(uri);
    if (!game || this.lingering.has(game)) {
      if (game) this.shown.delete(game);
      const diagnostics = this.onDisk.get(`${uri}`);
      if (diagnostics?.length) this.collection.set(uri, diagnostics);
      else if (this.collection.has(uri)) this.collection.delete(uri);
      return;
    }
    const { analysis, verdict } = game;
    const inputs = [analysis, verdict, settings()];
    if (this.shown.get(game)?.every((input, index) => input === inputs[index])) return;
    this.shown.set(game, inputs);
    this.collection.set(uri, converted(uri, analysis, verdict));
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
