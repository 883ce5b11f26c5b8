import { characters, delimiterIn, filled, type Item, isOneWord, isRow, itemsOf, narrowed, words } from "./items";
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
  /** What lies between this line and the one before. A header outranks an empty line. */
  readonly after?: "gap" | "header";
}

export interface Lines {
  readonly headers: readonly Header[];
  readonly lines: readonly Line[];
  readonly packed: boolean;
}

const HEADER = /^(\s*)(\p{L}[\p{L}\p{N}_-]{0,40}(?: \p{L}{1,40}){0,3})[ \t]{0,40}:[ \t]*/u;
const RULE_CHARACTERS = /^[\s|+:=_-]+$/;
const RULE_STROKE = /--|==|__|:-|\+-/;
/** A spreadsheet's error, such as #N/A, is a bad cell. As a comment it would drop cells unnoticed. */
const COMMENT =
  /#(?!N\/A\b|(?:DIV\/0|CALC|ERROR|NAME|NULL|NUM|REF|SPILL|VALUE)[!?]["\s]{0,9}(?:[,;|\t\d]|$))|(?<!\S)\/\//;
/** A Markdown fence, or the line with which a spreadsheet announces its delimiter. */
const WRAPPING = /^(?:```\w*|sep=.?)$/;
/** The second line of a Markdown table may have one dash a column. Anywhere else, that is a row of blanks. */
const SHORT_RULE = /(?<!\|[ \t]{0,9}\r?\n)^( {0,9}\|[^\r\n]*\r?\n {0,9})((?:\| {0,9}- {0,9}){2,100}\|)(?= *$)/gm;

/** Every offset stays as it is. */
const withFullRules = (text: string): string =>
  text.replace(SHORT_RULE, (_, heading: string, rule: string) => heading + "-".repeat(rule.length));

/** Far more than a puzzle needs. Stopping here keeps time and memory small on a megabyte of junk. */
const MOST_LINES = 1000;
const MOST_CHARACTERS = 200_000;

export const spanOf = ({ start, end, content }: Line): Span => ({
  start: Math.min(end, start + content.length - content.trimStart().length),
  end,
});

export const LINE_BREAK = /\r\n?|\n/;

/** A match for each line, whose first group is the line without its break. */
export const matchLines = (text: string): Iterable<RegExpExecArray> =>
  withFullRules(text).matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g);

export const withoutComment = (line: string): string => line.split(COMMENT, 1)[0];

/** What a line is, before its cells are looked at. A rule is any line that only frames the rows. */
export function kindOfLine(line: string): "empty" | "header" | "comment" | "rule" | "content" {
  if (line.trim() === "" && !line.includes("\t")) return "empty";
  if (HEADER.test(line)) return "header";
  const content = withoutComment(line);
  if (content !== line && /^"?$/.test(content.trim())) return "comment";
  return WRAPPING.test(line.trim()) || (RULE_CHARACTERS.test(line) && RULE_STROKE.test(line)) ? "rule" : "content";
}

/**
 * Sorts a text's lines into headers and possible rows, and splits those into items.
 * Undefined if there is far too much for a grid.
 */
export function splitLines(text: string): Lines | undefined {
  const headers: Header[] = [];
  const raw: UnsplitLine[] = [];
  let after: Line["after"];
  for (const { 1: line, index: start } of matchLines(narrowed(text))) {
    const kind = kindOfLine(line);
    if (kind === "empty") after ??= "gap";
    if (kind === "header") {
      headers.push(headerAt(text, line, start));
      after = "header";
    }
    if (kind !== "content") continue;
    const content = withoutComment(line);
    if (raw.push({ start, end: start + content.length, lineEnd: start + line.length, content, after }) > MOST_LINES)
      return undefined;
    after = undefined;
  }
  if (raw.reduce((sum, { content }) => sum + content.replaceAll(" ", "").length, 0) > MOST_CHARACTERS) return undefined;
  return { headers, ...unpacked(withItems(raw)) };
}

type UnsplitLine = Omit<Line, "items" | "delimited">;

function headerAt(text: string, line: string, start: number): Header {
  const [opening, indent, key] = HEADER.exec(line) as RegExpExecArray;
  const [valueStart, end] = [start + opening.length, start + line.length];
  return { start: start + indent.length, end, key, value: text.slice(valueStart, end).trim(), valueStart };
}

function withItems(raw: readonly UnsplitLine[]): Line[] {
  const tabs = tabsDelimit(raw.map(({ content }) => content));
  const lines: Line[] = [];
  let after: Line["after"];
  for (const line of raw) {
    const delimiter = delimiterIn(line.content, tabs);
    // A tab before a comment sets the comment off; it does not open another field.
    const content = delimiter === "\t" && line.end === line.lineEnd ? line.content : line.content.trimEnd();
    const items = itemsOf(content, line.start, delimiter);
    const delimited = delimiter !== undefined;
    const { start, lineEnd } = line;
    if (items.length > 0)
      lines.push({
        start,
        end: start + content.length,
        lineEnd,
        content,
        items,
        delimited,
        after: line.after ?? after,
      });
    after = items.length === 0 ? "gap" : undefined;
  }
  return lines;
}

/** Reads one cell a character, if more rows are written that way than with space between the cells. */
function unpacked(lines: readonly Line[]): Omit<Lines, "headers"> {
  const runs = new Map(
    lines.filter((line) => isOneWord(line.content)).map((line) => [line, characters(line.content, line.start)]),
  );
  const spaced = lines.filter((line) => !runs.has(line) && isRow(line.items) && filled(line.items).length > 1);
  if ([...runs.values()].filter(isRow).length <= spaced.length) return { packed: false, lines };
  return {
    packed: true,
    lines: lines.map((line) =>
      runs.has(line) ? { ...line, items: runs.get(line) as Item[], delimited: false } : line,
    ),
  };
}

/** Tabs delimit fields unless they are only spacing, which shows in a field that holds two cells. */
export function tabsDelimit(lines: readonly string[]): boolean {
  const holdsTwoCells = (field: string): boolean => {
    const items = words(field, 0);
    return items.length > 1 && isRow(items);
  };
  const tabbed = lines.filter((line) => line.includes("\t"));
  return (
    tabbed.some((line) => line.trim().includes("\t")) && !tabbed.some((line) => line.split("\t").some(holdsTwoCells))
  );
}
