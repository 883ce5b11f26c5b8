import type { Found } from "../exchange/format";
import { problemAt, type Span } from "../problem";

/** A value as JSON and most programming languages write it. Of a list, only what was made of it is kept. */
export interface Literal extends Span {
  /** The name before its colon or equals sign. */
  key?: string;
  /** A number or a word as written, or what a string holds. A list has none. */
  readonly text?: string;
  readonly isString?: boolean;
  /** The items of a list that holds no list and no key. */
  readonly cells?: readonly string[];
  /** The fields of a list that has keys. */
  readonly record?: { readonly id?: string | number };
  readonly found?: readonly Found[];
  /** The stretches of a list that the readers of links and lines must leave alone. */
  readonly taken?: readonly Span[];
}

/** What stands between brackets of any shape. The whole text counts as a list that has none. */
export interface List extends Span {
  readonly key?: string;
  readonly bracket: string;
  readonly items: Literal[];
  /** It stands in no other list and opens its line, as JSON does. */
  readonly opensLine?: boolean;
  closed?: boolean;
  end: number;
}

const COMMENT = String.raw`(?<!\S)(?:#|//)[^\r\n]*`;
/** Outside brackets, these signs are too common in prose to open a comment. */
const INNER_COMMENT = String.raw`(?<!\S)(?:--|%) [^\r\n]*|/\*(?:(?!/\*)[^]){0,99999}?\*/`;
const STRING = String.raw`"(?:[^"\\\r\n]|\\.){0,99999}"|(?<![\p{L}\d])'(?:[^'\\\r\n]|\\.){0,9999}'`;
const LONG_STRING = String.raw`"""[^"]*"""|'''[^']*'''|\x60[^\x60]*\x60`;
/** Most rows are one token, for speed. A longer list may be a whole grid. */
const SHORT_ROW = String.raw`\[\d{1,4}(?:, ?\d{1,4}){1,14}\]`;
/** Outside brackets, prose is passed over. So is an escaped quote, which opens no string. */
const OUTER_TOKEN = new RegExp(String.raw`${COMMENT}|\\.|${STRING}|[[{(]`, "gu");
const INNER_TOKEN = new RegExp(
  String.raw`\d+(?=[,\]])|${SHORT_ROW}|${COMMENT}|${INNER_COMMENT}|\b\w{1,9}(?:\[\])+|\\.|${LONG_STRING}|${STRING}|[[\]{}():=;|]|[^\s,[\]{}():=;|"'\\]+`,
  "gu",
);
const CLOSERS: Readonly<Record<string, string | undefined>> = { "[": "]", "{": "}", "(": ")" };
const ESCAPES: Readonly<Record<string, string | undefined>> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f" };
const DEEPEST = 40;
const MOST_OPEN_VALUES = 250_000;
const TOO_MANY_VALUES = problemAt("too-large", "A list may hold 250,000 values at most. Split it, or use JSON Lines.");

export const isLong = ({ text }: Literal): boolean => text?.trim().includes("\n") ?? false;

/** Parses the lists and strings of any text. `readList` gets each list as it ends, so that no tree is built. */
export class LiteralParser {
  readonly comments: Span[] = [];
  private readonly open: List[] = [{ start: 0, end: 0, bracket: "", items: [] }];
  private key: string | undefined;
  private values = 0;

  constructor(
    private readonly text: string,
    private readonly readList: (list: List) => Literal,
  ) {}

  parse(): Literal {
    const whole = { start: 0, end: this.text.length };
    for (let offset = 0; ; ) {
      const pattern = this.open.length > 1 ? INNER_TOKEN : OUTER_TOKEN;
      pattern.lastIndex = offset;
      const token = pattern.exec(this.text);
      if (!token) break;
      if (this.values > MOST_OPEN_VALUES)
        return { ...whole, taken: [whole], found: [{ ...whole, foreign: "a list", problems: [TOO_MANY_VALUES] }] };
      offset = pattern.lastIndex;
      this.take(token[0], token.index, offset);
    }
    this.endLists(1);
    return this.readList(this.open[0]);
  }

