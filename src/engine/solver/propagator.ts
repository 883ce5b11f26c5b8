import { type Geometry, geometryOf, neighboursOf } from "../geometry";
import { type Cell, CIRCLED, type Grid, type Mark, type Marks, NO_CELL, opposite, SHADED, UNDECIDED } from "../grid";
import { Twins } from "../twins";
import { type Gap, Walls } from "../walls";
import { Minimality } from "./minimality";
import { NO_NOGOOD, Nogoods } from "./nogoods";
import { Preprocessor } from "./preprocessor";
import { BY_CELL, BY_CUT, BY_NOGOOD, BY_TWINS, CAPACITY, NO_REASON, Trail } from "./trail";

/**
 * This is unit propagation of the three rules and the learned nogoods. A mark's causes are worked out only on demand.
 */
export class Propagator {
  geometry: Geometry = geometryOf({ width: 2, height: 2 });
  readonly trail = new Trail();
  readonly nogoods = new Nogoods(this.trail.marks);
  readonly walls = new Walls(this.geometry, this.trail.marks);
  private readonly twins = new Twins(CAPACITY);
  readonly minimality = new Minimality(this.trail, this.twins);
  /** After a failure, the marks of these cells cannot stand together. */
  conflict: Cell[] = [];
  /** After `start`, the first `openCount` of these include every undecided cell. */
  readonly open = new Int32Array(CAPACITY);
  openCount = 0;

  private readonly preprocessor = new Preprocessor(this.trail, this.twins);
  private readonly wallsAtLevel = new Int32Array(CAPACITY);
  /** The lines and the walls have each been propagated up to this place on the trail. */
  private linesHead = 0;
  private wallsHead = 0;

  /** Propagates level 0, and returns false on a conflict. */
  readonly start = (grid: Grid, given: Marks | undefined, minimal: boolean): boolean => {
    const geometry = geometryOf(grid);
    this.geometry = geometry;
    this.linesHead = this.wallsHead = 0;
    this.walls.reset(geometry);
    this.nogoods.reset(geometry.cells);
    this.minimality.reset(minimal, given);
    this.trail.marks[geometry.border] = this.trail.marks[geometry.nowhere] = CIRCLED;
    this.preprocessor.run(grid, given, minimal ? CIRCLED : UNDECIDED);
    if (!this.propagateLines()) return false;
    this.buildWalls();
    return this.propagate();
  };

  /** Most shaded cells are known by now, and their walls are quicker to build in one go. */
  private readonly buildWalls = (): void => {
    const { trail, walls, open, geometry } = this;
    // If the shaded cells cut the board, `propagate` adds them one by one, and so finds the loop.
    if (walls.addAll(trail.cells, trail.length)) this.wallsHead = trail.length;
    else walls.reset(geometry);
    let count = 0;
    for (let cell = 0; cell < geometry.cells; cell++) {
      open[count] = cell;
      count += Number(trail.marks[cell] === UNDECIDED);
    }
    this.openCount = count;
    for (let index = 0; index < count; index++) this.circleIfCut(open[index]);
  };

  decide(cell: Cell, mark: Mark): void {
    if (mark === SHADED) this.minimality.watchNext();
    this.wallsAtLevel[this.trail.level] = this.walls.count;
    this.trail.decide(cell, mark);
  }

  /** Gives a cell the other mark, because a nogood rules this one out. */
  forbid(cell: Cell, mark: Mark, nogood: number): void {
    if (mark === CIRCLED) this.minimality.watchNext();
    this.trail.assign(cell, opposite(mark), (nogood << 2) | BY_NOGOOD);
  }

  readonly backtrack = (level: number): void => {
    this.trail.backtrack(level);
    this.walls.rewind(this.wallsAtLevel[level]);
    this.minimality.backtrack();
    this.linesHead = this.wallsHead = this.trail.length;
  };

