import { BLANK, type Cell, cellsWhere, type Grid, type Puzzle } from "../grid";

/**
 * Returns the cells whose numbers are the setter's own, which Fill keeps and locks. The result is undefined for a full
 * grid in which nothing tells the setter's numbers from Fill's. `fills` are the grids that Fill has made since the file
 * was opened, and `opened` is the grid that the file had then.
 */
export function typedNumbers({ grid, locked = [] }: Puzzle, fills: readonly Grid[], opened?: Grid): Cell[] | undefined {
  const numbered = cellsWhere(grid, (cell) => grid.numbers[cell] !== BLANK);
  // A grid with blanks and no locks has not been filled, or its first Fill was undone.
  if (numbered.length < grid.numbers.length && locked.length === 0) return numbered;
  // The text editor adds no locks, so a number counts as typed if the most similar earlier grid lacks it.
  const usesOpened = opened && locked.length > 0 && (fills.length === 0 || !opened.numbers.includes(BLANK));
  const changedFrom = ({ numbers }: Grid): Cell[] => numbered.filter((cell) => numbers[cell] !== grid.numbers[cell]);
  const [nearest] = (usesOpened ? [...fills, opened] : fills)
    .filter(({ width, height }) => width === grid.width && height === grid.height)
    .sort((a, b) => changedFrom(a).length - changedFrom(b).length);
  // If most numbers have replaced others, the grid has been turned or pasted over, and no earlier grid says anything.
  const replacing = nearest && changedFrom(nearest).filter((cell) => nearest.numbers[cell] !== BLANK);
  if (replacing && replacing.length * 2 < numbered.length) return [...new Set([...locked, ...changedFrom(nearest)])];
  return locked.length > 0 ? [...locked] : undefined;
}
