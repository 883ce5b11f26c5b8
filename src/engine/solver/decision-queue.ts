import { type Cell, NO_CELL, UNDECIDED } from "../grid";

/**
 * The search decides the cells of the latest conflicts first. This is the
 * variable-move-to-front (VMTF) heuristic, a linked list in which each cell has a time stamp.
 */
export class DecisionQueue {
  private readonly later: Int32Array;
  private readonly sooner: Int32Array;
  private readonly bumpedAt: Float64Array;
  private first = NO_CELL;
  /** Every cell ahead of this one in the queue is marked, so the search for an undecided cell starts here. */
  private cursor = NO_CELL;
  private clock = 0;

  constructor(private readonly marks: Uint8Array) {
    this.later = new Int32Array(marks.length);
    this.sooner = new Int32Array(marks.length);
    this.bumpedAt = new Float64Array(marks.length);
  }

  /** Refills the queue with the undecided ones among the first `count` cells, in their order. */
  reset(cells: Int32Array, count: number): void {
    this.first = NO_CELL;
    for (let index = count - 1; index >= 0; index--)
      if (this.marks[cells[index]] === UNDECIDED) this.putFirst(cells[index]);
    this.cursor = this.first;
  }

  next(): Cell {
    let cell = this.cursor;
    while (cell !== NO_CELL && this.marks[cell] !== UNDECIDED) cell = this.later[cell];
    if (cell !== NO_CELL) this.cursor = cell;
    return cell;
  }

  /** Moves a marked cell to the front. */
  bump(cell: Cell): void {
    if (cell === this.first) return;
    const { later, sooner } = this;
    if (cell === this.cursor) this.cursor = sooner[cell];
    later[sooner[cell]] = later[cell];
    if (later[cell] !== NO_CELL) sooner[later[cell]] = sooner[cell];
    this.putFirst(cell);
  }

  /** Notes that a cell is about to be undecided again. */
  unassign(cell: Cell): void {
    if (this.bumpedAt[cell] > this.bumpedAt[this.cursor]) this.cursor = cell;
  }

  private putFirst(cell: Cell): void {
    this.later[cell] = this.first;
    if (this.first !== NO_CELL) this.sooner[this.first] = cell;
    this.first = cell;
    this.bumpedAt[cell] = ++this.clock;
  }
}
