import { type Puzzle, sameGrid } from "../engine/grid";
import { inLibrary, libraryGrid } from "../engine/library";
import { noteOf } from "../format/exchange/challenge";
import { unmarked } from "../format/exchange/format";
import { type Day, dailyNumber } from "./calendar";

// Where a game comes from is written in its headers, so it travels with the file.

export interface Origin {
  readonly library?: number;
  readonly daily?: Day;
}

export function libraryPuzzle(number: number): Puzzle {
  return { ...unmarked(libraryGrid(number)), title: `Library ${number}`, notes: [["library", String(number)]] };
}

export function dailyPuzzle(day: Day): Puzzle {
  const { notes = [], ...puzzle } = libraryPuzzle(dailyNumber(day));
  return { ...puzzle, title: `Daily ${day}`, notes: [...notes, ["daily", day]] };
}

/** Returns the number in a `library` header, whether or not the numbers are that puzzle's. */
export function libraryHeader(puzzle: Puzzle | undefined): number | undefined {
  const number = Number((puzzle && noteOf(puzzle, "library")) || Number.NaN);
  return inLibrary(number) ? number : undefined;
}

/** A header counts only while the numbers are still that puzzle's. */
export function originOf(puzzle: Puzzle): Origin {
  const number = libraryHeader(puzzle);
  const library = number !== undefined && sameGrid(libraryGrid(number), puzzle.grid) ? number : undefined;
  const day = noteOf(puzzle, "daily");
  return {
    library,
    daily: day && dailyNumber(day) === library ? day : undefined,
  };
}
