import { MAX_SIDE, MIN_SIDE, type Size } from "../engine/grid";
import { count } from "../engine/phrases";

/** Offsets into the text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export const byPlace = (a: Span, b: Span): number => a.start - b.start;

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
  | "not-hitori"
  | "merge-conflict";

/** The whole text as each side of a merge has it. Git writes the base only in its diff3 styles. */
export interface ConflictSides {
  readonly ours: string;
  readonly theirs: string;
  readonly base?: string;
}

/** Why a text cannot be read. */
export interface Problem {
  readonly code: ProblemCode;
  readonly message: string;
  readonly span?: Span;
  /** A fix that only the reader knows enough to offer. */
  readonly fix?: Fix;
  /** A `merge-conflict` has these unless some of its marker lines are gone. */
  readonly sides?: ConflictSides;
}

export const problemAt = (code: ProblemCode, message: string, span?: Span): Problem => ({ code, message, span });

/** The exchange formats throw this, since they stop at the first problem of each puzzle. */
export class Unreadable extends Error implements Problem {
  constructor(
    readonly code: ProblemCode,
    message: string,
    readonly span?: Span,
  ) {
    super(message);
  }
}

export const MAX_BYTES = 1024 * 1024;
export const TOO_LONG: Problem = { code: "too-large", message: "A puzzle may take up 1 MB at most." };
export const MAX_COLLECTION_BYTES = 8 * MAX_BYTES;
export const COLLECTION_TOO_LONG: Problem = {
  code: "too-large",
  message: "A file of puzzles may take up 8 MB and 200,000 lines at most. Use a folder, or JSON Lines.",
};
export const MAX_COLLECTION_LINES = 200_000;

export function sizeProblem({ width, height }: Size): Problem | undefined {
  const actual = `This one has ${count(height, "row")} of ${count(width, "cell")}.`;
  if (Math.max(width, height) > MAX_SIDE)
    return { code: "too-large", message: `A grid has at most ${MAX_SIDE} cells a side. ${actual}` };
  if (Math.min(width, height) < MIN_SIDE)
    return { code: "too-small", message: `A grid has at least ${MIN_SIDE} cells a side. ${actual}` };
  return undefined;
}

const LONGEST_QUOTE = 20;

/** Quotes users' text for a message. It is cut short, and loses its control characters. */
export function quote(text: string): string {
  return `"${text.slice(0, LONGEST_QUOTE).replace(/\p{C}/gu, "\ufffd")}${text.length > LONGEST_QUOTE ? "…" : ""}"`;
}

/** Turns offsets into lines and columns, counted from 1. */
export function locator(text: string): (offset: number) => { line: number; col: number } {
  let starts: number[] | undefined;
  return (offset) => {
    starts ??= [0].concat(Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length));
    let index = 0;
    for (let step = 2 ** Math.floor(Math.log2(starts.length)); step >= 1; step /= 2)
      if (index + step < starts.length && starts[index + step] <= offset) index += step;
    return { line: index + 1, col: offset - starts[index] + 1 };
  };
}
