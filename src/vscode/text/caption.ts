import * as vscode from "vscode";
import { cellsOfSentence } from "../../engine/argument";
import { type Cell, cellsOf, clamp, UNDECIDED } from "../../engine/grid";
import { type Piece, wrapSentence } from "../../language/caption";
import { type Answer, headingsOf } from "./answers";
import { cssOf, type Decorate, floating, type TextLook, themeColour } from "./styles";

/** Lengths here are in characters. */
const GAP = 3;
const NARROWEST = 26;
const WIDEST = 56;
/** These estimate a pane's width in characters: the gutter and the scroll bar in pixels, and a character in ems. */
const GUTTERS = 90;
const CHARACTER_WIDTH = 0.61;
/** VS Code gives no width for editors above each other. Those are taken for a laptop's between two side bars, in pixels. */
const USUAL_PANE = 630;

const BACKGROUND = themeColour("editor.background");
const FRAME = `0 0 0 4px ${BACKGROUND}, 0 0 0 5px ${themeColour("editorHoverWidget.border")}`;
const PAPER = `z-index: 1; background: ${BACKGROUND}; box-shadow: ${FRAME}`;
const HEADING = `color: ${themeColour("descriptionForeground")}; font-weight: bold`;
const WORDS = `color: ${themeColour("editor.foreground")}; font-weight: normal`;

interface GroupLayout {
  readonly size?: number;
  readonly groups?: readonly GroupLayout[];
}

type EditorLayout = GroupLayout & { readonly orientation: number };
const COLUMNS = 0;

/** Gives each editor group's width in pixels, in the order of their columns. Rows and columns alternate with depth. */
function widthsOf({ groups }: GroupLayout, sideBySide: boolean, width: number): number[] {
  return groups?.flatMap((group) => widthsOf(group, !sideBySide, (sideBySide && group.size) || width)) ?? [width];
}

/** VS Code gives a lone editor's width only if it counts as a column. Making it one changes nothing on screen. */
async function readLayout(): Promise<EditorLayout> {
  const { executeCommand } = vscode.commands;
  const layout = await executeCommand<EditorLayout>("vscode.getEditorLayout");
  if (layout.orientation === COLUMNS || vscode.window.tabGroups.all.length > 1) return layout;
  await executeCommand("vscode.setEditorLayout", { orientation: COLUMNS, groups: [{}] });
  return executeCommand("vscode.getEditorLayout");
}

/** Estimates how many characters of a line an editor shows. The API says which lines are in view, but not how much of them. */
export async function measurePane({ viewColumn = 1, document }: vscode.TextEditor): Promise<number> {
  const layout = await readLayout();
  const pixels = widthsOf(layout, layout.orientation === COLUMNS, USUAL_PANE)[viewColumn - 1] ?? USUAL_PANE;
  const fontSize = vscode.workspace.getConfiguration("editor", document).get("fontSize", 14);
  return Math.floor((pixels - GUTTERS) / (fontSize * CHARACTER_WIDTH));
}

/** Gives the cell that the frame in turn is most about. */
export function focusOf({ frames, at }: Answer): Cell | undefined {
  const { sentence, subject = [], broken = [], concluded = [] } = frames[at];
  return [...cellsOfSentence(sentence), ...subject, ...broken, ...cellsOf(concluded)][0];
}

export interface CaptionRoom {
  /** These are the numbers of the lines that hold the rows. */
  readonly rowLines: readonly number[];
  readonly rulerWidth: number;
  readonly paneWidth: number;
  /** The caption stands as near to this place as it can. */
  readonly focus: vscode.Position;
}

/**
 * Draws the headings and the sentence in turn to the right of the rows, level with their cells. If the pane is too narrow
 * for that, they stand below the grid, or in the far half of the view if the grid runs on past it.
 * Returns the text to scroll to, so that the caption and its cells are in view.
 */
export function drawCaption(
  { document, visibleRanges }: vscode.TextEditor,
  answer: Answer,
  lookOf: (cell: Cell) => TextLook,
  { rowLines, rulerWidth, paneWidth, focus }: CaptionRoom,
  decorate: Decorate,
): vscode.Range {
  const margin = rulerWidth + Math.max(...rowLines.map((line) => document.lineAt(line).text.length)) + GAP;
  const isBeside = paneWidth - margin >= NARROWEST;
  const width = clamp(isBeside ? paneWidth - margin : paneWidth - 2, NARROWEST, WIDEST);
  const headings = headingsOf(answer).flatMap((heading) => wrapSentence(answer.grid, [heading], width));
  const lines = [...headings, ...wrapSentence(answer.grid, answer.frames[answer.at].sentence, width)];

  const [firstInView, lastInView] = [visibleRanges[0]?.start.line ?? 0, visibleRanges.at(-1)?.end.line ?? Infinity];
  const lastRow = rowLines[rowLines.length - 1];
  const lowest = lastInView < document.lineCount - 1 ? lastInView - lines.length : Infinity;
  const wanted = isBeside ? Math.max(focus.line - headings.length, rowLines[0], firstInView) : lastRow + 2;
  const coversRows = !isBeside && wanted > lowest;
  const top = coversRows && 2 * focus.line > firstInView + lastInView ? firstInView + 1 : Math.min(wanted, lowest);
  const underFocus = Math.min(rulerWidth + focus.character - Math.floor(width / 2), margin - GAP - width);
  const left = isBeside ? margin : Math.max(1, underFocus);

  // Only lines in view are drawn, and a later line is drawn over an earlier one.
  const anchor = document.lineAt(clamp(top + lines.length - 1, firstInView, Math.min(lastInView, lastRow))).range.end;
  const draw = (contentText: string, line: number, column: number, css: string): void => {
    const place = `top: ${(top + line - anchor.line) * 100}%; left: ${left + column}ch; ${css}`;
    const after = { contentText, textDecoration: floating(place) };
    decorate({}, { range: new vscode.Range(anchor, anchor), renderOptions: { after } });
  };
  // Beside the rows, a space as wide as the caption lets the editor scroll to it.
  const space = { contentText: " ", width: `${left + width - rulerWidth - anchor.character}ch` };
  if (isBeside) decorate({}, { range: new vscode.Range(anchor, anchor), renderOptions: { after: space } });
  else draw(" ", 0, 0, `width: ${width}ch; height: ${lines.length * 100}%; ${PAPER}`);
  lines.forEach((pieces, line) => {
    let column = 0;
    for (const piece of pieces) {
      draw(piece.text, line, column, `z-index: 2; ${line < headings.length ? HEADING : styleOf(piece, lookOf)}`);
      column += piece.text.length;
    }
  });
  if (isBeside) return new vscode.Range(focus, focus);
  return new vscode.Range(focus.line, Math.max(0, left - rulerWidth), focus.line, left + width - rulerWidth);
}

/** A chip for several cells has the mark and the roles that they share. */
function styleOf({ cells }: Piece, lookOf: (cell: Cell) => TextLook): string {
  if (!cells) return WORDS;
  const [first, ...others] = cells.map(lookOf);
  const roles = first.roles.filter((role) => others.every((look) => look.roles.includes(role)));
  const mark = others.every((look) => look.mark === first.mark) ? first.mark : UNDECIDED;
  return `${cssOf({ mark, roles })}; line-height: normal; margin-top: 0.1em`;
}
