import { BLANK, type Cell, cellAt, colOf, type Grid, NO_CELL, rowOf } from "../grid";
import type { Position } from "../position";

type Direction = readonly [down: number, right: number];

/**
 * A view shows the grid from one cell, in one of the eight orientations. A shape is written once, in the
 * rows and columns of a view, and the views supply its rotations and reflections.
 */
export class View {
  constructor(
    private readonly grid: Grid,
    private readonly origin: Cell,
    private readonly rowStep: Direction,
    private readonly colStep: Direction,
  ) {}

  /** Gives `NO_CELL` for a place off the board. */
  at(row: number, col: number): Cell {
    const { grid, origin, rowStep, colStep } = this;
    return cellAt(
      grid,
      rowOf(grid, origin) + row * rowStep[0] + col * colStep[0],
      colOf(grid, origin) + row * rowStep[1] + col * colStep[1],
    );
  }

  same(a: Cell, b: Cell): boolean {
    const { numbers } = this.grid;
    return a !== NO_CELL && b !== NO_CELL && numbers[a] !== BLANK && numbers[a] === numbers[b];
  }
}

const UP: Direction = [-1, 0];
const DOWN: Direction = [1, 0];
const LEFT: Direction = [0, -1];
const RIGHT: Direction = [0, 1];

/** Views each corner as the top left one, both ways round. */
export function cornerViews({ grid }: Position): View[] {
  const views: View[] = [];
  for (const vertical of [DOWN, UP]) {
    for (const horizontal of [RIGHT, LEFT]) {
      const corner = cellAt(grid, vertical === DOWN ? 0 : grid.height - 1, horizontal === RIGHT ? 0 : grid.width - 1);
      views.push(new View(grid, corner, vertical, horizontal), new View(grid, corner, horizontal, vertical));
    }
  }
  return views;
}

/** Views each two twins that are `gap` apart, once, as (0, 0) and (0, gap). */
function twinViews({ grid, twins }: Position, gap: number): View[] {
  const { width, numbers } = grid;
  const views: View[] = [];
  for (let cell = 0; cell < numbers.length; cell++) {
    if (twins.inRow[cell] > cell && (cell % width) + gap < width && numbers[cell + gap] === numbers[cell]) {
      views.push(new View(grid, cell, DOWN, RIGHT));
    }
    if (
      twins.inCol[cell] > cell &&
      cell + gap * width < numbers.length &&
      numbers[cell + gap * width] === numbers[cell]
    ) {
      views.push(new View(grid, cell, RIGHT, DOWN));
    }
  }
  return views;
}

export const pairInRow = (view: View, row: number): boolean => view.same(view.at(row, 0), view.at(row, 1));

export const pairViews = (position: Position): View[] => twinViews(position, 1);
export const sandwichViews = (position: Position): View[] => twinViews(position, 2);

/** Views each pair that has another alongside, as (0, 0) and (0, 1), in all four ways that it can lie there. */
export function stackedPairViews(position: Position): View[] {
  const { grid } = position;
  const isStacked = (view: View): boolean => pairInRow(view, -1) || pairInRow(view, 1);
  return position
    .fact(pairViews)
    .filter(isStacked)
    .flatMap((view) => {
      const [first, second] = [view.at(0, 0), view.at(0, 1)];
      const [forth, back, sides] = second === first + 1 ? [RIGHT, LEFT, [DOWN, UP]] : [DOWN, UP, [RIGHT, LEFT]];
      return sides.flatMap((side) => [new View(grid, first, side, forth), new View(grid, second, side, back)]);
    });
}
