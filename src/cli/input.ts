import { createReadStream } from "node:fs";
import type { Entry } from "../format/exchange/format";
import { type Contents, readAny } from "../format/exchange/formats";
import { entryOf, idOf, isPuzzleLine, parseJson } from "../format/exchange/json";
import { MAX_BYTES, TOO_LONG, Unreadable } from "../format/problem";
import { isLink } from "./folders";

/** One puzzle of the input, or the problems in its place. */
export interface Input extends Omit<Contents, "puzzles"> {
  readonly file: string;
  readonly id: string | number;
  readonly puzzle?: Entry;
  /** The text that spans refer to. */
  readonly text?: string;
  /** Its line, in JSON Lines. */
  readonly line?: number;
}

/** Reads one file, a link, or `-` for standard input. Holds at most a megabyte or so at a time. */
export async function* readInputs(file: string): AsyncGenerator<Input> {
  if (isLink(file)) return yield* wholeText(file, file);
  const stream = file === "-" ? process.stdin : createReadStream(file);
  const lines = new JsonLines(file);
  let head = "";
  let streaming = false;
  for await (const chunk of stream.setEncoding("utf8")) {
    if (streaming) {
      yield* lines.add(chunk);
      continue;
    }
    head += chunk;
    streaming = isPuzzleLine(/^\s*([^\n]*)\n/.exec(head)?.[1] ?? "") || (head.length > MAX_BYTES && isJsonLines(head));
    if (streaming) yield* lines.add(head);
    else if (head.length > MAX_BYTES) break;
  }
  if (streaming) yield* lines.add("\n");
  else if (parseJson(head) === undefined && isJsonLines(head)) yield* lines.add(`${head}\n`);
  else yield* wholeText(file, head);
}

/** Even if its first line is broken. */
function isJsonLines(text: string): boolean {
  return text.split("\n", 100).some(isPuzzleLine);
}

function* wholeText(file: string, text: string): Generator<Input> {
  const { puzzles, ...rest } =
    Buffer.byteLength(text) > MAX_BYTES ? { puzzles: [], problems: [TOO_LONG] } : readAny(text);
  if (puzzles.length === 0) yield { ...rest, file, id: idOf(parseJson(text)) ?? file, text };
  for (const puzzle of puzzles) yield { ...rest, file, id: puzzle.id ?? file, text, puzzle };
}

class JsonLines {
  private pending = "";
  private line = 1;
  private skipping = false;

  constructor(private readonly file: string) {}

  *add(chunk: string): Generator<Input> {
    const pieces = chunk.split("\n");
    for (const [index, piece] of pieces.entries()) {
      if (!this.skipping) this.pending += piece;
      if (this.pending.length > MAX_BYTES) {
        yield { file: this.file, id: this.file, line: this.line, problems: [TOO_LONG] };
        [this.pending, this.skipping] = ["", true];
      }
      if (index === pieces.length - 1) return;
      if (this.pending.trim() !== "") yield this.read(this.pending);
      [this.pending, this.skipping] = ["", false];
      this.line++;
    }
  }

  private read(text: string): Input {
    const { file, line } = this;
    const value = parseJson(text);
    const id = idOf(value) ?? file;
    try {
      return { file, id, line, puzzle: entryOf(value), problems: [] };
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      return { file, id, line, problems: [{ code: error.code, message: error.message }] };
    }
  }
}
