import type { Size } from "../../engine/grid";

/** A grid to find a place for. Lengths are in millimetres. */
export interface Box {
  readonly size: Size;
  /** At this cell size it fits on any page alone. */
  readonly leastCell: number;
  readonly largestCell: number;
}

export interface Area {
  readonly width: number;
  readonly height: number;
  /** Taken from the first page. */
  readonly heading: number;
  readonly gap: number;
  readonly captionWidth: number;
  readonly captionHeight: number;
  /** Smaller cells are avoided where that costs little paper. */
  readonly comfortableCell: number;
}

/** Grids side by side, in columns of one width. */
export interface GridRow<T> {
  readonly columnWidth: number;
  /** Of its tallest grid, without the captions. */
  readonly height: number;
  readonly boxes: readonly T[];
}

/** Each page is tried with rows as full as these multiples of the least cell size allow. */
const ENLARGEMENTS = [1, 1.12, 1.25, 1.4, 1.6, 2, 2.6, Infinity];
const COST_OF_A_PAGE = 0.08;
const COST_OF_UNEVEN_ROWS = 0.04;
const ROUNDING = 1e-6;

export const cellSize = ({ size, largestCell }: Box, row: Omit<GridRow<Box>, "boxes">): number =>
  Math.min(largestCell, row.columnWidth / size.width, row.height / size.height);

/**
 * Breaks the grids into pages of rows, keeping their order. As in Knuth and Plass's line breaking,
 * each possible page has a cost, and dynamic programming finds the breaks with the least total.
 */
export function paginate<T extends Box>(boxes: readonly T[], area: Area): GridRow<T>[][] {
  const best: { cost: number; start: number; rows: GridRow<T>[] }[] = [{ cost: 0, start: 0, rows: [] }];
  for (let start = 0; start < boxes.length; start++) {
    const height = area.height - (start === 0 ? area.heading : 0);
    for (const { rows, end } of pagesFrom(boxes, start, { ...area, height })) {
      const cost = best[start].cost + pageCost(rows, { ...area, height });
      if (cost < (best[end]?.cost ?? Infinity)) best[end] = { cost, start, rows };
    }
  }
  const pages: GridRow<T>[][] = [];
  for (let end = boxes.length; end > 0; end = best[end].start) pages.push(best[end].rows);
  return pages.reverse();
}

function* pagesFrom<T extends Box>(
  boxes: readonly T[],
  start: number,
  area: Area,
): Generator<{ rows: GridRow<T>[]; end: number }> {
  for (const enlargement of ENLARGEMENTS) {
    const rows: GridRow<T>[] = [];
    for (let end = start; end < boxes.length; ) {
      const row = fullestRow(boxes, end, enlargement, area, rows.at(-1));
      rows.push(row);
      end += row.boxes.length;
      const fitted = fit(rows, area);
      if (!fitted) break;
      yield { rows: fitted, end };
    }
  }
}

function fullestRow<T extends Box>(
  all: readonly T[],
  start: number,
  enlargement: number,
  { width, gap, captionWidth }: Area,
  above: GridRow<T> | undefined,
): GridRow<T> {
  const widthOf = (columns: number): number => (width + gap) / columns - gap;
  let columns = 1;
  let needed = captionWidth;
  for (let count = 1; start + count <= all.length; count++) {
    const { size, leastCell } = all[start + count - 1];
    needed = Math.max(needed, size.width * leastCell * enlargement);
    if (needed > widthOf(count)) break;
    columns = count;
  }
  const boxes = all.slice(start, start + columns);
  // A short last row keeps to the columns above it, if its grids fit those.
  const continues = above && start + columns === all.length && needed <= above.columnWidth;
  const columnWidth = Math.min(widthOf(columns), continues ? above.columnWidth : width);
  const heights = boxes.map((box) => box.size.height * cellSize(box, { columnWidth, height: Infinity }));
  return { columnWidth, height: Math.max(...heights), boxes };
}

/** The rows, shrunk alike to the height of the page. Undefined if that makes a cell too small. */
function fit<T extends Box>(
  rows: readonly GridRow<T>[],
  { height, captionHeight, gap }: Area,
): GridRow<T>[] | undefined {
  const room = height + gap - rows.length * (captionHeight + gap);
  const scale = Math.min(1, room / rows.reduce((sum, row) => sum + row.height, 0));
  const fitted = rows.map((row) => ({ ...row, height: row.height * scale }));
  const legible = fitted.every((row) => row.boxes.every((box) => cellSize(box, row) + ROUNDING >= box.leastCell));
  return legible ? fitted : undefined;
}

/** Empty paper counts against a page, and more so at its foot. So do cramped cells and rows of unlike columns. */
function pageCost(rows: readonly GridRow<Box>[], area: Area): number {
  let covered = 0;
  let cramping = 0;
  let count = 0;
  for (const row of rows) {
    for (const box of row.boxes) {
      const cell = cellSize(box, row);
      covered += cell * box.size.width * (cell * box.size.height + area.captionHeight);
      cramping += Math.max(0, 1 - cell / area.comfortableCell) ** 2;
      count++;
    }
  }
  const empty = 1 - covered / (area.width * area.height);
  const depth = rows.reduce((sum, row) => sum + row.height + area.captionHeight + area.gap, -area.gap);
  const short = 1 - depth / area.height;
  const uneven = rows.some((row) => row.columnWidth !== rows[0].columnWidth);
  return COST_OF_A_PAGE + empty ** 2 + short ** 2 + (2 * cramping) / count + (uneven ? COST_OF_UNEVEN_ROWS : 0);
}
