import type { Geometry } from "./geometry";
import { type Cell, cellAt, colOf, NO_CELL, rowOf, SHADED, type Size, UNDECIDED } from "./grid";

export const NO_WALL = -1;

/** These steps lead to the eight cells around one, clockwise from above. */
// biome-ignore format: one line reads as a ring
const RING = [[-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1]];

/** A gap packs into one number the two diagonals of a cell that lie in one wall. It is 0 if there are none. */
export type Gap = number;

/**
 * Shaded cells that touch at corners form a wall, and the border is a wall too. While
 * no two shaded cells share an edge, shading a cell cuts the board exactly when it touches one wall
 * twice. Each wall is a tree, so the loop that would close can be read off.
 */
export class Walls {
  /** This counts the shaded cells that have been added. */
  count = 0;
  /** Each of these cells was undecided when shading it came to cut the board. One may be listed twice. */
  readonly cuts: Cell[] = [];
  cutCount = 0;

  private diagonals: Int32Array;
  private border: Cell;
  /** Each shaded cell, and the border, has a number here that stands for its wall. */
  readonly wallOf: Int32Array;
  private readonly wallLength: Int32Array;
  private readonly parent: Int32Array;
  // Undo needs the cells that each addition moved to another wall. The added cell comes first.
  private readonly moved: Cell[] = [];
  private readonly movedFrom: number[] = [];
  private movedCount = 0;
  private readonly movedBefore: number[] = [];
  private readonly cutsBefore: number[] = [];

  /** `marks` is the owner's live array, in which the two off-board indexes are not undecided. */
  constructor(
    geometry: Geometry,
    private readonly marks: Uint8Array,
  ) {
    this.wallOf = new Int32Array(marks.length);
    this.wallLength = new Int32Array(marks.length);
    this.parent = new Int32Array(marks.length);
    this.diagonals = geometry.diagonals;
    this.border = geometry.border;
    this.reset(geometry);
  }

  reset({ cells, border, diagonals }: Geometry): void {
    this.diagonals = diagonals;
    this.border = border;
    this.wallOf.fill(NO_WALL, 0, cells + 2);
    this.wallOf[border] = border;
    this.wallLength[border] = cells;
    this.parent[border] = NO_CELL;
    this.count = this.cutCount = this.movedCount = 0;
  }

  has(cell: Cell): boolean {
    return this.wallOf[cell] !== NO_WALL;
  }

  /** The gap is not zero if shading the cell would cut the board. */
  gapAt(cell: Cell): Gap {
    const { diagonals, wallOf } = this;
    const a = wallOf[diagonals[cell * 4]];
    const b = wallOf[diagonals[cell * 4 + 1]];
    const c = wallOf[diagonals[cell * 4 + 2]];
    const d = wallOf[diagonals[cell * 4 + 3]];
    if (a !== NO_WALL) {
      if (a === b) return 0b00_01;
      if (a === c) return 0b00_10;
      if (a === d) return 0b00_11;
    }
    if (b !== NO_WALL) {
      if (b === c) return 0b01_10;
      if (b === d) return 0b01_11;
    }
    return c !== NO_WALL && c === d ? 0b10_11 : 0;
  }

  /**
   * This slower cut test also holds beside a shaded cell: going round the cell, one wall comes
   * up twice with an unshaded neighbour between, both ways.
   */
  meetAround(size: Size, cell: Cell): boolean {
    const ring = RING.map(([down, right]) => {
      const other = cellAt(size, rowOf(size, cell) + down, colOf(size, cell) + right);
      return other === NO_CELL ? this.border : this.wallOf[other];
    });
    const exits = [0, 2, 4, 6].filter((side) => ring[side] === NO_WALL);
    const between = exits.flatMap(
      (side, index) =>
        [...ring, ...ring].slice(side, exits[index + 1] ?? exits[0] + 8).find((wall) => wall !== NO_WALL) ?? [],
    );
    return new Set(between).size < between.length;
  }

  /** Adds a cell that is no cut cell. Shorter walls join the longest, which keeps this cheap. */
  add(cell: Cell): void {
    const { diagonals, wallOf, wallLength, moved } = this;
    const first = this.movedCount;
    this.movedBefore[this.count] = first;
    this.cutsBefore[this.count++] = this.cutCount;
    wallOf[cell] = cell;
    wallLength[cell] = 0;
    let anchor = cell;
    for (let slot = cell * 4; slot < cell * 4 + 4; slot++) anchor = this.inLongerWall(anchor, diagonals[slot]);
    const host = wallOf[anchor];
    this.move(cell, NO_WALL, host, anchor === cell ? NO_CELL : anchor);
    for (let next = first; next < this.movedCount; next++) {
      const from = moved[next];
      for (let slot = from * 4; slot < from * 4 + 4; slot++) this.visit(diagonals[slot], from, host);
    }
    wallLength[host] += this.movedCount - first;
  }

