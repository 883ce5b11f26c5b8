import { type Geometry, geometryOf } from "./geometry";
import { type Cell, CIRCLED, type Grid, type Mark, type Marks, type Move, NO_CELL, SHADED, UNDECIDED } from "./grid";
import { Twins } from "./twins";
import { Walls } from "./walls";

/** Suppositions can be taken back to a checkpoint. */
export interface Checkpoint {
  readonly length: number;
  readonly walls: number;
}

const NO_FACTS = -1;

/** A position is a grid and its marks. It keeps up to date the twins and walls that the techniques ask about. */
export class Position {
  readonly geometry: Geometry;
  readonly twins: Twins;
  readonly walls: Walls;
  /** Each cell has one mark, and the off-board indexes read as circled. */
  readonly marks: Uint8Array;
  /** The first `length` of these are the marked cells, in the order of their marking. */
  readonly trail: Int32Array;
  length = 0;

  /**
   * Each mark has a list of the cells played with it. `settled` counts those at its front that have no consequences
   * left.
   */
  private readonly played: [Cell[], Cell[], Cell[]] = [[], [], []];
  private readonly settled = [0, 0, 0];
  private readonly facts = new Map<unknown, unknown>();
  private readonly factsOfMarks = new Map<unknown, unknown>();
  /** `factsOfMarks` holds for the trail at this length. */
  private factsAt = NO_FACTS;

  constructor(
    public grid: Grid,
    marks?: Marks,
  ) {
    this.geometry = geometryOf(grid);
    const { cells } = this.geometry;
    this.twins = Twins.of(grid);
    this.marks = new Uint8Array(cells + 2).fill(CIRCLED, cells);
    this.trail = new Int32Array(cells);
    this.walls = new Walls(this.geometry, this.marks);
    marks?.forEach((mark, cell) => {
      if (mark !== UNDECIDED) this.play({ cell, mark });
    });
  }

  /** Starts again without marks, on other numbers of the same size. This is much quicker than a new position. */
  reset(grid: Grid): void {
    this.grid = grid;
    this.twins.link(grid);
    this.marks.fill(UNDECIDED, 0, this.geometry.cells);
    this.walls.reset(this.geometry);
    this.length = this.settled[SHADED] = this.settled[CIRCLED] = 0;
    this.played[SHADED].length = this.played[CIRCLED].length = 0;
    this.facts.clear();
    this.factsAt = NO_FACTS;
  }

  get complete(): boolean {
    return this.length === this.geometry.cells;
  }

  get undecided(): number {
    return this.geometry.cells - this.length;
  }

  /** Counts the cells that have been shaded for good. */
  get shaded(): number {
    return this.played[SHADED].length;
  }

  isOpen(cell: Cell): boolean {
    return this.marks[cell] === UNDECIDED;
  }

  currentMarks(): Mark[] {
    return Array.from(this.marks.subarray(0, this.geometry.cells)) as Mark[];
  }

  /** Makes a move for good, unless its cell is marked already. Returns whether it did. */
  play({ cell, mark }: Move): boolean {
    if (this.marks[cell] !== UNDECIDED) return false;
    this.keep(cell, mark);
    const { played, settled } = this;
    while (settled[SHADED] < played[SHADED].length && !this.hasOpenNeighbour(played[SHADED][settled[SHADED]]))
      settled[SHADED]++;
    while (settled[CIRCLED] < played[CIRCLED].length && !this.hasOpenTwin(played[CIRCLED][settled[CIRCLED]]))
      settled[CIRCLED]++;
    return true;
  }

  /**
   * Circles the neighbours of shaded cells and shades the twins of circled ones, for good, until neither is left.
   * It stops and returns false if a rule breaks.
   */
  playBasics(): boolean {
    const { played, settled, twins } = this;
    do {
      while (settled[SHADED] < played[SHADED].length)
        if (!this.circleNeighbours(played[SHADED][settled[SHADED]++])) return false;
      while (settled[CIRCLED] < played[CIRCLED].length) {
        const cell = played[CIRCLED][settled[CIRCLED]++];
        if (!this.shadeTwins(cell, twins.inRow) || !this.shadeTwins(cell, twins.inCol)) return false;
      }
    } while (settled[SHADED] < played[SHADED].length);
    return true;
  }

  private circleNeighbours(cell: Cell): boolean {
    const { neighbours } = this.geometry;
    for (let slot = cell * 4; slot < cell * 4 + 4; slot++)
      if (this.isOpen(neighbours[slot]) && !this.keep(neighbours[slot], CIRCLED)) return false;
    return true;
  }

