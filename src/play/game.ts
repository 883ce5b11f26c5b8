import { type Cell, type Puzzle, sameGrid } from "../engine/grid";
import { type Advice, adviceAfter } from "./advice";
import { type Attempt, finishOf, withEntry } from "./attempt";
import type { Day } from "./calendar";
import { type Clock, isWatched, STOPPED, type Stamp, timeSince } from "./clock";
import { followText, standsAt, type TextCause } from "./follow-text";
import { type Help, SOLUTION_SHOWN, withHelp } from "./help";
import { History, keepTrials, openTrials } from "./history";
import { EMPTY_RECORD, mergeRecords, type PlayRecord, type SetterOptions } from "./record";
import { isComplete, resultOf } from "./result";

/** A game's state is one open puzzle file, as a value. Only `update` makes a new one. */
export interface GameState {
  /** The text holds this puzzle. There is none while the text cannot be read. */
  readonly puzzle?: Puzzle;
  readonly record: PlayRecord;
  /** This counts the changes of the record that are worth storing. The passing of time is not one of them. */
  readonly revision: number;
  readonly clock: Clock;
  readonly solved: boolean;
  /** The player's own move has just solved the puzzle. */
  readonly celebrating: boolean;
  readonly advice: Advice | null;
  /** The solution with this index is shown over the puzzle. */
  readonly overlay: number | null;
}

export const NEW_GAME: GameState = {
  record: EMPTY_RECORD,
  revision: 0,
  clock: STOPPED,
  solved: false,
  celebrating: false,
  advice: null,
  overlay: null,
};

/** A change says why, when and how the text changed. */
export interface Change {
  readonly cause: TextCause;
  /** A change with no stamp was made just now. */
  readonly stamp?: Stamp;
  /** Auto-circle has made the circles in these cells. */
  readonly automatic?: readonly Cell[];
}

export type GameEvent =
  /** The text now says this. With no `change`, the log waits for a later event to say why. */
  | { readonly type: "text"; readonly puzzle?: Puzzle; readonly change?: Change }
  /** The storage holds this record. `unsaved` says that this window has changes which the record lacks. */
  | { readonly type: "stored"; readonly record?: PlayRecord; readonly unsaved: boolean; readonly fromDisk: boolean }
  /** Save As has written another file's game into this file, and the game goes on here. */
  | { readonly type: "takeOver"; readonly record: PlayRecord }
  /** Save As has taken this game to another file. What is played here from now on is a different attempt. */
  | { readonly type: "handOver" }
  /** The storage has found or stored these facts about one attempt. */
  | {
      readonly type: "amend";
      readonly id: string;
      readonly facts: Pick<Attempt, "earlier" | "noted" | "counted" | "removed">;
    }
  | { readonly type: "view"; readonly visible: boolean; readonly focused: boolean }
  /** Time has passed, or a setting has changed. */
  | { readonly type: "tick" }
  | { readonly type: "pause"; readonly paused: boolean }
  | { readonly type: "startTrial" | "keepTrial" }
  | { readonly type: "advice"; readonly advice: Advice | null }
  | { readonly type: "help"; readonly help: Help }
  | { readonly type: "overlay"; readonly overlay: number | null }
  | { readonly type: "editing"; readonly editing: boolean }
  | { readonly type: "setterOptions"; readonly options: SetterOptions };

/** The circumstances are all that the core knows of the world besides its events. */
export interface Circumstances {
  /** This time is in whole milliseconds, from a clock that never goes back. */
  readonly now: number;
  /** This time is as `Date.now()` gives it. */
  readonly time: number;
  readonly today: Day;
  readonly requireEveryCell: boolean;
  newId(): string;
}

/** There is no attempt while the text cannot be read. */
export function attemptOf({ puzzle, record }: GameState): Attempt | undefined {
  const [attempt] = record.attempts;
  return puzzle && attempt && sameGrid(attempt.grid, puzzle.grid) ? attempt : undefined;
}

