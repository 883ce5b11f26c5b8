import { ladderFor } from "../generator/drafting";
import { beyondBeginners } from "../generator/shading";
import { ShadingPath } from "../generator/shading-path";
import { BLANK, type Cell, CIRCLED, cellsWhere, type Grid, SHADED, withNumbers } from "../grid";
import { Random } from "../random";
import type { Progress } from "../reasoning/grade";
import { solve } from "../solver/solve";
import { TIERS, type Tier } from "../tiers";
import { Twins } from "../twins";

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
  const pathAt = (tier: Tier): ShadingPath => new ShadingPath(minimal, solution, ladderFor(tier));
  // A path ends with the last shading, and the circles after that can need tier 2.
  const lowest = beyondBeginners(grid, solution).length > 0 ? 2 : 1;
  const tier = TIERS.find((tier) => tier >= lowest && pathAt(tier).isFinished) ?? 5;
  const { shaded } = pathAt(tier);
  const isSound = (): boolean => solve(minimal).length === 1 && pathAt(tier).shaded >= shaded;
  // A shaded cell with no such twin could as well be unshaded. That settles most numbers without a search.
  const hasCircledTwin = (cell: Cell): boolean =>
    numbers[cell] !== BLANK && twins.of(cell).some((twin) => solution[twin] === CIRCLED && numbers[twin] !== BLANK);
  // In reading order, the blanks would gather at the top.
  const cells = new Random("minimise").shuffle(cellsWhere(grid, (cell) => numbers[cell] !== BLANK && !kept.has(cell)));
  cells.forEach((cell, index) => {
    progress?.(index / cells.length);
    numbers[cell] = BLANK;
    const stranded = [cell, ...twins.of(cell)].some((other) => solution[other] === SHADED && !hasCircledTwin(other));
    if (stranded || !isSound()) numbers[cell] = grid.numbers[cell];
  });
  return minimal;
}
