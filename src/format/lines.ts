import { characters, delimiterIn, fields, type Item, isEmpty, narrowed, words } from "./items";
import type { Span } from "./problem";

export interface Header extends Span {
  readonly key: string;
  readonly value: string;
  readonly valueStart: number;
}

/** A line that may be a row. Its span runs from the start of the line to its last item or delimiter. */
export interface Line extends Span {
  readonly lineEnd: number;
  /** The spanned text, with plain forms for full-width characters. */
  readonly content: string;
  readonly items: readonly Item[];
  readonly delimited: boolean;
  /** An empty line or a header lies between this line and the one before. */
  readonly afterGap: boolean;
}

export interface Lines {
  readonly headers: readonly Header[];
  readonly lines: readonly Line[];
  readonly packed: boolean;
}

const HEADER = /^(\s*)(\p{L}[\p{L}\p{N}_-]{0,40}(?: \p{L}{1,40}){0,3})[ \t]{0,40}:[ \t]*/u;
const RULE_CHARACTERS = /^[\s|+:=_-]+$/;
const RULE_STROKE = /--|==|__|:-/;
/** A spreadsheet's error, such as #N/A, is a bad cell. As a comment it would drop cells unnoticed. */
const COMMENT = /#(?!N\/A\b|(?:DIV\/0|CALC|ERROR|NAME|NULL|NUM|REF|SPILL|VALUE)[!?]["\s]{0,9}(?:[,;|\t\d]|$))/;
/** A Markdown fence, or the line with which a spreadsheet announces its delimiter. */
const WRAPPING = /^(?:```\w*|sep=.?)$/;

/** Far more than a puzzle needs. Stopping here keeps time and memory small on a megabyte of junk. */
const MOST_LINES = 1000;
const MOST_CHARACTERS = 200_000;

/**
 * Sorts a text's lines into headers and possible rows, and splits those into items.
 * Undefined if there is far too much for a grid.
 */
export function splitLines(text: string): Lines | undefined {
  const plain = narrowed(text);
  const headers: Header[] = [];
  const raw: Omit<Line, "items" | "delimited">[] = [];
  let afterGap = false;
  for (const { 1: line, index: start } of plain.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    const lineEnd = start + line.length;
    const header = HEADER.exec(line);
    if (header) {
      const valueStart = start + header[0].length;
      headers.push({
        start: start + header[1].length,
        end: lineEnd,
        key: header[2],
        value: text.slice(valueStart, lineEnd).trim(),
        valueStart,
      });
    }
    const [content] = line.split(COMMENT, 1);
    const isComment = content !== line && /^"?$/.test(content.trim());
    if (header || (line.trim() === "" && !line.includes("\t"))) afterGap = true;
    else if (!isComment && !WRAPPING.test(line.trim()) && !(RULE_CHARACTERS.test(line) && RULE_STROKE.test(line))) {
      raw.push({ start, end: start + content.length, lineEnd, content, afterGap });
      afterGap = false;
      if (raw.length > MOST_LINES) return undefined;
    }
  }
  if (raw.reduce((sum, { content }) => sum + content.replaceAll(" ", "").length, 0) > MOST_CHARACTERS) return undefined;

  const tabs = tabsDelimit(raw.map(({ content }) => content));
  const lines: Line[] = [];
  afterGap = false;
  for (const line of raw) {
    const delimiter = delimiterIn(line.content) ?? (tabs && line.content.includes("\t") ? "\t" : undefined);
    // A tab before a comment sets the comment off; it does not open another field.
    const content = delimiter === "\t" && line.end === line.lineEnd ? line.content : line.content.trimEnd();
    const items = delimiter ? fields(content, line.start, delimiter) : words(content, line.start);
    if (items.length > 0)
      lines.push({
        ...line,
        end: line.start + content.length,
        content,
        items,
        delimited: delimiter !== undefined,
        afterGap: afterGap || line.afterGap,
      });
    afterGap = items.length === 0;
  }

  const runs = new Map(lines.filter((line) => isRun(line)).map((line) => [line, characters(line.content, line.start)]));
  const packed =
    [...runs.values()].filter(mostlyCells).length >
    lines.filter((line) => !runs.has(line) && mostlyCells(line.items) && filled(line.items).length > 1).length;
  return {
    headers,
    packed,
    lines: packed
      ? lines.map((line) => (runs.has(line) ? { ...line, items: runs.get(line) as Item[], delimited: false } : line))
      : lines,
  };
}

export const filled = (items: readonly Item[]): Item[] => items.filter((item) => !isEmpty(item));

/** The share of cells among the items that are not empty. */
export function shareOfCells(items: readonly Item[]): number {
  const present = filled(items);
  return present.length === 0 ? 1 : present.filter((item) => item.number !== undefined).length / present.length;
}

const mostlyCells = (items: readonly Item[]): boolean => shareOfCells(items) > 0.5;
const isRun = ({ content }: Line): boolean => /^[^\s|;,]{2,}$/.test(content.trim());

/** Tabs delimit fields unless they are only spacing, which shows in a field that holds two cells. */
function tabsDelimit(lines: readonly string[]): boolean {
  const holdsTwoCells = (field: string): boolean => {
    const items = words(field, 0);
    return items.length > 1 && mostlyCells(items);
  };
  const tabbed = lines.filter((line) => line.includes("\t"));
  return (
    tabbed.some((line) => line.trim().includes("\t")) && !tabbed.some((line) => line.split("\t").some(holdsTwoCells))
  );
}
