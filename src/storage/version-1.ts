import * as v from "valibot";
import { type Grid, hasMarks, movesBetween, type Puzzle } from "../engine/grid";
import { hash } from "../engine/random";
import { TIERS } from "../engine/tiers";
import { noteOf } from "../format/exchange/challenge";
import { type Attempt, logged, newAttempt, unpackMarks } from "../play/attempt";
import { SOLUTION_SHOWN, withHelp } from "../play/help";
import type { PlayRecord } from "../play/record";
import type { Solve } from "../play/statistics";

// What release 1.0.0 stored, and how it becomes today's data.

export const RecordVersion1 = v.object({
  version: v.literal(1),
  /** A hash of the numbers that the clock, the hints and the trials belong to. */
  numbers: v.number(),
  elapsedMs: v.number(),
  hints: v.number(),
  usedSolve: v.boolean(),
  untimed: v.optional(v.boolean()),
  finished: v.boolean(),
  /** For each open trial, outermost first: the marks at its start, a digit a cell. */
  trials: v.array(v.pipe(v.string(), v.regex(/^[012]*$/))),
  editing: v.boolean(),
  locked: v.array(v.number()),
});
type RecordVersion1 = v.InferOutput<typeof RecordVersion1>;

const numbersHash = (grid: Grid): number => hash(`${grid.width}:${grid.numbers.join()}`);

export function migratedRecord(old: RecordVersion1, puzzle: Puzzle, id: string): PlayRecord {
  return {
    attempts: old.numbers === numbersHash(puzzle.grid) ? [migratedAttempt(old, puzzle, id)] : [],
    editing: old.editing,
    // It did not say. A library game that was only played can go, but any other may hold a setter's work.
    edited: noteOf(puzzle, "library") === undefined || old.editing || old.locked.length > 0,
    ...(old.locked.length > 0 && { oldLocks: old.locked }),
  };
}

/** It had no log, so the attempt begins where its first trial does, or else at the present marks. */
function migratedAttempt(old: RecordVersion1, puzzle: Puzzle, id: string): Attempt {
  const starts = old.trials.filter(({ length }) => length === puzzle.marks.length).map(unpackMarks);
  const positions = [...starts, puzzle.marks];
  const madeByUs = ["library", "seed", "time-to-beat"].some((key) => noteOf(puzzle, key) !== undefined);
  const day = noteOf(puzzle, "daily") ?? "";
  let attempt: Attempt = {
    ...newAttempt({ ...puzzle, marks: positions[0] }, `${id}-${old.numbers}`, day),
    elapsedMs: old.elapsedMs,
    before: { hints: old.hints, fromEmpty: madeByUs || !hasMarks(positions[0]), untimed: old.untimed ?? false },
  };
  starts.forEach((start, index) => {
    const moves = movesBetween(start, positions[index + 1]);
    attempt = logged(attempt, { kind: "trial" });
    if (moves.length > 0) attempt = logged(attempt, { kind: "change", cause: "move", moves });
  });
  // A file that was solved when it was opened is finished too, with no time.
  if (old.usedSolve || (old.finished && old.elapsedMs === 0 && !old.untimed))
    attempt = withHelp(attempt, SOLUTION_SHOWN);
  return old.finished ? { ...logged(attempt, { kind: "solved", day, time: 0 }), counted: true } : attempt;
}

export const SolveLogVersion1 = v.object({
  version: v.literal(1),
  solves: v.array(
    v.object({
      day: v.string(),
      width: v.number(),
      height: v.number(),
      tier: v.picklist(TIERS),
      ms: v.optional(v.number()),
      hints: v.number(),
      library: v.optional(v.number()),
      daily: v.optional(v.string()),
    }),
  ),
});

/** A log only ever grew, so its name and a solve's place in it identify that solve. Its library is not today's. */
export function migratedSolves(log: v.InferOutput<typeof SolveLogVersion1>, name: string): Solve[] {
  return log.solves.map(({ library, daily, ...solve }, index) => ({
    ...solve,
    id: `${name}-${index}`,
    time: Date.parse(solve.day) + index,
    checks: 0,
    ...(library !== undefined && { title: daily ? `Daily ${daily}` : `Library ${library}` }),
    ...(daily === solve.day && { daily }),
  }));
}
