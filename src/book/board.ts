import { RING_RADIUS } from "../engine/drawing";
import { BLANK, type Cell, CIRCLED, type Grid, type Marks, SHADED, type Size, sizeName } from "../engine/grid";
import { MM_PER_POINT, mm } from "./paper";

/** A region is a rectangle of cells, whose top left cell is at `row` and `col`. */
export interface Region extends Size {
  readonly row: number;
  readonly col: number;
}

export interface PrintedBoard {
  readonly grid: Grid;
  readonly marks?: Marks;
  /** The circles in these cells are drawn boldly, because they are new in a step of the worked example. */
  readonly fresh?: ReadonlySet<Cell>;
  /** Only this part is drawn, if the grid is too large for one page. */
  readonly region?: Region;
}

/** A cell's side is this long in the drawing's own units. */
const UNITS = 40;
/** A digit has this width and height in ems, in Helvetica and the fonts that stand in for it. */
const DIGIT_WIDTH = 0.556;
const DIGIT_HEIGHT = 0.71;
/** The type sizes and the widest number are shares of a cell. */
const USUAL_TYPE = 0.56;
const LARGEST_TYPE = 0.68;
const WIDEST_NUMBER = 0.8;

function largestType({ numbers }: Grid): number {
  const digits = String(Math.max(0, ...numbers)).length;
  return Math.min(LARGEST_TYPE, WIDEST_NUMBER / (digits * DIGIT_WIDTH));
}

/** Gives the smallest cell, in millimetres, that holds the numbers of all these grids in type of this size. */
export const cellForPoints = (grids: readonly Grid[], points: number): number =>
  (points * MM_PER_POINT) / Math.min(...grids.map(largestType));

/**
 * Draws a grid at its printed size, with digits of `points` or more if its cells of `cell` millimetres allow.
 * A row is one element, not one for each cell, so that a browser copes with thousands of grids.
 */
export function drawBoard(board: PrintedBoard, cell: number, points: number): string {
  const { grid, region = { ...grid, row: 0, col: 0 } } = board;
  const type = UNITS * Math.min(largestType(grid), Math.max(USUAL_TYPE, (points * MM_PER_POINT) / cell));
  const [left, top, width, height] = [region.col, region.row, region.width, region.height].map((n) => n * UNITS);
  // Lines are 0.2 mm, and finer around small cells.
  const rule = (UNITS * Math.min(0.2, 0.06 + cell / 45)) / cell;
  const lines = [
    ...Array.from({ length: region.width + 1 }, (_, col) => `M${left + col * UNITS} ${top}v${height}`),
    ...Array.from({ length: region.height + 1 }, (_, row) => `M${left} ${top + row * UNITS}h${width}`),
  ];
  return [
    `<svg width="${mm(region.width * cell)}" height="${mm(region.height * cell)}" viewBox="${left} ${top} ${width} ${height}" font-size="${Math.ceil(type * 10 + 0.5) / 10}" role="img" aria-label="${sizeName(grid)} grid">`,
    drawMarks(board, region, rule),
    `<path d="${lines.join("")}" stroke="#555" stroke-width="${rule.toFixed(2)}"/>`,
    `<path d="${borderOf(grid, region)}" stroke="#000" stroke-width="${(3.2 * rule).toFixed(2)}" stroke-linecap="square"/>`,
    ...Array.from({ length: region.height }, (_, row) => drawNumbers(grid, region, region.row + row, type)),
    "</svg>",
  ].join("");
}

/** Draws only the sides that are the grid's own, so that the parts of a large one join up. */
function borderOf(grid: Size, { row, col, width, height }: Region): string {
  const across = (y: number): string => `M${col * UNITS} ${y * UNITS}h${width * UNITS}`;
  const down = (x: number): string => `M${x * UNITS} ${row * UNITS}v${height * UNITS}`;
  return [
    ...[row, row + height].filter((y) => y % grid.height === 0).map(across),
    ...[col, col + width].filter((x) => x % grid.width === 0).map(down),
  ].join("");
}

function drawMarks({ grid, marks, fresh }: PrintedBoard, region: Region, rule: number): string {
  if (!marks) return "";
  let squares = "";
  let circles = "";
  for (let index = 0; index < region.width * region.height; index++) {
    const [row, col] = [region.row + Math.floor(index / region.width), region.col + (index % region.width)];
    const cell = row * grid.width + col;
    if (marks[cell] === SHADED) squares += `M${col * UNITS} ${row * UNITS}h${UNITS}v${UNITS}h-${UNITS}z`;
    if (marks[cell] !== CIRCLED) continue;
    const pen = fresh?.has(cell) ? `stroke="#000" stroke-width="${(3 * rule).toFixed(2)}"` : `stroke="#888"`;
    circles += `<circle cx="${(col + 0.5) * UNITS}" cy="${(row + 0.5) * UNITS}" r="${RING_RADIUS * UNITS}" fill="none" ${pen}/>`;
  }
  return `<path d="${squares}" fill="#aaa"/>${circles}`;
}

function drawNumbers(grid: Grid, { col: first, width }: Region, row: number, type: number): string {
  const centres: number[] = [];
  let text = "";
  for (let col = first; col < first + width; col++) {
    const number = grid.numbers[row * grid.width + col];
    const digits = number === BLANK ? "" : String(number);
    for (let index = 0; index < digits.length; index++)
      centres.push(Math.round((col + 0.5) * UNITS + (index - (digits.length - 1) / 2) * DIGIT_WIDTH * type));
    text += digits;
  }
  const baseline = Math.round((row + 0.5) * UNITS + (DIGIT_HEIGHT * type) / 2);
  return text && `<text x="${centres.join(" ")}" y="${baseline}">${text}</text>`;
}
