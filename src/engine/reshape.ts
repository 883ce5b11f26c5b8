import { standInCells, withRealNumbers, withStandIns } from "./given";
import {
  BLANK,
  type Cell,
  cellAt,
  cellsWhere,
  colOf,
  type Grid,
  MAX_SIDE,
  MIN_SIDE,
  NO_CELL,
  type Puzzle,
  rowOf,
  type Size,
  UNDECIDED,
  withLocks,
  withNumbers,
} from "./grid";
import { rearrangement, renumber, type Symmetry } from "./symmetry";

const SYMMETRY_OF: Record<"rotate" | "mirror" | "flip", Symmetry> = {
  rotate: { flip: true, transpose: true },
  mirror: { mirror: true },
  flip: { flip: true },
};

export type Reshape =
  | { readonly kind: keyof typeof SYMMETRY_OF }
  | { readonly kind: "renumber" }
  /** Removes `remove` rows or columns at an index, and puts `insert` blank ones there. */
  | {
      readonly kind: "splice";
      readonly axis: "rows" | "columns";
      readonly at: number;
      readonly remove: number;
      readonly insert: number;
    };

export interface Reshaped {
  readonly puzzle: Puzzle;
  /** If rows came, went or moved, this holds the old index of each row, or -1 for a new row. */
  readonly rowSources?: readonly number[];
}

export const SIDE_LIMITS = `A grid has ${MIN_SIDE} to ${MAX_SIDE} cells a side.`;

const withinLimits = ({ width, height }: Size): boolean =>
  Math.min(width, height) >= MIN_SIDE && Math.max(width, height) <= MAX_SIDE;

const indexes = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** Returns undefined if the grid would get too small or too large. */
export function reshape(puzzle: Puzzle, change: Reshape): Reshaped | undefined {
  const { grid } = puzzle;
  if (change.kind === "renumber") return { puzzle: { ...puzzle, grid: renumber(grid) } };
  if (change.kind !== "splice") {
    const { size, sources } = rearrangement(grid, SYMMETRY_OF[change.kind]);
    const rowSources = change.kind === "flip" ? indexes(grid.height).reverse() : undefined;
    return { puzzle: rearrange(puzzle, size, sources), rowSources };
  }
  const splice = (length: number): number[] =>
    indexes(length).toSpliced(change.at, change.remove, ...new Array<number>(change.insert).fill(-1));
  const rows = change.axis === "rows" ? splice(grid.height) : indexes(grid.height);
  const cols = change.axis === "columns" ? splice(grid.width) : indexes(grid.width);
  const size = { width: cols.length, height: rows.length };
  if (!withinLimits(size)) return undefined;
  return {
    puzzle: rearrange(
      puzzle,
      size,
      rows.flatMap((row) => cols.map((col) => cellAt(grid, row, col))),
    ),
    rowSources: rows,
  };
}

/**
 * Lays a block over the grid, which grows to hold it. The result is undefined if the grid would get too large.
 * A block that has locks keeps just those. Any other counts as typed, and is locked whole if the grid has locks.
 */
export function pasteBlock(puzzle: Puzzle, at: Cell, pasted: Partial<Puzzle> & { grid: Grid }): Reshaped | undefined {
  const { grid } = puzzle;
  const block = pasted.grid;
  const [top, left] = [rowOf(grid, at), colOf(grid, at)];
  const size = { width: Math.max(grid.width, left + block.width), height: Math.max(grid.height, top + block.height) };
  if (!withinLimits(size)) return undefined;
  const grown = rearrange(
    puzzle,
    size,
    indexes(size.width * size.height).map((cell) => cellAt(grid, rowOf(size, cell), colOf(size, cell))),
  );
  const targets = block.numbers.map((_, cell) => cellAt(size, top + rowOf(block, cell), left + colOf(block, cell)));
  const [numbers, marks] = [grown.grid.numbers.slice(), grown.marks.slice()];
  const locked = new Set(grown.locked);
  const lockedInBlock = new Set(pasted.locked);
  const locksAll = lockedInBlock.size === 0 && locked.size > 0;
  targets.forEach((target, cell) => {
    numbers[target] = block.numbers[cell];
    marks[target] = pasted.marks?.[cell] ?? marks[target];
    locked[locksAll || lockedInBlock.has(cell) ? "add" : "delete"](target);
  });
  return {
    puzzle: withLocks({ ...withRealNumbers(grown, targets), grid: withNumbers(size, numbers), marks }, [...locked]),
  };
}

/** `sources` holds, for each cell, the cell that it was before, or `NO_CELL` if it is new. */
function rearrange(puzzle: Puzzle, size: Size, sources: readonly Cell[]): Puzzle {
  const grid = withNumbers(
    size,
    sources.map((cell) => (cell === NO_CELL ? BLANK : puzzle.grid.numbers[cell])),
  );
  const marks = sources.map((cell) => (cell === NO_CELL ? UNDECIDED : puzzle.marks[cell]));
  const follow = (cells: readonly Cell[] = []): Cell[] => {
    const before = new Set(cells);
    return cellsWhere(size, (cell) => before.has(sources[cell]));
  };
  return withStandIns(withLocks({ ...puzzle, grid, marks }, follow(puzzle.locked)), follow(standInCells(puzzle)));
}
