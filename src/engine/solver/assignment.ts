import { type Geometry, geometryOf, neighboursOf } from "../geometry";
import {
  type Cell,
  CIRCLED,
  type Grid,
  MAX_SIDE,
  type Mark,
  type Marks,
  NO_CELL,
  opposite,
  SHADED,
  UNDECIDED,
} from "../grid";
import { Twins } from "../twins";
import { Walls } from "../walls";
import { NO_NOGOOD, Nogoods } from "./nogoods";

export const CAPACITY = MAX_SIDE * MAX_SIDE + 2;

// Why a cell got its mark: a kind in the low two bits, and above them a cell, gap or nogood.
const BY_CELL = 0;
const BY_CUT = 1;
const BY_TWINS = 2;
const BY_NOGOOD = 3;
const DECISION = -1;

/**
 * The solver's marks, their consequences and the reason for each.
 *
 * When `minimalShading`, it considers only solutions that shade nothing needlessly, so a cell and its twins
 * are never all shaded. Any other solution is one of those with more shaded, which `shadable` finds.
 */
export class Assignment {
  geometry: Geometry = geometryOf({ width: 2, height: 2 });
  readonly marks = new Uint8Array(CAPACITY);
  readonly levelOf = new Int32Array(CAPACITY);
  readonly trail = new Int32Array(CAPACITY);
  length = 0;
  level = 0;
  readonly nogoods = new Nogoods(this.marks);
  /** After a failed `propagate`: cells whose marks cannot stand together. */
  clash: Cell[] = [];

  private given: Marks | undefined;
  private minimalShading = true;
  private readonly twins = new Twins(CAPACITY);
  private readonly walls = new Walls(this.geometry, this.marks);
  private readonly reasonOf = new Int32Array(CAPACITY);
  private readonly lengthAtLevel = new Int32Array(CAPACITY);
  private readonly wallsAtLevel = new Int32Array(CAPACITY);
  private propagated = 0;
  private walled = 0;

  start(grid: Grid, given: Marks | undefined, minimalShading: boolean): void {
    const geometry = geometryOf(grid);
    const { marks, twins } = this;
    this.geometry = geometry;
    this.given = given;
    this.minimalShading = minimalShading;
    this.length = this.propagated = this.walled = this.level = 0;
    twins.link(grid);
    this.walls.reset(geometry);
    this.nogoods.reset(geometry.cells);
    marks[geometry.border] = marks[geometry.nowhere] = CIRCLED;
    this.levelOf.fill(0, 0, geometry.cells);
    // A circled cell without twins has no consequences, so it stays off the trail.
    const twinless = minimalShading ? CIRCLED : UNDECIDED;
    for (let cell = 0; cell < geometry.cells; cell++) marks[cell] = twinless * Number(!twins.has(cell));
    for (let cell = 0; given && cell < geometry.cells; cell++) {
      if (given[cell] !== UNDECIDED) this.assign(cell, given[cell], DECISION);
    }
    this.circleBetweenTwins(twins.inRow, 1);
    this.circleBetweenTwins(twins.inCol, grid.width);
  }

  /** Whatever follows from a decision is drawn again after a jump back, so a start that needs none saves much. */
  private circleBetweenTwins(ring: Int32Array, step: number): void {
    const { marks } = this;
    for (let cell = step, end = this.geometry.cells - step; cell < end; cell++) {
      if (ring[cell - step] === cell + step && marks[cell] === UNDECIDED) this.assign(cell, CIRCLED, DECISION);
    }
  }

  /** Gives a cell the other mark, because a nogood rules this one out. */
  forbid(cell: Cell, mark: Mark, nogood: number): void {
    this.assign(cell, opposite(mark), (nogood << 2) | BY_NOGOOD);
  }

  private assign(cell: Cell, mark: Mark, reason: number): void {
    this.marks[cell] = mark;
    this.levelOf[cell] = this.level;
    this.reasonOf[cell] = reason;
    this.trail[this.length++] = cell;
  }

  /** Circles an undecided cell whose twins are all shaded. Nothing follows from that, so it waits for the cell's turn. */
  spare(cell: Cell): boolean {
    return this.minimalShading && this.spareOne(cell) && this.marks[cell] !== UNDECIDED;
  }

  decide(cell: Cell, mark: Mark): void {
    this.lengthAtLevel[this.level] = this.length;
    this.wallsAtLevel[this.level++] = this.walls.count;
    this.assign(cell, mark, DECISION);
  }

  /** Where on the trail the marks above a level begin. The first of them is a decision. */
  endOfLevel(level: number): number {
    return this.lengthAtLevel[level];
  }

  backtrack(level: number): void {
    const length = this.lengthAtLevel[level];
    while (this.length > length) this.marks[this.trail[--this.length]] = UNDECIDED;
    this.walls.rewind(this.wallsAtLevel[level]);
    this.propagated = this.walled = length;
    this.level = level;
  }

  /** Draws all consequences. False, with `clash` set, if they contradict each other. */
  propagate(): boolean {
    const { marks, trail } = this;
    // Walls cost the most, and less the more is marked, so they wait until nothing else follows.
    while (this.spread()) {
      const { length } = this;
      while (this.walled < length && this.length === length) {
        const cell = trail[this.walled++];
        if (marks[cell] === SHADED && !this.circleCuts(cell)) return false;
      }
      if (this.length === length) return true;
    }
    return false;
  }

