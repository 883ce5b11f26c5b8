import { diagonalsOf, neighboursOf } from "../geometry";
import { type Cell, SHADED } from "../grid";
import type { Position } from "../position";
import { inOneLine } from "../twins";

// Take a loop of shaded cells that one more would close. At a bend of it, the cell across the bend could take a shaded
// cell's place, so the two are a bridge if they are twins. With two such bridges undecided, nothing easier than the
// Bridges family shows that the loop would close.

/** A crux is a place in a solution where a step could need bridges. */
export interface Crux {
  /** These unshaded cells would close the loop: one for a Bridge Gap, and two for Bridge Twins. */
  readonly closers: readonly Cell[];
  readonly bridges: readonly Bridge[];
  /** The loop's other shaded cells must be shaded before the step. */
  readonly wall: readonly Cell[];
  /** These shaded cells must be undecided at the step, since each would settle a closer or a bridge. */
  readonly waiting: readonly Cell[];
}

type Bridge = readonly [shaded: Cell, twin: Cell];

/** A player can hardly see a loop that has more shaded cells than this. */
const LONGEST_WALL = 11;

export const shadedBeside = ({ geometry, marks }: Position, cell: Cell): Cell[] =>
  neighboursOf(geometry, cell).filter((side) => marks[side] === SHADED);

/** Lists the cruxes of a position in which every shaded cell is shaded. */
export function findCruxes(solved: Position): Crux[] {
  const { geometry, marks, walls } = solved;
  const cruxes: Crux[] = [];
  for (let cell = 0; cell < geometry.cells; cell++) {
    if (marks[cell] === SHADED)
      cruxes.push(...twinClosersOf(solved, cell).flatMap((two) => cruxesClosedBy(solved, two)));
    else if (walls.gapAt(cell) !== 0) cruxes.push(...cruxesClosedBy(solved, [cell]));
  }
  return cruxes;
}

/** Lists each two neighbours of a shaded cell that touch at a corner, and that no other shaded cell keeps unshaded. */
function twinClosersOf(solved: Position, cell: Cell): Cell[][] {
  const sides = neighboursOf(solved.geometry, cell).filter((side) => shadedBeside(solved, side).length === 1);
  return sides.flatMap((a) => sides.filter((b) => a < b && !inOneLine(solved.grid, a, b)).map((b) => [a, b]));
}

/** Lists the cells at a cell's corners, and the border if it touches that. */
function cornersOf({ geometry: { diagonals } }: Position, cell: Cell): Cell[] {
  return [diagonals[cell * 4], diagonals[cell * 4 + 1], diagonals[cell * 4 + 2], diagonals[cell * 4 + 3]];
}

const wallsAt = (solved: Position, cell: Cell): Cell[] =>
  cornersOf(solved, cell).filter((corner) => solved.walls.has(corner));

function cruxesClosedBy(solved: Position, closers: readonly Cell[]): Crux[] {
  const { walls } = solved;
  const [first, last = first] = closers;
  return wallsAt(solved, first).flatMap((from) =>
    wallsAt(solved, last)
      .filter((to) => walls.wallOf[from] === walls.wallOf[to] && (first !== last || from < to))
      .flatMap((to) => cruxesOnLoop(solved, closers, walls.path(from, to))),
  );
}

/** `loop` has the shaded cells and the border, in order from the first closer round to the last. */
function cruxesOnLoop(solved: Position, closers: readonly Cell[], loop: readonly Cell[]): Crux[] {
  const round = [closers[0], ...loop, closers[closers.length - 1]];
  // A cell that touches the loop at a third place would close a shorter loop, which an easier technique finds.
  const isClear = (cell: Cell): boolean => cornersOf(solved, cell).filter((one) => round.includes(one)).length <= 2;
  if (loop.length <= 2 || loop.length > LONGEST_WALL || !closers.every(isClear)) return [];
  const bends = loop.flatMap((shaded, index) => {
    const bridge = bridgeAt(solved, shaded, round[index], round[index + 2]);
    return bridge && isClear(bridge[1]) && !closers.includes(bridge[1]) ? { index, bridge } : [];
  });
  // A bridge joins two walls, so two bridges need a wall between them.
  return bends.flatMap((one) =>
    bends
      .filter((other) => other.index > one.index + 1 && other.bridge[1] !== one.bridge[1])
      .map((other) => cruxOf(solved, closers, loop, [one.bridge, other.bridge])),
  );
}

/**
 * Finds the bridge of a loop's cell, given its two neighbours in the loop. There is none where the loop runs straight.
 */
function bridgeAt(solved: Position, shaded: Cell, before: Cell, after: Cell): Bridge | undefined {
  const { geometry, grid, marks } = solved;
  if (shaded === geometry.border) return undefined;
  const [cell, other] = before < after ? [before, after] : [after, before];
  const touchesOther = (twin: Cell): boolean => cornersOf(solved, twin).includes(other);
  const twin = diagonalsOf(geometry, cell).find(
    (twin) => marks[twin] !== SHADED && inOneLine(grid, twin, shaded) && touchesOther(twin),
  );
  return twin === undefined ? undefined : [shaded, twin];
}

function cruxOf(solved: Position, closers: readonly Cell[], loop: readonly Cell[], bridges: readonly Bridge[]): Crux {
  const { border } = solved.geometry;
  const bridging = bridges.map(([shaded]) => shaded);
  // A shaded cell beside one of these would circle it, and one at its corner could make it the gap in another wall.
  const near = [...closers, ...bridges.map(([, twin]) => twin)]
    .flatMap((cell) => [...shadedBeside(solved, cell), ...wallsAt(solved, cell)])
    .filter((cell) => cell !== border && !loop.includes(cell));
  const wall = loop.filter((cell) => cell !== border && !bridging.includes(cell));
  return { closers, bridges, wall, waiting: [...new Set([...bridging, ...near])] };
}
