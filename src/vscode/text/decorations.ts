import * as vscode from "vscode";
import { cellLooks } from "../../engine/drawing";
import { type Cell, SHADED, UNDECIDED } from "../../engine/grid";
import { numberText } from "../../format/write";
import { type CellOfText, rowsOfText } from "../../language/rows";
import { rangeOf } from "../game/editors";
import type { Game } from "../game/game";
import type { Games } from "../game/games";
import { reportFailure } from "../notices";
import type { Answer, Answers } from "./answers";
import { drawCaption, focusOf, measurePane } from "./caption";
import { diagnosticsOf } from "./problems";
import { cssOf, type Decorate, floating, type TextLook, themeColour, withCss } from "./styles";

type Rows = readonly (readonly CellOfText[])[];
type Severity = "error" | "warning";

/** Rows this far out of view are decorated too, so that scrolling shows no gap. */
const MARGIN_LINES = 10;
/** VS Code puts the light bulb over the first characters of a row, so the ruler begins with this many spaces. */
const LIGHT_BULB_WIDTH = 3;
/** A draft that differs in more cells than this, and in most of the grid, is unfinished rather than at fault there. */
const MOST_AMBIGUOUS = 20;
const RULER_COLOUR = new vscode.ThemeColor("editorLineNumber.foreground");

const emptyAt = (position: vscode.Position): vscode.Range => new vscode.Range(position, position);
const rulerWidth = (rows: Rows): number => LIGHT_BULB_WIDTH + `r${rows.length} `.length;

/** Gives the line above the first row if it is empty, since the column ruler stands there. */
export function rulerLineAbove(document: vscode.TextDocument, rows: Rows): number | undefined {
  const above = document.positionAt(rows[0][0].start).line - 1;
  return above >= 0 && document.lineAt(above).isEmptyOrWhitespace ? above : undefined;
}

/** The ruler is opaque, since VS Code begins the squiggle of a line's first character to the left of it. */
function drawRowRuler(document: vscode.TextDocument, rows: Rows, decorate: Decorate): void {
  const css = `display: inline-block; white-space: pre; background: ${themeColour("editor.background")}`;
  const type = { after: { color: RULER_COLOUR, fontWeight: "normal", textDecoration: withCss(css) } };
  rows.forEach(([first], index) => {
    const range = emptyAt(document.positionAt(first.start).with({ character: 0 }));
    decorate(type, { range, renderOptions: { after: { contentText: `r${index + 1} `.padStart(rulerWidth(rows)) } } });
  });
}

/** Gives the style that centres an attachment this many characters before its place. `scale` is the size of its type. */
const centredBack = (characters: number, scale = 1): string =>
  `font-size: ${scale}em; margin-left: ${-characters / scale}ch; transform: translateX(-50%)`;

function drawColumnRuler({ document, selection }: vscode.TextEditor, rows: Rows, decorate: Decorate): void {
  const isAbove = rulerLineAbove(document, rows) !== undefined;
  const below = document.positionAt(rows[rows.length - 1][0].start).line + 1;
  const isFreeBelow = below === document.lineCount || document.lineAt(below).isEmptyOrWhitespace;
  // Under the cursor, the ruler would pass for a suggestion of the next row.
  if (!isAbove && (!isFreeBelow || selection.active.line === below)) return;
  const row = isAbove ? rows[0] : rows[rows.length - 1];
  const isCramped = row[row.length - 1].end - row[0].start < 3 * (row.length - 1);
  row.forEach((item, col) => {
    // Numbers are aligned by their last digit.
    const place = centredBack(item.mark === UNDECIDED ? 0.5 : 1.5, 0.8);
    const textDecoration = floating(`top: ${isAbove ? -100 : 100}%; ${place}`);
    const contentText = isCramped ? `${(col + 1) % 10}` : `c${col + 1}`;
    decorate(
      { after: { color: RULER_COLOUR, fontWeight: "normal", textDecoration } },
      { range: emptyAt(document.positionAt(item.end)), renderOptions: { after: { contentText } } },
    );
  });
}

/** Gives the look of each cell in the frame in turn, on the board that the answer is about. */
function looksInAnswer({ marks, frames, at }: Answer): (cell: Cell) => TextLook {
  const looks = cellLooks(marks, frames[at]);
  const wall = new Set(frames[at].walls?.flat());
  return (cell) => {
    const { mark, roles } = looks.get(cell) ?? { mark: marks[cell], roles: [] };
    return { mark, roles: wall.has(cell) ? [...roles, "wall"] : roles };
  };
}

