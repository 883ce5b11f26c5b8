import { CIRCLED, MAX_SIDE, type Mark, rowsOf, SHADED, UNDECIDED } from "../engine/grid";
import type { Span } from "../format/problem";
import type { Analysis } from "./analysis";

export interface CellOfText extends Span {
  readonly mark: Mark;
}

/** A row has a number or a blank before any letter or comment, and no word of three letters outside its comment. */
const ROUGH_ROW = /^(?=[^\p{L}#/\r\n]{0,99}[\d.])(?![^#/\r\n]{0,999}?\p{L}{3})[^#/\r\n]{1,999}/gmu;
const ROUGH_CELL = /[^\s,;|]+/g;

function roughMark(cell: string): Mark {
  if (/^\[.+\]$/.test(cell)) return SHADED;
  return /^\(.+\)$/.test(cell) ? CIRCLED : UNDECIDED;
}

/**
 * Gives the cells of each row. Halfway through typing a mark or a row, the text cannot be read, and this gives the
 * lines that look like rows, so that the rulers and the lens stay where they are. No puzzle is made of that guess.
 */
export function rowsOfText({ source, text, puzzles, problems }: Analysis): (readonly CellOfText[])[] {
  if (source) return rowsOf(source.puzzle.grid, source.cells);
  if (puzzles.length > 0 || ["several-grids", "merge-conflict"].includes(problems[0]?.code)) return [];
  const rows: CellOfText[][] = [];
  for (const { 0: line, index: lineStart } of text.matchAll(ROUGH_ROW)) {
    const cells = Array.from(line.matchAll(ROUGH_CELL), ({ 0: cell, index }) => ({
      start: lineStart + index,
      end: lineStart + index + cell.length,
      mark: roughMark(cell),
    }));
    if (rows.push(cells) > MAX_SIDE) return [];
  }
  return rows;
}
