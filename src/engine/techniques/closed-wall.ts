import { type Cell, NO_CELL, SHADED } from "../grid";
import type { Position } from "../position";
import { cutOffRegions } from "../rules";

/** A wall as it would be if its gaps were shaded. */
export interface ClosedWall {
  /** Its cells in order. The last joins the first, and `NO_CELL` stands for the border. */
  readonly loop: readonly Cell[];
  /** The cells of the loop that are not shaded on the board. */
  readonly gaps: readonly Cell[];
}

export interface Closure {
  /** Missing where shaded cells would also share an edge, since a wall runs along diagonals. */
  readonly wall?: ClosedWall;
  readonly cutOff: readonly Cell[];
}

/** What shading these cells would do, given that it cuts the board and that the first is needed for that. */
export function closure(position: Position, cells: readonly Cell[]): Closure {
  const marks = position.marks.slice();
  for (const cell of cells) marks[cell] = SHADED;
  const loop = shortestLoop(position, marks, cells[0]);
  return {
    wall: loop && { loop, gaps: cells.filter((cell) => loop.includes(cell)) },
    cutOff: cutOffRegions(position.grid, marks).flat(),
  };
}

/** The cells of a wall that are shaded already. */
export const shadedPart = ({ loop, gaps }: ClosedWall): Cell[] =>
  loop.filter((cell) => cell !== NO_CELL && !gaps.includes(cell));

/** A breadth-first search along shaded diagonals, until two of the branches that leave the start meet. */
function shortestLoop({ geometry }: Position, marks: Uint8Array, start: Cell): Cell[] | undefined {
  const { diagonals, border } = geometry;
  const reached = new Map([[start, { from: NO_CELL, branch: NO_CELL }]]);
  const pathBack = (cell: Cell): Cell[] => {
    const path: Cell[] = [];
    for (let at = cell; at !== start; at = reached.get(at)?.from ?? start) path.push(at === border ? NO_CELL : at);
    return path;
  };
  for (const [cell, { from, branch }] of reached) {
    const onward = cell === border ? [] : diagonals.subarray(cell * 4, cell * 4 + 4);
    for (const next of onward) {
      if (next === from || (next !== border && marks[next] !== SHADED)) continue;
      const met = reached.get(next);
      if (!met) reached.set(next, { from: cell, branch: cell === start ? next : branch });
      else if (met.branch !== branch) return [start, ...pathBack(cell).reverse(), ...pathBack(next)];
    }
  }
  return undefined;
}
