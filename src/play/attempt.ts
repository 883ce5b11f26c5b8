import * as v from "valibot";
import { CIRCLED, clamp, type Grid, type Mark, type Marks, type Puzzle, SHADED, UNDECIDED } from "../engine/grid";
import { hash } from "../engine/random";
import type { Day } from "./calendar";

// An attempt is the timed log of one go at one set of numbers. All else about a game is derived from it.

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const counts = v.pipe(v.array(count), v.readonly());
export const mark = v.picklist([UNDECIDED, SHADED, CIRCLED]);
const moves = v.pipe(v.array(v.object({ cell: count, mark })), v.readonly());

/**
 * A position is known by the index of the change that made it. The attempt began from the position `START`, which no
 * change made.
 */
export const START = -1;
const position = v.pipe(v.number(), v.integer(), v.minValue(START));

/** `move` is the player's own, `hint` a hint's move, and `setter` a change in Edit mode or by a merge. The rest are commands. */
const CAUSES = ["move", "hint", "setter", "restart", "drop", "rewind", "solve"] as const;
export type Cause = (typeof CAUSES)[number];

/** `moves` is All Moves from Here. `solution` is any sight of the solution, or of the steps to it. */
const HELPS = ["hint", "why", "moves", "check", "solution"] as const;

/** Every entry has `at`, the reading of the clock. */
export const Entry = v.variant("kind", [
  v.object({
    kind: v.literal("change"),
    at: count,
    cause: v.picklist(CAUSES),
    moves,
    /** Auto-circle made the circles in these cells. */
    automatic: v.optional(counts),
    /** The change ends the trials whose entries have these indexes. Undoing the change opens them again. */
    closes: v.optional(counts),
    /** Dropping a trial returned the board to this position. */
    base: v.optional(position),
    /** The change was made with no grid in view, so no clock timed it. */
    untimed: v.optional(v.boolean()),
  }),
  /** This entry returns to a position. `revert` is the file going back, as after Don't Save. */
  v.object({ kind: v.picklist(["undo", "redo", "revert"]), at: count, moves, to: position }),
  v.object({ kind: v.literal("trial"), at: count }),
  /** This entry ends trials for good, and changes no mark. */
  v.object({ kind: v.literal("keep"), at: count, closes: counts }),
  v.object({
    kind: v.literal("help"),
    at: count,
    help: v.picklist(HELPS),
    /** A hint decided these cells, Why? was asked about them, or Check found them wrong. */
    cells: counts,
    technique: v.optional(v.string()),
  }),
  /**
   * This entry marks the first time that the board was solved. The clock stops here for good. `time` is as from
   * `Date.now()`.
   */
  v.object({ kind: v.literal("solved"), at: count, day: v.string(), time: count }),
]);
export type Entry = v.InferOutput<typeof Entry>;
export type EntryOf<Kind> = Extract<Entry, { kind: Kind }>;

/** An exposure is what an attempt has given away about its puzzle. These run from the least to the most. */
export const EXPOSURES = ["helped", "solved", "shown"] as const;
export const Exposure = v.picklist(EXPOSURES);
export type Exposure = v.InferOutput<typeof Exposure>;

export const Attempt = v.object({
  id: v.string(),
  grid: v.object({ width: count, height: count, numbers: v.pipe(v.array(v.number()), v.readonly()) }),
  /** The attempt began from these marks, which have one digit for each cell. */
  start: v.pipe(v.string(), v.regex(/^[012]*$/)),
  /** The attempt began on this day. */
  day: v.string(),
  elapsedMs: count,
  entries: v.pipe(v.array(Entry), v.readonly()),
  /** Another attempt at these numbers gave away this much, which makes this attempt a replay. */
  earlier: v.optional(Exposure),
  /** This sums up the play that led to `start`, if there was any and the log lacks it. */
  before: v.optional(v.object({ hints: count, fromEmpty: v.boolean(), untimed: v.boolean() })),
  /** The stored facts about the puzzle already have this exposure of the attempt. */
  noted: v.optional(Exposure),
  /** Its solve was added to the statistics. */
  counted: v.optional(v.boolean()),
  /** The player has since removed its solve from the statistics. */
  removed: v.optional(v.boolean()),
});
export type Attempt = Readonly<v.InferOutput<typeof Attempt>>;

export const packMarks = (marks: Marks): string => marks.join("");
export const unpackMarks = (digits: string): Mark[] => Array.from(digits, Number) as Mark[];

export function newAttempt({ grid, marks }: Puzzle, id: string, day: Day): Attempt {
  return { id, grid, start: packMarks(marks), day, elapsedMs: 0, entries: [] };
}

type Unstamped<Each> = Each extends Entry ? Omit<Each, "at"> : never;

/** Returns the attempt with one more entry. The entries stay in order of time, whatever `at` is. */
export function withEntry(attempt: Attempt, entry: Unstamped<Entry>, at = attempt.elapsedMs): Attempt {
  const { entries, elapsedMs } = attempt;
  return { ...attempt, entries: [...entries, { ...entry, at: clamp(at, entries.at(-1)?.at ?? 0, elapsedMs) }] };
}

/** Makes a function that works on each log only once. A log may be long, and every event asks about it. */
export function oncePerLog<Result>(work: (attempt: Attempt) => Result): (attempt: Attempt) => Result {
  const results = new WeakMap<readonly Entry[], Result>();
  return (attempt) => {
    if (!results.has(attempt.entries)) results.set(attempt.entries, work(attempt));
    return results.get(attempt.entries) as Result;
  };
}

export const finishOf = oncePerLog(({ entries }): EntryOf<"solved"> | undefined =>
  entries.find((entry) => entry.kind === "solved"),
);

/** Returns the entries before the solve. Whatever is done to a solved board leaves its result as it was. */
export function entriesInPlay(attempt: Attempt): readonly Entry[] {
  const finish = finishOf(attempt);
  return finish ? attempt.entries.slice(0, attempt.entries.indexOf(finish)) : attempt.entries;
}

/** Returns a hash of 64 bits that can serve as a file name. */
export const digest = (text: string): string => ["a", "b"].map((salt) => hash(salt + text).toString(36)).join("-");

/** A puzzle's identity is its numbers, so that no change of the library ticks the wrong puzzle. */
export const puzzleId = (grid: Grid): string => digest(`${grid.width}:${grid.numbers.join()}`);
