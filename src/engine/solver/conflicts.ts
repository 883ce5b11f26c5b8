import { BLANK, type Cell, cellsWhere, type Grid, type Marks, noMarks, UNDECIDED, withNumbers } from "../grid";
import { Twins } from "../twins";
import { findSolution, unsatisfiableCore } from "./solve";

/** Finds numbers that have no solution together, though they have one without any single one of them. */
export function conflictingNumbers(grid: Grid): Cell[] {
  const twins = Twins.of(grid);
  let suspects = cellsWhere(grid, (cell) => twins.has(cell));
  // The search's core is far smaller, and often smaller again once the other numbers are gone.
  for (let core = unsatisfiableCore(grid); core && core.length < suspects.length; ) {
    const next = unsatisfiableCore(onlyNumbersAt(grid, core));
    if (next) suspects = core;
    core = next;
  }
  return fewestThatFail(suspects, (cells) => !findSolution(onlyNumbersAt(grid, cells)));
}

/** Finds marks that no solution has together, though some solution has all but any one of them. */
export function conflictingMarks(grid: Grid, marks: Marks): Cell[] {
  return fewestThatFail(
    cellsWhere(grid, (cell) => marks[cell] !== UNDECIDED),
    (cells) => {
      const kept = noMarks(grid);
      for (const cell of cells) kept[cell] = marks[cell];
      return !findSolution(grid, kept);
    },
  );
}

export function onlyNumbersAt(grid: Grid, cells: readonly Cell[]): Grid {
  const numbers = new Array<number>(grid.numbers.length).fill(BLANK);
  for (const cell of cells) numbers[cell] = grid.numbers[cell];
  return withNumbers(grid, numbers);
}

/** Drops ever shorter runs of the suspects for as long as the rest still fail. This is delta debugging. */
function fewestThatFail(suspects: Cell[], fail: (cells: Cell[]) => boolean): Cell[] {
  let kept = suspects;
  let run = kept.length;
  do {
    run = Math.ceil(Math.min(run, kept.length) / 2);
    for (let start = 0; start < kept.length; ) {
      const rest = kept.toSpliced(start, run);
      if (fail(rest)) kept = rest;
      else start += run;
    }
  } while (run > 1);
  return kept;
}
