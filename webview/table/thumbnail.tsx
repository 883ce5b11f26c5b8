import type { JSX } from "preact";
import { BLANK, type Cell, cellsWhere, colOf, longerSide, type Puzzle, rowOf, SHADED } from "../../src/engine/grid";

/** On a longer side, digits would be too small to tell apart. */
const LONGEST_WITH_DIGITS = 10;
const TONES = [0, 1, 2, 3, 4];

/** Draws the puzzle as it stands, without its solution. A large one shows its numbers as tones. */
export function Thumbnail({ puzzle: { grid, marks } }: { puzzle: Puzzle }): JSX.Element {
  const { width, height, numbers } = grid;
  const side = longerSide(grid);
  const squares = (test: (cell: Cell) => boolean): string =>
    cellsWhere(grid, test)
      .map((cell) => `M${colOf(grid, cell)} ${rowOf(grid, cell)}h1v1h-1z`)
      .join("");
  const digits = (): JSX.Element[] =>
    cellsWhere(grid, (cell) => numbers[cell] !== BLANK).map((cell) => (
      <text key={cell} x={colOf(grid, cell) + 0.5} y={rowOf(grid, cell) + 0.77}>
        {numbers[cell] < 100 ? numbers[cell] : "…"}
      </text>
    ));
  const tones = (): JSX.Element[] =>
    TONES.map((tone) => (
      <path key={tone} d={squares((cell) => numbers[cell] % TONES.length === tone)} opacity={0.06 + 0.08 * tone} />
    ));
  return (
    <svg class="thumbnail" viewBox={`${(width - side) / 2} ${(height - side) / 2} ${side} ${side}`} aria-hidden="true">
      <rect width={width} height={height} />
      {side <= LONGEST_WITH_DIGITS ? digits() : tones()}
      <path d={squares((cell) => marks[cell] === SHADED)} />
    </svg>
  );
}
