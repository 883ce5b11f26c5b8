import { MAX_SIDE, MIN_SIDE, type Size } from "../engine/grid";
import { count } from "../engine/phrases";

/** Offsets into the text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface TextEdit extends Span {
  readonly text: string;
}

export interface Fix {
  readonly title: string;
  readonly edits: readonly TextEdit[];
}

export type ProblemCode =
  | "no-grid"
  | "too-small"
  | "too-large"
  | "bad-cell"
  | "ragged-row"
  | "size-mismatch"
  | "several-grids"
  | "ambiguous-grid"
  | "foreign-format"
  | "not-hitori";

/** Why a text cannot be read. */
export interface Problem {
  readonly code: ProblemCode;
  readonly message: string;
  readonly span?: Span;
  /** A fix that only the reader knows enough to offer. */
  readonly fix?: Fix;
}

/** Thrown by the exchange formats, which stop at their first problem. */
export class Unreadable extends Error implements Problem {
  constructor(
    readonly code: ProblemCode,
    message: string,
  ) {
    super(message);
  }
}

export const MAX_BYTES = 1024 * 1024;
export const TOO_LONG: Problem = { code: "too-large", message: "A puzzle may take up 1 MB at most." };

export function sizeProblem({ width, height }: Size): Problem | undefined {
  const actual = `This one has ${count(height, "row")} of ${count(width, "cell")}.`;
  if (Math.max(width, height) > MAX_SIDE)
    return { code: "too-large", message: `A grid has at most ${MAX_SIDE} cells a side. ${actual}` };
  if (Math.min(width, height) < MIN_SIDE)
    return { code: "too-small", message: `A grid has at least ${MIN_SIDE} cells a side. ${actual}` };
  return undefined;
}

const LONGEST_QUOTE = 20;

/** Users' text for a message: short, and without control characters. */
export function quoted(text: string): string {
  return `"${text.slice(0, LONGEST_QUOTE).replace(/\p{C}/gu, "\ufffd")}${text.length > LONGEST_QUOTE ? "…" : ""}"`;
}

/** Turns offsets into lines and columns, counted from 1. */
export function locator(text: string): (offset: number) => { line: number; col: number } {
  const starts = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length)];
  return (offset) => {
    const index = starts.findLastIndex((start) => start <= offset);
    return { line: index + 1, col: offset - starts[index] + 1 };
  };
}