  /** Draws all consequences. If they contradict each other, it sets `conflict` and returns false. */
  readonly propagate = (): boolean => {
    const { trail } = this;
    // Walls cost the most, and less the more is marked, so they wait until nothing else follows.
    while (this.propagateLines()) {
      const { length } = trail;
      while (this.wallsHead < length && trail.length === length) {
        const cell = trail.cells[this.wallsHead++];
        if (trail.marks[cell] === SHADED && !this.extendWall(cell)) return false;
      }
      if (trail.length === length) return true;
    }
    return false;
  };

  /** Lists the cells whose marks forced this one's. The cell itself may be among them. */
  readonly causesOf = (cell: Cell): Cell[] => {
    const reason = this.trail.reasonOf[cell];
    // A cell with no reason is the middle of a sandwich, or a learned unit, whose causes were traced when it was
    // learned.
    if (reason === NO_REASON) return neighboursOf(this.geometry, cell);
    const detail = reason >> 2;
    switch (reason & 3) {
      case BY_CELL:
        return [detail];
      case BY_CUT:
        return this.walls.loopThrough(cell, detail);
      case BY_TWINS:
        return this.withTwins(detail);
      default:
        return this.nogoods.cellsOf(detail);
    }
  };

  /** Propagates every constraint but the walls. */
  private readonly propagateLines = (): boolean => {
    const { trail } = this;
    while (this.linesHead < trail.length) {
      const cell = trail.cells[this.linesHead++];
      if (trail.marks[cell] === SHADED) {
        if (!this.circleNeighbours(cell)) return false;
        const needless = this.minimality.propagate(cell);
        if (needless !== NO_CELL) return this.fail(this.withTwins(needless));
      } else if (!this.shadeTwins(cell)) return false;
      const violated = this.nogoods.isEmpty ? NO_NOGOOD : this.nogoods.propagate(cell, this);
      if (violated !== NO_NOGOOD) return this.fail(this.nogoods.cellsOf(violated));
    }
    return true;
  };

  private readonly shadeTwins = (cell: Cell): boolean =>
    this.shadeRing(cell, this.twins.inRow) && this.shadeRing(cell, this.twins.inCol);

  private shadeRing(cell: Cell, ring: Int32Array): boolean {
    for (let twin = ring[cell]; twin !== cell; twin = ring[twin])
      if (this.trail.assignIfOpen(twin, SHADED, (cell << 2) | BY_CELL) === CIRCLED) return this.fail([cell, twin]);
    return true;
  }

  private readonly circleNeighbours = (cell: Cell): boolean => {
    const { neighbours } = this.geometry;
    return (
      this.circleBeside(cell, neighbours[cell * 4]) &&
      this.circleBeside(cell, neighbours[cell * 4 + 1]) &&
      this.circleBeside(cell, neighbours[cell * 4 + 2]) &&
      this.circleBeside(cell, neighbours[cell * 4 + 3])
    );
  };

  private circleBeside(cell: Cell, neighbour: Cell): boolean {
    return (
      this.trail.assignIfOpen(neighbour, CIRCLED, (cell << 2) | BY_CELL) !== SHADED || this.fail([cell, neighbour])
    );
  }

  private readonly extendWall = (cell: Cell): boolean => {
    const { walls } = this;
    const gap = walls.gapAt(cell);
    if (gap !== 0) return this.failOnLoop(cell, gap);
    const known = walls.cutCount;
    walls.add(cell);
    for (let index = known; index < walls.cutCount; index++)
      if (this.trail.marks[walls.cuts[index]] === UNDECIDED) this.circleIfCut(walls.cuts[index]);
    return true;
  };

  private circleIfCut(cell: Cell): void {
    const gap = this.walls.gapAt(cell);
    if (gap !== 0) this.trail.assign(cell, CIRCLED, (gap << 2) | BY_CUT);
  }

  private withTwins(cell: Cell): Cell[] {
    const cells = this.twins.of(cell);
    cells.push(cell);
    return cells;
  }

  private failOnLoop(cell: Cell, gap: Gap): false {
    const loop = this.walls.loopThrough(cell, gap);
    loop.push(cell);
    return this.fail(loop);
  }

  private fail(conflict: Cell[]): false {
    this.conflict = conflict;
    return false;
  }
}
