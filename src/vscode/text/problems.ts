import * as vscode from "vscode";
import { cellName } from "../../engine/phrases";
import type { Verdict } from "../../engine/reasoning/verdict";
import { locator, type Span } from "../../format/problem";
import { type Analysis, cellsIn } from "../../language/analysis";
import { type Diagnostic, diagnose } from "../../language/diagnostics";
import { openGrid, openText, rangeOf, tabsOf } from "../game/editors";
import type { Game } from "../game/game";
import type { Games } from "../game/games";
import { reportFailure } from "../notices";
import { settings } from "../settings";
import { isUnder, unlessMissing } from "../storage/files";

/** VS Code shows no more than this for one file. */
const MOST_DIAGNOSTICS = 1000;
const MOST_RELATED = 20;
/** Old versions in a diff are not the user's to mend. */
const HISTORY_SCHEMES = ["git", "gitlens", "pr", "review", "vscode-local-history"];
const REVEAL_PROBLEM = "hitori.revealProblem";

export function diagnosticsOf(analysis: Analysis, verdict: Verdict | null | undefined): Diagnostic[] {
  return diagnose(
    { ...analysis, violations: settings().hideViolations ? [] : analysis.violations.slice(0, MOST_DIAGNOSTICS) },
    verdict ?? undefined,
  ).slice(0, MOST_DIAGNOSTICS);
}

/** A diagnostic that has no place of its own is shown on the first line. */
const spanOrFirstLine = (text: string, { span }: Diagnostic): Span =>
  span ?? { start: 0, end: text.slice(0, 1000).search(/[\r\n]|$/) };

/** Keeps the Problems panel true. A file shows its editor's problems while it has an editor, and else those on disk. */
export class Problems {
  private readonly collection = vscode.languages.createDiagnosticCollection("hitori");
  /** This has an entry for each file at fault in a checked folder. */
  private readonly onDisk = new Map<string, vscode.Diagnostic[]>();
  /** VS Code may keep a document open long after its tab has closed. */
  private readonly withoutTab = new WeakSet<Game>();
  /** A document whose file is gone has no problems until it is edited again, so this keeps the text that it had. */
  private readonly deleted = new WeakMap<Game, string>();
  private readonly shown = new WeakMap<Game, readonly unknown[]>();
  private worksInText = false;

  constructor(private readonly games: Games) {}

  watch(): vscode.Disposable {
    const { workspace, window } = vscode;
    const disk = workspace.createFileSystemWatcher("**/*", false, true, false);
    const followDisk = (uri: vscode.Uri): void => void this.followDisk(uri).catch(reportFailure);
    return vscode.Disposable.from(
      this.collection,
      disk,
      disk.onDidCreate(followDisk),
      disk.onDidDelete(followDisk),
      workspace.onDidDeleteFiles(({ files }) => files.forEach(followDisk)),
      this.games.onDidChange(({ document }) => this.show(document.uri)),
      this.games.onDidClose(({ document }) => this.show(document.uri)),
      window.tabGroups.onDidChangeTabs(({ opened, closed }) => {
        for (const { input } of [...opened, ...closed])
          if (input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom)
            this.followTabs(input.uri);
        if (this.games.active()) this.worksInText = isText(window.tabGroups.activeTabGroup.activeTab);
      }),
      vscode.commands.registerCommand(REVEAL_PROBLEM, (address: string, offset: number) =>
        this.reveal(vscode.Uri.parse(address), offset).catch(reportFailure),
      ),
    );
  }

  /** Records what a checked file holds on disk. `faulty` is undefined if the file is sound, or gone. */
  setOnDisk(file: vscode.Uri, faulty: { analysis: Analysis; verdict?: Verdict } | undefined): void {
    if (faulty) this.onDisk.set(`${file}`, toVsCode(file, faulty.analysis, faulty.verdict));
    else this.onDisk.delete(`${file}`);
    this.followTabs(file);
  }

