import { grade, type Progress } from "../grade";
import { BLANK, type Cell, cellsWhere, type Grid, withNumbers } from "../grid";
import { cellName, cellNames, list } from "../phrases";
import { Random } from "../random";
import { solve } from "../solver/solve";
import { describeTier, type Tier } from "../techniques/technique";
import { rework } from "./rework";
import { singleChanges } from "./single-change";

export interface Change {
  readonly cell: Cell;
  readonly from: number;
  readonly to: number;
}

export interface Repair {
  readonly changes: readonly Change[];
  readonly tier: Tier;
}

/** Up to this size every single change is tried. Above it, only when a few changes are known to do. */
const MOST_CELLS_TO_EXHAUST = 900;
const FEW_CHANGES = 4;
/** Bounds the number of tries at a repair of several changes: cells times changes, over all tries. */
const WORK = 40_000;
/** Tries at a grid with no solution are quicker, and differ more. */
const WORK_WITH_NO_SOLUTION = 600_000;
const MOST_TRIES = 60;

/**
 * Up to `most` ways to make the solution unique, fewest changes first. Empty if it is unique already,
 * or if no numbers from 1 to the longer side do it.
 */
export function repairs(grid: Grid, most: number, progress?: Progress): Repair[] {
  const solutions = solve(grid).length;
  if (solutions === 1) return [];
  const random = new Random("repair");
  const cells = grid.numbers.length;
  const found = new Map<string, Change[]>();
  const keep = (repaired: Grid | undefined): number => {
    if (!repaired) return Infinity;
    const changed = cellsWhere(grid, (cell) => repaired.numbers[cell] !== grid.numbers[cell]);
    found.set(
      changed.map((cell) => `${cell}:${repaired.numbers[cell]}`).join(),
      changed.map((cell) => ({ cell, from: grid.numbers[cell], to: repaired.numbers[cell] })),
    );
    return changed.length;
  };

  let singles = 0;
  if (solutions === 0 || cells <= MOST_CELLS_TO_EXHAUST || keep(rework(grid, random)) <= FEW_CHANGES) {
    for (const repaired of singleChanges(grid, progress)) {
      keep(repaired);
      if (++singles === most) break;
    }
  }
  const budget = solutions === 0 ? WORK_WITH_NO_SOLUTION : WORK;
  // With a single change in hand, longer repairs only add to the choice.
  const mostTries = singles === 0 ? MOST_TRIES : most - singles;
  for (let tries = 0, work = 0, pairs = 0; pairs < most && tries < mostTries && work < budget; tries++) {
    progress?.(Math.max(tries / mostTries, work / budget));
    const changes = keep(rework(grid, random));
    if (changes === 2) pairs++;
    if (changes < Infinity) work += cells * changes;
  }
  return [...found.values()]
    .sort((a, b) => a.length - b.length)
    .slice(0, most)
    .map((changes) => {
      const repaired = withChanges(grid, changes);
      return { changes, tier: grade(repaired, solve(repaired)[0]).tier };
    });
}

export function withChanges(grid: Grid, changes: readonly { cell: Cell; to: number }[]): Grid {
  const numbers = grid.numbers.slice();
  for (const { cell, to } of changes) numbers[cell] = to;
  return withNumbers(grid, numbers);
}

export const changesAny = ({ changes }: Repair, cells: readonly Cell[]): boolean =>
  changes.some(({ cell }) => cells.includes(cell));

const MOST_CHANGES_SPELT_OUT = 3;

export function describeChange(grid: Grid, { cell, from, to }: Change): string {
  return `${cellName(grid, cell)} from ${from === BLANK ? "blank" : from} to ${to}`;
}

export function describeRepair(grid: Grid, { changes, tier }: Repair): string {
  const what =
    changes.length > MOST_CHANGES_SPELT_OUT
      ? cellNames(
          grid,
          changes.map(({ cell }) => cell),
        )
      : list(changes.map((change) => describeChange(grid, change)));
  return `Change ${what}: unique, ${describeTier(tier)}`;
}

export const NO_REPAIR = "Found no numbers from 1 to the longer side that make the solution unique.";
