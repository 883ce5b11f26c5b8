import { foldedRows, type Row } from "../exchange/rows";
import { characters, delimiterIn, filled, type Item, isOneWord, isRow, itemsOf, narrowed } from "../items";
import { kindOfLine, matchLines, tabsDelimit, withoutComment } from "../lines";
import { SIZE } from "../table";

/** Stands in for each character that another format has taken. */
export const TAKEN = "\0";

export interface SortedLine extends Row {
  /**
   * `vacant` has only empty fields. A `short` row has so few cells that it may be a size or a count.
   * A `label` is any other text.
   */
  readonly kind: "empty" | "vacant" | "rule" | "comment" | "header" | "row" | "short" | "label" | "taken";
  /** With spaces in place of any brackets or markup around its cells. */
  readonly text: string;
  readonly packed: boolean;
}

/** A hundred cells need far less. */
const LONGEST_ROW = 20_000;
/** Stands for a cell in a grid of letters or in a solution. */
const SYMBOL = /^(?:\S|-\d+|[#*xX]\d+|\d+[#xXB]|##|\*\*|[xX]{2})$/u;
const SHADING_CHARACTER = /[#*xo█■□●○▪▫⬛⬜]/i;
/** One row in brackets or quotes, as a program prints or holds it. */
const WRAPPED = /^([ \t]*(?:- )?[[({"'`]+)([^[\](){}"'`\\]{3,})((?:\\n)?[\])}"'`]+ ?[,;+]?)[ \t]*$/;
const MARKUP = /^ ?>(?= )|<\/?[a-z]{1,9}(?: [^<>]{0,200})?\/?>|(?<=\d)(?:"""|'''|`;?)$/gi;

/** One sign repeated, or the lines of a drawn box. */
const ORNAMENT = /^([^\p{L}\d\s.?,;|])\1\1+$|^(?=.*[─═━])[\u2500-\u257f\s]+$/u;
const NO_CELLS: readonly string[] = [];

const spaces = (text: string): string => " ".repeat(text.length);

export function sortedLines(text: string): SortedLine[] {
  const lines = Array.from(matchLines(text), ({ 1: line, index }) => sorted(line, index));
  return lines.map((line, index) => (line.kind === "row" && paddedSize(line, lines[index + 1])) || line);
}

/** A sheet pads a size to the width of the grid, and so it looks like a row with blanks. The next row tells. */
function paddedSize(line: SortedLine, next: SortedLine | undefined): SortedLine | undefined {
  const numbers = line.cells[2] === "" ? line.cells.filter(Boolean) : [];
  const widths = [line.cells.length, next?.cells.filter(Boolean).length];
  const isFull = next?.cells.slice(0, 3).every(Boolean);
  if (!isFull || numbers.length > 2 || !numbers.some((number) => widths.includes(Number(number)))) return undefined;
  return SIZE.test(line.text.trim()) ? { ...line, kind: "short", text: numbers.join("x") } : undefined;
}

function sorted(written: string, start: number): SortedLine {
  const { kind, text = written, cells = NO_CELLS, packed = false } = partsOf(written);
  return { start, end: start + written.length, kind, text, cells, packed };
}

function partsOf(written: string): Pick<SortedLine, "kind"> & Partial<SortedLine> {
  if (written.includes(TAKEN)) return { kind: "taken" };
  const narrow = narrowed(written);
  const kind = kindOfLine(narrow);
  if (kind !== "content" && kind !== "comment") return { kind };
  const other = { kind: kind === "comment" ? kind : "label" } as const;
  if (written.length > LONGEST_ROW) return other;
  if (ORNAMENT.test(written.trim().slice(0, 999))) return { kind: "rule", text: "--" };
  const text = unwrapped(narrow);
  if (/^[\s,;|"]*$/.test(text)) return { kind: /[\t,;|]/.test(text) ? "vacant" : "rule", text };
  return rowIn(text, kind === "comment") ?? other;
}

function rowIn(text: string, isComment: boolean): Omit<SortedLine, "start" | "end"> | undefined {
  const whole = isComment ? undefined : gridOnOneLine(text);
  if (whole) return { kind: "row", text, cells: whole, packed: true };
  // In a solution, # may be a shaded cell and no comment.
  const row = (text.includes("#") ? cellsOf(text, false) : undefined) ?? cellsOf(withoutComment(text), true);
  if (!row) return undefined;
  const { cells, packed } = row;
  if (cells.length >= (packed ? 4 : 3)) return { kind: "row", text, cells, packed };
  return isComment ? undefined : { kind: "short", text, cells, packed };
}

/** A square grid as one run of digits among other fields, or as its rows with one sign between them. */
function gridOnOneLine(text: string): string[] | undefined {
  if (text.length < 19) return undefined;
  const rows = text
    .trim()
    .split(/[/;]/.test(text) ? /[/;]/ : /[\s,|]+/)
    .map((row) => row.replace(/[\s,]/g, ""));
  const digits = rows.every(({ length }) => length === rows.length)
    ? rows.join("")
    : /(?<![\w/:])\d{25,}\b/.exec(text)?.[0];
  const cells = [...(digits ?? "")];
  return foldedRows({ start: 0, end: 0, cells }) && cells;
}

function unwrapped(text: string): string {
  const bare = text.replace("\ufeff", " ").replace(MARKUP, spaces).replace(/[│┃║]/g, "|");
  const [, opening, row] = WRAPPED.exec(bare) ?? [];
  return row && !/^ *[\d.?-]{1,3}!? *$/.test(row) ? spaces(opening) + row : bare;
}

/** Undefined if the line is no row. With `typos`, a row may hold a few items that are no cells. */
function cellsOf(text: string, typos: boolean): { cells: string[]; packed: boolean } | undefined {
  const textOf = ({ start, end }: Item): string => text.slice(start, end);
  if (text.trim() === "" || /^\d{1,3} ?[x×] ?\d{1,3}:?[\s,;]*$/i.test(text.trim())) return undefined;
  const packed = isOneWord(text);
  const items = packed ? characters(text, 0) : itemsOf(text, 0, delimiterIn(text, tabsDelimit([text])));
  const isSymbol = (symbol: string): boolean =>
    packed
      ? SHADING_CHARACTER.test(symbol) || Number.parseInt(symbol, 36) - 9 <= 1.5 * items.length
      : SYMBOL.test(symbol);
  const symbolic = items.every((item) => item.number !== undefined || isSymbol(textOf(item)));
  const opensWithWord = /^\p{L}{2}/u.test(packed ? text.trim() : textOf(filled(items)[0] ?? items[0]));
  return symbolic || (typos && isRow(items) && !opensWithWord) ? { cells: items.map(textOf), packed } : undefined;
}
