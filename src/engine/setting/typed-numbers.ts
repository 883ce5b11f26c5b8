import { BLANK, type Cell, cellsWhere, type Grid, type Puzzle } from "../grid";

/**
 * Returns the cells whose numbers are the setter's own, which Fill keeps and locks. `lastFill` is what Fill last made,
 * if that is known. The result is undefined for a full grid in which nothing tells the setter's numbers from Fill's.
 */
export function typedNumbers({ grid, locked = [] }: Puzzle, lastFill?: Grid): Cell[] | undefined {
  const numbered = cellsWhere(grid, (cell) => grid.numbers[cell] !== BLANK);
  // A grid with blanks and no locks has not been filled, or its first Fill was undone.
  if (numbered.length < grid.numbers.length && locked.length === 0) return numbered;
  // The text editor adds no locks, so a number that differs from the last Fill counts as typed. If most numbers
  // differ, the grid has been reshaped or replaced, and the last Fill says nothing.
  const changed = numbered.filter((cell) => grid.numbers[cell] !== lastFill?.numbers[cell]);
  if (lastFill?.width === grid.width && changed.length * 2 < numbered.length)
    return [...new Set([...locked, ...changed])];
  // A grid that is at least half blank is a draft in which the setter has locked some numbers early.
  if (numbered.length * 2 <= grid.numbers.length) return numbered;
  return locked.length > 0 ? [...locked] : undefined;
}
