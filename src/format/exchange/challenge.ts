import type { Grid, Puzzle } from "../../engine/grid";
import { Unreadable } from "../problem";
import { clockText, readClock } from "../time";
import { checkedSize, type Reader, unmarked } from "./format";
import { decodeCells, encodeCells } from "./puzzlink";

const TIME_TO_BEAT = "time-to-beat";
const LINK = /\/challenge\/(\d+)x(\d+)\/([^/\s]*)\/(\d{1,6})s\b/;

/** What follows `vscode://publisher.name` in a challenge link. */
export function challengePath(grid: Grid, milliseconds: number): string {
  return `/challenge/${grid.width}x${grid.height}/${encodeCells(grid)}/${Math.floor(milliseconds / 1000)}s`;
}

export const challengeReader: Reader = {
  name: "a challenge link",
  recognises: (text) => /\/challenge\/\d/.test(text),
  read: (text) => {
    const link = LINK.exec(text);
    if (!link) throw new Unreadable("no-grid", "This challenge link is incomplete.");
    const grid = decodeCells(checkedSize(Number(link[1]), Number(link[2])), link[3]);
    return [{ ...unmarked(grid), title: "Challenge", notes: [[TIME_TO_BEAT, clockText(Number(link[4]) * 1000)]] }];
  },
};

export const noteOf = (puzzle: Puzzle, wanted: string): string | undefined =>
  puzzle.notes?.find(([key]) => key.toLowerCase() === wanted)?.[1];

export const timeToBeat = (puzzle: Puzzle): number | undefined => readClock(noteOf(puzzle, TIME_TO_BEAT) ?? "");
