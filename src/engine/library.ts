import type { Grid } from "./grid";
import puzzles from "./library.json";
import type { Tier } from "./tiers";

// A puzzle's place in the file gives its tier, so a change to the ladder moves no puzzle.

export const LIBRARY_SIDE = 9;
export const PUZZLES_PER_TIER = 400;
export const LIBRARY_SIZE = PUZZLES_PER_TIER * 5;

export const inLibrary = (number: number): boolean => Number.isInteger(number) && number >= 0 && number < LIBRARY_SIZE;
export const libraryTier = (number: number): Tier => (Math.floor(number / PUZZLES_PER_TIER) + 1) as Tier;

export function libraryNumbers(tier?: Tier): number[] {
  const first = tier ? (tier - 1) * PUZZLES_PER_TIER : 0;
  return Array.from({ length: tier ? PUZZLES_PER_TIER : LIBRARY_SIZE }, (_, index) => first + index);
}

export function libraryGrid(number: number): Grid {
  return { width: LIBRARY_SIDE, height: LIBRARY_SIDE, numbers: Array.from(puzzles[number], Number) };
}