  private take(token: string, start: number, end: number): void {
    const [first] = token;
    if (first >= "0" && first <= "9") this.add({ start, end, text: token, key: this.takeKey(start) });
    else if (CLOSERS[token]) this.openList(token, start);
    else if (first === "[") this.add({ start, end, key: this.takeKey(start), cells: token.match(/\d+/g) ?? [] });
    else if ("]})".includes(first))
      this.endLists(
        this.open.findLastIndex((list) => CLOSERS[list.bracket] === token),
        end,
      );
    else if (token === ":" || token === "=") this.readKey(this.open[this.open.length - 1].items);
    else if (/^(#|\/[/*]|-- |% )/.test(token)) this.comments.push({ start, end });
    else if (/^["'`]./s.test(token))
      this.add({ start, end, text: unquote(token), key: this.takeKey(start), isString: true });
    else if (first !== "\\") this.add({ start, end, text: token, key: this.takeKey(start) });
  }

  /** The item before a colon turns out to be a name, unless it is a list, such as a size in C. */
  private readKey(items: Literal[]): void {
    const name = items.at(-1)?.text === undefined ? undefined : items.pop();
    this.values -= Number(name !== undefined);
    this.key = name?.key ?? name?.text ?? "";
  }

  private takeKey(start: number): string | undefined {
    const key = this.open.length > 1 ? this.key : nameBefore(this.text, start);
    this.key = undefined;
    return key;
  }

  private add(literal: Literal): void {
    // Outside brackets, only a list with something in it or a string of several lines matters.
    if (this.open.length === 1 && !literal.taken?.length && !isLong(literal)) return;
    this.open[this.open.length - 1].items.push(literal);
    this.values++;
  }

  private openList(bracket: string, start: number): void {
    const { text, open } = this;
    // In JSON Lines, a line that was cut short must not take in the next.
    const isJsonLine = (at: number): boolean =>
      (text[at - 1] ?? "\n") === "\n" && /\{"|\[\[/.test(text.slice(at, at + 2));
    if (open.length > DEEPEST || (open.length > 1 && isJsonLine(open[1].start) && isJsonLine(start))) this.endLists(1);
    const key = this.takeKey(start);
    const opensLine =
      open.length === 1 && !key && /(^|[\r\n\ufeff])[ \t]*$/.test(text.slice(Math.max(0, start - 40), start));
    open.push({ start, end: start + 1, key, bracket, items: [], opensLine, closed: false });
  }

  /** Ends the open lists from `depth` inward. Given the `end` of a closing bracket, the list at `depth` is closed. */
  private endLists(depth: number, end?: number): void {
    while (depth > 0 && this.open.length > depth) {
      const list = this.open.pop() as List;
      list.closed = end !== undefined && this.open.length === depth;
      list.end = (list.closed ? end : list.items.at(-1)?.end) ?? list.end;
      this.values -= list.items.length;
      if (list.closed || list.items.length > 0) this.add(this.readList(list));
    }
    this.key = undefined;
  }
}

function unquote(token: string): string {
  const quotes = /^("""|''')/.test(token) ? 3 : 1;
  return token
    .slice(quotes, -quotes)
    .replace(/\\(?:u([\da-f]{4})|(.))/gi, (_, code?: string, letter = "") =>
      code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPES[letter] ?? letter),
    );
}

/** Finds the name in `name = …`, `name[5][5] = …` or `name: Type = …`. */
function nameBefore(text: string, offset: number): string | undefined {
  const before = text.slice(Math.max(0, offset - 80), offset).trimEnd();
  if (!/[:=]$/.test(before)) return undefined;
  return /\b([a-z_]\w*)(?:\[\w*\])* *(?::[^=\r\n]*=|[:=])$/i.exec(before)?.[1];
}
