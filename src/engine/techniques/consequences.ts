import type { WallLink } from "../argument";
import { type Geometry, neighboursOf } from "../geometry";
import { type Cell, CIRCLED, type Move, NO_CELL, opposite, SHADED } from "../grid";
import type { Position } from "../position";
import { wallsAround } from "../rules";
import type { Link, Proof } from "./proof";

// A technique says which marks would follow from a supposition. This file finds out, from the board, why each one does.

export const shade = (cell: Cell): Move => ({ cell, mark: SHADED });
export const circle = (cell: Cell): Move => ({ cell, mark: CIRCLED });

/** A wall that is closed, or that one more shaded cell would close. */
export interface Loop {
  readonly bridges: readonly { readonly twins: readonly [Cell, Cell]; readonly links: readonly WallLink[] }[];
  readonly walls: readonly WallLink[];
  readonly cutOff: readonly Cell[];
}

/** A supposed mark and the marks that follow, in order. A `Proof` is one. */
export interface Outline {
  readonly links: readonly (Move & {
    readonly causes?: readonly Cell[];
    readonly loop?: Loop;
    readonly inner?: Outline;
  })[];
  readonly ending?: { readonly rule?: string; readonly loop?: Loop };
}

/** What a mark would collide with. */
export type Breach =
  | { readonly rule: "adjacent-shaded" | "repeated-number"; readonly other: Cell }
  | { readonly rule: "disconnected"; readonly loop: Loop };

/** A mark that follows, because the cell's other mark would break a rule, at once or by an inner chain. */
export interface Consequence extends Move {
  readonly because?: Breach;
  readonly inner?: Trace;
}

export interface Trace {
  /** The first is the supposition. */
  readonly marks: readonly Consequence[];
  /** The rule that the last mark breaks. It is missing only on a board that breaks a rule already. */
  readonly breach?: Breach;
  /** The marks on the board that the reasons rest on. */
  readonly premises: readonly Cell[];
}

/**
 * A search makes its marks in waves, and so jumps about the board. A reader wants one thread to its end, and then the
 * next. An inner chain holds only where it was found, so a proof that has one keeps its order.
 */
export function inTellingOrder({ links, ending }: Proof): Outline {
  if (links.some(({ inner }) => inner)) return { links, ending };
  const byCell = new Map(links.map((link) => [link.cell, link]));
  const last = links[links.length - 1];
  const told = new Set<Link>();
  const tell = (link: Link | undefined): void => {
    if (!link || told.has(link)) return;
    for (const cause of link.causes) tell(byCell.get(cause));
    told.add(link);
    if (link.mark !== CIRCLED) return;
    for (const twin of links) if (twin.mark === SHADED && twin.causes[0] === link.cell && twin !== last) told.add(twin);
  };
  for (const link of [links[0], ...links.filter(({ cell }) => ending.causes.includes(cell)), last]) tell(link);
  return { links: [...told], ending };
}

/**
 * Follows an outline until a rule breaks, which may be early, since the board can have some of its marks already.
 * `withReasons` is false where only the ending will be shown. The position is left as it was.
 */
export function trace(position: Position, { links, ending }: Outline, withReasons = true): Trace {
  const start = position.checkpoint();
  const marks: Consequence[] = [];
  let breach: Breach | undefined;
  for (const { cell, mark, causes, loop, inner } of links) {
    if (position.marks[cell] === mark) continue;
    if (!position.isOpen(cell)) break;
    if (inner && withReasons) marks.push({ cell, mark, inner: trace(position, inner) });
    else if (marks.length === 0 || !withReasons) marks.push({ cell, mark });
    else marks.push({ cell, mark, because: breachOf(position, { cell, mark: opposite(mark) }, causes?.[0], loop) });
    if (position.suppose(cell, mark)) continue;
    breach = breachOf(position, { cell, mark });
    break;
  }
  if (ending?.loop) breach ??= { rule: "disconnected", loop: ending.loop };
  position.rewind(start);
  const cited = [...marks.flatMap(({ because, inner }) => inner?.premises ?? cellsOf(because)), ...cellsOf(breach)];
  return { marks, breach, premises: [...new Set(cited)].filter((cell) => cell !== NO_CELL && !position.isOpen(cell)) };
}

function cellsOf(breach: Breach | undefined): Cell[] {
  if (!breach) return [];
  return breach.rule === "disconnected" ? breach.loop.walls.flat() : [breach.other];
}

/** Finds the rule that a mark breaks, given that it breaks one. Where it collides with `cause`, that cell is named. */
function breachOf(position: Position, { cell, mark }: Move, cause = NO_CELL, bridged?: Loop): Breach {
  const { geometry, marks, twins, grid } = position;
  const others = (mark === SHADED ? neighboursOf(geometry, cell) : twins.of(cell)).filter((one) => marks[one] === mark);
  const other = others.includes(cause) ? cause : latest(position, others);
  if (mark === CIRCLED) return { rule: "repeated-number", other };
  if (others.length > 0) return { rule: "adjacent-shaded", other };
  if (bridged) return { rule: "disconnected", loop: bridged };
  const before = marks[cell];
  marks[cell] = SHADED;
  const cutOff = smallestRegion(geometry, marks, cell);
  const walls = wallsAround(grid, marks, cutOff);
  marks[cell] = before;
  return { rule: "disconnected", loop: { bridges: [], walls, cutOff } };
}

/** Picks the cell that was marked last, which is the one that the reader has in mind. */
function latest({ trail, length }: Position, cells: readonly Cell[]): Cell {
  return cells.length > 1 ? (trail.subarray(0, length).findLast((cell) => cells.includes(cell)) as Cell) : cells[0];
}

/** Floods from all sides of a cut by turns, so that the work is that of the smallest region and not of the board. */
function smallestRegion(geometry: Geometry, marks: Uint8Array, cut: Cell): Cell[] {
  const floods = neighboursOf(geometry, cut)
    .map((side) => new Set([side]))
    .map((region) => ({ region, queue: region.values() }));
  for (;;) {
    for (const { region, queue } of floods) {
      const { value: cell } = queue.next();
      if (cell === undefined) return [...region].sort((a, b) => a - b);
      for (const next of neighboursOf(geometry, cell)) if (marks[next] !== SHADED) region.add(next);
    }
  }
}
