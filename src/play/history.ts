import { type Cell, type Marks, type Move, movesBetween, withMoves } from "../engine/grid";

/** The changes to the marks since the numbers last changed or the file was opened. */
export class History {
  /** Each change as the moves that take it back. */
  private readonly undoings: Move[][] = [];

  constructor(private marks: Marks) {}

  get lastMove(): Cell | undefined {
    return this.undoings.at(-1)?.[0].cell;
  }

  record(marks: Marks): void {
    const undoing = movesBetween(marks, this.marks);
    if (undoing.length > 0) this.undoings.push(undoing);
    this.marks = marks;
  }

  /** The marks just before the first of these cells got its present mark. Undefined if one had it from the start. */
  before(cells: readonly Cell[]): Marks | undefined {
    const waiting = new Set(cells);
    for (let index = this.undoings.length - 1; index >= 0; index--) {
      for (const { cell } of this.undoings[index]) waiting.delete(cell);
      if (waiting.size === 0) return withMoves(this.marks, this.undoings.slice(index).reverse().flat());
    }
    return undefined;
  }
}
