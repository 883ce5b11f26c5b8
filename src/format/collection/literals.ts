import type { Found } from "../exchange/format";
import { type Span, Unreadable } from "../problem";

/** A value as JSON and most programming languages write it. */
export interface Literal extends Span {
  /** The name before its colon or equals sign. */
  key?: string;
  /** A number or word as written, or what a string holds. Empty for anything in brackets. */
  readonly text: string;
  readonly isString?: boolean;
  /** What stands between its brackets, of whatever shape they are. */
  items?: Literal[];
  /** The puzzle that it is. Its items are dropped once it has been read, since a file may hold millions. */
  grid?: Found;
  readonly bracket?: string;
  unclosed?: boolean;
  end: number;
}

export const isRecord = ({ items }: Literal): boolean => items?.some(({ key }) => key !== undefined) ?? false;
export const isLeafList = ({ items }: Literal): boolean =>
  items?.every((item) => !item.items && item.key === undefined) ?? false;
/** A table is a list of lists, of which the first holds no further list. */
export const isTable = ({ items = [] }: Literal): boolean =>
  items.length > 0 && isLeafList(items[0]) && items.every((item) => item.items);
export const field = ({ items }: Literal, name: string): Literal | undefined =>
  items?.find(({ key }) => key?.toLowerCase() === name);

const COMMENT = String.raw`(?<!\S)(?:#|//)[^\r\n]*`;
/** Outside brackets, these signs are too common in prose to open a comment. */
const INNER_COMMENT = String.raw`(?<!\S)(?:--|%) [^\r\n]*|/\*(?:(?!/\*)[^]){0,99999}?\*/`;
const STRING = String.raw`"(?:[^"\\\r\n]|\\.){0,99999}"|(?<![\p{L}\d])'(?:[^'\\\r\n]|\\.){0,9999}'`;
const LONG_STRING = String.raw`"""[^"]*"""|'''[^']*'''|\x60[^\x60]*\x60`;
/** Outside brackets, prose is passed over. So is an escaped quote, which opens no string. */
const OUTER_TOKEN = new RegExp(String.raw`${COMMENT}|\\.|${STRING}|[[{(]`, "gu");
const INNER_TOKEN = new RegExp(
  String.raw`\d+(?=[,\]])|${COMMENT}|${INNER_COMMENT}|\b\w{1,9}(?:\[\])+|\\.|${LONG_STRING}|${STRING}|[[\]{}():=;|]|[^\s,[\]{}():=;|"'\\]+`,
  "gu",
);
const CLOSERS: Readonly<Record<string, string | undefined>> = { "[": "]", "{": "}", "(": ")" };
const ESCAPES: Readonly<Record<string, string | undefined>> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f" };
const DEEPEST = 40;
/** A file of 8 MB of puzzles holds far fewer values at a time. A short number counts as a quarter of one. */
const MOST_VALUES = 500_000;
const TOO_MANY_VALUES = "This holds too many values that are no puzzles. Split it, or use JSON Lines.";
/** These stand for the items of a list that has been read, so that it is still a table. */
const READ_ROWS: Literal[] = [{ start: 0, end: 0, text: "", items: [] }];

/**
 * Finds the bracketed values and the strings of a text, however broken it is, and the comments inside those values.
 * `readGrid` is offered each list as it closes. Throws `Unreadable` only if there are too many values.
 */
export function parseLiterals(
  text: string,
  readGrid: (list: Literal) => Found | undefined,
): { literals: Literal[]; comments: Span[] } {
  const parser = new Parser(text, readGrid);
  for (let offset = 0; ; ) {
    const pattern = parser.open.length > 0 ? INNER_TOKEN : OUTER_TOKEN;
    pattern.lastIndex = offset;
    const token = pattern.exec(text);
    if (!token) return { literals: parser.outermost, comments: parser.comments };
    offset = pattern.lastIndex;
    parser.take(token[0], token.index);
  }
}

class Parser {
  readonly outermost: Literal[] = [];
  /** The brackets that have yet to close, outermost first. */
  readonly open: Literal[] = [];
  readonly comments: Span[] = [];
  private key: string | undefined;
  private values = 0;
  /** A cell needs no place of its own, since a fault is shown at its row. So equal cells share one value. */
  private readonly cells = new Map<string, Literal>();

