import { type Grid, type Puzzle, type Size, withNumbers } from "../../engine/grid";
import { count } from "../../engine/phrases";
import { type Problem, quote, type Span, sizeProblem, Unreadable } from "../problem";
import type { Source } from "../read";
import { sharedNoMarks } from "../table";

/** A puzzle, with the name that a script gave it. */
export interface NamedPuzzle extends Puzzle {
  readonly id?: string | number;
}

/** One puzzle of a text, or the problems in its place. Every span refers to the whole text. */
export interface Found extends Span {
  readonly puzzle?: NamedPuzzle;
  readonly problems: readonly Problem[];
  /** The id that the text gives it, even if it cannot be read. */
  readonly id?: NamedPuzzle["id"];
  /** The name of its format, if that is not `.hitori`. */
  readonly foreign?: string;
  /** This is there if the whole text is this one puzzle in the `.hitori` format. */
  readonly source?: Source;
  /** Its own lines as a `.hitori` file, with their comments, if it was typed that way. */
  readonly ownText?: string;
  /** Its cells as written, if it is a grid that could not be read. It may yet prove to be an answer. */
  readonly cells?: readonly (readonly string[])[];
  /** What the text around a bare grid calls it. Links and other formats have no role, since they are always puzzles. */
  readonly role?: "puzzle" | "answer" | "unknown";
}

/** Finds the puzzles of one format wherever they stand in a text. */
export type Reader = (text: string) => Found[];

export interface Writer {
  /** `hitori convert --to` takes this name. */
  readonly id: string;
  readonly name: string;
  readonly extension: string;
  /** What it has a place for, besides the numbers. */
  readonly holds: readonly ("marks" | "locks" | "title" | "author" | "notes")[];
  /** Gives what goes between two puzzles. A format that holds only one has no separator. */
  separator?(previous: NamedPuzzle, next: NamedPuzzle): string;
  /** Throws `Unwritable`. */
  write(puzzle: NamedPuzzle): string;
}

/** The puzzle has numbers that the format cannot hold. */
export class Unwritable extends Error {}

const NO_PROBLEMS: readonly Problem[] = [];

/** Reads one puzzle. If it is unreadable, that stops no other. */
export function tryReading(foreign: string, { start, end }: Span, read: () => NamedPuzzle): Found {
  try {
    return { start, end, foreign, puzzle: read(), problems: NO_PROBLEMS };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const { code, message, span = { start, end } } = error;
    return { start, end, foreign, problems: [{ code, message, span }] };
  }
}

/** Moves what was found in a part of a text to its place in the whole. `at` converts one offset. */
export function moveFound(found: Found, at: (offset: number) => number): Found {
  const span = ({ start, end }: Span): Span => ({ start: at(start), end: at(end) });
  const problems = found.problems.map(({ code, message, span: own }) => ({ code, message, span: span(own ?? found) }));
  return { ...found, ...span(found), problems };
}

/** Makes a reader for a format in which one match of the pattern is one puzzle. */
export const matching =
  (name: string, pattern: RegExp, read: (match: RegExpExecArray) => NamedPuzzle): Reader =>
  (text) =>
    Array.from(text.matchAll(pattern), (match) =>
      tryReading(name, { start: match.index, end: match.index + match[0].length }, () => read(match)),
    );

/** Each stretch runs from a match of `opening` to the next, or to the end of the text. */
export function stretchesOf(text: string, opening: RegExp): Span[] {
  const starts = Array.from(text.matchAll(opening), ({ index }) => index);
  return starts.map((start, index) => ({ start, end: starts[index + 1] ?? text.length }));
}

export interface TextLine extends Span {
  readonly text: string;
}

/** Gives the lines of a stretch, trimmed and without the empty ones. */
export function linesOf(text: string, { start, end }: Span): TextLine[] {
  return Array.from(text.slice(start, end).matchAll(/\S[^\r\n]*/g), ({ 0: line, index }) => ({
    text: line.trimEnd(),
    start: start + index,
    end: start + index + line.trimEnd().length,
  }));
}

/** Refuses a bad size before anything of that size is built. */
export function checkedSize(width: number, height: number): Size {
  if (![width, height].every((side) => Number.isInteger(side) && side < 1e7))
    throw new Unreadable("no-grid", "The size of the grid is missing.");
  const problem = sizeProblem({ width, height });
  if (problem) throw new Unreadable(problem.code, problem.message);
  return { width, height };
}

export function checkedGrid(size: Size, numbers: readonly number[]): Grid {
  if (numbers.length === size.width * size.height) return withNumbers(size, numbers.slice());
  throw new Unreadable(
    "size-mismatch",
    `The size is given as ${size.width}×${size.height}, but there are ${count(numbers.length, "cell")}.`,
  );
}

export const unmarked = (grid: Grid): Puzzle => ({ grid, marks: sharedNoMarks(grid) });

export function badCell(text: string, span?: Span): never {
  throw new Unreadable("bad-cell", `${quote(text)} is not a cell.`, span);
}

export function otherKind(what: string, kind: string): never {
  throw new Unreadable("not-hitori", `This ${what} is for ${quote(kind)}, another kind of puzzle.`);
}
