import * as v from "valibot";
import type { Grid, Mark, Marks } from "../engine/grid";
import { hash } from "../engine/random";

const count = v.pipe(v.number(), v.minValue(0));

/** What is kept about a file that is neither puzzle nor view. */
export const PlayRecord = v.object({
  version: v.literal(1),
  /** Identifies the numbers that the clock, hints and trials belong to. */
  numbers: v.number(),
  elapsedMs: count,
  hints: count,
  usedSolve: v.boolean(),
  /** Some moves were made in the text alone, where no clock runs, so the time sets no record. */
  untimed: v.optional(v.boolean()),
  /** It has been solved since the last restart, so solving it again does not count. */
  finished: v.boolean(),
  /** For each open trial, outermost first: the marks at its start, a digit a cell. */
  trials: v.array(v.pipe(v.string(), v.regex(/^[012]*$/))),
  editing: v.boolean(),
  /** The setter's theme numbers. */
  locked: v.array(count),
});
export type PlayRecord = Readonly<v.InferOutput<typeof PlayRecord>>;

export const fingerprint = (grid: Grid): number => hash(`${grid.width}:${grid.numbers.join()}`);

export function freshRecord(numbers: number): PlayRecord {
  return {
    version: 1,
    numbers,
    elapsedMs: 0,
    hints: 0,
    usedSolve: false,
    finished: false,
    trials: [],
    editing: false,
    locked: [],
  };
}

export const packMarks = (marks: Marks): string => marks.join("");
export const unpackMarks = (digits: string): Mark[] => Array.from(digits, Number) as Mark[];
