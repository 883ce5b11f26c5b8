import { BLANK, CIRCLED, type Mark, SHADED, UNDECIDED } from "../engine/grid";
import type { Span } from "./problem";

/** One place in a row: a cell, an empty field, or something that should not be there. */
export interface Item extends Span {
  /** Undefined if this is no cell. An empty field is a blank. */
  readonly number: number | undefined;
  readonly mark: Mark;
  readonly locked?: boolean;
}

export const isEmpty = (item: Item): boolean => item.start === item.end;

/** A table that has blanks is often exported with 3.0 for 3, and NumPy writes 3.00e+00. */
const CELL = /^([[(]?) {0,4}(?:(\d+(?:\.0+)?|\d(?:\.\d+)?[eE]\+0\d)(!?)|[.?-]) {0,4}([\])*]?)$/;
const BARE_NUMBER = /^\d+$/;
const MARK_BY_SIGNS: Record<string, Mark | undefined> = { "": UNDECIDED, "[]": SHADED, "*": SHADED, "()": CIRCLED };

export function itemAt(text: string, start: number): Item {
  const end = start + text.length;
  if (BARE_NUMBER.test(text)) return { start, end, number: Number(text), mark: UNDECIDED };
  const cell = CELL.exec(text);
  const mark = cell ? MARK_BY_SIGNS[cell[1] + cell[4]] : undefined;
  const number = cell?.[2] ? Number(cell[2]) : BLANK;
  if (!cell || mark === undefined || !Number.isInteger(number))
    return { start, end, number: text === "" ? BLANK : undefined, mark: UNDECIDED };
  return { start, end, number, mark, locked: cell[3] === "!" };
}

function matchedItems(pattern: RegExp, text: string, offset: number): Item[] {
  const items: Item[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text))
    items.push(itemAt(match[0], offset + match.index));
  return items;
}

const WORD = /[[(] {0,4}[\d.?-]{1,4}!? {0,4}[\])](?!\S)|\S+/g;
const CHARACTER = /[[(][\d.?]!?[\])]|\d!|\S/gu;

export const words = (text: string, offset: number): Item[] => matchedItems(WORD, text, offset);
export const characters = (text: string, offset: number): Item[] => matchedItems(CHARACTER, text, offset);

function fields(text: string, offset: number, delimiter: string): Item[] {
  let start = offset;
  return text.split(delimiter).map((field) => {
    const trimmed = field.trim();
    const quotes = Number(trimmed.length > 1 && trimmed.startsWith('"') && trimmed.endsWith('"'));
    const item = itemAt(trimmed.slice(quotes, trimmed.length - quotes), start + field.indexOf(trimmed) + quotes);
    start += field.length + 1;
    return item;
  });
}

/** What parts a line's fields, if anything does. A tab counts only if `tabs` says that it is more than spacing. */
export const delimiterIn = (text: string, tabs: boolean): string | undefined =>
  ["|", ";", ","].find((delimiter) => text.includes(delimiter)) ?? (tabs && text.includes("\t") ? "\t" : undefined);

export const itemsOf = (text: string, offset: number, delimiter: string | undefined): Item[] =>
  delimiter ? fields(text, offset, delimiter) : words(text, offset);

export const filled = (items: readonly Item[]): Item[] => items.filter((item) => !isEmpty(item));

/** The share of cells among the items that are not empty. */
export function shareOfCells(items: readonly Item[]): number {
  const present = filled(items);
  return present.length === 0 ? 1 : present.filter((item) => item.number !== undefined).length / present.length;
}

/** The one test of whether a line is meant for a row. A typo leaves it one, so that the typo is reported. */
export const isRow = (items: readonly Item[]): boolean => shareOfCells(items) > 0.5;

export const DATE = /^\s*(\d{4}[-./]\d\d[-./]\d\d|\d\d?[-./]\d\d?[-./](19|20)\d\d):?\s*$/;

/** Whether a line could be a packed row, such as 152446. */
export const isOneWord = (text: string): boolean => /^[^\s|;,]{2,}$/.test(text.trim()) && !DATE.test(text);

/** Full-width digits and punctuation as their plain forms. Every offset stays as it is. */
export function narrowed(text: string): string {
  return text.replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));
}
