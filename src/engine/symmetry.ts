import { BLANK, type Cell, type Grid, type Size, withNumbers } from "./grid";

/** A symmetry's parts apply in this order: mirror left to right, flip top to bottom, and swap rows with columns. */
export interface Symmetry {
  readonly mirror?: boolean;
  readonly flip?: boolean;
  readonly transpose?: boolean;
}

export const SYMMETRIES: readonly Symmetry[] = [false, true].flatMap((transpose) =>
  [false, true].flatMap((flip) => [false, true].map((mirror) => ({ mirror, flip, transpose }))),
);

/** Gives the size after a symmetry and, for each cell of its first `rows`, the cell that it came from. */
export function rearrangement(
  size: Size,
  { mirror, flip, transpose }: Symmetry,
  rows = Infinity,
): { size: Size; sources: Cell[] } {
  const { width, height } = transpose ? { width: size.height, height: size.width } : size;
  const first = (flip ? (size.height - 1) * size.width : 0) + (mirror ? size.width - 1 : 0);
  const [rowStep, colStep] = [flip ? -size.width : size.width, mirror ? -1 : 1];
  const [down, right] = transpose ? [colStep, rowStep] : [rowStep, colStep];
  const sources: Cell[] = [];
  for (let row = 0; row < Math.min(height, rows); row++)
    for (let col = 0; col < width; col++) sources.push(first + row * down + col * right);
  return { size: { width, height }, sources };
}

/** With `rows`, only that many rows of the result have numbers. */
export function transform(grid: Grid, symmetry: Symmetry, rows?: number): Grid {
  const { size, sources } = rearrangement(grid, symmetry, rows);
  return withNumbers(
    size,
    sources.map((cell) => grid.numbers[cell]),
  );
}

/** Gives the same puzzle with its numbers as 1, 2, 3… in order of first appearance. */
export function renumber(grid: Grid): Grid {
  const replacements: number[] = [];
  let used = 0;
  const replace = (number: number): number => {
    replacements[number] ??= ++used;
    return replacements[number];
  };
  return withNumbers(
    grid,
    grid.numbers.map((number) => (number === BLANK ? BLANK : replace(number))),
  );
}

/** Finds the one of the eight orientations whose renumbered grid sorts first. */
function canonicalForm(grid: Grid): { key: string; symmetry: Symmetry } {
  // The top row settles most comparisons, and is far quicker to write out than the grid.
  const tops = SYMMETRIES.map((symmetry) => `${keyOf(grid, symmetry, 1)},`);
  const least = tops.toSorted()[0];
  return SYMMETRIES.filter((_, index) => tops[index] === least)
    .map((symmetry) => ({ key: keyOf(grid, symmetry), symmetry }))
    .reduce((first, form) => (form.key < first.key ? form : first));
}

function keyOf(grid: Grid, symmetry: Symmetry, rows?: number): string {
  const { width, numbers } = renumber(transform(grid, symmetry, rows));
  return `${width}:${numbers.join()}`;
}

/** Two grids have the same key exactly when one is the other turned, reflected or renumbered. */
export const canonicalKey = (grid: Grid): string => canonicalForm(grid).key;

/** Lists the cells in an order that follows the puzzle when it is turned, reflected or renumbered. */
export const canonicalOrder = (grid: Grid): Cell[] => rearrangement(grid, canonicalForm(grid).symmetry).sources;
