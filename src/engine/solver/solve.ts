import { type Cell, CIRCLED, type Grid, type Mark, type Marks, NO_CELL, opposite, SHADED, UNDECIDED } from "../grid";
import type { Random } from "../random";
import { Search } from "./search";

// One search serves every call: setting up its tables costs more than solving most puzzles.
let shared: Search | undefined;

function search(): Search {
  shared ??= new Search();
  return shared;
}

/** Finds no solution, the only one, or two of several. Each marks every cell, and extends `marks` if given. */
export function solve(grid: Grid, marks?: Marks): Mark[][] {
  const first = findSolution(grid, marks);
  if (!first) return [];
  const solver = search();
  const shadable = solver.shadable(marks);
  if (shadable !== NO_CELL) return [first, first.with(shadable, SHADED)];
  return solver.another() ? [first, solver.solution()] : [first];
}

/** Drops the circles, since a solution is printed without them. */
export const shadingOnly = (solution: Marks): Marks => solution.map((mark) => (mark === SHADED ? mark : UNDECIDED));

/** Finds a solution that extends the marks and shades nothing needlessly. Each decision first tries `preferred`. */
export function findSolution(grid: Grid, marks?: Marks, preferred?: Marks): Mark[] | undefined {
  const solver = search();
  return solver.first(grid, marks, true, preferred) ? solver.solution() : undefined;
}

/**
 * Lists the cells whose numbers the search used to show that there is no solution. The result is undefined if there is
 * one.
 */
export function unsatisfiableCore(grid: Grid): Cell[] | undefined {
  return search().first(grid, undefined, true) ? undefined : search().unsatisfiableCore();
}

export function randomSolution(grid: Grid, marks: Marks | undefined, random: Random): Mark[] | undefined {
  return findSolution(
    grid,
    marks,
    grid.numbers.map(() => (random.below(2) === 0 ? SHADED : CIRCLED)),
  );
}

/**
 * Finds the marks that all solutions extending `marks` share, which is their backbone. The other cells are undecided.
 * The result is undefined if there is no such solution.
 */
export function forcedMarks(grid: Grid, marks?: Marks): Mark[] | undefined {
  const solutions = solve(grid, marks);
  const forced: Mark[] | undefined = solutions[0];
  if (solutions.length < 2) return forced;

  const solver = search();
  solver.first(grid, marks, false);
  // Trying the opposite of each mark that still looks forced frees many of them with one solution.
  const contrary = (): Mark[] => forced.map((mark) => (mark === UNDECIDED ? CIRCLED : opposite(mark)));
  solver.setPhases(contrary());
  for (let cell = 0; cell < forced.length; cell++) {
    if (forced[cell] === UNDECIDED || !solver.assuming({ cell, mark: opposite(forced[cell]) })) continue;
    solver.solution().forEach((mark, other) => {
      if (mark !== forced[other]) forced[other] = UNDECIDED;
    });
    solver.setPhases(contrary());
  }
  return forced;
}
