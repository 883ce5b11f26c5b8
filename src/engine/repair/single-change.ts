import {
  BLANK,
  type Cell,
  CIRCLED,
  cellsWhere,
  type Grid,
  linesThrough,
  type Marks,
  SHADED,
  UNDECIDED,
  usualNumbers,
  withNumbers,
} from "../grid";
import type { Progress } from "../reasoning/grade";
import { conflictingNumbers } from "../solver/conflicts";
import { forcedMarks, solve } from "../solver/solve";
import { Twins } from "../twins";

/** The cells tried, times the cells of the grid, stay below this. That covers every cell of a 30×30. */
const WORK = 900 * 900;
/** This tighter bound holds once a repair has been found. */
const WORK_FOR_VARIETY = 400_000;

/** Yields the grids that one changed number makes unique: first one for each cell that can do it, then the rest. */
export function* singleChanges(grid: Grid, forced: Marks | undefined, progress?: Progress): Generator<Grid> {
  const twins = Twins.of(grid);
  // With no solution, the change has to end every conflict, and so this one.
  const cells = forced ? suspects(grid, forced) : conflictingNumbers(grid);

  const others: Generator<Grid>[] = [];
  for (const [index, cell] of cells.entries()) {
    const work = index * grid.numbers.length;
    if (others.length > 0 ? work > WORK_FOR_VARIETY : forced && work > WORK) break;
    progress?.(index / cells.length);
    const changes = changesAt(grid, cell, twins.has(cell) ? undefined : forced);
    const first = changes.next();
    if (first.done) continue;
    yield first.value;
    others.push(changes);
  }
  for (const changes of others) yield* changes;
}

/**
 * Lists the cells whose change could help, the likeliest first. A cell that every solution shades is of no use: any
 * number there keeps them all.
 */
function suspects(grid: Grid, forced: Marks): Cell[] {
  const open = cellsWhere(grid, (cell) => forced[cell] === UNDECIDED);
  const cells = new Set([...open, ...open.flatMap((cell) => linesThrough(grid, cell)), ...forced.keys()]);
  return [...cells].filter((cell) => forced[cell] !== SHADED);
}

/** `known` holds the marks that are forced without the cell's number, if the caller has them. */
function* changesAt(grid: Grid, cell: Cell, known: Marks | undefined): Generator<Grid> {
  const blanked = withNumbers(grid, grid.numbers.with(cell, BLANK));
  const forced = known ?? forcedMarks(blanked);
  for (const number of forced ? promisingNumbers(blanked, cell, forced) : []) {
    const changed = withNumbers(grid, grid.numbers.with(cell, number));
    if (solve(changed).length === 1) yield changed;
  }
}

/** Lists the numbers that neither clash outright nor, where the grid is ambiguous, constrain nothing. */
function promisingNumbers(grid: Grid, cell: Cell, forced: Marks): number[] {
  const clashing = new Set<number>();
  const constraining = new Set<number>();
  for (const other of linesThrough(grid, cell)) {
    if (forced[cell] === CIRCLED && forced[other] === CIRCLED) clashing.add(grid.numbers[other]);
    if (forced[cell] !== SHADED && forced[other] !== SHADED) constraining.add(grid.numbers[other]);
  }
  const ambiguous = forced.includes(UNDECIDED);
  return usualNumbers(grid).filter((number) => !clashing.has(number) && (!ambiguous || constraining.has(number)));
}
