import { MIN_GENERATED_SIDE } from "../../engine/generator/generate";
import { Series } from "../../engine/generator/series";
import { noMarks, type Puzzle, type Size } from "../../engine/grid";
import type { Progress } from "../../engine/reasoning/grade";
import { TIERS, type Tier } from "../../engine/tiers";
import { readSize } from "../size";

/** New puzzles whose sizes and tiers both climb from the first puzzle to the last. */
export interface Ramp {
  readonly sizes: readonly Size[];
  readonly tiers: readonly Tier[];
  readonly count: number;
  readonly seed: string;
}

/** As a user would type them. */
export const DEFAULT_RAMP = { sizes: "6-17", tiers: "1-5", count: "60" } as const;
export const MOST_PUZZLES = 9999;

/** "6-9,12" is 6, 7, 8, 9 and 12. Undefined if any item cannot be read. */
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

/** An equal share of the puzzles for each step. With fewer puzzles than steps, both ends are still reached. */
function stepAt<T>(steps: readonly T[], index: number, count: number): T {
  if (count >= steps.length) return steps[Math.floor((index * steps.length) / count)];
  return steps[Math.round((index * (steps.length - 1)) / Math.max(1, count - 1))];
}

export function generateRamp({ sizes, tiers, count, seed }: Ramp, progress?: Progress): Puzzle[] | { refusal: string } {
  const series = new Series(seed);
  const puzzles: Puzzle[] = [];
  for (let index = 0; index < count; index++) {
    progress?.(index / count);
    const made = series.next({ size: stepAt(sizes, index, count), tier: stepAt(tiers, index, count) });
    if ("refusal" in made) return made;
    puzzles.push({ grid: made.grid, marks: noMarks(made.grid) });
  }
  return puzzles;
}
