import * as vscode from "vscode";
import { type Cell, SHADED, UNDECIDED } from "../../engine/grid";
import type { Span } from "../../format/problem";
import { type CellOfText, rowsOfText } from "../../language/rows";
import { rangeOf } from "../game/editors";
import type { Game } from "../game/game";
import type { Games } from "../game/games";
import { styleOf, type TextLook, themeColour } from "./cell-styles";
import { diagnosticsOf } from "./problems";

type Rows = readonly (readonly CellOfText[])[];
type Decorate = (type: vscode.DecorationRenderOptions, where: vscode.Range | vscode.DecorationOptions) => void;

/** Rows this far out of view are decorated too, so that scrolling shows no gap. */
const MARGIN_LINES = 10;
/** VS Code puts the light bulb over the first characters of a row, so the ruler begins with this many spaces. */
const LIGHT_BULB_COLUMNS = 3;
/** A draft that differs in more cells than this, and in most of the grid, is unfinished rather than at fault there. */
const MOST_AMBIGUOUS = 20;
const RULER_COLOUR = new vscode.ThemeColor("editorLineNumber.foreground");

/** The API has no field for where an attachment stands, but passes on the CSS that follows a `textDecoration`. */
const floating = (css: string): string => `none; position: absolute; white-space: pre; pointer-events: none; ${css}`;

/** Gives the line above the first row if it is empty, since the column ruler stands there. */
export function rulerLineAbove(document: vscode.TextDocument, rows: Rows): number | undefined {
  const above = document.positionAt(rows[0][0].start).line - 1;
  return above >= 0 && document.lineAt(above).isEmptyOrWhitespace ? above : undefined;
}

function drawRulers({ document, selection }: vscode.TextEditor, rows: Rows, decorate: Decorate): void {
  const width = LIGHT_BULB_COLUMNS + `r${rows.length}`.length;
  rows.forEach(([first], index) => {
    const lineStart = document.positionAt(first.start).with({ character: 0 });
    const contentText = `r${index + 1}`.padStart(width, "\u00a0");
    decorate(
      { after: { color: RULER_COLOUR, margin: "0 1ch 0 0", fontWeight: "normal" } },
      { range: new vscode.Range(lineStart, lineStart), renderOptions: { after: { contentText } } },
    );
  });
  const isAbove = rulerLineAbove(document, rows) !== undefined;
  const below = document.positionAt(rows[rows.length - 1][0].start).line + 1;
  const isFreeBelow = below === document.lineCount || document.lineAt(below).isEmptyOrWhitespace;
  // Under the cursor, the ruler would pass for a suggestion of the next row.
  if (!isAbove && (!isFreeBelow || selection.active.line === below)) return;
  const place = `top: ${isAbove ? -100 : 100}%; font-size: 80%; font-weight: normal; transform: translateX(-50%)`;
  (isAbove ? rows[0] : rows[rows.length - 1]).forEach(({ start, end }, col) => {
    const middle = document.positionAt(Math.floor((start + end) / 2));
    // The type is smaller than the text's, so half a character of the text is 0.625 of its own.
    const margin = `0 0 0 ${((end - start) % 2) * 0.625}ch`;
    decorate(
      { before: { color: RULER_COLOUR, textDecoration: floating(place), margin } },
      { range: new vscode.Range(middle, middle), renderOptions: { before: { contentText: `c${col + 1}` } } },
    );
  });
}

/** Gives what is drawn in place of a cell's own mark: what a draft forces, or an overlaid solution. */
function looksOf({ source, verdict, draftJobs, state: { overlay } }: Game): Map<Cell, TextLook> {
  const looks = new Map<Cell, TextLook>();
  if (!source) return looks;
  const soFar = draftJobs.view.inText ? draftJobs.draft.soFar : null;
  soFar?.forced.forEach((mark, cell) => {
    if (mark !== UNDECIDED && source.puzzle.marks[cell] === UNDECIDED)
      looks.set(cell, { mark, roles: soFar.marks[cell] === mark ? [] : ["harder"] });
  });
  verdict?.solutions[overlay ?? -1]?.forEach((mark, cell) => {
    if (mark === SHADED) looks.set(cell, { mark, roles: ["ghost"] });
  });
  return looks;
}

/** A bare number takes the spaces that its brackets would, so that it has the shape of a marked cell. */
function boxOf(text: string, { start, end, mark }: CellOfText): Span {
  const room = (offset: number): number => Number(mark === UNDECIDED && text[offset] === " ");
  return { start: start - room(start - 1), end: end + room(end) };
}

