import { hasMarks, type Puzzle } from "../engine/grid";
import { memo } from "../engine/memo";
import { isSolved } from "../engine/rules";
import { describeHelp, type HelpTaken } from "../format/help";
import { clockText } from "../format/time";
import { type Attempt, entriesInPlay, finishOf } from "./attempt";
import { helpTaken, solutionWasShown } from "./help";

/**
 * This is the one definition of a solved game. A grid without repeats is not solved before anyone has touched it.
 * Every event asks, even a tick, so the last answer is kept.
 */
export const isComplete = memo(
  ({ grid, marks }: Puzzle, requireEveryCell: boolean): boolean =>
    hasMarks(marks) && isSolved(grid, marks, requireEveryCell),
);

const UNFAIR = {
  "solution-shown": "the solution was shown before",
  "solved-before": "you have solved this puzzle before",
  "helped-before": "you took help in an earlier attempt at this puzzle",
  "head-start": "it did not begin on an empty board, or marks came from outside the game",
  untimed: "moves were made without the grid, where no clock runs",
} as const;
export type Unfairness = keyof typeof UNFAIR;

/** A solve is fair if it is no replay, begins on an empty board, is timed throughout, and never shows the solution. */
export function unfairness(attempt: Attempt): Unfairness | undefined {
  const { before, start, earlier } = attempt;
  const changes = entriesInPlay(attempt).filter((entry) => entry.kind === "change");
  if (earlier === "shown" || solutionWasShown(attempt)) return "solution-shown";
  if (earlier) return `${earlier}-before`;
  if (!(before?.fromEmpty ?? /^0*$/.test(start)) || changes.some(({ cause }) => cause === "setter"))
    return "head-start";
  return before?.untimed || changes.some(({ untimed }) => untimed) ? "untimed" : undefined;
}

/** A result is what may be claimed of a solve. Only a fair one sets a best time, makes a challenge or wins one. */
export interface Result extends HelpTaken {
  readonly ms: number;
  readonly unfair?: Unfairness;
  readonly replay?: boolean;
}

/** There is a result only if the player solved the puzzle without seeing its solution in this attempt. */
export function resultOf(attempt: Attempt): Result | undefined {
  const finish = finishOf(attempt);
  if (!finish || attempt.removed || solutionWasShown(attempt)) return undefined;
  return {
    ms: finish.at,
    ...helpTaken(attempt),
    unfair: unfairness(attempt),
    ...(attempt.earlier && { replay: true }),
  };
}

/** Returns words such as "1:10 with 2 hints". They leave out a partial time, and never say "no help" of a replay. */
export function describeResult(result: Result): string {
  const time = result.unfair === "untimed" ? "Solved" : clockText(result.ms);
  const help = result.replay && result.hints + result.checks === 0 ? "" : ` with ${describeHelp(result)}`;
  return `${time}${result.replay ? " in a replay" : ""}${help}`;
}

export const describeUnfairness = (unfair: Unfairness): string =>
  `This solve sets no best time and makes or wins no challenge: ${UNFAIR[unfair]}.`;

/** Says who won a challenge. A link holds whole seconds, so those are what count. */
export function describeRace(elapsedMs: number, toBeatMs: number): string {
  const lead = toBeatMs - Math.floor(elapsedMs / 1000) * 1000;
  if (lead === 0) return `A tie: your friend took ${clockText(toBeatMs)} too.`;
  return `${lead > 0 ? "You were" : "Your friend was"} faster, by ${clockText(Math.abs(lead))}.`;
}
