import { hasMarks, type Puzzle } from "../engine/grid";
import { isSolved } from "../engine/rules";
import { describeHelp, type HelpTaken } from "../format/help";
import { clockText } from "../format/time";
import { type Attempt, entriesInPlay, finishOf } from "./attempt";
import { helpTaken, solutionWasShown } from "./help";

/** The one definition of a solved game. A grid without repeats is not solved before anyone has touched it. */
export const isComplete = ({ grid, marks }: Puzzle, requireEveryCell: boolean): boolean =>
  hasMarks(marks) && isSolved(grid, marks, requireEveryCell);

const UNFAIR = {
  "solution-shown": "the solution was shown before",
  "head-start": "it did not begin on an empty board",
  untimed: "moves were made without the grid, where no clock runs",
} as const;
export type Unfairness = keyof typeof UNFAIR;

/** The one rule of fairness: from an empty board, timed throughout, and the solution never shown. */
export function unfairness(attempt: Attempt): Unfairness | undefined {
  const { before, start, spoiled } = attempt;
  const changes = entriesInPlay(attempt).filter((entry) => entry.kind === "change");
  if (spoiled || solutionWasShown(attempt)) return "solution-shown";
  if (!(before?.fromEmpty ?? /^0*$/.test(start)) || changes.some(({ cause }) => cause === "setter"))
    return "head-start";
  return before?.untimed || changes.some(({ untimed }) => untimed) ? "untimed" : undefined;
}

/** What may be claimed of a solve. Only a fair one sets a best time, makes a challenge or wins one. */
export interface Result extends HelpTaken {
  readonly ms: number;
  readonly unfair?: Unfairness;
}

/** Undefined unless the player solved it, and did so without seeing the solution in this attempt. */
export function resultOf(attempt: Attempt): Result | undefined {
  const finish = finishOf(attempt);
  if (!finish || solutionWasShown(attempt)) return undefined;
  return { ms: finish.at, ...helpTaken(attempt), unfair: unfairness(attempt) };
}

/** "1:10 with 2 hints". A time that was not kept throughout is left out. */
export const describeResult = (result: Result): string =>
  `${result.unfair === "untimed" ? "Solved" : clockText(result.ms)} with ${describeHelp(result)}`;

export const describeUnfairness = (unfair: Unfairness): string =>
  `This solve sets no best time and makes or wins no challenge: ${UNFAIR[unfair]}.`;

/** Who won a challenge. A link holds whole seconds, so those are what count. */
export function describeRace(elapsedMs: number, toBeatMs: number): string {
  const lead = toBeatMs - Math.floor(elapsedMs / 1000) * 1000;
  if (lead === 0) return `A tie: your friend took ${clockText(toBeatMs)} too.`;
  return `${lead > 0 ? "You were" : "Your friend was"} faster, by ${clockText(Math.abs(lead))}.`;
}
