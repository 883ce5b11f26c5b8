import { BLANK, cellsWhere, longerSide, rowsOf, SHADED } from "../engine/grid";
import { type Look, lookAtCell } from "./cell";
import type { Entry } from "./judge";
import { type Box, findLattices, type Lattice } from "./lattice";
import { readMarks } from "./marks";
import { type NumberRead, readNumbers } from "./numbers";
import { brightnessOf, type Corners, type Pixels, type Plane } from "./pixels";

/** A lattice with more cells a side than this is a pattern, and would take long to read. */
const MOST_SIDE = 32;
const MOST_TRIES = 3;
const LEAST_NUMBERS = 4;

export interface Reading extends Entry {
  /** Where each cell is in the picture. */
  readonly places: readonly Corners[];
}

type CellRead = Box & Look & NumberRead;
type Rows = readonly (readonly CellRead[])[];

const isNumber = ({ number, sure }: CellRead): boolean => sure && number !== BLANK;
const isUnsure = ({ sure }: CellRead): boolean => !sure;
const transpose = (rows: Rows): Rows => rows[0].map((_, col) => rows.map((row) => row[col]));

/** Drops an outer row that is not the puzzle's, such as a row of buttons, a heading or a margin. */
function trimRows(rows: Rows): Rows {
  const belongs = (row: readonly CellRead[]): boolean =>
    row.filter(({ number }) => number !== BLANK).length >= row.length / 2 ||
    row.every(({ sides, sure }) => sides === 4 && sure);
  const trimmed = rows.slice(belongs(rows[0]) ? 0 : 1, belongs(rows[rows.length - 1]) ? rows.length : -1);
  return trimmed.length > 0 ? trimmed : rows;
}

/** Drops the first row and column if both count up, as the coordinates of a table do. */
function trimLabels(rows: Rows): Rows {
  const countsUp = ([, first, ...rest]: readonly CellRead[]): boolean =>
    rest.length >= 3 && first.number <= 1 && rest.every(({ number }, index) => number === first.number + index + 1);
  return countsUp(rows[0]) && countsUp(transpose(rows)[0]) ? rows.slice(1).map((row) => row.slice(1)) : rows;
}

function readCells(pixels: Pixels, brightness: Plane, lattice: Lattice): Rows {
  const looks = lattice.boxes.map(({ corners }) => lookAtCell(pixels, brightness, corners));
  const numbers = readNumbers(looks.map(({ glyph }) => glyph));
  const cells = lattice.boxes.map((box, cell) => ({ ...box, ...looks[cell], ...numbers[cell] }));
  return trimLabels(transpose(trimRows(transpose(trimRows(rowsOf(lattice, cells))))));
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

/** Reads the numbers and the marks of the largest grid in a picture. Returns nothing if it finds no grid of numbers. */
export function readPicture(pixels: Pixels): Reading | undefined {
  const brightness = brightnessOf(pixels);
  const lattices = findLattices(brightness).filter((lattice) => longerSide(lattice) <= MOST_SIDE);
  for (const lattice of lattices.slice(0, MOST_TRIES)) {
    const rows = readCells(pixels, brightness, lattice);
    const [numbers, unsure] = [isNumber, isUnsure].map((test) => rows.flat().filter(test).length);
    if (Math.min(rows.length, rows[0].length) > 2 && numbers >= Math.max(LEAST_NUMBERS, unsure)) return toReading(rows);
  }
  return undefined;
}
