import type { Size } from "../engine/grid";

// Lengths are in millimetres. A grid's cell size follows from its own size, never from its neighbours in the book.

export interface Area extends Size {
  /** A section's heading takes this height from its first page. */
  readonly heading: number;
  readonly gap: number;
  readonly captionWidth: number;
  readonly captionHeight: number;
}

/** A place is the room for one grid, without its captions, on a page that is divided into `count` equal parts. */
export interface Place extends Size {
  readonly count: number;
}

const MOST_ROWS = 8;
const ROUNDING = 1e-6;

export const cellIn = (place: Size, grid: Size): number =>
  Math.min(place.width / grid.width, place.height / grid.height);

/** Leaves room for the heading on every page, so that the first page of a section holds as many grids as the rest. */
function placeOf(area: Area, columns: number, rows: number): Place {
  const share = (length: number, parts: number): number => (length + area.gap) / parts - area.gap;
  const height = share(area.height - area.heading, rows) - area.captionHeight;
  return { width: share(area.width, columns), height, count: columns * rows };
}

export const wholePage = (area: Area): Place => placeOf(area, 1, 1);

/** Finds the division of a page into the most places that still give the grid cells of `leastCell`. */
export function placeFor(grid: Size, leastCell: number, area: Area): Place {
  let best = wholePage(area);
  for (let columns = 1; columns === 1 || placeOf(area, columns, 1).width >= area.captionWidth; columns++) {
    for (let rows = 1; rows <= MOST_ROWS; rows++) {
      const place = placeOf(area, columns, rows);
      const gain = place.count - best.count || cellIn(place, grid) - cellIn(best, grid);
      if (gain > 0 && cellIn(place, grid) >= leastCell) best = place;
    }
  }
  return best;
}

/** Puts boxes in rows, and rows on pages, in order. A box's height does not include its captions. */
export function paginate<T extends Size>(boxes: readonly T[], area: Area): T[][][] {
  const pages: T[][][] = [];
  const widthOf = (row: readonly T[]): number => row.reduce((sum, { width }) => sum + width + area.gap, -area.gap);
  const depthOf = (rows: readonly T[][]): number =>
    rows.reduce((sum, row) => sum + heightOf(row) + area.captionHeight + area.gap, -area.gap);
  for (const box of boxes) {
    const rows = pages.at(-1) ?? [];
    const longerRow = [...(rows.at(-1) ?? []), box];
    const choices = [[...rows, [box]]];
    if (widthOf(longerRow) <= area.width + ROUNDING) choices.unshift([...rows.slice(0, -1), longerRow]);
    const room = area.height - (pages.length === 1 ? area.heading : 0);
    const page = pages.length > 0 && choices.find((choice) => depthOf(choice) <= room + ROUNDING);
    if (page) pages[pages.length - 1] = page;
    else pages.push([[box]]);
  }
  return pages;
}

export const heightOf = (row: readonly Size[]): number => Math.max(...row.map(({ height }) => height));
