import { type Cell, cellAt, type Grid, NO_CELL } from "../../src/engine/grid";

export const MIDDLE_BUTTON = 1;
export const RIGHT_BUTTON = 2;

/** A right click, or Ctrl+click. */
export const isSecondary = (event: MouseEvent): boolean => event.button === RIGHT_BUTTON || event.ctrlKey;

/** In cells, from the board's top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** For an event on the board itself. */
export function pointOf(event: MouseEvent, grid: Grid): Point {
  const box = (event.currentTarget as HTMLElement).getBoundingClientRect();
  return {
    x: ((event.clientX - box.left) / box.width) * grid.width,
    y: ((event.clientY - box.top) / box.height) * grid.height,
  };
}

/** `NO_CELL` off the board. */
export const cellOf = (grid: Grid, { x, y }: Point): Cell => cellAt(grid, Math.floor(y), Math.floor(x));

/** A fast drag jumps over cells between two events. */
export function cellsAlong(grid: Grid, from: Point, to: Point): Cell[] {
  const steps = Math.ceil(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1));
  const at = (share: number): Point => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  return [...new Set(Array.from({ length: steps }, (_, step) => cellOf(grid, at((step + 1) / steps))))].filter(
    (cell) => cell !== NO_CELL,
  );
}
