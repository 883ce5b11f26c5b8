import { type Cell, cellsWhere, distance, type Mark, SHADED } from "../grid";
import type { Position } from "../position";
import { NO_WALL } from "../walls";
import { type Deduction, inScope, type Reason, type Scope, type Technique } from "./technique";

/** The mark of `cell` follows from that of `via`. */
export interface Via {
  readonly cell: Cell;
  readonly via: Cell;
}

const NONE: readonly number[] = [];

export const touch = ({ grid }: Position, a: Cell, b: Cell): boolean => distance(grid, a, b) === 1;

/** Tells whether the cell is undecided, and shading it alone would break no rule. */
const isShadable = (position: Position, cell: Cell): boolean => position.isOpen(cell) && position.hasRoomToShade(cell);

/** Counts the corner that two cells share, if they do, and the walls that both touch. */
export function linksBetween({ geometry: { diagonals }, walls: { wallOf } }: Position, a: Cell, b: Cell): number {
  let links = 0;
  for (let slot = a * 4; slot < a * 4 + 4; slot++) {
    const wall = wallOf[diagonals[slot]];
    if (diagonals[slot] === b) links++;
    if (wall === NO_WALL) continue;
    for (let other = b * 4; other < b * 4 + 4; other++) if (wallOf[diagonals[other]] === wall) links++;
  }
  return links;
}

/** Tells whether shading both cells would cut the board. They must not touch, and neither may cut it alone. */
export const closeWall = (position: Position, a: Cell, b: Cell): boolean => linksBetween(position, a, b) > 1;

/** Lists one number for each two walls that shading the cell would join. */
function wallsJoinedBy({ geometry: { diagonals }, walls: { wallOf } }: Position, cell: Cell): readonly number[] {
  let joined: number[] | undefined;
  for (let slot = cell * 4; slot < cell * 4 + 3; slot++) {
    const a = wallOf[diagonals[slot]];
    for (let other = slot + 1; a !== NO_WALL && other < cell * 4 + 4; other++) {
      const b = wallOf[diagonals[other]];
      if (b === NO_WALL) continue;
      joined ??= [];
      joined.push(Math.min(a, b) * wallOf.length + Math.max(a, b));
    }
  }
  return joined ?? NONE;
}

/** Two shadable cells clash when they cannot both be shaded: they touch, or together they would close a wall. */
export const clash = (position: Position, a: Cell, b: Cell): boolean =>
  touch(position, a, b) || closeWall(position, a, b);

/** Lists the twins of a cell that could be shaded, after those in `found`. */
export function shadableTwins(position: Position, cell: Cell, found: Cell[] = []): Cell[] {
  const { inRow, inCol } = position.twins;
  for (let twin = inRow[cell]; twin !== cell; twin = inRow[twin]) if (isShadable(position, twin)) found.push(twin);
  for (let twin = inCol[cell]; twin !== cell; twin = inCol[twin]) if (isShadable(position, twin)) found.push(twin);
  return found;
}

function shadableWithTwins(position: Position): Cell[] {
  const cells: Cell[] = [];
  for (let cell = 0; cell < position.geometry.cells; cell++)
    if (position.isOpen(cell) && position.hasOpenTwin(cell) && position.hasRoomToShade(cell)) cells.push(cell);
  return cells;
}

/**
 * Lists the shadable cells at which the scope asks for this mark. Only a cell with an undecided twin leads to shading.
 */
export function cellsToTry(position: Position, scope: Scope, mark: Mark): Cell[] {
  const cells =
    scope.towardsShading || mark === SHADED
      ? position.factOfMarks(shadableWithTwins)
      : cellsWhere(position.grid, (cell) => isShadable(position, cell));
  return cells.filter((cell) => inScope(position, scope, cell, mark));
}

/** Finds what a cell clashes with, in the position as it is now. Only cells with an undecided twin are of use. */
class Clashes {
  private readonly useful: Uint8Array;
  /** Two cells far apart close a wall only if they join the same two walls. */
  private readonly joining = new Map<number, Cell[]>();
  // Several techniques ask about the same cells, so the answers are kept.
  private readonly clashing: (readonly Cell[] | undefined)[];
  private readonly shadedAlong: (readonly Via[] | undefined)[];

  constructor(private readonly position: Position) {
    this.clashing = new Array(position.geometry.cells);
    this.shadedAlong = new Array(position.geometry.cells);
    this.useful = new Uint8Array(position.marks.length);
    for (const cell of position.factOfMarks(shadableWithTwins)) {
      this.useful[cell] = 1;
      for (const walls of wallsJoinedBy(position, cell)) {
        const cells = this.joining.get(walls);
        if (cells) cells.push(cell);
        else this.joining.set(walls, [cell]);
      }
    }
  }

  /** Lists the cells that a shadable cell clashes with. Those that touch it come first. */
  of(cell: Cell): readonly Cell[] {
    this.clashing[cell] ??= this.search(cell);
    return this.clashing[cell];
  }

  private search(cell: Cell): Cell[] {
    const { useful, position } = this;
    const { geometry } = position;
    const found: Cell[] = [];
    for (let slot = cell * 4; slot < cell * 4 + 4; slot++) {
      if (useful[geometry.neighbours[slot]]) found.push(geometry.neighbours[slot]);
    }
    for (let slot = cell * 4; slot < cell * 4 + 4; slot++) {
      const diagonal = geometry.diagonals[slot];
      if (useful[diagonal] && closeWall(position, cell, diagonal)) found.push(diagonal);
    }
    for (const joined of wallsJoinedBy(position, cell)) {
      for (const other of this.joining.get(joined) ?? [])
        if (other !== cell && !found.includes(other)) found.push(other);
    }
    return found;
  }

  /** Lists the cells that shading this one would shade too, which are the twins of those that it clashes with. */
  shadedAlongWith(cell: Cell): readonly Via[] {
    const known = this.shadedAlong[cell];
    if (known) return known;
    const kept = this.of(cell);
    const shaded: Via[] = [];
    for (const via of kept) {
      for (const twin of shadableTwins(this.position, via)) {
        if (twin !== cell && !kept.includes(twin)) shaded.push({ cell: twin, via });
      }
    }
    this.shadedAlong[cell] = shaded;
    return shaded;
  }
}

const clashesOf = (position: Position): Clashes => new Clashes(position);

/** Finds the first two items that pass the test together. */
export function firstTwo<T>(items: readonly T[], test: (a: T, b: T) => boolean): [T, T] | undefined {
  for (let second = 1; second < items.length; second++) {
    for (let first = 0; first < second; first++) {
      if (test(items[first], items[second])) return [items[first], items[second]];
    }
  }
  return undefined;
}

type Match = (position: Position, cell: Cell, clashes: () => Clashes) => (() => Reason) | undefined;

/** Makes the `find` of a technique that tries one mark at each cell. A match gives its reason on demand. */
export function atShadableCells(mark: Mark, match: Match): Technique["find"] {
  return (position, scope) => {
    let indexed: Clashes | undefined;
    const clashes = (): Clashes => (indexed ??= position.factOfMarks(clashesOf));
    const deductions: Deduction[] = [];
    for (const cell of cellsToTry(position, scope, mark)) {
      const explain = match(position, cell, clashes);
      if (explain) deductions.push({ moves: [{ cell, mark }], explain });
    }
    return deductions;
  };
}