/** Gives the look of each cell: its own mark, or in its place an overlaid solution or what a draft forces. */
function looksAtRest(
  { source, verdict, draftJobs, state }: Game,
  cells: readonly CellOfText[],
): (cell: Cell) => TextLook {
  const soFar = source && draftJobs.view.inText ? draftJobs.draft.soFar : null;
  const solution = verdict?.solutions[state.overlay ?? -1];
  return (cell) => {
    const { mark } = cells[cell];
    const forced = soFar?.forced[cell] ?? UNDECIDED;
    if (solution?.[cell] === SHADED) return { mark: SHADED, roles: ["ghost"] };
    if (mark !== UNDECIDED || forced === UNDECIDED) return { mark, roles: [] };
    return { mark: forced, roles: soFar?.marks[cell] === forced ? [] : ["harder"] };
  };
}

/** Gives the cells at fault. A diagnostic has one range, so VS Code itself squiggles only the first cell of each fault. */
function faultyCells({ analysis, verdict, source }: Game): Map<Cell, { severity: Severity; isFirst: boolean }> {
  const most = Math.max(MOST_AMBIGUOUS, (source?.cells.length ?? 0) / 2);
  const found = new Map<Cell, { severity: Severity; isFirst: boolean }>();
  // Errors come first in the list, and so win over a warning on the same cell.
  for (const { severity, cells = [] } of diagnosticsOf(analysis, verdict).toReversed())
    if (severity === "error" || cells.length <= most)
      for (const cell of cells) found.set(cell, { severity, isFirst: cell === cells[0] });
  return found;
}

/** This wave has the size of VS Code's own squiggle. It is a mask, so that it can take the theme's colour. */
const WAVE = `url("data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" width="6" height="3"><path d="M-1.5 2.5 0 .5 3 2.5 6 .5 7.5 2.5" fill="none" stroke="#000" stroke-width="1.2"/></svg>',
)}")`;

function squiggle(severity: Severity, { start, end }: CellOfText): vscode.DecorationRenderOptions {
  const colour = themeColour(severity === "error" ? "editorError.foreground" : "editorWarning.foreground");
  const width = Math.max(1, end - start);
  const css = `bottom: 0; height: 3px; width: ${width}ch; margin-left: -${width}ch; background: ${colour}; mask: ${WAVE}`;
  return { after: { contentText: "", textDecoration: floating(css) } };
}

/** A bare number takes the room that its brackets would, so that it has the shape of a marked cell. */
function drawLook(editor: vscode.TextEditor, text: string, item: CellOfText, look: TextLook, decorate: Decorate): void {
  const isBare = item.mark === UNDECIDED;
  const isSpaced = isBare && /^\s*$/.test(text.slice(item.end, item.end + 2));
  const room = isSpaced ? "; padding: 0 1ch; margin: 0 -1ch" : "";
  // A lock has a colour of its own, and so would get a box of its own.
  const end = item.end - Number(isBare && text[item.end - 1] === "!");
  decorate({ textDecoration: withCss(cssOf(look) + room) }, { range: rangeOf(editor.document, { ...item, end }) });
}

/** An answer may be about a board with another number or mark than the text has. That cell is drawn in the text's place. */
function drawInPlace(range: vscode.Range, item: CellOfText, number: number, look: TextLook, decorate: Decorate): void {
  const textDecoration = floating(
    `${cssOf(look)}; line-height: normal; top: 0.1em; ${centredBack((item.end - item.start) / 2)}`,
  );
  decorate({ opacity: "0" }, { range });
  decorate(
    { after: { textDecoration } },
    { range: emptyAt(range.end), renderOptions: { after: { contentText: ` ${numberText(number)} ` } } },
  );
}

interface Shown {
  readonly answer: Answer;
  readonly paneWidth: number;
}

/** Each frame is scrolled into view once, and after that the user is free to scroll away. */
const revealed = new WeakSet<Answer>();

