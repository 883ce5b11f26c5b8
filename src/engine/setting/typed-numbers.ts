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
  // With no lock, nothing says that the opened numbers were Fill's. A draft's blanks say nothing once it is filled.
  const usesOpened = opened && locked.length > 0 && (fills.length === 0 || !opened.numbers.includes(BLANK));
  // The text editor adds no locks, so a number counts as typed if the most similar earlier grid lacks it.
  const [nearest] = (usesOpened ? [...fills, opened] : fills)
    .filter(({ width, height }) => width === grid.width && height === grid.height)
    .map(({ numbers }) => ({ numbers, changed: numbered.filter((cell) => numbers[cell] !== grid.numbers[cell]) }))
    .sort((a, b) => a.changed.length - b.changed.length);
  // If most numbers have replaced others, the grid has been turned or pasted over, and no earlier grid says anything.
  const replacing = nearest?.changed.filter((cell) => nearest.numbers[cell] !== BLANK);
  if (replacing && replacing.length * 2 < numbered.length) return [...new Set([...locked, ...nearest.changed])];
  return locked.length > 0 ? [...locked] : undefined;
}
