import { type Cell, NO_CELL, SHADED } from "../grid";
import type { Position } from "../position";
import { NO_WALL } from "../walls";

// A bridge is two undecided twins that both touch the same two walls. One twin must be shaded, so the walls are joined
// whichever it is. A loop of walls and bridges therefore cuts the board, as a loop of shaded cells does.

/**
 * A span is a bridge as the search holds it. Each end is a diagonal neighbour of one twin that lies in a wall, so the
 * record stays true while walls grow and join. It is void once a twin is marked.
 */
export interface Span {
  readonly a: Cell;
  readonly b: Cell;
  readonly aFrom: Cell;
  readonly aTo: Cell;
  readonly bFrom: Cell;
  readonly bTo: Cell;
}

/** A twin beside a shaded cell stays, so it is no part of a bridge. */
const mayBeShaded = (position: Position, cell: Cell): boolean =>
  position.isOpen(cell) && position.shadedNeighbour(cell) === NO_CELL;

/** Finds a diagonal neighbour of the cell that lies in this wall, other than `except`. */
function cornerIn(
  { geometry: { diagonals }, walls: { wallOf } }: Position,
  cell: Cell,
  wall: Cell,
  except: Cell,
): Cell {
  for (let slot = cell * 4; slot < cell * 4 + 4; slot++)
    if (wallOf[diagonals[slot]] === wall && diagonals[slot] !== except) return diagonals[slot];
  return NO_CELL;
}

function addSpansBetween(position: Position, a: Cell, b: Cell, spans: Span[]): void {
  const { diagonals } = position.geometry;
  const { wallOf } = position.walls;
  for (let slot = a * 4; slot < a * 4 + 3; slot++) {
    const aFrom = diagonals[slot];
    const bFrom = wallOf[aFrom] === NO_WALL ? NO_CELL : cornerIn(position, b, wallOf[aFrom], NO_CELL);
    for (let other = slot + 1; bFrom !== NO_CELL && other < a * 4 + 4; other++) {
      const aTo = diagonals[other];
      const bTo = wallOf[aTo] === NO_WALL ? NO_CELL : cornerIn(position, b, wallOf[aTo], bFrom);
      if (bTo !== NO_CELL) spans.push({ a, b, aFrom, aTo, bFrom, bTo });
    }
  }
}

function wallCorners({ geometry: { diagonals }, walls }: Position, cell: Cell): number {
  let corners = 0;
  for (let slot = cell * 4; slot < cell * 4 + 4; slot++) if (walls.has(diagonals[slot])) corners++;
  return corners;
}

/** Adds the bridges that a cell makes with its twins from `first` on. */
function addSpansAt(position: Position, cell: Cell, first: Cell, spans: Span[]): void {
  if (!position.isOpen(cell) || wallCorners(position, cell) < 2 || !mayBeShaded(position, cell)) return;
  const { inRow, inCol } = position.twins;
  for (let twin = inRow[cell]; twin !== cell; twin = inRow[twin])
    if (twin >= first && mayBeShaded(position, twin)) addSpansBetween(position, cell, twin, spans);
  for (let twin = inCol[cell]; twin !== cell; twin = inCol[twin])
    if (twin >= first && mayBeShaded(position, twin)) addSpansBetween(position, cell, twin, spans);
}

export function spansOf(position: Position): Span[] {
  const spans: Span[] = [];
  for (let cell = 0; cell < position.geometry.cells; cell++) addSpansAt(position, cell, cell, spans);
  return spans;
}

/**
 * Lists the bridges, given those from when the walls had `count` cells. A new bridge has a twin at the corner of a cell
 * that has changed its wall since. Some may be listed twice, which does no harm.
 */
export function spansSince(position: Position, count: number, known: readonly Span[]): Span[] {
  const { diagonals } = position.geometry;
  const spans = known.filter(({ a, b }) => mayBeShaded(position, a) && mayBeShaded(position, b));
  for (const moved of position.walls.movedSince(count))
    for (let slot = moved * 4; slot < moved * 4 + 4; slot++) addSpansAt(position, diagonals[slot], 0, spans);
  return spans;
}

