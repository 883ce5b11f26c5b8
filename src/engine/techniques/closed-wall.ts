import { type Geometry, neighboursOf } from "../geometry";
import { type Cell, NO_CELL, SHADED } from "../grid";
import type { Position } from "../position";

/** A wall as it would be if its gaps were shaded. */
export interface ClosedWall {
  /** Its cells in order. The last joins the first, and `NO_CELL` stands for the border. */
  readonly loop: readonly Cell[];
  /** The cells that are supposed shaded to close it. */
  readonly gaps: readonly Cell[];
}

export interface Closure {
  /** Missing where shaded cells would also share an edge, since a wall runs along diagonals. */
  readonly wall?: ClosedWall;
  readonly cutOff: readonly Cell[];
}

/**
 * What shading these cells would do, given that it cuts the board and that the first is needed for that. Of the regions
 * that it makes, this is about the one given, or else the smallest.
 */
export function closure(position: Position, cells: readonly Cell[], region?: readonly Cell[]): Closure {
  const { geometry, marks } = position;
  const isShaded = (cell: Cell): boolean => marks[cell] === SHADED || cells.includes(cell);
  const cutOff = region ?? smallestRegion(geometry, isShaded, cells[0]);
  const around = new Set(cutOff.flatMap((cell) => neighboursOf(geometry, cell).filter(isShaded)));
  const loop = shortestLoop(geometry, around, cells[0]);
  return { wall: loop && { loop, gaps: cells }, cutOff };
}

/** Floods from all sides of a cut by turns, so that the work is that of the smallest region and not of the board. */
function smallestRegion(geometry: Geometry, isShaded: (cell: Cell) => boolean, cut: Cell): Cell[] {
  const floods = neighboursOf(geometry, cut)
    .filter((side) => !isShaded(side))
    .map((side) => new Set([side]))
    .map((region) => ({ region, queue: region.values() }));
  while (floods.length > 0) {
    for (const { region, queue } of floods) {
      const { value: cell } = queue.next();
      if (cell === undefined) return [...region].sort((a, b) => a - b);
      for (const next of neighboursOf(geometry, cell)) if (!isShaded(next)) region.add(next);
    }
  }
  return [];
}

/** The cells of a wall that are shaded already. */
export const shadedPart = ({ loop, gaps }: ClosedWall): Cell[] =>
  loop.filter((cell) => cell !== NO_CELL && !gaps.includes(cell));

/** A breadth-first search along shaded diagonals, until two of the branches that leave the start meet. */
function shortestLoop({ diagonals, border }: Geometry, shaded: ReadonlySet<Cell>, start: Cell): Cell[] | undefined {
  const reached = new Map([[start, { from: NO_CELL, branch: NO_CELL }]]);
  const pathBack = (cell: Cell): Cell[] => {
    const path: Cell[] = [];
    for (let at = cell; at !== start; at = reached.get(at)?.from ?? start) path.push(at === border ? NO_CELL : at);
    return path;
  };
  const onward = (cell: Cell, from: Cell): Cell[] =>
    cell === border
      ? []
      : [...diagonals.subarray(cell * 4, cell * 4 + 4)].filter(
          (next) => next !== from && (next === border || shaded.has(next)),
        );
  for (const [cell, { from, branch }] of reached) {
    for (const next of onward(cell, from)) {
      const met = reached.get(next);
      if (!met) reached.set(next, { from: cell, branch: cell === start ? next : branch });
      else if (met.branch !== branch) return [start, ...pathBack(cell).reverse(), ...pathBack(next)];
    }
  }
  return undefined;
}
