import * as vscode from "vscode";
import { MIN_GENERATED_SIDE } from "../../engine/generator/generate";
import type { Grid, Puzzle } from "../../engine/grid";
import { inLibrary, LIBRARY_SIDE, LIBRARY_SIZE, libraryNumbers, libraryTier } from "../../engine/library";
import { freshSeed, Random } from "../../engine/random";
import { TIERS, type Tier } from "../../engine/tiers";
import { dayOf } from "../../play/calendar";
import { dailyPuzzle, libraryHeader, libraryPuzzle } from "../../play/origin";
import { summarise } from "../../play/statistics";
import type { Games } from "../game/games";
import type { WindowCommand } from "./command";
import { type Kind, play, playNew } from "./starting";

const nameOf = (number: number): string => `Library ${number}`;
const playLibrary = (games: Games, number: number): Promise<unknown> =>
  play(games, nameOf(number), libraryPuzzle(number));

const puzzleAt = (games: Games, from: unknown): Puzzle | undefined =>
  (from instanceof vscode.Uri ? games.at(from) : games.active())?.source?.puzzle;

/** Opens the first of these that is neither solved nor filled in. If none is left, makes a puzzle like the first. */
async function playFirstUnsolved(games: Games, numbers: readonly number[]): Promise<unknown> {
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

/** Returns the size and the tier of a puzzle or, if it is missing or has no tier, those of the last solve. */
async function kindOf(games: Games, puzzle: Puzzle | undefined): Promise<Kind | undefined> {
  const tier = puzzle && (await tierOf(games, puzzle.grid));
  const like = tier ? { ...puzzle.grid, tier } : (await games.services.solves.all()).at(-1);
  if (!like) return undefined;
  const [width, height] = [like.width, like.height].map((side) => Math.max(side, MIN_GENERATED_SIDE));
  return { size: { width, height }, tier: like.tier };
}

export const LIBRARY = {
  daily: (games) => {
    const day = dayOf(new Date());
    return play(games, `Daily ${day}`, dailyPuzzle(day));
  },

  /** Takes its tier from its argument, or else from the puzzle in front or the last solve. */
  randomPuzzle: async (games, argument) => {
    const puzzle = puzzleAt(games, argument);
    const current = libraryHeader(puzzle);
    const tier =
      TIERS.find((tier) => tier === argument) ??
      (current === undefined ? ((await kindOf(games, puzzle))?.tier ?? 1) : libraryTier(current));
    const others = libraryNumbers(tier).filter((number) => number !== current);
    return playFirstUnsolved(games, new Random(freshSeed()).shuffle(others));
  },

  /** Keeps the size and the tier. After a library puzzle it goes on through that tier, and otherwise it makes one. */
  nextPuzzle: async (games, from) => {
    const puzzle = puzzleAt(games, from);
    const current = libraryHeader(puzzle);
    if (current === undefined) {
      const kind = await kindOf(games, puzzle);
      return kind ? playNew(games, kind) : playFirstUnsolved(games, libraryNumbers(1));
    }
    const numbers = libraryNumbers(libraryTier(current));
    const index = numbers.indexOf(current);
    return playFirstUnsolved(games, [...numbers.slice(index + 1), ...numbers.slice(0, index)]);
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
