import { type Cell, CIRCLED, type Grid, type Mark, type Marks, SHADED, UNDECIDED } from "../grid";
import type { Twins } from "../twins";
import { BY_TWINS, CAPACITY, NO_REASON, type Trail } from "./trail";

/** Makes the marks that follow from the numbers alone. Each would otherwise cost the search a conflict. */
export class Preprocessor {
  private readonly patterns = new Int32Array(CAPACITY);

  constructor(
    private readonly trail: Trail,
    private readonly twins: Twins,
  ) {}

  /** Starts the trail afresh. A cell without twins gets the mark `twinless`, which has no consequences. */
  readonly run = (grid: Grid, given: Marks | undefined, twinless: Mark): void => {
    const { trail, patterns } = this;
    const { inRow, inCol } = this.twins.link(grid);
    const { width, numbers } = grid;
    const cells = numbers.length;
    trail.length = trail.level = 0;
    trail.levelOf.fill(0, 0, cells);
    // Lists the cells whose next twin is one or two steps on. Branches here would be mispredicted all the time.
    let found = 0;
    for (let cell = 0; cell < cells; cell++) {
      const across = inRow[cell] - cell;
      const down = inCol[cell] - cell;
      trail.marks[cell] = twinless * Number((across | down) === 0);
      patterns[found] = cell;
      found += Number(across === 1) | Number(across === 2) | Number(down === width) | Number(down === 2 * width);
    }
    for (let cell = 0; given && cell < cells; cell++)
      if (given[cell] !== UNDECIDED) trail.assign(cell, given[cell], NO_REASON);
    for (let index = 0; index < found; index++) {
      this.markPattern(patterns[index], inRow, 1);
      this.markPattern(patterns[index], inCol, width);
    }
  };

  /** Circles the middle of a sandwich, or shades the other twins of a pair. */
  private markPattern(cell: Cell, ring: Int32Array, step: number): void {
    const { trail } = this;
    const next = ring[cell];
    if (next === cell + 2 * step) {
      if (trail.marks[cell + step] === UNDECIDED) trail.assign(cell + step, CIRCLED, NO_REASON);
    } else if (next === cell + step) {
      for (let twin = ring[next]; twin !== cell; twin = ring[twin])
        if (trail.marks[twin] === UNDECIDED) trail.assign(twin, SHADED, (cell << 2) | BY_TWINS);
    }
  }
}
