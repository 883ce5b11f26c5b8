import * as vscode from "vscode";
import { type Cell, CIRCLED, cellsWhere, type Grid, type Mark, SHADED, UNDECIDED } from "../../engine/grid";
import type { SoFar } from "../../engine/setting/so-far";
import { shadedPart } from "../../engine/techniques/closed-wall";
import { adviceEmphasis } from "../../play/advice";
import { rangeOf } from "../game/document-writer";
import type { Game } from "../game/game";
import type { Games } from "../game/games";
import { settings } from "../settings";

const colour = (name: string): vscode.ThemeColor => new vscode.ThemeColor(`hitori.${name}`);
const filled = (background: string, foreground = "cellForeground"): vscode.DecorationRenderOptions => ({
  backgroundColor: colour(background),
  color: colour(foreground),
  borderRadius: "2px",
  // The grammar strikes shaded numbers through.
  textDecoration: "none",
});
const outlined = (name: string, style: string): vscode.DecorationRenderOptions => ({
  outlineColor: colour(name),
  outlineStyle: style,
  outlineWidth: "1px",
});

/** A cell takes the last style that applies to it. */
const STYLES = {
  forcedShaded: { backgroundColor: "rgba(128, 128, 128, 0.55)", borderRadius: "2px" },
  forcedCircled: { ...outlined("gridLine", "solid"), borderRadius: "1em" },
  harderShaded: { backgroundColor: "rgba(128, 128, 128, 0.3)", ...outlined("tentative", "dotted") },
  harderCircled: { ...outlined("tentative", "dotted"), borderRadius: "1em" },
  shaded: {
    ...filled("shadedBackground", "shadedForeground"),
    ...outlined("gridLine", "solid"),
  },
  // A squiggle is hard to see on a shaded cell.
  touching: {
    ...filled("shadedBackground", "shadedForeground"),
    ...outlined("matchForeground", "solid"),
    outlineWidth: "2px",
  },
  circled: { ...filled("circledBackground"), borderRadius: "1em" },
  ambiguous: outlined("tentative", "dashed"),
  overlay: { ...filled("tentative", "shadedForeground"), textDecoration: "line-through" },
  area: outlined("hintBackground", "solid"),
  tentativeShaded: filled("tentative", "shadedForeground"),
  tentativeCircled: { ...outlined("tentative", "solid"), borderRadius: "1em" },
  assumed: { ...outlined("circledRing", "dotted"), borderRadius: "1em" },
  wall: {
    ...filled("shadedBackground", "shadedForeground"),
    ...outlined("wall", "solid"),
    outlineWidth: "2px",
  },
  access: filled("accessBackground"),
  matches: { ...filled("cellBackground", "matchForeground"), fontWeight: "bold" },
  targets: { ...filled("hintBackground"), fontWeight: "bold" },
  mistakes: filled("mistakeBackground"),
} satisfies Record<string, vscode.DecorationRenderOptions>;
type Style = keyof typeof STYLES;

/** Rows this far out of view are decorated too, so that scrolling shows no gap. */
const MARGIN_LINES = 10;

function forcedCells(grid: Grid, { marks, forced }: SoFar): Partial<Record<Style, Cell[]>> {
  const harder = (mark: Mark): Cell[] => cellsWhere(grid, (cell) => forced[cell] === mark && marks[cell] !== mark);
  return {
    forcedShaded: cellsWhere(grid, (cell) => marks[cell] === SHADED),
    forcedCircled: cellsWhere(grid, (cell) => marks[cell] === CIRCLED),
    harderShaded: harder(SHADED),
    harderCircled: harder(CIRCLED),
  };
}

function styledCells(game: Game): Map<Cell, Style> {
  const { source, verdict } = game;
  const { overlay, advice } = game.state;
  if (!source) return new Map();
  const { grid, marks } = source.puzzle;
  const soFar = game.draftJobs.view.inText ? game.draftJobs.draft.soFar : null;
  const solution = overlay === null ? undefined : verdict?.solutions[overlay];
  const { tentative = [], walls, ...emphasis } = adviceEmphasis(grid, advice ?? undefined);
  const supposed = (wanted: Mark): Cell[] => tentative.filter(({ mark }) => mark === wanted).map(({ cell }) => cell);
  const cells: Partial<Record<Style, readonly Cell[]>> = {
    ...emphasis,
    ...(soFar && forcedCells(grid, soFar)),
    shaded: cellsWhere(grid, (cell) => marks[cell] === SHADED),
    touching: settings().hideViolations
      ? []
      : game.analysis.violations.flatMap(({ rule, cells }) => (rule === "adjacent-shaded" ? cells : [])),
    circled: cellsWhere(grid, (cell) => marks[cell] === CIRCLED),
    ambiguous: soFar ? [] : verdict?.ambiguous?.filter((cell) => marks[cell] === UNDECIDED),
    overlay: solution && cellsWhere(grid, (cell) => solution[cell] === SHADED),
    wall: walls?.flatMap(shadedPart).filter((cell) => marks[cell] === SHADED),
    tentativeShaded: supposed(SHADED),
    tentativeCircled: supposed(CIRCLED),
  };
  const styled = new Map<Cell, Style>();
  for (const style of Object.keys(STYLES) as Style[]) for (const cell of cells[style] ?? []) styled.set(cell, style);
  return styled;
}

/** Makes marks, hints and an overlaid solution look in the text as they do in the grid. */
export function watchDecorations(games: Games): vscode.Disposable {
  let types: Map<Style, vscode.TextEditorDecorationType> | undefined;
  let due = false;

  const paint = (editor: vscode.TextEditor, game: Game): void => {
    const { document, visibleRanges } = editor;
    types ??= new Map(
      Object.entries(STYLES).map(([style, options]) => [
        style as Style,
        vscode.window.createTextEditorDecorationType({
          ...options,
          rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
        }),
      ]),
    );
    const from = document.offsetAt(
      new vscode.Position(Math.max(0, (visibleRanges[0]?.start.line ?? 0) - MARGIN_LINES), 0),
    );
    const to = document.offsetAt(new vscode.Position((visibleRanges.at(-1)?.end.line ?? 0) + MARGIN_LINES, 0));
    const ranges = new Map([...types.keys()].map((style) => [style, [] as vscode.Range[]]));
    for (const [cell, style] of styledCells(game)) {
      const item = game.source?.cells[cell];
      if (item && item.start >= from && item.start <= to) ranges.get(style)?.push(rangeOf(document, item));
    }
    for (const [style, type] of types) editor.setDecorations(type, ranges.get(style) ?? []);
  };
  // In a turn of its own, and once for a burst of changes.
  const paintSoon = (): void => {
    if (due) return;
    due = true;
    setTimeout(() => {
      due = false;
      for (const editor of vscode.window.visibleTextEditors) {
        const game = games.at(editor.document.uri);
        if (game) paint(editor, game);
      }
    });
  };
  return vscode.Disposable.from(
    games.onDidChange(paintSoon),
    vscode.window.onDidChangeVisibleTextEditors(paintSoon),
    vscode.window.onDidChangeTextEditorVisibleRanges(paintSoon),
    new vscode.Disposable(() => types?.forEach((type) => void type.dispose())),
  );
}
