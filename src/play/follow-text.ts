import {
  type Cell,
  cellsOf,
  type Move,
  movesBetween,
  type Puzzle,
  sameGrid,
  samePosition,
  UNDECIDED,
} from "../engine/grid";
import { type Attempt, type Cause, finishOf, newAttempt, packMarks, START, withEntry } from "./attempt";
import type { Day } from "./calendar";
import { exposureOf, greatestExposure } from "./help";
import { History, keepTrials, openTrials, type Trial } from "./history";
import { keptAttempts } from "./record";
import { unfairness } from "./result";

// When the text and the log disagree, the text wins. This file brings the attempts in line with the text.

/** A cause says why the text changed. `disk` is a file that was opened, reverted or changed outside. */
export type TextCause = Cause | "undo" | "redo" | "disk";

export interface TextChange {
  readonly puzzle: Puzzle;
  readonly cause: TextCause;
  /** Auto-circle has made the circles in these cells. */
  readonly automatic?: readonly Cell[];
  /** The attempt's clock had this reading when the change was made. */
  readonly at: number;
  readonly inView: boolean;
  readonly today: Day;
  newId(): string;
}

const putFirst = (attempt: Attempt, attempts: readonly Attempt[]): Attempt[] =>
  keptAttempts([attempt, ...attempts.filter(({ id }) => id !== attempt.id)]);

export const standsAt = (attempt: Attempt, puzzle: Puzzle): boolean =>
  samePosition({ grid: attempt.grid, marks: History.of(attempt).marks }, puzzle);

/** Returns the attempts with the one that stands at the text first. That may be a new one. */
export function followText(attempts: readonly Attempt[], change: TextChange): readonly Attempt[] {
  const { puzzle } = change;
  const candidates = attempts.filter(({ grid }) => sameGrid(grid, puzzle.grid));
  const found = candidates.length > 0 ? continueAttempt(candidates, change) : undefined;
  if (found) return found === attempts[0] ? attempts : putFirst(found, attempts);
  const earlier = greatestExposure(candidates.flatMap((attempt) => [attempt.earlier, exposureOf(attempt)]));
  return putFirst({ ...newAttempt(puzzle, change.newId(), change.today), ...(earlier && { earlier }) }, attempts);
}

/** Going back to the start is part of the same attempt, unless that is finished or can no longer be fair. */
const endsAtRestart = (attempt: Attempt): boolean => Boolean(finishOf(attempt) ?? unfairness(attempt));

/** Returns the attempt that the change continues, or undefined if the change begins a new one. */
function continueAttempt(candidates: readonly Attempt[], change: TextChange): Attempt | undefined {
  const [current] = candidates;
  const { puzzle, cause } = change;
  if (cause !== "undo" && cause !== "redo" && cause !== "disk") return logChange(current, cause, change);
  if (standsAt(current, puzzle)) return current;
  const kind = cause === "disk" ? "revert" : cause;
  const near = findOnUndoStack(History.of(current), kind, puzzle);
  if (near !== undefined) return logReturn(current, kind, near, puzzle);
  // Undoing a Restart leads to where the earlier attempt stands. A file goes back within the attempt that saved it.
  const waiting = cause === "disk" ? undefined : candidates.find((attempt) => standsAt(attempt, puzzle));
  const [passed, position = START] = waiting ? [waiting] : (findLatestVisit(candidates, puzzle) ?? []);
  if (!passed || standsAt(passed, puzzle)) return passed;
  if (cause === "disk" && packMarks(puzzle.marks) === passed.start && endsAtRestart(passed)) return undefined;
  return logReturn(passed, kind, position, puzzle);
}

/** The text editor's undo can take back several changes at once. */
function findOnUndoStack(history: History, kind: "undo" | "redo" | "revert", { marks }: Puzzle): number | undefined {
  if (kind === "revert") return undefined;
  const positions = new Set(history.positionsWith(marks));
  if (kind === "undo") return history.ancestors().find((position) => positions.has(position));
  return history.ancestors(history.latest).findLast((position) => position > history.head && positions.has(position));
}

function findLatestVisit(attempts: readonly Attempt[], { marks }: Puzzle): [Attempt, number] | undefined {
  for (const attempt of attempts) {
    const position = History.of(attempt).positionsWith(marks).at(-1);
    if (position !== undefined) return [attempt, position];
  }
  return undefined;
}

function logReturn(attempt: Attempt, kind: "undo" | "redo" | "revert", to: number, { marks }: Puzzle): Attempt {
  const back = withEntry(attempt, { kind, to, moves: movesBetween(History.of(attempt).marks, marks) });
  // A trial that outlived Don't Save could bring discarded marks back.
  return kind === "revert" ? keepTrials(back, openTrials(back)) : back;
}

function trialsEndedBy(attempt: Attempt, cause: Cause, moves: readonly Move[]): Trial[] {
  if (cause === "restart") return openTrials(attempt);
  if (cause === "drop") return openTrials(attempt).slice(-1);
  if (cause !== "rewind") return [];
  // Dropping a trial that began after the mistake would bring the mistake back.
  const history = History.of(attempt);
  return openTrials(attempt).filter(({ base }) => {
    const marks = history.marksAt(base);
    return moves.some(({ cell }) => marks[cell] !== UNDECIDED && marks[cell] === history.marks[cell]);
  });
}

function logChange(
  attempt: Attempt,
  cause: Cause,
  { puzzle, automatic = [], at, inView }: TextChange,
): Attempt | undefined {
  if (cause === "restart" && endsAtRestart(attempt)) return undefined;
  const moves = movesBetween(History.of(attempt).marks, puzzle.marks);
  const ended = trialsEndedBy(attempt, cause, moves);
  if (moves.length === 0) return keepTrials(attempt, ended);
  const circles = cellsOf(moves).filter((cell) => automatic.includes(cell));
  return withEntry(
    attempt,
    {
      kind: "change",
      cause,
      moves,
      ...(circles.length > 0 && { automatic: circles }),
      ...(ended.length > 0 && { closes: ended.map(({ id }) => id) }),
      ...(cause === "drop" && { base: ended[0]?.base }),
      ...(!inView && (cause === "move" || cause === "hint") && { untimed: true }),
    },
    at,
  );
}
