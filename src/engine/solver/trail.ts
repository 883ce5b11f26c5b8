import { type Cell, MAX_SIDE, type Mark, UNDECIDED } from "../grid";

/** The arrays have room for the largest grid, the geometry's two indexes off the board, and one discarded write. */
export const CAPACITY = MAX_SIDE * MAX_SIDE + 3;
const SCRATCH = CAPACITY - 1;

// A reason says why a cell got its mark: a kind in the low two bits, and above them a detail.
/** The detail is a shaded neighbour or a circled twin. */
export const BY_CELL = 0;
/** The detail is the gap that the cell would close. */
export const BY_CUT = 1;
/** The detail is a cell that, with its twins, forces the mark. */
export const BY_TWINS = 2;
export const BY_NOGOOD = 3;
/** A decision, a given mark and the middle of a sandwich have no reason. */
export const NO_REASON = -1;

/** The trail holds the marked cells in the order of their marking, each with its decision level and reason. */
export class Trail {
  readonly marks = new Uint8Array(CAPACITY);
  readonly levelOf = new Int32Array(CAPACITY);
  readonly reasonOf = new Int32Array(CAPACITY);
  readonly cells = new Int32Array(CAPACITY);
  /** For each level below the present one, this has the place on the trail of the next level's decision. */
  readonly endOfLevel = new Int32Array(CAPACITY);
  length = 0;
  level = 0;

  assign(cell: Cell, mark: Mark, reason: number): void {
    this.marks[cell] = mark;
    this.levelOf[cell] = this.level;
    this.reasonOf[cell] = reason;
    this.cells[this.length++] = cell;
  }

  /**
   * Assigns an undecided cell, and returns the mark that it had. It has no branch, which would be mispredicted often.
   */
  assignIfOpen(cell: Cell, mark: Mark, reason: number): number {
    const had = this.marks[cell];
    const open = Number(had === UNDECIDED);
    const target = SCRATCH + (cell - SCRATCH) * open;
    this.marks[target] = mark;
    this.levelOf[target] = this.level;
    this.reasonOf[target] = reason;
    this.cells[this.length] = cell;
    this.length += open;
    return had;
  }

  decide(cell: Cell, mark: Mark): void {
    this.endOfLevel[this.level++] = this.length;
    this.assign(cell, mark, NO_REASON);
  }

  backtrack(level: number): void {
    const length = this.endOfLevel[level];
    for (let index = length; index < this.length; index++) this.marks[this.cells[index]] = UNDECIDED;
    this.length = length;
    this.level = level;
  }
}