  /** Goes to a problem in the file's editor that is in view. With none open, it uses the kind of editor last used. */
  private async reveal(uri: vscode.Uri, offset: number): Promise<void> {
    const nearness = ({ isActive, group }: vscode.Tab): number => 2 * Number(isActive) + Number(group.isActive);
    const [tab] = tabsOf(uri).sort((a, b) => nearness(b) - nearness(a));
    const game = this.games.of(await vscode.workspace.openTextDocument(uri));
    const place = { start: offset, end: offset };
    const [cell] = game.source ? cellsIn(game.source, place) : [];
    const viewColumn = tab?.group.viewColumn;
    if (cell === undefined || (tab ? isText(tab) : this.worksInText))
      return void (await openText(uri, { viewColumn, selection: rangeOf(game.document, place) }));
    await openGrid(uri, { viewColumn });
    for (const grid of game.grids) grid.send({ type: "reveal", cell });
  }

  /** A folder that is deleted gives one event, and none for its files. */
  private async followDisk(changed: vscode.Uri): Promise<void> {
    for (const { uri, languageId } of vscode.workspace.textDocuments) {
      const game = languageId === "hitori" && isUnder(uri, changed) && this.games.at(uri);
      if (!game) continue;
      if (await unlessMissing(vscode.workspace.fs.stat(uri))) this.deleted.delete(game);
      else this.deleted.set(game, game.analysis.text);
      this.show(uri);
    }
  }

  private followTabs(uri: vscode.Uri): void {
    const game = this.games.at(uri);
    if (game && tabsOf(uri).length === 0) this.withoutTab.add(game);
    else if (game) this.withoutTab.delete(game);
    this.show(uri);
  }

  private show(uri: vscode.Uri): void {
    if (HISTORY_SCHEMES.includes(uri.scheme)) return;
    const game = this.games.at(uri);
    if (game && this.deleted.get(game) !== game.analysis.text) this.deleted.delete(game);
    if (!game || this.withoutTab.has(game) || this.deleted.has(game)) {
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
    this.collection.set(uri, toVsCode(uri, analysis, verdict));
  }
}

const isText = (tab: vscode.Tab | undefined): boolean => tab?.input instanceof vscode.TabInputText;

function toVsCode(uri: vscode.Uri, analysis: Analysis, verdict: Verdict | null | undefined): vscode.Diagnostic[] {
  const { text, source } = analysis;
  const diagnostics = diagnosticsOf(analysis, verdict);
  const locate = locator(diagnostics.some(({ span }) => span) ? text : "");
  const position = (offset: number): vscode.Position => {
    const { line, col } = locate(offset);
    return new vscode.Position(line - 1, col - 1);
  };
  const range = ({ start, end }: Span): vscode.Range => new vscode.Range(position(start), position(end));
  const { Error: error, Warning: warning, Information } = vscode.DiagnosticSeverity;
  return diagnostics.map((diagnostic) => {
    const { code, severity, suggestion, message, cells = [] } = diagnostic;
    const span = spanOrFirstLine(text, diagnostic);
    const level = suggestion ? Information : { error, warning }[severity];
    // A click on the problem's row opens the file's default editor, and tells a grid nothing of the cell.
    const query = encodeURIComponent(JSON.stringify([`${uri}`, span.start]));
    return Object.assign(new vscode.Diagnostic(range(span), message, level), {
      code: { value: code, target: vscode.Uri.from({ scheme: "command", path: REVEAL_PROBLEM, query }) },
      source: "hitori",
      relatedInformation:
        source &&
        cells
          .slice(1, 1 + MOST_RELATED)
          .map(
            (cell) =>
              new vscode.DiagnosticRelatedInformation(
                new vscode.Location(uri, range(source.cells[cell])),
                cellName(source.puzzle.grid, cell),
              ),
          ),
    });
  });
}
