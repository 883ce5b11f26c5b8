import type { WallLink } from "../argument";
import { type Cell, NO_CELL, type Puzzle } from "../grid";
import { Position } from "../position";
import { type Span, spansOf } from "./bridge-search";

// This file turns the bridges and loops that the search finds into the data that is drawn and explained.

/** This is a bridge as it is drawn. */
export interface Bridge {
  readonly twins: readonly [Cell, Cell];
  /** A link runs from each twin to each of the two walls. */
  readonly links: readonly WallLink[];
}

/** This is a loop of walls and bridges, as it is drawn and explained. */
export interface BridgedLoop {
  /** The bridges come in order round the loop. */
  readonly bridges: readonly Bridge[];
  /** These are the stretches of wall between the bridges, and the bridges' own links. */
  readonly walls: readonly WallLink[];
  /** The loop rests on these shaded cells, the supposed ones included. */
  readonly shaded: readonly Cell[];
}

const linkOf = ({ geometry: { border } }: Position, from: Cell, to: Cell): WallLink => {
  const [low, high] = from < to ? [from, to] : [to, from];
  return [low, high === border ? NO_CELL : high];
};

const bridgeOf = (position: Position, { a, b, aFrom, aTo, bFrom, bTo }: Span): Bridge => ({
  twins: a < b ? [a, b] : [b, a],
  links: [linkOf(position, a, aFrom), linkOf(position, a, aTo), linkOf(position, b, bFrom), linkOf(position, b, bTo)],
});

/** Lists every bridge between two walls of a board. */
export function bridgesOf({ grid, marks }: Puzzle): Bridge[] {
  const position = new Position(grid, marks);
  const { wallOf } = position.walls;
  return spansOf(position)
    .filter(({ aFrom, aTo }) => wallOf[aFrom] !== wallOf[aTo])
    .map((span) => bridgeOf(position, span));
}

/** Lists the ways along the walls from the twins of each bridge to those of the next. */
function stretchesOf({ walls }: Position, loop: readonly Span[]): Cell[][] {
  if (loop.length === 1) return [walls.path(loop[0].aTo, loop[0].aFrom), walls.path(loop[0].bTo, loop[0].bFrom)];
  return loop.flatMap(({ aTo, bTo }, index) => {
    const { aFrom, bFrom } = loop[(index + 1) % loop.length];
    return [bTo, aFrom, bFrom].map((end) => walls.path(aTo, end));
  });
}

/** Follows the walls of a loop. The cells that close it must be shaded at the time. */
export function describeLoop(position: Position, loop: readonly Span[]): BridgedLoop {
  const bridges = loop.map((span) => bridgeOf(position, span));
  const paths = stretchesOf(position, loop);
  const stretches = paths.flatMap((path) => path.slice(1).map((cell, index) => linkOf(position, path[index], cell)));
  const links = [...stretches, ...bridges.flatMap((bridge) => bridge.links)];
  const shaded = [...new Set(paths.flat())].filter((cell) => cell !== position.geometry.border);
  const walls = [...new Map(links.map((link) => [String(link), link])).values()];
  return { bridges, walls, shaded };
}
