import { BLANK, type Cell, cellsWhere, type Grid, type Puzzle } from "../grid";

/**
 * The cells whose numbers are the setter's own, which Fill keeps and locks. `lastFill` is what Fill last
 * made, if that is known. Undefined for a full grid in which nothing tells the setter's numbers from Fill's.
 */
export function typedNumbers({ grid, locked = [] }: Puzzle, lastFill?: Grid): Cell[] | undefined {
  const numbered = cellsWhere(grid, (cell) => grid.numbers[cell] !== BLANK);
  const hasBlanks = numbered.length < grid.numbers.length;
  // As after undoing the first Fill, which takes its locks back too.
  if (hasBlanks && locked.length === 0) return numbered;
  const changed = numbered.filter((cell) => grid.numbers[cell] !== lastFill?.numbers[cell]);
  // After a reshape, or in another puzzle, most numbers differ.
  if (lastFill?.width === grid.width && changed.length * 2 < numbered.length)
    return [...new Set([...locked, ...changed])];
  if (hasBlanks) return numbered;
  return locked.length > 0 ? [...locked] : undefined;
}
