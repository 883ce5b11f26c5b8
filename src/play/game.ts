import { type Cell, type Puzzle, sameGrid, samePosition } from "../engine/grid";
import type { Advice } from "./advice";
import { type Attempt, finishOf, logged } from "./attempt";
import type { Day } from "./calendar";
import { type Clock, isWatched, STOPPED, type Stamp, timeSince } from "./clock";
import { followText, standsAt, type TextCause } from "./follow-text";
import { type Help, SOLUTION_SHOWN, withHelp } from "./help";
import { History } from "./history";
import { EMPTY_RECORD, merged, type PlayRecord, type SetterOptions } from "./record";
import { isComplete, resultOf } from "./result";
import { keepTrials, openTrials } from "./trials";

/** One open puzzle file, as a value. Only `update` makes a new one. */
export interface GameState {
  /** What the text says, while it can be read. */
  readonly puzzle?: Puzzle;
  readonly record: PlayRecord;
  /** This window has done something, besides running the clock, that the stored record lacks. */
  readonly unsaved: boolean;
  readonly clock: Clock;
  /** The player has stopped the clock, and the grid hides the board. */
  readonly paused: boolean;
  readonly solved: boolean;
  /** The player's own move has just solved it. */
  readonly celebrating: boolean;
  readonly advice: Advice | null;
  /** Which of the puzzle's solutions is shown over it. */
  readonly overlay: number | null;
}

export const NEW_GAME: GameState = {
  record: EMPTY_RECORD,
  unsaved: false,
  clock: STOPPED,
  paused: false,
  solved: false,
  celebrating: false,
  advice: null,
  overlay: null,
};

export type GameEvent =
  /** With no cause, the attempt waits for a `stored` event that gives one. */
  | {
      readonly type: "text";
      readonly puzzle?: Puzzle;
      readonly cause?: TextCause;
      readonly automatic?: readonly Cell[];
      readonly stamp?: Stamp;
      readonly advice?: Advice;
    }
  /** What the storage holds now. */
  | { readonly type: "stored"; readonly record?: PlayRecord; readonly cause?: TextCause }
  /** The file has become a copy of another, as by Save As, and goes on with that one's record. */
  | { readonly type: "copied"; readonly record: PlayRecord }
  /** The record, as it is now, is being stored; or that failed. */
  | { readonly type: "saving" | "notSaved" }
  | { readonly type: "view"; readonly visible: boolean; readonly focused: boolean }
  /** Time has passed, or a setting has changed. */
  | { readonly type: "tick" }
  | { readonly type: "startTrial" | "keepTrial" }
  | { readonly type: "advice"; readonly advice: Advice | null }
  | { readonly type: "help"; readonly help: Help }
  | { readonly type: "overlay"; readonly overlay: number | null }
  | { readonly type: "editing"; readonly editing: boolean }
  | { readonly type: "pause"; readonly paused: boolean }
  | { readonly type: "setterOptions"; readonly options: SetterOptions }
  | { readonly type: "counted"; readonly id: string }
  | { readonly type: "locksMigrated" };

/** All that the core knows of the world besides its events. */
export interface Circumstances {
  /** Whole milliseconds, from a clock that never goes back. */
  readonly now: number;
  /** As from `Date.now()`. */
  readonly time: number;
  readonly today: Day;
  readonly requireEveryCell: boolean;
  readonly selfSaving: boolean;
  newId(): string;
}

/** Undefined while the text cannot be read. */
export function attemptOf({ puzzle, record }: GameState): Attempt | undefined {
  const [attempt] = record.attempts;
  return puzzle && attempt && sameGrid(attempt.grid, puzzle.grid) ? attempt : undefined;
}

export function update(game: GameState, event: GameEvent, circumstances: Circumstances): GameState {
  const { now } = circumstances;
  const elapsed = timeSince(game.clock, now);
  const timed = withAttempt(game, (attempt) =>
    elapsed > 0 ? { ...attempt, elapsedMs: attempt.elapsedMs + elapsed } : attempt,
  );
  const next = judged(applied(timed, event, circumstances), circumstances);
  const fromDisk = "cause" in event && event.cause === "disk";
  const acted = next.record !== timed.record && !fromDisk && (event.type !== "stored" || event.cause !== undefined);
  const present = acted || game.clock.focused || next.clock.focused;
  const clock = { ...next.clock, readAt: now, presentAt: present ? now : next.clock.presentAt };
  const paused = next.paused && !acted && isTimed(next);
  return {
    ...next,
    paused,
    unsaved: next.unsaved || acted,
    clock: { ...clock, running: isWatched(clock, now) && isTimed(next) && !paused },
  };
}

function withAttempt(game: GameState, change: (attempt: Attempt) => Attempt): GameState {
  const before = attemptOf(game);
  const after = before && change(before);
  return !after || after === before ? game : withRecord(game, { attempts: game.record.attempts.with(0, after) });
}

const withRecord = (game: GameState, changes: Partial<PlayRecord>): GameState => ({
  ...game,
  record: { ...game.record, ...changes },
});