  /** Picks the cell whose wall is longer. The second may be in none. */
  private inLongerWall(best: Cell, other: Cell): Cell {
    const wall = this.wallOf[other];
    return wall !== NO_WALL && this.wallLength[wall] > this.wallLength[this.wallOf[best]] ? other : best;
  }

  private move(cell: Cell, from: Cell, to: Cell, parent: Cell): void {
    this.moved[this.movedCount] = cell;
    this.movedFrom[this.movedCount++] = from;
    this.wallOf[cell] = to;
    this.parent[cell] = parent;
  }

  /** Beside a cell that has joined the host wall, an undecided cell may now cut, and another wall joins too. */
  private visit(cell: Cell, from: Cell, host: Cell): void {
    const wall = this.wallOf[cell];
    if (wall === NO_WALL) {
      if (this.marks[cell] === UNDECIDED && this.gapAt(cell) !== 0) this.cuts[this.cutCount++] = cell;
    } else if (wall !== host) this.move(cell, wall, host, from);
  }

  /**
   * Adds the shaded ones of these cells to an empty board for good, by flood fill. That is quicker than
   * `add`, and lists no cuts. Returns false if they cut the board, after which it needs a `reset`.
   */
  addAll(cells: Int32Array, length: number): boolean {
    const { diagonals, wallOf, parent, marks, border, moved: queue } = this;
    let end = 0;
    for (let index = 0; index < length; index++) {
      const cell = cells[index];
      if (marks[cell] !== SHADED || (diagonals[cell * 4] < border && diagonals[cell * 4 + 3] < border)) continue;
      wallOf[cell] = parent[cell] = border;
      queue[end++] = cell;
    }
    if (!this.flood(border, end)) return false;
    for (let index = 0; index < length; index++) {
      const cell = cells[index];
      if (marks[cell] !== SHADED || wallOf[cell] !== NO_WALL) continue;
      wallOf[cell] = queue[0] = cell;
      parent[cell] = NO_CELL;
      this.wallLength[cell] = 0;
      if (!this.flood(cell, 1)) return false;
    }
    return true;
  }

  /** Grows a wall from the cells that are queued in `moved`. Returns false if it meets itself. */
  private flood(wall: Cell, queued: number): boolean {
    const { diagonals, wallOf, parent, marks, moved: queue } = this;
    let end = queued;
    for (let next = 0; next < end; next++) {
      const from = queue[next];
      const back = parent[from];
      for (let slot = from * 4; slot < from * 4 + 4; slot++) {
        const diagonal = diagonals[slot];
        if (marks[diagonal] !== SHADED || diagonal === back) continue;
        if (wallOf[diagonal] === wall) return false;
        wallOf[diagonal] = wall;
        parent[diagonal] = from;
        queue[end++] = diagonal;
      }
    }
    this.wallLength[wall] += end;
    return true;
  }

  /** Takes back the latest additions until `count` remain. */
  rewind(count: number): void {
    const { diagonals, wallOf, parent, moved, movedFrom } = this;
    while (this.count > count) {
      const first = this.movedBefore[--this.count];
      const cell = moved[first];
      this.wallLength[wallOf[cell]] -= this.movedCount - first;
      for (let index = first; index < this.movedCount; index++) wallOf[moved[index]] = movedFrom[index];
      for (let slot = cell * 4; slot < cell * 4 + 4; slot++) {
        if (parent[diagonals[slot]] === cell) parent[diagonals[slot]] = NO_CELL;
      }
      this.movedCount = first;
      this.cutCount = this.cutsBefore[this.count];
    }
  }

  /** Lists the cells that have joined a wall, or moved to another, since there were `count` shaded cells. */
  movedSince(count: number): Cell[] {
    return count < this.count ? this.moved.slice(this.movedBefore[count], this.movedCount) : [];
  }

  /** Lists the shaded cells of the loop that shading the cell would close across the gap. */
  loopThrough(cell: Cell, gap: Gap): Cell[] {
    const { diagonals, border } = this;
    return this.path(diagonals[cell * 4 + (gap >> 2)], diagonals[cell * 4 + (gap & 3)]).filter((at) => at !== border);
  }

  /** Finds the way along a wall from one of its cells to another, both included. The border counts as one cell. */
  path(from: Cell, to: Cell): Cell[] {
    const [up, down] = [[from], [to]];
    let lead = this.depthOf(from) - this.depthOf(to);
    for (let a = from, b = to; a !== b; ) {
      if (lead > 0) {
        a = this.parent[a];
        up.push(a);
        lead--;
      } else {
        b = this.parent[b];
        down.push(b);
        lead++;
      }
    }
    return up.concat(down.reverse().slice(1));
  }

  private depthOf(cell: Cell): number {
    let depth = 0;
    for (let above = this.parent[cell]; above !== NO_CELL; above = this.parent[above]) depth++;
    return depth;
  }
}
