import { type Cell, CIRCLED, type Marks, NO_CELL, SHADED, UNDECIDED } from "../grid";
import type { Twins } from "../twins";
import { BY_CELL, BY_TWINS, CAPACITY, type Trail } from "./trail";

/**
 * This extra constraint says that a cell and its twins are never all shaded. It leaves the solutions that shade
 * nothing needlessly. Any other solution is one of those with more shaded.
 */
export class Minimality {
  private enabled = false;
  private given: Marks | undefined;
  /**
   * Only a cell that a decision or a nogood shaded can lack a circled twin. The first such cell has this place on the
   * trail.
   */
  private firstAtRisk = CAPACITY;

  constructor(
    private readonly trail: Trail,
    private readonly twins: Twins,
  ) {}

  reset(enabled: boolean, given: Marks | undefined): void {
    this.enabled = enabled;
    this.given = given;
    this.firstAtRisk = CAPACITY;
  }

  /** This must be called before a decision or a nogood shades a cell. */
  watchNext(): void {
    if (this.enabled) this.firstAtRisk = Math.min(this.firstAtRisk, this.trail.length);
  }

  backtrack(): void {
    if (this.firstAtRisk >= this.trail.length) this.firstAtRisk = CAPACITY;
  }

  /**
   * Circles an undecided cell whose twins are all shaded. Such a circle forces nothing, so it is made only when the
   * search comes to decide the cell.
   */
  circleIfFree(cell: Cell): boolean {
    return this.enabled && this.holdsAt(cell) && this.trail.marks[cell] !== UNDECIDED;
  }

  /** Follows up a newly shaded cell. Returns a cell that is now shaded with all its twins, if any. */
  readonly propagate = (cell: Cell): Cell => {
    if (this.firstAtRisk === CAPACITY) return NO_CELL;
    const { marks } = this.trail;
    const { inRow, inCol } = this.twins;
    for (let twin = inRow[cell]; twin !== cell; twin = inRow[twin])
      if (marks[twin] === SHADED && !this.holdsAt(twin)) return twin;
    for (let twin = inCol[cell]; twin !== cell; twin = inCol[twin])
      if (marks[twin] === SHADED && !this.holdsAt(twin)) return twin;
    return this.holdsAt(cell) ? NO_CELL : cell;
  };

  /** Circles the last of a cell and its twins once all the others are shaded. Returns false if all are shaded. */
  private readonly holdsAt = (cell: Cell): boolean => {
    const { marks, reasonOf } = this.trail;
    if (marks[cell] === SHADED && ((reasonOf[cell] & 3) === BY_CELL || this.given?.[cell] === SHADED)) return true;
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
    if (last !== NO_CELL) this.trail.assign(last, CIRCLED, (cell << 2) | BY_TWINS);
    return last !== NO_CELL;
  };
}
