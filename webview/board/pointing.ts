import { type Cell, cellAt, type Grid, NO_CELL } from "../../src/engine/grid";

export const MIDDLE_BUTTON = 1;
export const RIGHT_BUTTON = 2;

/** Ctrl+click counts as a right click. */
export const isSecondary = (event: MouseEvent): boolean => event.button === RIGHT_BUTTON || event.ctrlKey;

/** A point is measured in cells, from the board's top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The event's listener must be on the board itself. */
export function pointOf(event: MouseEvent, grid: Grid): Point {
  const box = (event.currentTarget as HTMLElement).getBoundingClientRect();
  return {
    x: ((event.clientX - box.left) / box.width) * grid.width,
    y: ((event.clientY - box.top) / box.height) * grid.height,
  };
}

/** Gives `NO_CELL` for a point off the board. */
export const cellOf = (grid: Grid, { x, y }: Point): Cell => cellAt(grid, Math.floor(y), Math.floor(x));

/** Lists the cells between two points, since a fast drag jumps over cells from one event to the next. */
export function cellsAlong(grid: Grid, from: Point, to: Point): Cell[] {
  const steps = Math.ceil(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1));
  const at = (share: number): Point => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  return [...new Set(Array.from({ length: steps }, (_, step) => cellOf(grid, at((step + 1) / steps))))].filter(
    (cell) => cell !== NO_CELL,
  );
}
