import * as v from "valibot";
import { type Grid, hasMarks, movesBetween, type Puzzle } from "../engine/grid";
import { hash } from "../engine/random";
import { TIERS } from "../engine/tiers";
import { lockEdits } from "../format/edit";
import { noteOf } from "../format/exchange/challenge";
import type { TextEdit } from "../format/problem";
import type { Source } from "../format/read";
import { Attempt, digest, newAttempt, unpackMarks, withEntry } from "../play/attempt";
import { SOLUTION_SHOWN, withHelp } from "../play/help";
import type { PlayRecord } from "../play/record";
import type { Solve } from "../play/statistics";
import { type Files, parseStored } from "./files";

// Only this file knows what earlier releases stored. Version 1 is that of release 1.0.0, and version 2 that of 2.0.0.

const FOLDERS = { records1: "records", solves1: "statistics", records2: "attempts", solveLogs2: "solve-logs" };
export const OLD_RECORD_FOLDERS = [FOLDERS.records1, FOLDERS.records2];

/** Returns the path of a file's record of version 1, and then those of its two copies of version 2. */
export const oldRecordPaths = (address: string): string[] => [
  `${FOLDERS.records1}/${digest(address)}.json`,
  ...[0, 1].map((slot) => `${FOLDERS.records2}/${digest(address)}.${slot}.json`),
];

interface OldRecord {
  readonly record: PlayRecord;
  /** This backs up the text of a game that saves itself. */
  readonly text?: string;
  /** Version 1 kept the locks in the record, and version 2 left them there until the text was saved with them. */
  readonly oldLocks?: number[];
}

export async function readOldRecord(files: Files, address: string, puzzle?: Puzzle): Promise<OldRecord | undefined> {
  const [first, ...second] = await Promise.all(oldRecordPaths(address).map((path) => files.read(path)));
  const [newest] = second
    .flatMap((text) => parseStored(RecordVersion2, text) ?? [])
    .sort((a, b) => b.revision - a.revision);
  if (newest) {
    const { attempts, editing, edited, ...rest } = newest.record;
    return { ...rest, record: { attempts, editing, hasSetterWork: edited } };
  }
  const old = parseStored(RecordVersion1, first);
  return old && puzzle && migrateRecord(old, puzzle, digest(address));
}

export const oldLockEdits = (source: Source, oldLocks: readonly number[] | undefined): TextEdit[] =>
  oldLocks && !source.puzzle.locked ? lockEdits(source, oldLocks) : [];

/** Version 2 kept no facts about puzzles, so they are worked out from all of its attempts. */
export async function* readOldAttempts(files: Files): AsyncGenerator<Attempt> {
  const textsIn = async (folder: string): Promise<(string | undefined)[]> =>
    Promise.all((await files.list(folder)).map((name) => files.read(`${folder}/${name}`)));
  const records = (await textsIn(FOLDERS.records2)).flatMap((text) => parseStored(RecordVersion2, text) ?? []);
  if (records.length === 0) return;
  for (const { record } of records.sort((a, b) => a.revision - b.revision)) yield* record.attempts;
  for (const text of await textsIn(FOLDERS.solveLogs2)) yield* [parseStored(AttemptVersion2, text) ?? []].flat();
}

const AttemptVersion2 = v.pipe(
  v.object({ ...Attempt.entries, spoiled: v.optional(v.boolean()) }),
  v.transform(({ spoiled, ...attempt }): Attempt => (spoiled ? { ...attempt, earlier: "shown" } : attempt)),
);

const RecordVersion2 = v.object({
  version: v.literal(2),
  revision: v.number(),
  record: v.object({
    attempts: v.array(AttemptVersion2),
    editing: v.boolean(),
    edited: v.boolean(),
    oldLocks: v.optional(v.array(v.number())),
    text: v.optional(v.string()),
  }),
});

const RecordVersion1 = v.object({
  version: v.literal(1),
  /** The clock, the hints and the trials belong to the numbers that have this hash. */
  numbers: v.number(),
  elapsedMs: v.number(),
  hints: v.number(),
  usedSolve: v.boolean(),
  untimed: v.optional(v.boolean()),
  finished: v.boolean(),
  /** For each open trial, outermost first, this has the marks at its start, with one digit for each cell. */
  trials: v.array(v.pipe(v.string(), v.regex(/^[012]*$/))),
  editing: v.boolean(),
  locked: v.array(v.number()),
});
type RecordVersion1 = v.InferOutput<typeof RecordVersion1>;

const numbersHash = (grid: Grid): number => hash(`${grid.width}:${grid.numbers.join()}`);

function migrateRecord(old: RecordVersion1, puzzle: Puzzle, id: string): OldRecord {
  const record = {
    attempts: old.numbers === numbersHash(puzzle.grid) ? [migrateAttempt(old, puzzle, id)] : [],
    editing: old.editing,
    // Version 1 did not store this. A library game that was only played can go, but any other may hold a setter's work.
    hasSetterWork: noteOf(puzzle, "library") === undefined || old.editing || old.locked.length > 0,
  };
  return { record, oldLocks: old.locked.length > 0 ? old.locked : undefined };
}

/** Version 1 had no log, so the attempt begins where its first trial does, or else at the present marks. */
function migrateAttempt(old: RecordVersion1, puzzle: Puzzle, id: string): Attempt {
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
    attempt = withEntry(attempt, { kind: "trial" });
    if (moves.length > 0) attempt = withEntry(attempt, { kind: "change", cause: "move", moves });
  });
  // A file that was solved when it was opened is finished too, with no time.
  if (old.usedSolve || (old.finished && old.elapsedMs === 0 && !old.untimed))
    attempt = withHelp(attempt, SOLUTION_SHOWN);
  return old.finished ? { ...withEntry(attempt, { kind: "solved", day, time: 0 }), counted: true } : attempt;
}

const SolveLogVersion1 = v.object({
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

/** Returns the solves of version 1, and the files that they are in. A kill could leave a log only as its draft. */
export async function readOldSolves(files: Files): Promise<{ solves: Solve[]; paths: string[] }> {
  const found = { solves: [] as Solve[], paths: [] as string[] };
  for (const name of await files.list(FOLDERS.solves1)) {
    const path = `${FOLDERS.solves1}/${name}`;
    const log = /\.(json|draft)$/.test(name) && parseStored(SolveLogVersion1, await files.read(path));
    if (!log) continue;
    found.solves.push(...migrateSolves(log, name.split(".")[0]));
    found.paths.push(path);
  }
  return found;
}

/** Release 1.0.0 had another library, whose puzzles and dailies have the same titles as today's. */
export const OLD_LIBRARY = "(old library)";

export const labelOldSolve = (solve: Solve): Solve =>
  solve.title && !solve.puzzle ? { ...solve, title: `${solve.title} ${OLD_LIBRARY}` } : solve;

/** A log only ever grew, so its name and a solve's place in it identify that solve. */
function migrateSolves(log: v.InferOutput<typeof SolveLogVersion1>, name: string): Solve[] {
  return log.solves.map(({ library, daily, ...solve }, index) => ({
    ...solve,
    id: `${name}-${index}`,
    time: Date.parse(solve.day) + index,
    checks: 0,
    ...(library !== undefined && { title: daily ? `Daily ${daily}` : `Library ${library}` }),
    ...(daily === solve.day && { daily }),
  }));
}