export function update(game: GameState, event: GameEvent, circumstances: Circumstances): GameState {
  const { now } = circumstances;
  const elapsed = timeSince(game.clock, now);
  const ran = { ...game, clock: { ...game.clock, ranMs: game.clock.ranMs + elapsed } };
  const timed = withAttempt(ran, (attempt) =>
    elapsed > 0 ? { ...attempt, elapsedMs: attempt.elapsedMs + elapsed } : attempt,
  );
  const stamp = event.type === "text" ? event.change?.stamp : undefined;
  const next = detectSolve(applyEvent(timed, event, circumstances), stamp, circumstances);
  // Opening a file, or learning that it is a replay, must leave nothing in the storage.
  const learnt = event.type === "stored" || (event.type === "amend" && "earlier" in event.facts);
  const changed = next.record !== timed.record && !learnt;
  const played = changed && event.type !== "amend" && event.type !== "pause";
  const present = played || game.clock.focused || next.clock.focused;
  const clock = { ...next.clock, readAt: now, presentAt: present ? now : next.clock.presentAt };
  const paused = next.record.paused && !played && isTimed(next);
  return {
    ...(paused === next.record.paused ? next : withRecord(next, { paused })),
    revision: next.revision + Number(changed),
    clock: { ...clock, running: isWatched(clock, now) && isTimed(next) && !paused },
  };
}

const withRecord = (game: GameState, changes: Partial<PlayRecord>): GameState => ({
  ...game,
  record: { ...game.record, ...changes },
});

function withAttempts(game: GameState, change: (attempt: Attempt) => Attempt): GameState {
  const attempts = game.record.attempts.map(change);
  return attempts.every((each, index) => each === game.record.attempts[index]) ? game : withRecord(game, { attempts });
}

function withAttempt(game: GameState, change: (attempt: Attempt) => Attempt): GameState {
  const current = attemptOf(game);
  return withAttempts(game, (attempt) => (attempt === current ? change(attempt) : attempt));
}

function applyEvent(game: GameState, event: GameEvent, circumstances: Circumstances): GameState {
  switch (event.type) {
    case "text":
      return logChange(withPuzzle(game, event.puzzle), event.change, circumstances);
    case "stored":
      return logChange(withStored(game, event), event.fromDisk ? { cause: "disk" } : undefined, circumstances);
    case "takeOver":
      return { ...game, record: event.record, overlay: null };
    case "handOver":
      return withAttempts(game, (attempt) => (finishOf(attempt) ? attempt : { ...attempt, id: circumstances.newId() }));
    case "amend":
      return withAttempts(game, (attempt) => (attempt.id === event.id ? { ...attempt, ...event.facts } : attempt));
    case "view":
      return { ...game, clock: { ...game.clock, visible: event.visible, focused: event.focused } };
    case "tick":
      return game;
    case "pause":
      return withRecord(game, { paused: event.paused });
    case "startTrial":
      return game.solved ? game : withAttempt(game, (attempt) => withEntry(attempt, { kind: "trial" }));
    case "keepTrial":
      return game.solved ? game : withAttempt(game, (attempt) => keepTrials(attempt, openTrials(attempt).slice(-1)));
    case "advice":
      return { ...game, advice: event.advice };
    case "help":
      return logHelp(game, event.help);
    case "overlay":
      return { ...(event.overlay === null ? game : logHelp(game, SOLUTION_SHOWN)), overlay: event.overlay };
    case "editing":
      return { ...withRecord(game, { editing: event.editing }), advice: null, overlay: null };
    case "setterOptions":
      return withRecord(game, { setterOptions: event.options });
  }
}

/** In Edit mode the file's other attempts are at versions of the same puzzle, so one solution gives them all away. */
function logHelp(game: GameState, help: Help): GameState {
  const change = (attempt: Attempt): Attempt => withHelp(attempt, help);
  return help.help === "solution" && game.record.editing ? withAttempts(game, change) : withAttempt(game, change);
}