  private spread(): boolean {
    while (this.propagated < this.length) {
      const cell = this.trail[this.propagated++];
      const consistent =
        this.marks[cell] === SHADED
          ? this.circleNeighbours(cell) && (!this.minimalShading || this.spareTwins(cell))
          : this.shadeTwins(cell, this.twins.inRow) && this.shadeTwins(cell, this.twins.inCol);
      if (!consistent) return false;
      const broken = this.nogoods.propagate(cell, this);
      if (broken !== NO_NOGOOD) return this.fail(this.nogoods.cellsOf(broken));
    }
    return true;
  }

  /** The cells whose marks forced this one's. The cell itself may be among them. */
  causesOf(cell: Cell): Cell[] {
    const reason = this.reasonOf[cell];
    // That is a cell between twins, or one whose causes were traced when it was learned.
    if (reason === DECISION) return neighboursOf(this.geometry, cell);
    const detail = reason >> 2;
    switch (reason & 3) {
      case BY_CELL:
        return [detail];
      case BY_CUT:
        return this.walls.loopThrough(cell, detail);
      case BY_TWINS:
        return this.family(detail);
      default:
        return this.nogoods.cellsOf(detail);
    }
  }

  /** With every cell marked: a cell that could be shaded as well. */
  shadable(): Cell {
    const { marks, given } = this;
    const { cells, neighbours } = this.geometry;
    for (let cell = 0, slot = 0; cell < cells; cell++, slot += 4) {
      const around =
        marks[neighbours[slot]] |
        marks[neighbours[slot + 1]] |
        marks[neighbours[slot + 2]] |
        marks[neighbours[slot + 3]];
      if (((marks[cell] | around) & SHADED) === 0 && this.walls.gapAt(cell) === 0 && given?.[cell] !== CIRCLED)
        return cell;
    }
    return NO_CELL;
  }

  private fail(clash: Cell[]): false {
    this.clash = clash;
    return false;
  }

  private family(cell: Cell): Cell[] {
    const cells = this.twins.of(cell);
    cells.push(cell);
    return cells;
  }

  private shadeTwins(cell: Cell, ring: Int32Array): boolean {
    for (let twin = ring[cell]; twin !== cell; twin = ring[twin]) {
      if (this.marks[twin] === UNDECIDED) this.assign(twin, SHADED, (cell << 2) | BY_CELL);
      else if (this.marks[twin] === CIRCLED) return this.fail([cell, twin]);
    }
    return true;
  }

  private circleNeighbours(cell: Cell): boolean {
    const { neighbours } = this.geometry;
    for (let slot = cell * 4; slot < cell * 4 + 4; slot++) {
      const neighbour = neighbours[slot];
      if (this.marks[neighbour] === UNDECIDED) this.assign(neighbour, CIRCLED, (cell << 2) | BY_CELL);
      else if (this.marks[neighbour] === SHADED) return this.fail([cell, neighbour]);
    }
    return true;
  }

  private circleCuts(cell: Cell): boolean {
    const { walls } = this;
    const gap = walls.gapAt(cell);
    if (gap !== 0) {
      const loop = walls.loopThrough(cell, gap);
      loop.push(cell);
      return this.fail(loop);
    }
    const known = walls.cutCount;
    walls.add(cell);
    for (let index = known; index < walls.cutCount; index++) {
      const cut = walls.cuts[index];
      if (this.marks[cut] === UNDECIDED) this.assign(cut, CIRCLED, (walls.gapAt(cut) << 2) | BY_CUT);
    }
    return true;
  }

  /** Only a shaded cell needs a circled twin. One shaded by a twin has it. */
  private spareTwins(cell: Cell): boolean {
    const { marks } = this;
    const { inRow, inCol } = this.twins;
    for (let twin = inRow[cell]; twin !== cell; twin = inRow[twin])
      if (marks[twin] === SHADED && !this.spareOne(twin)) return false;
    for (let twin = inCol[cell]; twin !== cell; twin = inCol[twin])
      if (marks[twin] === SHADED && !this.spareOne(twin)) return false;
    return this.spareOne(cell);
  }

  /** Circles the last of a cell and its twins once all the others are shaded. */
  private spareOne(cell: Cell): boolean {
    const { marks } = this;
    if (marks[cell] === SHADED && ((this.reasonOf[cell] & 3) === BY_CELL || this.given?.[cell] === SHADED)) return true;
    const { inRow, inCol } = this.twins;
    let last = marks[cell] === UNDECIDED ? cell : NO_CELL;
    for (let line = 0; line < 2; line++) {
      const ring = line === 0 ? inRow : inCol;
      for (let twin = ring[cell]; twin !== cell; twin = ring[twin]) {
        if (marks[twin] === SHADED) continue;
        if (marks[twin] === CIRCLED || last !== NO_CELL) return true;
        last = twin;
      }
    }
    if (last === NO_CELL) return this.fail(this.family(cell));
    this.assign(last, CIRCLED, (cell << 2) | BY_TWINS);
    return true;
  }
}
