import type { Construction, Refusal } from "../engine/generator/construction";
import { generate, MIN_GENERATED_SIDE, type Order } from "../engine/generator/generate";
import { Series, seedAt } from "../engine/generator/series";
import { noMarks, type Puzzle, type Size } from "../engine/grid";
import type { Progress } from "../engine/reasoning/grade";
import { TIERS, type Tier } from "../engine/tiers";
import { readSize } from "../format/size";

/** A ramp orders new puzzles whose sizes and tiers both climb from the first puzzle to the last. */
export interface Ramp {
  readonly sizes: readonly Size[];
  readonly tiers: readonly Tier[];
  readonly count: number;
  readonly seed: string;
}

/** The defaults are text, as a user would type them. */
export const DEFAULT_RAMP = { sizes: "6-17", tiers: "1-5", count: "60" } as const;
export const MOST_PUZZLES = 9999;

/** Reads "6-9,12" as 6, 7, 8, 9 and 12. The result is undefined if any item cannot be read. */
function readList<T>(text: string, read: (item: string) => T | undefined): T[] | undefined {
  const items = text.split(",").flatMap((item) => {
    const [, from, to] = (/^\s*(\d{1,3})\s*[-–]\s*(\d{1,3})\s*$/.exec(item) ?? []).map(Number);
    return from <= to ? Array.from({ length: to - from + 1 }, (_, index) => String(from + index)) : item;
  });
  const values = items.map(read);
  return values.every((value) => value !== undefined) ? values : undefined;
}

export const readSizes = (text: string): Size[] | undefined =>
  readList(text, (item) => readSize(item, MIN_GENERATED_SIDE))?.sort((a, b) => a.width * a.height - b.width * b.height);

export const readTiers = (text: string): Tier[] | undefined =>
  readList(text, (item) => TIERS.find((tier) => String(tier) === item.trim()))?.sort();

export const readCount = (text: string): number | undefined =>
  /^\s*[1-9]\d*\s*$/.test(text) && Number(text) <= MOST_PUZZLES ? Number(text) : undefined;

/** Gives each step an equal share of the puzzles. With fewer puzzles than steps, both ends are still reached. */
function stepAt<T>(steps: readonly T[], index: number, count: number): T {
  if (count >= steps.length) return steps[Math.floor((index * steps.length) / count)];
  return steps[Math.round((index * (steps.length - 1)) / Math.max(1, count - 1))];
}

const orderAt = ({ sizes, tiers, count }: Ramp, index: number): Omit<Order, "seed"> => ({
  size: stepAt(sizes, index, count),
  tier: stepAt(tiers, index, count),
});

/** A share is one thread's part of a ramp: the puzzle at the index `first`, and each that lies `apart` further on. */
export interface Share {
  readonly ramp: Ramp;
  readonly first: number;
  readonly apart: number;
}

export type SharePuzzles = readonly (Construction | Refusal)[];

/** Each thread takes some 40 MB. */
const MOST_THREADS = 4;
/** A thread takes about as long to start and warm up as this many cells take to generate. */
const CELLS_PER_THREAD = 4000;

/** Divides a ramp among as many of the cores as it can keep busy. */
export function sharesOf(ramp: Ramp, cores: number): Share[] {
  let cells = 0;
  for (let index = 0; index < ramp.count; index++) {
    const { width, height } = orderAt(ramp, index).size;
    cells += width * height;
  }
  const apart = Math.min(cores, MOST_THREADS, ramp.count, Math.ceil(cells / CELLS_PER_THREAD));
  return Array.from({ length: apart }, (_, first) => ({ ramp, first, apart }));
}

/** A share ends at its first refusal, since the ramp is then likely to be refused too. */
export function generateShare({ ramp, first, apart }: Share, progress?: Progress): SharePuzzles {
  const made: (Construction | Refusal)[] = [];
  for (let index = first; index < ramp.count; index += apart) {
    progress?.(index / ramp.count);
    const puzzle = generate({ ...orderAt(ramp, index), seed: seedAt(ramp.seed, index) });
    made.push(puzzle);
    if ("refusal" in puzzle) break;
  }
  return made;
}

/**
 * Makes the ramp's puzzles. `made` has what `generateShare` gave for each of its shares, which leaves only repeats to
 * be replaced. The result is the same with any number of shares, or none.
 */
export function generateRamp(
  { made = [[]], ...ramp }: Ramp & { readonly made?: readonly SharePuzzles[] },
  progress?: Progress,
): Puzzle[] | { refusal: string } {
  const series = new Series(ramp.seed);
  const puzzles: Puzzle[] = [];
  for (let index = 0; index < ramp.count; index++) {
    progress?.(index / ramp.count);
    const firstTry = made[index % made.length][Math.floor(index / made.length)];
    const puzzle = series.next(orderAt(ramp, index), undefined, firstTry);
    if ("refusal" in puzzle) return puzzle;
    puzzles.push({ grid: puzzle.grid, marks: noMarks(puzzle.grid) });
  }
  return puzzles;
}
