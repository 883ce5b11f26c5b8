import { BLANK, cellsWhere, longerSide, rowsOf, SHADED } from "../engine/grid";
import { heightOf, type Look, lookAtCell } from "./cell";
import type { Entry } from "./judge";
import { type Box, findLattices, type Lattice } from "./lattice";
import { readMarks } from "./marks";
import { type NumberRead, readNumbers } from "./numbers";
import { brightnessOf, type Corners, cornersOf, median, type Pixels, type Plane, pointWithin } from "./pixels";
import { findUnruledLattice } from "./unruled";

/** A lattice with more cells a side than this is a pattern, and would take long to read. */
const MOST_SIDE = 32;
const MOST_TRIES = 3;
const LEAST_NUMBERS = 4;
/** Opposite sides of a grid may differ in length by about this share. */
const MOST_TAPER = 0.12;

export interface Reading extends Entry {
  /** These say where each cell is in the picture. */
  readonly places: readonly Corners[];
}

type CellRead = Box & Look & NumberRead;
type BoxReader = (boxes: readonly Box[]) => CellRead[];
type Rows = readonly (readonly CellRead[])[];

const isNumber = ({ number, sure }: CellRead): boolean => sure && number !== BLANK;
const isUnsure = ({ sure }: CellRead): boolean => !sure;
const transpose = (rows: Rows): Rows => rows[0].map((_, col) => rows.map((row) => row[col]));

const usualHeightIn = (rows: Rows): number => median(rows.flat().filter(isNumber).map(heightOf));

/** Drops an outer row that is not the puzzle's, such as a row of buttons, a heading or a margin. */
function trimRows(rows: Rows): Rows {
  const leastHeight = 0.55 * usualHeightIn(rows);
  const belongs = (row: readonly CellRead[]): boolean => {
    const numbers = row.filter((cell) => cell.number !== BLANK && heightOf(cell) > leastHeight).length;
    // Shading may hide every other number, and a cell on an undrawn border lacks a side.
    const isEmptyBox = ({ sides, glyph }: CellRead): boolean => !glyph && (sides === 4 || numbers >= row.length >> 1);
    return numbers >= 0.6 * row.filter((cell) => !isEmptyBox(cell)).length || numbers > row.length / 2;
  };
  const trimmed = rows.slice(belongs(rows[0]) ? 0 : 1, belongs(rows[rows.length - 1]) ? rows.length : -1);
  return trimmed.length > 0 ? trimmed : rows;
}

/** Counts the numbers of a line that are what its coordinates would be: from 0 or 1 upwards, or down to 1. */
const countLabels = (line: readonly CellRead[]): number =>
  Math.max(
    line.filter(({ number }, index) => number === index).length,
    line.filter(({ number }, index) => number === index + 1).length,
    line.filter(({ number }, index) => number === line.length - index).length,
  );

/** Drops the first row and column if they are the coordinates of a table. */
function trimLabels(rows: Rows): Rows {
  const lines = [rows[0].slice(1), transpose(rows)[0].slice(1)];
  const hasLabels = lines.every((line) => line.length >= 4 && countLabels(line) === line.length);
  return hasLabels ? rows.slice(1).map((row) => row.slice(1)) : rows;
}

/**
 * Tells whether numbers like the grid's own go on beyond one of its sides. The lattice is then only part of the grid,
 * as in a photo at a steep angle.
 */
function isCutShort(rows: Rows, readBoxes: BoxReader): boolean {
  const columns = transpose(rows);
  const usualHeight = usualHeightIn(rows);
  const sides = [
    { line: rows[0], x: 0, y: -1 },
    { line: rows[rows.length - 1], x: 0, y: 1 },
    { line: columns[0], x: -1, y: 0 },
    { line: columns[columns.length - 1], x: 1, y: 0 },
  ];
  return sides.some(({ line, x, y }) => {
    const beside = cornersOf(x, y, x + 1, y + 1);
    const next = readBoxes(
      line.map(({ corners }) => ({ corners: beside.map(({ x, y }) => pointWithin(corners, x, y)), sides: 0 })),
    );
    const alike = next.filter((cell) => isNumber(cell) && Math.abs(heightOf(cell) / usualHeight - 1) < 0.25);
    return alike.length >= Math.max(2, 0.35 * next.length) && countLabels(next) < 0.7 * alike.length;
  });
}

/** Tells whether the near end of the grid looks so much larger than the far end that straightening cannot be trusted. */
function isAtAnAngle(rows: Rows): boolean {
  const [top, bottom] = [rows[0], rows[rows.length - 1]];
  const [a, b, c, d] = [top[0], top[top.length - 1], bottom[0], bottom[bottom.length - 1]].map(
    ({ corners }, corner) => corners[corner],
  );
  const ratios = [(b.x - a.x) / (d.x - c.x), (c.y - a.y) / (d.y - b.y)];
  return ratios.some((ratio) => Math.abs(Math.log(ratio)) > MOST_TAPER);
}

function toReading(rows: Rows): Reading {
  const cells = rows.flat();
  const grid = { width: rows[0].length, height: rows.length, numbers: cells.map(({ number }) => number) };
  const marks = readMarks(cells);
  const doubts = cellsWhere(grid, (cell) => {
    const { number, sure } = cells[cell];
    // GNOME Hitori uses one number more than the side.
    return !sure || (number === BLANK ? marks[cell] !== SHADED : number > longerSide(grid) + 1);
  });
  return { grid, marks, doubts, places: cells.map(({ corners }) => corners) };
}

/** Yields what may be grids, the likeliest first. The search for one without lines runs only if the others fail. */
function* listLattices(brightness: Plane): Generator<Lattice> {
  const fits = (lattice: Lattice): boolean => longerSide(lattice) <= MOST_SIDE;
  yield* findLattices(brightness).filter(fits).slice(0, MOST_TRIES);
  const unruled = findUnruledLattice(brightness);
  if (unruled && fits(unruled)) yield unruled;
}

/** Reads the numbers and the marks of the largest grid in a picture. Returns nothing if it finds no grid of numbers. */
export function readPicture(pixels: Pixels): Reading | undefined {
  const brightness = brightnessOf(pixels);
  const readBoxes: BoxReader = (boxes) => {
    const looks = boxes.map(({ corners }) => lookAtCell(pixels, brightness, corners));
    const numbers = readNumbers(looks.map(({ glyph }) => glyph));
    return boxes.map((box, index) => ({ ...box, ...looks[index], ...numbers[index] }));
  };
  for (const lattice of listLattices(brightness)) {
    const rows = trimLabels(transpose(trimRows(transpose(trimRows(rowsOf(lattice, readBoxes(lattice.boxes)))))));
    const [numbers, unsure] = [isNumber, isUnsure].map((test) => rows.flat().filter(test).length);
    if (Math.min(rows.length, rows[0].length) > 2 && numbers >= Math.max(LEAST_NUMBERS, unsure))
      return isAtAnAngle(rows) || isCutShort(rows, readBoxes) ? undefined : toReading(rows);
  }
  return undefined;
}
