import { type Cell, cellAt, colOf, NO_CELL, rowOf, type Size } from "./grid";

/**
 * The adjacency tables have four entries a cell. Two indexes past the last cell stand for what is off
 * the board, so that hot loops need no bounds test.
 */
export interface Geometry {
  readonly cells: number;
  /** This index stands for the whole border: an edge cell has it once among its diagonals. */
  readonly border: Cell;
  /** This index pads both tables. */
  readonly nowhere: Cell;
  readonly neighbours: Int32Array;
  readonly diagonals: Int32Array;
}

const KEPT_SIZES = 64;
const bySize = new Map<number, Geometry>();

export function geometryOf(size: Size): Geometry {
  const key = size.width * 1024 + size.height;
  let geometry = bySize.get(key);
  if (!geometry) {
    if (bySize.size === KEPT_SIZES) bySize.clear();
    geometry = measure(size);
    bySize.set(key, geometry);
  }
  return geometry;
}

const NEIGHBOUR_STEPS = [
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, 0],
];
const DIAGONAL_STEPS = [
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
];

function measure(size: Size): Geometry {
  const cells = size.width * size.height;
  const border = cells;
  const nowhere = cells + 1;
  const neighbours = new Int32Array(cells * 4);
  const diagonals = new Int32Array(cells * 4);
  for (let cell = 0; cell < cells; cell++) {
    const at = (step: number[]): Cell => cellAt(size, rowOf(size, cell) + step[0], colOf(size, cell) + step[1]);
    let offBoard = border;
    for (let side = 0; side < 4; side++) {
      const neighbour = at(NEIGHBOUR_STEPS[side]);
      const diagonal = at(DIAGONAL_STEPS[side]);
      neighbours[cell * 4 + side] = neighbour === NO_CELL ? nowhere : neighbour;
      diagonals[cell * 4 + side] = diagonal === NO_CELL ? offBoard : diagonal;
      if (diagonal === NO_CELL) offBoard = nowhere;
    }
  }
  return { cells, border, nowhere, neighbours, diagonals };
}

function onBoard(table: Int32Array, cells: number, cell: Cell): Cell[] {
  const found: Cell[] = [];
  for (let slot = cell * 4; slot < cell * 4 + 4; slot++) if (table[slot] < cells) found.push(table[slot]);
  return found;
}

export const neighboursOf = (geometry: Geometry, cell: Cell): Cell[] =>
  onBoard(geometry.neighbours, geometry.cells, cell);
export const diagonalsOf = (geometry: Geometry, cell: Cell): Cell[] =>
  onBoard(geometry.diagonals, geometry.cells, cell);
