import { type Grid, longerSide, type Marks, withNumbers } from "../grid";
import { Position } from "../position";
import type { Random } from "../random";
import { rounds } from "../reasoning/rounds";
import { solve } from "../solver/solve";
import { chain, linkageChain, nestedChain } from "../techniques/chains";
import { before } from "../techniques/ladder";
import type { Construction } from "./construction";
import { PAIR, repeatsAt, SANDWICH } from "./shortfall";

const CHANGES_PER_CLIMB = 3000;
const SHARE_OF_OPENINGS_KEPT = 0.8;
// Linkage chains find all that plain chains do.
const BELOW_NESTING = before(nestedChain).filter((technique) => technique !== chain);

/**
 * Puzzles that need a nested chain are too rare to steer to. This changes one number at a time,
 * keeping each change that leaves the solution unique, most openings in place, and the tightest
 * bottleneck no wider.
 */
export function climbToNesting(start: Construction, random: Random): Construction | undefined {
  const numbers = start.grid.numbers.slice();
  const grid = withNumbers(start.grid, numbers);
  const keepsOpenings = (): boolean =>
    [PAIR, SANDWICH].every((apart) => repeatsAt(grid, apart) >= SHARE_OF_OPENINGS_KEPT * repeatsAt(start.grid, apart));
  let tightest = tightness(grid, start.solution);
  for (let change = 0; change < CHANGES_PER_CLIMB; change++) {
    const cell = random.below(numbers.length);
    const old = numbers[cell];
    numbers[cell] = 1 + random.below(longerSide(grid));
    const solutions = numbers[cell] === old || !keepsOpenings() ? [] : solve(grid);
    const reached = solutions.length === 1 ? tightness(grid, solutions[0]) : -1;
    if (reached === Infinity) return { grid, solution: solutions[0] };
    if (reached >= tightest) tightest = reached;
    else numbers[cell] = old;
  }
  return undefined;
}

/**
 * Measures the most undecided cells there are to each open chain, along the solve. It is higher still where only a chain that
 * follows bridges goes on, and infinite if those run out too.
 */
function tightness(grid: Grid, solution: Marks): number {
  const position = new Position(grid);
  const scope = { forced: solution, want: "every", silentBasics: true } as const;
  let most = 0;
  for (const [withoutBridges, base] of [
    [true, 0],
    [false, solution.length],
  ] as const)
    for (const { technique, deductions } of rounds(position, BELOW_NESTING, { ...scope, withoutBridges }))
      if (technique === linkageChain) most = Math.max(most, base + position.undecided / (deductions.length + 1));
  return position.complete ? most : Infinity;
}
