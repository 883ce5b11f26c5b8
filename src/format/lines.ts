import { findDelimiter, type Item, isCell, narrow, readValue, type Separator, shareOfCells, splitCells } from "./items";
import type { Span } from "./problem";

/**
 * A `numbers` line has mostly cells, so that a row with a typo is still a row. A `signs` line has a letter
 * or a sign for each cell, as an answer may. A `vacant` line has only empty fields. An `end` closes the text.
 */
export type LineKind = "empty" | "rule" | "comment" | "vacant" | "header" | "numbers" | "signs" | "words" | "end";

/** Its span leaves out a comment at its end. */
export interface ParsedLine extends Span {
  readonly kind: LineKind;
  readonly lineEnd: number;
  /** The spanned text, with plain forms for full-width characters. */
  readonly content: string;
  readonly separator: Separator;
  readonly cells: readonly string[];
  /** The empty lines, rules, comments and vacant lines directly above it. */
  readonly gap: readonly ParsedLine[];
}

/** A line of a `.hitori` file, with the place of each cell for those who edit it. */
export interface Line extends ParsedLine {
  readonly items: readonly Item[];
  readonly delimited: boolean;
}

export interface Header extends Span {
  readonly key: string;
  readonly value: string;
  readonly valueStart: number;
}

/** This stands in for each character that another format has read. */
export const TAKEN = "\0";
export const LINE_BREAK = /\r\n?|\n/;
export const DATE = /^\s*(\d{4}[-./]\d\d[-./]\d\d|\d\d?[-./]\d\d?[-./](19|20)\d\d):?\s*$/;