const swapEnds = ({ a, b, aFrom, aTo, bFrom, bTo }: Span): Span => ({
  a,
  b,
  aFrom: aTo,
  aTo: aFrom,
  bFrom: bTo,
  bTo: bFrom,
});

const shareTwin = (one: Span, other: Span): boolean =>
  one.a === other.a || one.a === other.b || one.b === other.a || one.b === other.b;

/** Lists the bridges that leave a wall, each turned so that it starts there. */
function spansLeaving({ walls: { wallOf } }: Position, spans: readonly Span[], wall: Cell): Span[] {
  const found: Span[] = [];
  for (const span of spans) {
    if (wallOf[span.aFrom] === wall) found.push(span);
    else if (wallOf[span.aTo] === wall) found.push(swapEnds(span));
  }
  return found;
}

/**
 * Finds the loop with the fewest bridges that passes through the wall of a shaded cell, as its bridges in order.
 *
 * A loop proves nothing if one cell belongs to all of its bridges, since shading that cell alone joins the walls as a
 * tree. So the bridge that leaves the wall and the one that comes back to it must share no twin.
 */
function loopAt(position: Position, spans: readonly Span[], shaded: Cell): Span[] | undefined {
  const { wallOf } = position.walls;
  const home = wallOf[shaded];
  const exits = spansLeaving(position, spans, home);
  const single = exits.find(({ aTo }) => wallOf[aTo] === home);
  if (single) return [single];
  let shortest: Span[] | undefined;
  for (let index = 0; index < exits.length - 1; index++) {
    const loop = wayBack(position, spans, exits[index]);
    if (loop && loop.length < (shortest?.length ?? Infinity)) shortest = loop;
  }
  return shortest;
}

/** Searches breadth first, from wall to wall, for a way back to the wall that a bridge has left. */
function wayBack(position: Position, spans: readonly Span[], first: Span): Span[] | undefined {
  const { wallOf } = position.walls;
  const home = wallOf[first.aFrom];
  const reached = [wallOf[first.aTo]];
  const ways = [[first]];
  for (let next = 0; next < reached.length; next++) {
    for (const span of spansLeaving(position, spans, reached[next])) {
      const wall = wallOf[span.aTo];
      if (wall === home && !shareTwin(span, first)) return [...ways[next], span];
      if (wall === home || reached.includes(wall)) continue;
      reached.push(wall);
      ways.push([...ways[next], span]);
    }
  }
  return undefined;
}

/**
 * A loop enters a cell by one corner and leaves by another, and each corner is a wall or the twin of a bridge. Most
 * cells have no two such corners, which this tells without supposing anything.
 */
function mayJoinBridges(position: Position, cell: Cell): boolean {
  const { diagonals } = position.geometry;
  let corners = 0;
  for (let slot = cell * 4; slot < cell * 4 + 4; slot++) {
    const corner = diagonals[slot];
    if (
      position.walls.has(corner) ||
      (position.isOpen(corner) && position.hasOpenTwin(corner) && wallCorners(position, corner) > 0)
    )
      corners++;
  }
  return corners > 1;
}

/**
 * Finds the loop that shading some undecided cells would close, given the bridges without them. There is none if the
 * cells break a rule by themselves. `read` is called while they are still supposed.
 */
export function loopClosedBy<T>(
  position: Position,
  spans: readonly Span[],
  cells: readonly Cell[],
  read: (loop: readonly Span[]) => T,
): T | undefined {
  if (cells.length === 1 && !mayJoinBridges(position, cells[0])) return undefined;
  const start = position.checkpoint();
  const holds = cells.every((cell) => position.suppose(cell, SHADED));
  const loop = holds ? loopAtAny(position, spansSince(position, start.walls, spans), cells) : undefined;
  const result = loop && read(loop);
  position.rewind(start);
  return result;
}

export function loopAtAny(position: Position, spans: readonly Span[], shaded: readonly Cell[]): Span[] | undefined {
  let shortest: Span[] | undefined;
  for (const cell of spans.length > 0 ? shaded : []) {
    const loop = loopAt(position, spans, cell);
    if (loop && loop.length < (shortest?.length ?? Infinity)) shortest = loop;
  }
  return shortest;
}
