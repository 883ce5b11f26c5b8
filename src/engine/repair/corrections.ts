import { type Cell, type Grid, withoutNumbers } from "../grid";
import type { Random } from "../random";
import { conflictingNumbers } from "../solver/conflicts";
import { findSolution } from "../solver/solve";

const DRAWS_PER_CELL = 6;

/** Finds correction sets: cells without whose numbers a grid has a solution. */
export class Corrections {
  private readonly conflicts: Cell[][] = [];

  constructor(
    private readonly grid: Grid,
    private readonly random: Random,
  ) {}

  /** Draws a small set anew each time, unless it would take more than `most` cells. */
  draw(most: number): Cell[] | undefined {
    for (let cells = this.hittingSet(); cells.length <= most; cells = this.hittingSet()) {
      const rest = withoutNumbers(this.grid, cells);
      if (findSolution(rest)) return this.within(cells);
      this.conflicts.push(conflictingNumbers(rest));
    }
    return undefined;
  }

  /**
   * For each cell of one conflict, this yields a set of one or two that holds it, if there is one. Call `draw` first.
   */
  *pairs(): Generator<Cell[]> {
    for (const cell of this.conflicts[0] ?? []) {
      const rest = withoutNumbers(this.grid, [cell]);
      if (findSolution(rest)) {
        yield [cell];
        continue;
      }
      const other = conflictingNumbers(rest).find((other) => findSolution(withoutNumbers(rest, [other])));
      if (other !== undefined) yield [other, cell];
    }
  }

  /** Drops from a correction set, in random order, each cell that it can do without. */
  private within(cells: readonly Cell[]): Cell[] {
    return this.random.shuffle([...cells]).reduce(
      (needed, cell) => {
        const others = needed.filter((other) => other !== cell);
        return findSolution(withoutNumbers(this.grid, others)) ? others : [...others, cell];
      },
      [...cells],
    );
  }

  /** Draws a cell from each conflict met so far. One that is in many of them is likely to be a typo. */
  private hittingSet(): Cell[] {
    const cells: Cell[] = [];
    for (let rest = this.conflicts; rest.length > 0; ) {
      const members = rest.flat();
      const shared = (cell: Cell): number => members.filter((member) => member === cell).length;
      const drawn = Array.from({ length: DRAWS_PER_CELL }, () => this.random.pick(members));
      const chosen = drawn.reduce((best, cell) => (shared(cell) > shared(best) ? cell : best));
      cells.push(chosen);
      rest = rest.filter((conflict) => !conflict.includes(chosen));
    }
    return cells;
  }
}
