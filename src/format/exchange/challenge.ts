import type { Grid, Puzzle } from "../../engine/grid";
import { describeHelp, type HelpTaken } from "../help";
import { Unreadable } from "../problem";
import { clockText, readClock } from "../time";
import { checkedSize, matching, unmarked } from "./format";
import { decodeCells, encodeCells, puzzlinkOf } from "./puzzlink";

const TIME_TO_BEAT = "time-to-beat";
const HELP_TAKEN = "help-taken";
const LINK = /\/challenge\/(\d+)x(\d+)(?:\/([^/\s]*)\/(\d{1,6})s\b(?:\/(\d{1,5})h(\d{1,5})c)?)?/g;

/** The solve to beat. */
type TimedSolve = HelpTaken & { readonly ms: number };

/** What follows `vscode://publisher.name` in a challenge link. */
export function challengePath(grid: Grid, { ms, hints, checks }: TimedSolve): string {
  return `/challenge/${grid.width}x${grid.height}/${encodeCells(grid)}/${Math.floor(ms / 1000)}s/${hints}h${checks}c`;
}

/** The second link is for a friend without the extension, or in a product that does not open the first. */
export function challengeMessage(link: string, grid: Grid, solve: TimedSolve): string {
  return [
    `Can you beat ${clockText(solve.ms)}, with ${describeHelp(solve)}, on this Hitori?`,
    `In VS Code: ${link}`,
    `In a browser: ${puzzlinkOf(grid)}`,
  ].join("\n");
}

export const CHALLENGE_LINK = "a challenge link";

export const readChallenges = matching(CHALLENGE_LINK, LINK, ([, cols, rows, cells, seconds, hints, checks]) => {
  if (seconds === undefined) throw new Unreadable("no-grid", "This challenge link is incomplete.");
  const grid = decodeCells(checkedSize(Number(cols), Number(rows)), cells);
  const notes: [string, string][] = [[TIME_TO_BEAT, clockText(Number(seconds) * 1000)]];
  // A link of release 1.0.0 does not say what help was taken.
  if (hints) notes.push([HELP_TAKEN, describeHelp({ hints: Number(hints), checks: Number(checks) })]);
  return { ...unmarked(grid), title: "Challenge", notes };
});

export const noteOf = (puzzle: Puzzle, wanted: string): string | undefined =>
  puzzle.notes?.find(([key]) => key.toLowerCase() === wanted)?.[1];

export const timeToBeat = (puzzle: Puzzle): number | undefined => readClock(noteOf(puzzle, TIME_TO_BEAT) ?? "");

/** "3:07 with 2 hints". */
export function describeChallenge(puzzle: Puzzle): string | undefined {
  const [ms, help] = [timeToBeat(puzzle), noteOf(puzzle, HELP_TAKEN)];
  return ms === undefined ? undefined : `${clockText(ms)}${help ? ` with ${help}` : ""}`;
}