  private shadeTwins(cell: Cell, ring: Int32Array): boolean {
    for (let twin = ring[cell]; twin !== cell; twin = ring[twin])
      if (this.isOpen(twin) && !this.keep(twin, SHADED)) return false;
    return true;
  }

  private keep(cell: Cell, mark: Mark): boolean {
    this.played[mark].push(cell);
    return this.suppose(cell, mark);
  }

  /** Marks an undecided cell until the next `rewind`. Returns false if the mark breaks a rule. */
  suppose(cell: Cell, mark: Mark): boolean {
    this.marks[cell] = mark;
    this.trail[this.length++] = cell;
    if (mark === CIRCLED) return this.circledTwin(cell) === NO_CELL;
    if (this.shadedNeighbour(cell) !== NO_CELL || this.walls.gapAt(cell) !== 0) return false;
    this.walls.add(cell);
    return true;
  }

  checkpoint(): Checkpoint {
    return { length: this.length, walls: this.walls.count };
  }

  rewind({ length, walls }: Checkpoint): void {
    while (this.length > length) this.marks[this.trail[--this.length]] = UNDECIDED;
    this.walls.rewind(walls);
    if (length < this.factsAt) this.factsAt = NO_FACTS;
  }

  shadedNeighbour(cell: Cell): Cell {
    return this.neighbourWith(cell, SHADED);
  }

  private hasOpenNeighbour(cell: Cell): boolean {
    return this.neighbourWith(cell, UNDECIDED) !== NO_CELL;
  }

  private neighbourWith(cell: Cell, mark: Mark): Cell {
    const { neighbours } = this.geometry;
    for (let slot = cell * 4; slot < cell * 4 + 4; slot++) {
      if (this.marks[neighbours[slot]] === mark) return neighbours[slot];
    }
    return NO_CELL;
  }

  /** Tells whether the cell could be shaded without touching a shaded cell or cutting the board. */
  hasRoomToShade(cell: Cell): boolean {
    return this.marks[cell] !== SHADED && this.shadedNeighbour(cell) === NO_CELL && this.walls.gapAt(cell) === 0;
  }

  circledTwin(cell: Cell): Cell {
    return this.twinWith(cell, CIRCLED);
  }

  hasOpenTwin(cell: Cell): boolean {
    return this.twinWith(cell, UNDECIDED) !== NO_CELL;
  }

  private twinWith(cell: Cell, mark: Mark): Cell {
    const { inRow, inCol } = this.twins;
    for (let twin = inRow[cell]; twin !== cell; twin = inRow[twin]) if (this.marks[twin] === mark) return twin;
    for (let twin = inCol[cell]; twin !== cell; twin = inCol[twin]) if (this.marks[twin] === mark) return twin;
    return NO_CELL;
  }

  /** Lists what a mark forces at once: circles around a shaded cell, or shading on a circled cell's twins. */
  consequences(cell: Cell): Move[] {
    const moves: Move[] = [];
    if (this.marks[cell] === SHADED) {
      const { neighbours } = this.geometry;
      for (let slot = cell * 4; slot < cell * 4 + 4; slot++) {
        if (this.isOpen(neighbours[slot])) moves.push({ cell: neighbours[slot], mark: CIRCLED });
      }
    } else {
      for (const twin of this.twins.of(cell)) if (this.isOpen(twin)) moves.push({ cell: twin, mark: SHADED });
    }
    return moves;
  }

  /** Lists the cells played with this mark that may still have consequences. */
  unsettled(mark: Mark): Cell[] {
    return this.played[mark].slice(this.settled[mark]);
  }

  /** Works out something that depends on the numbers alone, and keeps it. */
  fact<T>(workOut: (position: Position) => T): T {
    return this.remember(this.facts, workOut);
  }

  /** Works out something that depends on the marks too, and keeps it until they change, so that techniques share it. */
  factOfMarks<T>(workOut: (position: Position) => T): T {
    if (this.factsAt !== this.length) this.factsOfMarks.clear();
    this.factsAt = this.length;
    return this.remember(this.factsOfMarks, workOut);
  }

  private remember<T>(facts: Map<unknown, unknown>, workOut: (position: Position) => T): T {
    if (!facts.has(workOut)) facts.set(workOut, workOut(this));
    return facts.get(workOut) as T;
  }
}