const HEADER = /^(\s*)(\p{L}[\p{L}\p{N}_-]{0,40}(?: \p{L}{1,40}){0,3})[ \t]{0,40}:[ \t]*/u;
/** A drawn rule, a Markdown fence, or the line with which a spreadsheet announces its delimiter. */
const RULE = /^(?=[\s|+:=_-]+$).*(?:--|==|__|:-|\+-)|^(?:```\w*|sep=.?)$/;
/** The second line of a Markdown table may have one dash a column. Anywhere else, that is a row of blanks. */
const SHORT_RULE = /(?<!\|[ \t]{0,9}\r?\n)^( {0,9}\|[^\r\n]*\r?\n {0,9})((?:\| {0,9}- {0,9}){2,100}\|)(?= *$)/gm;
/** A spreadsheet's error, such as #N/A, is a bad cell. As a comment it would drop cells unnoticed. */
const COMMENT =
  /#(?!N\/A\b|(?:DIV\/0|CALC|ERROR|NAME|NULL|NUM|REF|SPILL|VALUE)[!?]["\s]{0,9}(?:[,;|\t\d]|$))|(?<!\S)\/\//;
const SIGN = /^(?:\S|-\d+|[♯*xX]\d+|\d+[♯xXB]|♯{2,4}|\*{2,4}|[xX]{2,4})$/u;
const SHADING_SIGN = /[♯*xo█■□●○▪▫⬛⬜]/i;
/** These limits are far above what a grid needs. They keep memory small on megabytes of junk. */
const LONGEST_ROW = 20_000;
const LONGEST_GAP = 200;
const NONE: readonly never[] = [];

export const isRow = ({ kind }: ParsedLine): boolean => kind === "numbers" || kind === "signs";
export const isPacked = ({ separator }: ParsedLine): boolean => separator === "";
export const isDelimited = ({ separator }: ParsedLine): boolean => separator !== "" && separator !== " ";
export const hasGap = ({ gap }: ParsedLine, ...kinds: LineKind[]): boolean =>
  gap.some(({ kind }) => kinds.includes(kind));

export const spanOf = ({ start, end, content }: ParsedLine): Span => ({
  start: Math.min(end, start + content.length - content.trimStart().length),
  end,
});

/** Yields the lines that hold something, each with the gap above it, and then an `end`. */
export function* parseLines(text: string): Generator<ParsedLine> {
  const lengthen = (_: string, heading: string, rule: string): string => heading + "-".repeat(rule.length);
  const plain = narrow(text).replace(SHORT_RULE, lengthen);
  let gap: ParsedLine[] = [];
  for (const { 1: written, index } of plain.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    const line = parseLine(written, index, gap.length > 0 ? gap : NONE);
    if (["empty", "rule", "comment", "vacant"].includes(line.kind)) {
      if (gap.length < LONGEST_GAP) gap.push(line);
      continue;
    }
    yield line;
    if (gap.length > 0) gap = [];
  }
  yield { ...parseLine("", text.length, gap), kind: "end" };
}

function parseLine(written: string, start: number, gap: readonly ParsedLine[]): ParsedLine {
  const lineEnd = start + written.length;
  const line = (kind: LineKind, content = written, separator: Separator = " ", cells: readonly string[] = NONE) =>
    ({ kind, start, end: start + content.length, lineEnd, content, separator, cells, gap }) satisfies ParsedLine;
  const trimmed = written.trim();
  if (trimmed === "") return line(/\t.*\t|^\t$/.test(written.slice(0, 200)) ? "vacant" : "empty", written, "\t");
  if (HEADER.test(written)) return line("header");
  const [body] = written.split(COMMENT, 1);
  if (body !== written && /^"?$/.test(body.trim())) return line("comment");
  if (body.includes(TAKEN) || (body.length > LONGEST_ROW && body.trim().length > LONGEST_ROW))
    return line("words", body.trimEnd());
  if (RULE.test(trimmed)) return line("rule");
  // A tab before a comment sets the comment off, and opens no field.
  const [separator, cells] = splitLine(body === written ? body : body.trimEnd());
  const content = separator === "\t" && body === written ? body : body.trimEnd();
  return line(kindOfCells(cells, separator), content, separator, cells);
}

/** A line is split at its delimiter, unless that is a stray one, or a tab that is only spacing. Then spaces give more cells. */
function splitLine(row: string): [Separator, string[]] {
  const isOneWord = /^\S{2,}$/.test(row.trim());
  // A lone word beside a tab is an indented packed row, unless it is one marked cell beside an empty field.
  const mayBePacked = isOneWord && row.trim().length > 3 && !readValue(row.trim()).mark;
  const delimiter = findDelimiter(row) ?? (row.includes("\t") && !mayBePacked ? "\t" : undefined);
  if (!delimiter) return isOneWord && !DATE.test(row) ? ["", splitCells(row, "")] : [" ", splitCells(row, " ")];
  const fields = splitCells(row, delimiter);
  if (fields.every(isCell)) return [delimiter, fields];
  const words = splitCells(row, " ");
  const countCells = (cells: readonly string[]): number => cells.filter((cell) => cell !== "" && isCell(cell)).length;
  return countCells(words) > countCells(fields) + Number(delimiter !== "\t") ? [" ", words] : [delimiter, fields];
}

function kindOfCells(cells: readonly string[], separator: Separator): LineKind {
  const first = cells.find(Boolean);
  if (first === undefined) return "vacant";
  const opensWithWord = /^(?:\p{L}{2}|@)/u.test(separator === "" ? first + cells[1] : first);
  if (shareOfCells(cells) > 0.5 && !opensWithWord) return "numbers";
  // A word is no packed row of letters if it has letters that a grid of its length cannot need.
  const isSign = (cell: string): boolean =>
    separator === "" ? SHADING_SIGN.test(cell) || Number.parseInt(cell, 36) - 9 <= 1.5 * cells.length : SIGN.test(cell);
  return cells.every((cell) => isCell(cell) || isSign(cell)) ? "signs" : "words";
}

export function readHeader(text: string, { content, start, end }: ParsedLine): Header {
  const [opening, indent, key] = HEADER.exec(content) as RegExpExecArray;
  const valueStart = start + opening.length;
  return { start: start + indent.length, end, key, value: text.slice(valueStart, end).trim(), valueStart };
}
