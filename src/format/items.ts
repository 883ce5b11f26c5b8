import { BLANK, CIRCLED, type Mark, SHADED, UNDECIDED } from "../engine/grid";
import type { Span } from "./problem";

/** What is written in one place of a row. */
export interface Value {
  /** This is undefined if the text is no cell. An empty field is a blank. */
  readonly number: number | undefined;
  readonly mark: Mark;
  readonly locked?: boolean;
}

export type Item = Value & Span;

/** A table that has blanks is often exported with 3.0 for 3, and NumPy writes 3.00e+00. */
const CELL = /^([[(]?) {0,4}(?:(\d+(?:\.0+)?|\d(?:\.\d+)?[eE]\+0\d)(!?)|[.?-]) {0,4}([\])*]?)$/;
const MARK_BY_SIGNS: Record<string, Mark | undefined> = { "": UNDECIDED, "[]": SHADED, "*": SHADED, "()": CIRCLED };
const NO_CELL: Value = { number: undefined, mark: UNDECIDED };
const MOST_KNOWN_VALUES = 2000;

function parseValue(text: string): Value {
  const cell = CELL.exec(text);
  const mark = cell ? MARK_BY_SIGNS[cell[1] + cell[4]] : undefined;
  const number = cell?.[2] ? Number(cell[2]) : BLANK;
  return cell && mark !== undefined && Number.isInteger(number) ? { number, mark, locked: cell[3] === "!" } : NO_CELL;
}

/** A text repeats a few short cells many times, so each is parsed once. */
const knownValues = new Map<string, Value>([["", { number: BLANK, mark: UNDECIDED }]]);

export function readValue(text: string): Value {
  const known = knownValues.get(text);
  if (known) return known;
  const value = parseValue(text);
  if (text.length <= 5 && knownValues.size < MOST_KNOWN_VALUES) knownValues.set(text, value);
  return value;
}

export const isCell = (text: string): boolean => readValue(text).number !== undefined;

/** Gives the share of cells among the texts that are not empty. */
export function shareOfCells(texts: readonly string[]): number {
  if (texts.every(isCell)) return 1;
  return texts.filter((text) => text && isCell(text)).length / texts.filter(Boolean).length;
}

/** What parts the cells of a row: a delimiter, any white space, or nothing, as in the packed row 152446. */
export type Separator = "|" | ";" | "," | "\t" | " " | "";

const WORD = /[[(] {0,4}[\d.?-]{1,4}!? {0,4}[\])](?!\S)|\S+/g;
const CHARACTER = /[[(][\d.?]!?[\])]|\d!|\S/gu;

/** Equal numbers share one string, since a file may hold millions. */
const share = (text: string): string => (text.length === 2 && /^[1-9]\d$/.test(text) ? String(Number(text)) : text);

export function splitCells(row: string, separator: Separator): string[] {
  if (separator === "" || separator === " ") return row.match(separator ? WORD : CHARACTER)?.map(share) ?? [];
  return row.split(separator).map((field) => {
    const text = field.trim();
    return text.length > 1 && text[0] === '"' && text.endsWith('"') ? text.slice(1, -1) : share(text);
  });
}

export function findDelimiter(row: string): Separator | undefined {
  return (["|", ";", ","] as const).find((delimiter) => row.includes(delimiter));
}

/** Gives each cell of a row with its place. The row starts at `offset`. */
export function locateCells(row: string, separator: Separator, offset: number): Item[] {
  let at = 0;
  return splitCells(row, separator).map((text) => {
    const start = text === "" ? at + Number(row[at] === '"') : row.indexOf(text, at);
    at = separator === "" || separator === " " ? start + text.length : row.indexOf(separator, start) + 1;
    const { number, mark, locked } = readValue(text);
    return { start: offset + start, end: offset + start + text.length, number, mark, locked };
  });
}

export const words = (text: string, offset: number): Item[] => locateCells(text, " ", offset);

/** Puts plain forms in place of full-width digits and punctuation. Every offset stays as it is. */
export function narrow(text: string): string {
  return text.replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));
}