/** An overlay goes when the numbers change, but a setter's overlay follows them. */
function withPuzzle(game: GameState, puzzle: Puzzle | undefined): GameState {
  const { puzzle: before, advice, record } = game;
  const sameNumbers = before && puzzle && sameGrid(before.grid, puzzle.grid);
  return {
    ...game,
    puzzle,
    advice: adviceAfter(advice, before, puzzle),
    overlay: sameNumbers || record.editing ? game.overlay : null,
  };
}

/** Whatever this window has not stored yet is newer than the storage. Otherwise the stored log wins if it fits. */
function withStored(game: GameState, { record, unsaved, fromDisk }: Extract<GameEvent, { type: "stored" }>): GameState {
  const { puzzle } = game;
  if (!record) return game;
  const fits = (theirs: Attempt): boolean =>
    !unsaved && (fromDisk || (puzzle !== undefined && standsAt(theirs, puzzle)));
  const first = record.attempts.slice(0, 1).find(fits) ?? game.record.attempts[0];
  const merged = mergeRecords(game.record, record, first, fits);
  return {
    ...game,
    record: unsaved ? merged : { ...merged, setterOptions: record.setterOptions, paused: record.paused },
  };
}

/** Returns what the attempt's clock read at a stamp. With no stamp, that is any time from now on. */
function readingAt(game: GameState, stamp: Stamp | undefined): number {
  const attempt = attemptOf(game);
  return attempt && stamp ? attempt.elapsedMs - (game.clock.ranMs - stamp.ranMs) : Infinity;
}

function logChange(game: GameState, change: Change | undefined, circumstances: Circumstances): GameState {
  const { puzzle, record, clock } = game;
  if (!change) return game;
  const { cause, automatic, stamp } = change;
  const hasSetterWork = record.hasSetterWork || cause === "setter" || (cause !== "disk" && !attemptOf(game));
  const attempts = !puzzle
    ? record.attempts
    : followText(record.attempts, {
        ...circumstances,
        puzzle,
        cause: cause === "move" && record.editing ? "setter" : cause,
        automatic,
        at: readingAt(game, stamp),
        inView: stamp?.inView ?? clock.visible,
      });
  const same = attempts === record.attempts && hasSetterWork === record.hasSetterWork;
  const next = same ? game : withRecord(game, { attempts, hasSetterWork });
  return cause === "restart" ? { ...next, overlay: null } : next;
}

/** The clock stops at the stamp of the winning move. A board that anything else has solved has shown its solution. */
function detectSolve(game: GameState, stamp: Stamp | undefined, circumstances: Circumstances): GameState {
  const { requireEveryCell, today, time } = circumstances;
  const { puzzle, record } = game;
  const attempt = attemptOf(game);
  const solved = puzzle !== undefined && !record.editing && isComplete(puzzle, requireEveryCell);
  if (!solved || !attempt || finishOf(attempt) || !standsAt(attempt, puzzle))
    return { ...game, solved, celebrating: solved && game.celebrating };
  const history = History.of(attempt);
  const cause = history.changeAt(history.head)?.cause;
  const last = cause === "move" || cause === "hint" ? attempt : withHelp(attempt, SOLUTION_SHOWN);
  const ended = withEntry(last, { kind: "solved", day: today, time }, readingAt(game, stamp));
  const finished = { ...ended, elapsedMs: ended.entries[ended.entries.length - 1].at };
  return { ...withAttempt(game, () => finished), solved, celebrating: resultOf(finished) !== undefined };
}

/** Edit mode does not stop a clock that has started, or it would give free time to think. */
function isTimed(game: GameState): boolean {
  const attempt = attemptOf(game);
  return attempt !== undefined && !finishOf(attempt) && (!game.record.editing || attempt.elapsedMs > 0);
}
