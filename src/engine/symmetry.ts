import { BLANK, type Cell, type Grid, type Size, withNumbers } from "./grid";

/** Applied in this order: mirror left to right, mirror top to bottom, swap rows with columns. */
export interface Symmetry {
  readonly mirror?: boolean;
  readonly flip?: boolean;
  readonly transpose?: boolean;
}

export const SYMMETRIES: readonly Symmetry[] = [false, true].flatMap((transpose) =>
  [false, true].flatMap((flip) => [false, true].map((mirror) => ({ mirror, flip, transpose }))),
);

/** The size after a symmetry, and for each of its cells the cell that it came from. */
export function rearrangement(size: Size, { mirror, flip, transpose }: Symmetry): { size: Size; sources: Cell[] } {
  const { width, height } = transpose ? { width: size.height, height: size.width } : size;
  const sources = Array.from({ length: width * height }, (_, cell) => {
    const [down, right] = [Math.floor(cell / width), cell % width];
    const [row, col] = transpose ? [right, down] : [down, right];
    return (flip ? size.height - 1 - row : row) * size.width + (mirror ? size.width - 1 - col : col);
  });
  return { size: { width, height }, sources };
}

export function transformed(grid: Grid, symmetry: Symmetry): Grid {
  const { size, sources } = rearrangement(grid, symmetry);
  return withNumbers(
    size,
    sources.map((cell) => grid.numbers[cell]),
  );
}

/** The same puzzle with its numbers as 1, 2, 3… in order of first appearance. */
export function renumbered(grid: Grid): Grid {
  const replacement = new Map([[BLANK, BLANK]]);
  for (const number of grid.numbers) if (!replacement.has(number)) replacement.set(number, replacement.size);
  return withNumbers(
    grid,
    grid.numbers.map((number) => replacement.get(number) as number),
  );
}

/** The one of the eight orientations whose renumbered grid sorts first. */
function canonicalForm(grid: Grid): { key: string; symmetry: Symmetry } {
  const forms = SYMMETRIES.map((symmetry) => {
    const { width, numbers } = renumbered(transformed(grid, symmetry));
    return { key: `${width}:${numbers.join()}`, symmetry };
  });
  return forms.reduce((first, form) => (form.key < first.key ? form : first));
}

/** Equal for two grids exactly when one is the other turned, reflected or renumbered. */
export const canonicalKey = (grid: Grid): string => canonicalForm(grid).key;

/** The cells in an order that follows the puzzle when it is turned, reflected or renumbered. */
export const canonicalOrder = (grid: Grid): Cell[] => rearrangement(grid, canonicalForm(grid).symmetry).sources;
