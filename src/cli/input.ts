import { createReadStream, readFileSync, statSync } from "node:fs";
import { readJsonLine } from "../format/collection/collection";
import { readFile } from "../format/collection/files";
import { isJsonLine, isJsonLines } from "../format/collection/json-lines";
import type { Entry, Found } from "../format/exchange/format";
import {
  COLLECTION_TOO_LONG,
  locator,
  MAX_BYTES,
  MAX_COLLECTION_BYTES,
  type Problem,
  TOO_LONG,
} from "../format/problem";
import type { Source } from "../format/read";
import { isLink } from "./folders";

/** One puzzle of the input, or the problems in its place. */
export interface Input {
  readonly file: string;
  /** Its own id, or else the file. */
  readonly id: string | number;
  /** For people: its own id, or else the file, with the line if that holds more than one puzzle. */
  readonly name: string;
  readonly puzzle?: Entry;
  readonly problems: readonly Problem[];
  /** If the file is one `.hitori` text. */
  readonly source?: Source;
  /** Where it starts, and its number from 1, if the file may hold more than one puzzle. */
  readonly line?: number;
  readonly ordinal?: number;
  locate(offset: number): { line: number; col: number };
}

/** Reads one file, a link, or `-` for standard input. JSON Lines is streamed. */
export async function* readInputs(file: string): AsyncGenerator<Input> {
  if (isLink(file)) return yield* wholeText(file, file);
  let head = "";
  let lineLength = 0;
  let lines: JsonLines | undefined;
  for await (const chunk of chunksOf(file)) {
    if (lines) {
      yield* lines.add(chunk);
      continue;
    }
    head += chunk;
    const lineEnd = Math.max(chunk.lastIndexOf("\n"), chunk.lastIndexOf("\r"));
    lineLength = lineEnd < 0 ? lineLength + chunk.length : chunk.length - lineEnd;
    if (head.length - chunk.length < MAX_BYTES && (isJsonLines(head) || (file === "-" && isOneJsonLine(head)))) {
      lines = new JsonLines(file);
      yield* lines.add(head);
    } else if (head.length > MAX_COLLECTION_BYTES) return yield refused(file, COLLECTION_TOO_LONG);
    else if (lineLength > MAX_BYTES && !/[[{]/.test(head.slice(0, 10))) return yield refused(file, TOO_LONG);
  }
  yield* lines ? lines.add("\n") : wholeText(file, head);
}

/** A folder has thousands of small files, for which a stream is slow. */
function chunksOf(file: string): AsyncIterable<string> | string[] {
  if (file === "-") return process.stdin.setEncoding("utf8");
  const stats = statSync(file);
  return stats.isFile() && stats.size < 65_536 ? [readFileSync(file, "utf8")] : createReadStream(file, "utf8");
}

/** Such a line is answered at once, since a script may wait for that before it sends the next. */
const isOneJsonLine = (head: string): boolean => head.indexOf("\n") === head.length - 1 && isJsonLine(head);

function inputOf(file: string, found: Found, locate: Input["locate"], ordinal?: number): Input {
  const { puzzle, problems, source, start } = found;
  const id = puzzle?.id ?? found.id;
  const line = ordinal === undefined ? undefined : locate(start).line;
  const name = String(id ?? (line === undefined ? file : `${file}:${line}`));
  return { file, id: id ?? file, name, puzzle, problems, source, line, ordinal, locate };
}

const refused = (file: string, problem: Problem): Input =>
  inputOf(file, { start: 0, end: 0, problems: [problem] }, locator(""));

function wholeText(file: string, text: string): Input[] {
  const all = readFile(file, text);
  const locate = locator(text);
  return all.map((found, index) => inputOf(file, found, locate, all.length > 1 ? index + 1 : undefined));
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