/** A diagnostic has one range, so VS Code squiggles only the first cell of a fault. These are the other cells. */
function unsquiggledCells({ analysis, verdict, source }: Game): Map<Cell, "error" | "warning"> {
  const diagnostics = diagnosticsOf(analysis, verdict);
  const most = Math.max(MOST_AMBIGUOUS, (source?.cells.length ?? 0) / 2);
  const found = new Map<Cell, "error" | "warning">();
  for (const { severity, cells = [] } of diagnostics.toReversed())
    if (severity === "error" || cells.length <= most) for (const cell of cells) found.set(cell, severity);
  for (const { severity, cells = [] } of diagnostics) if (found.get(cells[0]) === severity) found.delete(cells[0]);
  return found;
}

/** This is the wave of VS Code's own squiggles, used as a mask so that it can take the theme's colour. */
const WAVE = `url("data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" width="6" height="3"><path d="M-1.5 2.5 0 .5 3 2.5 6 .5 7.5 2.5" fill="none" stroke="#000" stroke-width="1.2"/></svg>',
)}")`;

function squiggle(severity: "error" | "warning", characters: number): vscode.DecorationRenderOptions {
  const colour = themeColour(severity === "error" ? "editorError.foreground" : "editorWarning.foreground");
  const css = `bottom: 0; height: 3px; width: ${characters}ch; background: ${colour}; mask: ${WAVE} repeat-x`;
  return { before: { contentText: "", textDecoration: floating(css) } };
}

function drawCells(editor: vscode.TextEditor, game: Game, rows: Rows, decorate: Decorate): void {
  const { document, visibleRanges } = editor;
  const from = document.offsetAt(
    new vscode.Position(Math.max(0, (visibleRanges[0]?.start.line ?? 0) - MARGIN_LINES), 0),
  );
  const to = document.offsetAt(new vscode.Position((visibleRanges.at(-1)?.end.line ?? 0) + MARGIN_LINES, 0));
  const looks = looksOf(game);
  const squiggles = unsquiggledCells(game);
  rows.flat().forEach((item, cell) => {
    if (item.start < from || item.start > to) return;
    const look = looks.get(cell) ?? (item.mark === UNDECIDED ? undefined : { mark: item.mark, roles: [] });
    const severity = squiggles.get(cell);
    if (severity) decorate(squiggle(severity, Math.max(1, item.end - item.start)), rangeOf(document, item));
    // The grammar strikes shaded numbers through, for the places that have no decorations.
    if (look)
      decorate({ ...styleOf(look), textDecoration: "none" }, rangeOf(document, boxOf(game.analysis.text, item)));
  });
}

/** Draws on the text of each puzzle in view: the rulers, the marks, and the squiggles that VS Code leaves out. */
export function watchDecorations(games: Games): vscode.Disposable {
  const types = new Map<string, vscode.TextEditorDecorationType>();
  const typesInUse = new WeakMap<vscode.TextEditor, vscode.TextEditorDecorationType[]>();
  let due = false;

  const typeOf = (options: vscode.DecorationRenderOptions): vscode.TextEditorDecorationType => {
    const key = JSON.stringify(options);
    const rangeBehavior = vscode.DecorationRangeBehavior.ClosedClosed;
    const type = types.get(key) ?? vscode.window.createTextEditorDecorationType({ ...options, rangeBehavior });
    types.set(key, type);
    return type;
  };
  const paint = (editor: vscode.TextEditor): void => {
    const places = new Map<vscode.TextEditorDecorationType, vscode.DecorationOptions[]>();
    const decorate: Decorate = (options, where) => {
      const type = typeOf(options);
      if (!places.has(type)) places.set(type, []);
      places.get(type)?.push(where instanceof vscode.Range ? { range: where } : where);
    };
    const game = games.at(editor.document.uri);
    const rows = game ? rowsOfText(game.analysis) : [];
    if (game && rows.length > 0) {
      drawRulers(editor, rows, decorate);
      drawCells(editor, game, rows, decorate);
    }
    for (const type of new Set([...(typesInUse.get(editor) ?? []), ...places.keys()]))
      editor.setDecorations(type, places.get(type) ?? []);
    typesInUse.set(editor, [...places.keys()]);
  };
  // A burst of changes is painted once, after the grid has had its turn.
  const paintSoon = (): void => {
    if (due) return;
    due = true;
    setTimeout(() => {
      due = false;
      vscode.window.visibleTextEditors.forEach(paint);
    });
  };
  const paintIfPuzzle = ({ textEditor }: { textEditor: vscode.TextEditor }): void => {
    if (typesInUse.get(textEditor)?.length) paintSoon();
  };
  return vscode.Disposable.from(
    games.onDidChange(paintSoon),
    games.onDidClose(paintSoon),
    vscode.window.onDidChangeVisibleTextEditors(paintSoon),
    vscode.window.onDidChangeTextEditorVisibleRanges(paintIfPuzzle),
    vscode.window.onDidChangeTextEditorSelection(paintIfPuzzle),
    new vscode.Disposable(() => types.forEach((type) => void type.dispose())),
  );
}
