import type { Grid, Puzzle } from "../../engine/grid";
import { Unreadable } from "../problem";
import { clockText, readClock } from "../time";
import { checkedSize, matching, unmarked } from "./format";
import { decodeCells, encodeCells, puzzlinkOf } from "./puzzlink";

const TIME_TO_BEAT = "time-to-beat";
const LINK = /\/challenge\/(\d+)x(\d+)(?:\/([^/\s]*)\/(\d{1,6})s\b)?/g;

/** What follows `vscode://publisher.name` in a challenge link. */
export function challengePath(grid: Grid, milliseconds: number): string {
  return `/challenge/${grid.width}x${grid.height}/${encodeCells(grid)}/${Math.floor(milliseconds / 1000)}s`;
}

/** The second link is for a friend without the extension, or in a product that does not open the first. */
export function challengeMessage(link: string, grid: Grid, milliseconds: number): string {
  return [
    `Can you beat ${clockText(milliseconds)} on this Hitori?`,
    `In VS Code: ${link}`,
    `In a browser: ${puzzlinkOf(grid)}`,
  ].join("\n");
}

export const CHALLENGE_LINK = "a challenge link";

export const readChallenges = matching(CHALLENGE_LINK, LINK, ([, cols, rows, cells, seconds]) => {
  if (seconds === undefined) throw new Unreadable("no-grid", "This challenge link is incomplete.");
  const grid = decodeCells(checkedSize(Number(cols), Number(rows)), cells);
  return { ...unmarked(grid), title: "Challenge", notes: [[TIME_TO_BEAT, clockText(Number(seconds) * 1000)]] };
});

export const noteOf = (puzzle: Puzzle, wanted: string): string | undefined =>
  puzzle.notes?.find(([key]) => key.toLowerCase() === wanted)?.[1];

export const timeToBeat = (puzzle: Puzzle): number | undefined => readClock(noteOf(puzzle, TIME_TO_BEAT) ?? "");
