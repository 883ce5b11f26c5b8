import * as vscode from "vscode";
import type { Grid, Puzzle } from "../../engine/grid";
import { inLibrary, LIBRARY_SIDE, LIBRARY_SIZE, libraryNumbers, libraryTier } from "../../engine/library";
import { freshSeed, Random } from "../../engine/random";
import type { Tier } from "../../engine/tiers";
import { noteOf } from "../../format/exchange/challenge";
import { dayOf } from "../../play/calendar";
import { dailyPuzzle, libraryHeader, libraryPuzzle } from "../../play/origin";
import { summarise } from "../../play/statistics";
import type { Games } from "../game/games";
import type { WindowCommand } from "./command";
import { play, playNew } from "./starting";

const nameOf = (number: number): string => `Library ${number}`;
const playLibrary = (games: Games, number: number): Promise<void> => play(games, nameOf(number), libraryPuzzle(number));

const puzzleAt = (games: Games, from: unknown): Puzzle | undefined =>
  (from instanceof vscode.Uri ? games.at(from) : games.active())?.source?.puzzle;

/** Opens the first of these that is neither solved nor filled in. If none is left, makes a puzzle like the first. */
async function playFirstUnsolved(games: Games, numbers: readonly number[]): Promise<void> {
  const { solves, gameStore } = games.services;
  const { library } = summarise(await solves.all(), dayOf(new Date()));
  for (const number of numbers) {
    if (library.has(number) || (await gameStore.isFilled(nameOf(number), libraryPuzzle(number)))) continue;
    return playLibrary(games, number);
  }
  return playNew(games, { size: { width: LIBRARY_SIDE, height: LIBRARY_SIDE }, tier: libraryTier(numbers[0]) });
}

async function tierOf({ services: { workers } }: Games, grid: Grid): Promise<Tier | undefined> {
  const solutions = await workers.ask("Solving", "solve", grid);
  return solutions.length === 1 ? (await workers.ask("Grading", "detail", { grid, solutions })).grade?.tier : undefined;
}

export const LIBRARY = {
  daily: (games) => {
    const day = dayOf(new Date());
    return play(games, `Daily ${day}`, dailyPuzzle(day));
  },

  /** From the tier of the library puzzle in front, or else from the two easiest. */
  randomPuzzle: (games, from) => {
    const current = libraryHeader(puzzleAt(games, from));
    const numbers =
      current === undefined ? [...libraryNumbers(1), ...libraryNumbers(2)] : libraryNumbers(libraryTier(current));
    return playFirstUnsolved(games, new Random(freshSeed()).shuffle(numbers.filter((number) => number !== current)));
  },

  /** After a generated puzzle, another of its size and tier. Otherwise on through the library. */
  nextPuzzle: async (games, from) => {
    const puzzle = puzzleAt(games, from);
    const tier = puzzle && noteOf(puzzle, "seed") !== undefined && (await tierOf(games, puzzle.grid));
    if (tier) return playNew(games, { size: { width: puzzle.grid.width, height: puzzle.grid.height }, tier });
    const current = libraryHeader(puzzle);
    const numbers = libraryNumbers();
    const ahead = current === undefined ? numbers : [...numbers.slice(current + 1), ...numbers.slice(0, current)];
    return playFirstUnsolved(games, ahead);
  },

  goToPuzzle: async (games, number) => {
    const isNumber = (text: string): boolean => /^\s*\d+\s*$/.test(text) && inLibrary(Number(text));
    const prompt = `A number from 0 (easiest) to ${LIBRARY_SIZE - 1}`;
    const text =
      typeof number === "number"
        ? String(number)
        : await vscode.window.showInputBox({
            title: "Go to Library Puzzle",
            prompt,
            validateInput: (value) => (isNumber(value) ? undefined : prompt),
          });
    if (text !== undefined && isNumber(text)) await playLibrary(games, Number(text));
  },
} satisfies Record<string, WindowCommand>;
