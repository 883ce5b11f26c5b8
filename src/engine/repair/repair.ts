import { BLANK, type Cell, cellsOf, changedCells, type Grid, type NumberChange, UNDECIDED, withChanges } from "../grid";
import { cellName, cellNames, list } from "../phrases";
import { Random } from "../random";
import { grade, type Progress } from "../reasoning/grade";
import { forcedMarks, solve } from "../solver/solve";
import { describeTier, type Tier } from "../tiers";
import { fewChanges } from "./few-changes";
import { rework } from "./rework";
import { singleChanges } from "./single-change";

export interface Change extends NumberChange {
  readonly from: number;
}

export interface Repair {
  readonly changes: readonly Change[];
  readonly tier: Tier;
}

/** A grid whose solutions differ in more cells than this is unfinished, and no few changes will do. */
const MOST_OPEN_CELLS = 200;
/** Reworking seldom betters a repair with this few changes. */
const FEW_CHANGES = 3;
/** Reworking ends once the grid's cells, times the changes of all tries so far, come to this. */
const WORK = 100_000;
const MOST_TRIES = 60;

/**
 * Finds up to `most` ways to make the solution unique, fewest changes first. There are none if it is unique already,
 * or if no numbers from 1 to the longer side do it.
 */
export function repairs(grid: Grid, most: number, progress?: Progress): Repair[] {
  const forced = forcedMarks(grid);
  const open = forced?.filter((mark) => mark === UNDECIDED).length;
  if (open === 0) return [];
  const random = new Random("repair");
  const found = new Found(grid);

  if ((open ?? 0) <= MOST_OPEN_CELLS) {
    found.addUpTo(most, singleChanges(grid, forced, progress));
    if (found.count === 0) found.addUpTo(Infinity, fewChanges(grid, random, progress));
  }
  for (let tries = 0, work = 0; found.fewest > FEW_CHANGES && tries < MOST_TRIES && work < WORK; tries++) {
    progress?.(Math.max(tries / MOST_TRIES, work / WORK));
    const repaired = rework(grid, random);
    if (repaired) work += grid.numbers.length * found.add(repaired);
  }
  return found.best(most).map((changes) => {
    const repaired = withChanges(grid, changes);
    return { changes, tier: grade(repaired, solve(repaired)[0]).tier };
  });
}

/** This holds each repair that has been found, once. */
class Found {
  fewest = Infinity;
  private readonly byKey = new Map<string, Change[]>();

  constructor(private readonly grid: Grid) {}

  get count(): number {
    return this.byKey.size;
  }

  addUpTo(most: number, grids: Iterable<Grid>): void {
    for (const repaired of grids) {
      this.add(repaired);
      if (this.count === most) return;
    }
  }

  /** Returns the repair's number of changes. */
  add(repaired: Grid): number {
    const { grid } = this;
    const changes = changedCells(grid, repaired).map((cell) => ({
      cell,
      from: grid.numbers[cell],
      to: repaired.numbers[cell],
    }));
    this.byKey.set(JSON.stringify(changes), changes);
    this.fewest = Math.min(this.fewest, changes.length);
    return changes.length;
  }

  /** Nobody wants a repair that is more than twice as long as another. */
  best(most: number): Change[][] {
    return [...this.byKey.values()]
      .filter(({ length }) => length <= 2 * this.fewest)
      .sort((a, b) => a.length - b.length)
      .slice(0, most);
  }
}

export const changesAny = ({ changes }: Repair, cells: readonly Cell[]): boolean =>
  changes.some(({ cell }) => cells.includes(cell));

export const MOST_CHANGES_SPELT_OUT = 3;

export function describeChange(grid: Grid, { cell, from, to }: Change): string {
  return `${cellName(grid, cell)} from ${from === BLANK ? "blank" : from} to ${to}`;
}

export function describeRepair(grid: Grid, { changes, tier }: Repair): string {
  const what =
    changes.length > MOST_CHANGES_SPELT_OUT
      ? cellNames(grid, cellsOf(changes))
      : list(changes.map((change) => describeChange(grid, change)));
  return `Change ${what}: unique, ${describeTier(tier)}`;
}

export const NO_REPAIR = "Found no numbers from 1 to the longer side that make the solution unique.";