function applied(game: GameState, event: GameEvent, circumstances: Circumstances): GameState {
  switch (event.type) {
    case "text":
      return followed(
        { ...withPuzzle(game, event.puzzle), ...(event.advice && { advice: event.advice }) },
        event,
        circumstances,
      );
    case "stored":
      return followed(withStored(game, event), event, circumstances);
    case "copied":
      return { ...game, record: event.record };
    case "saving":
    case "notSaved":
      return { ...game, unsaved: event.type === "notSaved" };
    case "view":
      return { ...game, clock: { ...game.clock, visible: event.visible, focused: event.focused } };
    case "tick":
      return game;
    case "startTrial":
      return game.solved ? game : withAttempt(game, (attempt) => logged(attempt, { kind: "trial" }));
    case "keepTrial":
      return game.solved ? game : withAttempt(game, (attempt) => keepTrials(attempt, openTrials(attempt).slice(-1)));
    case "advice":
      return { ...game, advice: event.advice };
    case "help":
      return withAttempt(game, (attempt) => withHelp(attempt, event.help));
    case "overlay": {
      const shown = withAttempt(game, (attempt) => withHelp(attempt, SOLUTION_SHOWN));
      return { ...(event.overlay === null ? game : shown), overlay: event.overlay };
    }
    case "editing":
      return { ...withRecord(game, { editing: event.editing }), advice: null, overlay: null };
    case "pause":
      return { ...game, paused: event.paused };
    case "setterOptions":
      return withRecord(game, { setterOptions: event.options });
    case "counted":
      return withRecord(game, {
        attempts: game.record.attempts.map((each) => (each.id === event.id ? { ...each, counted: true } : each)),
      });
    case "locksMigrated":
      return withRecord(game, { oldLocks: undefined });
  }
}

/** Advice is about one position, but a grade is about the numbers alone. A setter's overlay follows the numbers. */
function withPuzzle(game: GameState, puzzle: Puzzle | undefined): GameState {
  const { puzzle: before, advice, record } = game;
  const sameNumbers = before && puzzle && sameGrid(before.grid, puzzle.grid);
  const holds = sameNumbers && (advice?.kind === "report" || samePosition(before, puzzle));
  return {
    ...game,
    puzzle,
    advice: holds ? advice : null,
    overlay: sameNumbers || record.editing ? game.overlay : null,
  };
}

/** Whatever this window has not stored yet is newer than the storage. Otherwise the log that fits the text wins. */
function withStored(game: GameState, { record, cause }: Extract<GameEvent, { type: "stored" }>): GameState {
  const { puzzle, unsaved } = game;
  if (!record) return game;
  const fits = (theirs: Attempt): boolean => !unsaved && puzzle !== undefined && standsAt(theirs, puzzle);
  const first = record.attempts.slice(0, 1).find(fits) ?? game.record.attempts[0];
  return {
    ...game,
    record: merged(game.record, record, first, (theirs) => fits(theirs) || (!unsaved && cause === "disk")),
  };
}

function followed(
  game: GameState,
  { cause, automatic, stamp }: { cause?: TextCause; automatic?: readonly Cell[]; stamp?: Stamp },
  { selfSaving, today, newId }: Circumstances,
): GameState {
  const { puzzle, record, clock } = game;
  if (!cause) return game;
  const edited = record.edited || cause === "setter" || (cause !== "disk" && !attemptOf(game));
  const attempts = !puzzle
    ? record.attempts
    : followText(record.attempts, {
        puzzle,
        cause: cause === "move" && record.editing ? "setter" : cause,
        automatic,
        timed: stamp?.inView ?? clock.visible,
        selfSaving,
        today,
        newId,
      });
  const next = attempts === record.attempts && edited === record.edited ? game : withRecord(game, { attempts, edited });
  return cause === "restart" ? { ...next, overlay: null } : next;
}

/** A board that is solved by anything but the player's move has shown its solution. */
function judged(game: GameState, { requireEveryCell, today, time }: Circumstances): GameState {
  const { puzzle, record } = game;
  const attempt = attemptOf(game);
  const solved = puzzle !== undefined && !record.editing && isComplete(puzzle, requireEveryCell);
  if (!solved || !attempt || finishOf(attempt) || !standsAt(attempt, puzzle))
    return { ...game, solved, celebrating: solved && game.celebrating };
  const history = History.of(attempt);
  const cause = history.changeAt(history.head)?.cause;
  const last = cause === "move" || cause === "hint" ? attempt : withHelp(attempt, SOLUTION_SHOWN);
  const finished = logged(last, { kind: "solved", day: today, time });
  return { ...withAttempt(game, () => finished), solved, celebrating: resultOf(finished) !== undefined };
}

/** Edit mode does not stop a clock that has started, or it would give free time to think. */
function isTimed(game: GameState): boolean {
  const attempt = attemptOf(game);
  return attempt !== undefined && !finishOf(attempt) && (!game.record.editing || attempt.elapsedMs > 0);
}