function drawPuzzle(editor: vscode.TextEditor, game: Game, shown: Shown | undefined, decorate: Decorate): void {
  const { document, visibleRanges } = editor;
  const rows = rowsOfText(game.analysis);
  if (rows.length === 0) return;
  drawRowRuler(document, rows, decorate);
  drawColumnRuler(editor, rows, decorate);

  const offsetOf = (line: number): number => document.offsetAt(new vscode.Position(Math.max(0, line), 0));
  const from = offsetOf((visibleRanges[0]?.start.line ?? 0) - MARGIN_LINES);
  const to = offsetOf((visibleRanges.at(-1)?.end.line ?? 0) + MARGIN_LINES);
  const cells = game.source?.cells ?? rows.flat();
  const lookOf = shown ? looksInAnswer(shown.answer) : looksAtRest(game, cells);
  const faults = shown ? undefined : faultyCells(game);
  const ownNumbers = game.source?.puzzle.grid.numbers ?? [];
  const { numbers } = shown?.answer.grid ?? { numbers: ownNumbers };
  cells.forEach((item, cell) => {
    if (item.start < from || item.start > to) return;
    const look = lookOf(cell);
    const fault = faults?.get(cell);
    if (fault && !fault.isFirst)
      decorate(squiggle(fault.severity, item), { range: emptyAt(document.positionAt(item.end)) });
    if (shown && (numbers[cell] !== ownNumbers[cell] || (item.mark !== UNDECIDED && item.mark !== look.mark)))
      drawInPlace(rangeOf(document, item), item, numbers[cell], look, decorate);
    else if (look.mark !== UNDECIDED || look.roles.length > 0)
      drawLook(editor, game.analysis.text, item, { ...look, isSquiggled: fault !== undefined }, decorate);
  });

  if (!shown) return;
  const room = {
    rowLines: rows.map(([first]) => document.positionAt(first.start).line),
    rulerWidth: rulerWidth(rows),
    paneWidth: shown.paneWidth,
    focus: document.positionAt(cells[focusOf(shown.answer) ?? 0].end),
  };
  const wanted = drawCaption(editor, shown.answer, lookOf, room, decorate);
  if (!revealed.has(shown.answer)) editor.revealRange(wanted, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  revealed.add(shown.answer);
}

/** VS Code has a much faster way of setting decorations that are only ranges. */
const rangesIfPlain = (places: vscode.DecorationOptions[]): vscode.DecorationOptions[] | vscode.Range[] =>
  places.some(({ renderOptions }) => renderOptions) ? places : places.map(({ range }) => range);

/** Draws on the text of each puzzle in view: the rulers, the marks, the answer, and the squiggles that VS Code leaves out. */
export function watchDecorations(games: Games, answers: Answers): vscode.Disposable {
  const types = new Map<string, vscode.TextEditorDecorationType>();
  const typesInUse = new WeakMap<vscode.TextEditor, vscode.TextEditorDecorationType[]>();
  let due = false;
  let wasOnEmptyLine = false;

  const typeOf = (options: vscode.DecorationRenderOptions): vscode.TextEditorDecorationType => {
    const key = JSON.stringify(options);
    const rangeBehavior = vscode.DecorationRangeBehavior.ClosedClosed;
    const type = types.get(key) ?? vscode.window.createTextEditorDecorationType({ ...options, rangeBehavior });
    types.set(key, type);
    return type;
  };
  const paint = async (editor: vscode.TextEditor): Promise<void> => {
    const game = games.at(editor.document.uri);
    const paneWidth = game?.advice ? await measurePane(editor) : Infinity;
    const answer = game && answers.of(game);
    const places = new Map<vscode.TextEditorDecorationType, vscode.DecorationOptions[]>();
    const decorate: Decorate = (options, where) => {
      const type = typeOf(options);
      if (!places.get(type)?.push(where)) places.set(type, [where]);
    };
    if (game) drawPuzzle(editor, game, answer && { answer, paneWidth }, decorate);
    for (const type of new Set([...(typesInUse.get(editor) ?? []), ...places.keys()]))
      editor.setDecorations(type, rangesIfPlain(places.get(type) ?? []));
    typesInUse.set(editor, [...places.keys()]);
  };
  // A burst of changes is painted once, after the grid has had its turn.
  const paintSoon = (): void => {
    if (due) return;
    due = true;
    setTimeout(() => {
      due = false;
      Promise.all(vscode.window.visibleTextEditors.map(paint)).catch(reportFailure);
    });
  };
  const paintIfPuzzle = ({ textEditor }: { textEditor: vscode.TextEditor }): void => {
    if (typesInUse.get(textEditor)?.length) paintSoon();
  };
  return vscode.Disposable.from(
    games.onDidChange(paintSoon),
    games.onDidClose(paintSoon),
    answers.onDidChange(paintSoon),
    vscode.window.onDidChangeVisibleTextEditors(paintSoon),
    vscode.window.onDidChangeTextEditorVisibleRanges(paintIfPuzzle),
    vscode.window.onDidChangeTextEditorSelection((event) => {
      // Only the column ruler depends on the cursor, and only while that is on an empty line.
      const { document, selection } = event.textEditor;
      const isOnEmptyLine = document.lineAt(document.validatePosition(selection.active)).isEmptyOrWhitespace;
      if (isOnEmptyLine || wasOnEmptyLine) paintIfPuzzle(event);
      wasOnEmptyLine = isOnEmptyLine;
    }),
    new vscode.Disposable(() => types.forEach((type) => void type.dispose())),
  );
}
