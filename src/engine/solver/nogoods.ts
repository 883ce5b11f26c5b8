import { type Cell, type Mark, UNDECIDED } from "../grid";

export const NO_NOGOOD = -1;

interface Assigner {
  forbid(cell: Cell, mark: Mark, nogood: number): void;
}

// The store holds each nogood as its length, the next nogood in each of two watch lists, then its literals.
const NEXT = 1;
const LITERALS = 3;

/**
 * A learned nogood is a set of literals that cannot all hold, where a literal is a cell and a mark. Each has two
 * watched literals that do not hold yet, and is looked at only when one of those comes to hold.
 */
export class Nogoods {
  private store = new Int32Array(1 << 12);
  private used = 0;
  private cells = 0;
  private readonly firstWatching: Int32Array;

  constructor(private readonly marks: Uint8Array) {
    this.firstWatching = new Int32Array(marks.length * 4);
  }

  get isEmpty(): boolean {
    return this.used === 0;
  }

  reset(cells: number): void {
    this.used = 0;
    this.cells = cells;
  }

  /** Stores the present marks of these cells. The first two are the ones that get unmarked first. */
  add(cells: readonly Cell[]): number {
    // Most puzzles learn nothing, so the watch lists are cleared only when needed.
    if (this.isEmpty) this.firstWatching.fill(NO_NOGOOD, 0, this.cells * 4);
    const nogood = this.used;
    this.used += LITERALS + cells.length;
    if (this.used > this.store.length) {
      const larger = new Int32Array(this.used * 2);
      larger.set(this.store);
      this.store = larger;
    }
    const { store, firstWatching } = this;
    store[nogood] = cells.length;
    for (let index = 0; index < cells.length; index++) {
      store[nogood + LITERALS + index] = (cells[index] << 2) | this.marks[cells[index]];
    }
    for (let watch = 0; watch < 2; watch++) {
      const literal = store[nogood + LITERALS + watch];
      store[nogood + NEXT + watch] = firstWatching[literal];
      firstWatching[literal] = nogood;
    }
    return nogood;
  }

  cellsOf(nogood: number): Cell[] {
    const cells: Cell[] = [];
    for (let index = 0; index < this.store[nogood]; index++) cells.push(this.store[nogood + LITERALS + index] >> 2);
    return cells;
  }

  /**
   * Follows up a newly marked cell. It must not be called while the store is empty. Returns a nogood whose literals now
   * all hold, if any.
   */
  propagate(cell: Cell, assigner: Assigner): number {
    const { store, marks, firstWatching } = this;
    const made = (cell << 2) | marks[cell];
    let linkSlot = NO_NOGOOD;
    for (let nogood = firstWatching[made], next: number; nogood !== NO_NOGOOD; nogood = next) {
      const watch = store[nogood + LITERALS] === made ? 0 : 1;
      const other = store[nogood + LITERALS + 1 - watch];
      const otherMark = marks[other >> 2];
      next = store[nogood + NEXT + watch];
      if (otherMark === UNDECIDED || otherMark === (other & 3)) {
        const end = nogood + LITERALS + store[nogood];
        let slot = nogood + LITERALS + 2;
        while (slot < end && marks[store[slot] >> 2] === (store[slot] & 3)) slot++;
        if (slot < end) {
          const replacement = store[slot];
          store[slot] = made;
          store[nogood + LITERALS + watch] = replacement;
          store[nogood + NEXT + watch] = firstWatching[replacement];
          firstWatching[replacement] = nogood;
          if (linkSlot === NO_NOGOOD) firstWatching[made] = next;
          else store[linkSlot] = next;
          continue;
        }
        if (otherMark !== UNDECIDED) return nogood;
        assigner.forbid(other >> 2, (other & 3) as Mark, nogood);
      }
      linkSlot = nogood + NEXT + watch;
    }
    return NO_NOGOOD;
  }
}
