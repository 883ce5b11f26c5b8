import { ladderFor } from "../generator/drafting";
import { ShadingPath } from "../generator/shading-path";
import { BLANK, type Cell, CIRCLED, cellsWhere, type Grid, SHADED, withNumbers } from "../grid";
import { Position } from "../position";
import { Random } from "../random";
import type { Progress } from "../reasoning/grade";
import { beyondBeginners } from "../setting/shading";
import { solve } from "../solver/solve";
import { TIERS, type Tier } from "../tiers";
import { Twins } from "../twins";

/** Nearly every blank that keeps the solution keeps the tier too, so the tier is tested after this many cells. */
const BATCH = 64;

/**
 * Blanks, one at a time, every number that a puzzle with one solution can do without, unless it is
 * locked. A blank never makes a puzzle easier, so it keeps its tier as long as that tier gets as far.
 */
export function minimise(grid: Grid, locked: readonly Cell[] = [], progress?: Progress): Grid {
  const twins = Twins.of(grid);
  const kept = new Set(locked);
  const numbers = grid.numbers.map((number, cell) => (twins.has(cell) || kept.has(cell) ? number : BLANK));
  const minimal = withNumbers(grid, numbers);
  const [solution] = solve(grid);
  const pathAt = (tier: Tier): ShadingPath => new ShadingPath(new Position(minimal), solution, ladderFor(tier));
  // A path ends with the last shading, and the circles after that can need tier 2.
  const lowest = beyondBeginners(grid, solution).length > 0 ? 2 : 1;
  const tier = TIERS.find((tier) => tier >= lowest && pathAt(tier).isFinished) ?? 5;
  const { shaded } = pathAt(tier);
  // A shaded cell with no circled twin could as well be unshaded. That settles most numbers without a search.
  const hasCircledTwin = (cell: Cell): boolean =>
    numbers[cell] !== BLANK && twins.of(cell).some((twin) => solution[twin] === CIRCLED && numbers[twin] !== BLANK);
  const blankIfUnique = (cell: Cell): boolean => {
    numbers[cell] = BLANK;
    const stranded = [cell, ...twins.of(cell)].some((other) => solution[other] === SHADED && !hasCircledTwin(other));
    if (stranded || solve(minimal).length !== 1) numbers[cell] = grid.numbers[cell];
    return numbers[cell] === BLANK;
  };
  /** If the batch loses the tier, it is taken back and tried in halves. */
  const blank = (batch: readonly Cell[]): void => {
    const blanked = batch.filter(blankIfUnique);
    if (blanked.length === 0 || pathAt(tier).shaded >= shaded) return;
    for (const cell of blanked) numbers[cell] = grid.numbers[cell];
    if (batch.length === 1) return;
    blank(batch.slice(0, batch.length >> 1));
    blank(batch.slice(batch.length >> 1));
  };
  // In reading order, the blanks would gather at the top.
  const cells = new Random("minimise").shuffle(cellsWhere(grid, (cell) => numbers[cell] !== BLANK && !kept.has(cell)));
  for (let start = 0; start < cells.length; start += BATCH) {
    progress?.(start / cells.length);
    blank(cells.slice(start, start + BATCH));
  }
  return minimal;
}
