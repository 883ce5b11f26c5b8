import { type Cell, colOf, rowOf, type Size } from "./grid";

const MOST_NAMED = 4;

export const cellName = (size: Size, cell: Cell): string => `r${rowOf(size, cell) + 1}c${colOf(size, cell) + 1}`;

/** Joins words as "a", "a and b" or "a, b and c". */
export function list(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

export const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? "" : "s"}`;

export function cellNames(size: Size, cells: readonly Cell[]): string {
  const named = cells.length > MOST_NAMED ? cells.slice(0, MOST_NAMED - 1) : cells;
  const names = named.map((cell) => cellName(size, cell));
  return list(named === cells ? names : [...names, `${cells.length - named.length} more`]);
}

/** Picks the one of the cells that is nearest their centre of mass. */
function centreOf(size: Size, cells: readonly Cell[]): Cell {
  const mean = (of: typeof rowOf): number => cells.reduce((sum, cell) => sum + of(size, cell), 0) / cells.length;
  const [row, col] = [mean(rowOf), mean(colOf)];
  const away = (cell: Cell): number => (rowOf(size, cell) - row) ** 2 + (colOf(size, cell) - col) ** 2;
  return cells.reduce((nearest, cell) => (away(cell) < away(nearest) ? cell : nearest));
}

/** Says where cells that lie together are. Naming a few of many would not help to find them. */
export const placeOfRegion = (size: Size, cells: readonly Cell[]): string =>
  cells.length > MOST_NAMED ? `around ${cellName(size, centreOf(size, cells))}` : cellNames(size, cells);

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
