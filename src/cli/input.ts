import { createReadStream, readFileSync, statSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { describeAccount } from "../format/collection/account";
import { readJsonLine } from "../format/collection/collection";
import { accountForFile } from "../format/collection/files";
import { isJsonLine, isJsonLines } from "../format/collection/json-lines";
import type { Found, NamedPuzzle } from "../format/exchange/format";
import {
  COLLECTION_TOO_LONG,
  locator,
  MAX_BYTES,
  MAX_COLLECTION_BYTES,
  type Problem,
  TOO_LONG,
} from "../format/problem";
import type { Source } from "../format/read";
import { isPicture, PICTURE } from "../format/refusals";
import { oneLine } from "../format/write";
import { isLink } from "./folders";
import { warn } from "./terminal";

/** One puzzle of the input, or the problems in its place. */
export interface Input {
  readonly file: string;
  /** Its own id, or else the file. */
  readonly id: string | number;
  /** People see this name: its own id, or else the file, with the line if that holds more than one puzzle. */
  readonly name: string;
  readonly puzzle?: NamedPuzzle;
  readonly problems: readonly Problem[];
  /** This is there if the file is one `.hitori` text. */
  readonly source?: Source;
  /** Where it starts, and its number from 1, if the file may hold more than one puzzle. */
  readonly line?: number;
  readonly ordinal?: number;
  locate(offset: number): { line: number; col: number };
}

/** Reads one file, a link, or `-` for standard input. JSON Lines is streamed. */
export async function* readInputs(file: string): AsyncGenerator<Input> {
  if (isLink(file)) return yield* wholeText(file, file);
  const chunks = chunksOf(file);
  let [head, opening] = ["", ""];
  for await (const chunk of chunks) {
    head += chunk;
    // The opening is kept apart, since each look into `head` copies the whole of it.
    opening = (opening + chunk).slice(0, 20);
    if (startsJsonLines(file, head)) return yield* jsonLines(file, head, chunks);
    const excess = isPicture(opening) ? PICTURE : excessOf(head, opening, chunk);
    if (excess) return yield refused(file, excess);
    if (head.length > MAX_BYTES / 2) limitHeapGrowth();
  }
  yield* wholeText(file, head);
}

/** All the puzzles of a text are held until its answers are judged, and V8 would let the heap grow to a multiple of that. */
function limitHeapGrowth(): void {
  setFlagsFromString("--semi-space-growth-factor=1 --heap-growing-percent=15");
}

async function* jsonLines(file: string, head: string, rest: AsyncIterable<string>): AsyncGenerator<Input> {
  const lines = new JsonLines(file);
  yield* lines.add(head);
  for await (const chunk of rest) yield* lines.add(chunk);
  yield* lines.add("\n");
}

/** A first line from a script is answered at once, since it may wait for that before it sends the next. */
function startsJsonLines(file: string, head: string): boolean {
  if (head.length > 2 * MAX_BYTES) return false;
  return isJsonLines(head) || (file === "-" && head.indexOf("\n") === head.length - 1 && isJsonLine(head));
}

/** Only JSON may have a line that is longer than a puzzle. */
function excessOf(head: string, opening: string, lastChunk: string): Problem | undefined {
  if (head.length > MAX_COLLECTION_BYTES) return COLLECTION_TOO_LONG;
  if (head.length <= MAX_BYTES || /[\r\n]/.test(lastChunk) || /[[{]/.test(opening.slice(0, 10))) return undefined;
  return /[\r\n]/.test(head.slice(-MAX_BYTES)) ? undefined : TOO_LONG;
}

/** A folder has thousands of small files, for which a stream is slow. */
async function* chunksOf(file: string): AsyncGenerator<string> {
  const stats = file === "-" ? undefined : statSync(file);
  if (stats?.isFile() && stats.size < 65_536) yield readFileSync(file, "utf8");
  else yield* (stats ? createReadStream(file) : process.stdin).setEncoding("utf8");
}

function inputOf(file: string, found: Found, locate: Input["locate"], ordinal?: number): Input {
  const { puzzle, problems, source, start } = found;
  const id = puzzle?.id ?? found.id;
  const line = ordinal === undefined ? undefined : locate(start).line;
  const name = String(id ?? (line === undefined ? file : `${file}:${line}`));
  return { file, id: id ?? file, name, puzzle, problems, source, line, ordinal, locate };
}

const refused = (file: string, problem: Problem): Input =>
  inputOf(file, { start: 0, end: 0, problems: [problem] }, locator(""));

function* wholeText(file: string, text: string): Generator<Input> {
  const account = accountForFile(file, text);
  const locate = locator(text);
  for (const [index, found] of account.found.entries())
    yield inputOf(file, found, locate, account.found.length > 1 ? index + 1 : undefined);
  const summary = describeAccount(account, (offset) => locate(offset).line);
  if (summary) warn(`${oneLine(file)}: ${summary}`);
}

class JsonLines {
  private pending = "";
  private line = 1;
  private count = 0;
  private skipping = false;

  constructor(private readonly file: string) {}

  *add(chunk: string): Generator<Input> {
    const pieces = chunk.split("\n");
    for (const [index, piece] of pieces.entries()) {
      if (!this.skipping) this.pending += piece;
      if (this.pending.length > MAX_BYTES) {
        yield this.input({ start: 0, end: 0, problems: [TOO_LONG] });
        [this.pending, this.skipping] = ["", true];
      }
      if (index === pieces.length - 1) return;
      for (const found of readJsonLine(this.pending)) yield this.input(found);
      [this.pending, this.skipping] = ["", false];
      this.line++;
    }
  }

  private input(found: Found): Input {
    const { line } = this;
    return inputOf(this.file, found, (offset) => ({ line, col: offset + 1 }), ++this.count);
  }
}