  constructor(
    private readonly text: string,
    private readonly readGrid: (list: Literal) => Found | undefined,
  ) {}

  take(token: string, start: number): void {
    const end = start + token.length;
    const first = token[0];
    if (first >= "0" && first <= "9") this.add({ start, end, text: token });
    else if (CLOSERS[token]) this.openAt(start);
    else if ("]})".includes(first)) this.close(token, end);
    else if (token === ":" || token === "=") this.takeKey();
    else if (token.length > 1 && "\"'`".includes(first))
      this.add({ start, end, text: unquoted(token), isString: true });
    else if (/^(#|\/[/*]|-- |% )/.test(token)) this.addComment(start, end);
    else if (first !== "\\") this.add({ start, end, text: token });
  }

  private addComment(start: number, end: number): void {
    if (this.open.length === 0) return;
    const last = this.comments.at(-1);
    const goesOn = last && start - last.end < 99 && this.text.slice(last.end, start).trim() === "";
    this.comments[this.comments.length - Number(!!goesOn)] = { start: goesOn ? last.start : start, end };
  }

  private add(literal: Literal): void {
    const parent = this.open[this.open.length - 1];
    const key = parent ? this.key : nameBefore(this.text, literal.start);
    if (key !== undefined) literal.key = key;
    this.key = undefined;
    const { text } = literal;
    const isCell = isShortNumber(literal);
    if (isCell && !this.cells.has(text)) this.cells.set(text, literal);
    (parent?.items ?? this.outermost).push((isCell && this.cells.get(text)) || literal);
    this.values += isCell ? 0.25 : 1;
    if (this.values > MOST_VALUES) throw new Unreadable("too-large", TOO_MANY_VALUES);
    if (parent) parent.end = literal.end;
  }

  /** The item before turns out to be a name. In C, sizes in brackets follow it. */
  private takeKey(): void {
    const items = this.open[this.open.length - 1].items ?? [];
    const name = items.at(-1)?.items ? undefined : items.pop();
    this.key = name?.key ?? name?.text ?? "";
  }

  private openAt(start: number): void {
    // In JSON Lines, a line that was cut short must not take in the next.
    if (this.open.length > 0 && this.startsJsonLine(start) && this.startsJsonLine(this.open[0].start))
      this.open.length = 0;
    if (this.open.length === DEEPEST) this.open.length = 0;
    const literal = { start, end: start + 1, text: "", items: [], bracket: this.text[start], unclosed: true };
    this.add(literal);
    this.open.push(literal);
  }

  private startsJsonLine(start: number): boolean {
    const opening = this.text.slice(start, start + 2);
    return (start === 0 || this.text[start - 1] === "\n") && (opening === '{"' || opening === "[[");
  }

  private close(closer: string, end: number): void {
    const depth = this.open.findLastIndex(({ bracket = "" }) => CLOSERS[bracket] === closer);
    if (depth < 0) return;
    const list = Object.assign(this.open[depth], { end, unclosed: false });
    list.grid = this.readGrid(list);
    if (list.grid) this.values -= countValues(list) - 1;
    list.items = list.grid ? READ_ROWS : list.items?.slice();
    this.open.length = depth;
    this.key = undefined;
  }
}

const isShortNumber = ({ key, text, isString }: Literal): boolean =>
  key === undefined && !isString && text.length < 3 && text >= "0" && text < ":";

const countValues = (literal: Literal): number =>
  literal.items?.reduce((sum, item) => sum + countValues(item), 1) ?? (isShortNumber(literal) ? 0.25 : 1);

function unquoted(token: string): string {
  const quotes = /^("""|''')/.test(token) ? 3 : 1;
  return token
    .slice(quotes, -quotes)
    .replace(/\\(?:u([\da-f]{4})|(.))/gi, (_, code?: string, letter = "") =>
      code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPES[letter] ?? letter),
    );
}

/** The name in `name = …`, `name[5][5] = …` or `name: Type = …`, on the same line. */
function nameBefore(text: string, offset: number): string | undefined {
  const before = text.slice(Math.max(0, offset - 80), offset).trimEnd();
  if (!/[:=]$/.test(before)) return undefined;
  return /\b([a-z_]\w*)(?:\[\w*\])* *(?::[^=\r\n]*=|[:=])$/i.exec(before)?.[1];
}
