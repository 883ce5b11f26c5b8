import { Numbering } from "../generator/numbering";
import {
  BLANK,
  blankGrid,
  type Cell,
  CIRCLED,
  cellsWhere,
  changedCells,
  distance,
  type Grid,
  linesThrough,
  longerSide,
  type Mark,
  type Marks,
  SHADED,
  UNDECIDED,
  usualNumbers,
  withNumbers,
} from "../grid";
import type { Random } from "../random";
import { fullShading } from "../setting/shading";
import { onlyNumbersAt } from "../solver/conflicts";
import { findSolution, forcedMarks, randomSolution, solve } from "../solver/solve";
import { Twins } from "../twins";

/** Working out what is forced is slow, so a very open grid is pinned in several places at once. */
const OPEN_CELLS_PER_PIN = 60;

/**
 * Makes one random try at a repair of several changes: drop numbers until there is a solution, pick
 * one, pin it down, and take back each change that turns out to be needless.
 */
export function rework(grid: Grid, random: Random): Grid | undefined {
  const numbers = solvablePart(grid, random).numbers.slice();
  const draft = withNumbers(grid, numbers);
  const dropped = (cell: Cell): boolean => numbers[cell] === BLANK && grid.numbers[cell] !== BLANK;
  const start = (randomSolution(draft, undefined, random) as Marks).map(
    // A dropped cell needs a new number anyway, so shading it is free.
    (mark, cell): Mark => (mark === CIRCLED && dropped(cell) ? UNDECIDED : mark),
  );
  const plan = new Plan(draft, numbers, fullShading(grid, start, random), random);
  if (!plan.renumber(cellsWhere(grid, dropped)) || !plan.pinDown(grid)) return undefined;

  for (const cell of random.shuffle(changedCells(grid, draft))) {
    const changed = numbers[cell];
    numbers[cell] = grid.numbers[cell];
    if (solve(draft).length !== 1) numbers[cell] = changed;
  }
  return draft;
}

/** Keeps as many numbers as still have a solution, giving up those with most twins first. */
function solvablePart(grid: Grid, random: Random): Grid {
  const twins = Twins.of(grid);
  const numbers = onlyNumbersAt(
    grid,
    cellsWhere(grid, (cell) => !twins.has(cell)),
  ).numbers.slice();
  const part = withNumbers(grid, numbers);
  const keep = (cells: Cell[]): void => {
    for (const cell of cells) numbers[cell] = grid.numbers[cell];
    if (findSolution(part)) return;
    for (const cell of cells) numbers[cell] = BLANK;
    if (cells.length === 1) return;
    keep(cells.slice(0, cells.length >> 1));
    keep(cells.slice(cells.length >> 1));
  };
  const rank = grid.numbers.map((_, cell) => twins.of(cell).length * 100 + random.below(300));
  keep(cellsWhere(grid, (cell) => twins.has(cell)).sort((a, b) => rank[a] - rank[b]));
  return part;
}

/** A plan makes changes to the numbers that all keep one planned solution. */
class Plan {
  constructor(
    private readonly draft: Grid,
    private readonly numbers: number[],
    private readonly solution: Marks,
    private readonly random: Random,
  ) {}

  /** Gives each cell a number. An unshaded one may take it from another cell, which then gets a new one. */
  renumber(cells: readonly Cell[]): boolean {
    const { draft, numbers, solution, random } = this;
    for (const cell of cells) numbers[cell] = solution[cell] === SHADED ? random.pick(usualNumbers(draft)) : BLANK;
    // A `Numbering` leaves shaded cells alone, which is right for the draft's own blanks too.
    const shading = solution.map((mark, cell) => (numbers[cell] === BLANK ? SHADED : mark));
    for (const cell of cells) shading[cell] = solution[cell];
    const numbering = new Numbering(blankGrid(draft), shading, random, numbers);
    const failed = numbering.numberUnshaded();
    numbers.splice(0, numbers.length, ...numbering.numbers);
    return failed.length === 0;
  }

  /** Gives shaded cells twins until no other solution is left. */
  pinDown(original: Grid): boolean {
    const { draft, numbers, solution, random } = this;
    for (let steps = 4 * numbers.length; steps > 0; steps--) {
      const forced = forcedMarks(draft) as Marks;
      const loose = random.shuffle(cellsWhere(draft, (cell) => solution[cell] === SHADED && forced[cell] !== SHADED));
      if (loose.length === 0) return true;
      // A cell that is changed already costs least. One without twins comes next, since no other change can shade it.
      const twins = Twins.of(draft);
      const cost = (cell: Cell): number =>
        (twins.has(cell) ? 2 : 1) - (numbers[cell] === original.numbers[cell] ? 0 : random.below(3));
      const chosen = loose.map((cell) => [cell, cost(cell)]).sort((a, b) => a[1] - b[1]);
      const batch = Math.ceil(forced.filter((mark) => mark === UNDECIDED).length / OPEN_CELLS_PER_PIN);
      for (const [cell] of chosen.slice(0, batch)) if (!this.pin(cell, forced)) return false;
    }
    return false;
  }

  /** Copies a number that is sure to stay or, failing that, makes a sandwich. */
  private pin(cell: Cell, forced: Marks): boolean {
    const { draft, numbers, random } = this;
    const usable = (other: Cell): boolean => numbers[other] >= 1 && numbers[other] <= longerSide(draft);
    const worth = (other: Cell): number =>
      Math.max(4 * Number(forced[other] === CIRCLED), 2 * Number(distance(draft, cell, other) === 2)) +
      Number(usable(other));
    const twin = random
      .shuffle(this.unshadedInLines(cell))
      .reduce((best, other) => (worth(other) > worth(best) ? other : best));
    if (!usable(twin) && !this.renumber([twin])) return false;
    numbers[cell] = numbers[twin];
    return true;
  }

  private unshadedInLines(cell: Cell): Cell[] {
    return linesThrough(this.draft, cell).filter((other) => this.solution[other] !== SHADED);
  }
}
