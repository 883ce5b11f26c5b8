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

/** A header counts only while the numbers are still that puzzle's. */
export function originOf(puzzle: Puzzle): Origin {
  const number = Number(noteOf(puzzle, "library") || Number.NaN);
  const library = inLibrary(number) && sameGrid(libraryGrid(number), puzzle.grid) ? number : undefined;
  const day = noteOf(puzzle, "daily");
  return {
    library,
    daily: day && dailyNumber(day) === library ? day : undefined,
  };
}
