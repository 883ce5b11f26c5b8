import {
  BLANK,
  type Cell,
  CIRCLED,
  cellsWhere,
  type Grid,
  linesThrough,
  longerSide,
  type Marks,
  NO_CELL,
  SHADED,
} from "../grid";
import type { Random } from "../random";

const TRIES_PER_CELL = 30;

/** Numbers for the unshaded cells, with no repeat in any line. Shaded blanks stay blank. */
export class Numbering {
  readonly numbers: number[];
  private readonly highest: number;
  /** For each row, then each column: the unshaded cell that holds each number, or `NO_CELL`. */
  private readonly holders: Int32Array;
  private readonly pinned: boolean[];

  /** The numbers of `given` stay where they are. */
  constructor(
    private readonly given: Grid,
    private readonly shading: Marks,
    private readonly random: Random,
  ) {
    this.highest = longerSide(given);
    this.numbers = given.numbers.slice();
    this.pinned = given.numbers.map((number) => number !== BLANK);
    this.holders = new Int32Array((given.width + given.height) * (this.highest + 1)).fill(NO_CELL);
    this.numbers.forEach((number, cell) => {
      if (shading[cell] !== SHADED && this.inRange(number)) this.hold(cell, number, cell);
    });
  }

  /** Numbers every unshaded cell. Returns the cells for which that, or a twin, proved impossible. */
  fill(): Cell[] {
    const { given, shading, numbers, random } = this;
    const failed = cellsWhere(
      given,
      (cell) => shading[cell] === SHADED && numbers[cell] !== BLANK && !this.giveTwin(cell),
    );
    const waiting = random.shuffle(cellsWhere(given, (cell) => shading[cell] !== SHADED && numbers[cell] === BLANK));
    for (let tries = waiting.length * TRIES_PER_CELL; tries > 0 && waiting.length > 0; tries--) {
      const cell = waiting.pop() as Cell;
      const number = this.numberFor(cell);
      if (number === BLANK) {
        failed.push(cell);
        continue;
      }
      for (const holder of [this.holders[this.rowSlot(cell) + number], this.holders[this.colSlot(cell) + number]]) {
        if (holder === NO_CELL) continue;
        this.hold(holder, number, NO_CELL);
        numbers[holder] = BLANK;
        waiting.splice(random.below(waiting.length + 1), 0, holder);
      }
      numbers[cell] = number;
      this.hold(cell, number, cell);
    }
    return failed.concat(waiting);
  }

  /** A number that is free in both lines, or else one that can be taken from as few cells as possible. */
  private numberFor(cell: Cell): number {
    const { holders, highest, pinned } = this;
    const [row, col] = [this.rowSlot(cell), this.colSlot(cell)];
    let best = BLANK;
    let fewest = 3;
    let ties = 0;
    for (let number = 1; number <= highest; number++) {
      const inRow = holders[row + number];
      const inCol = holders[col + number];
      const taken = Number(inRow !== NO_CELL) + Number(inCol !== NO_CELL);
      if (taken > fewest || (inRow !== NO_CELL && pinned[inRow]) || (inCol !== NO_CELL && pinned[inCol])) continue;
      if (taken < fewest) ties = 0;
      fewest = taken;
      if (++ties === 1 || this.random.below(ties) === 0) best = number;
    }
    return best;
  }

  /** A shaded cell whose number is given needs that number to stay somewhere in its lines. */
  private giveTwin(shaded: Cell): boolean {
    const { numbers, shading, holders } = this;
    const number = numbers[shaded];
    const unshaded = linesThrough(this.given, shaded).filter((cell) => shading[cell] === CIRCLED);
    if (unshaded.some((cell) => numbers[cell] === number)) return true;
    if (!this.inRange(number)) return false;
    const homes = unshaded.filter(
      (cell) =>
        numbers[cell] === BLANK &&
        holders[this.rowSlot(cell) + number] === NO_CELL &&
        holders[this.colSlot(cell) + number] === NO_CELL,
    );
    if (homes.length === 0) return false;
    const home = this.random.pick(homes);
    numbers[home] = number;
    this.pinned[home] = true;
    this.hold(home, number, home);
    return true;
  }

  private inRange(number: number): boolean {
    return number >= 1 && number <= this.highest;
  }

  private hold(cell: Cell, number: number, holder: Cell): void {
    this.holders[this.rowSlot(cell) + number] = holder;
    this.holders[this.colSlot(cell) + number] = holder;
  }

  private rowSlot(cell: Cell): number {
    return Math.floor(cell / this.given.width) * (this.highest + 1);
  }

  private colSlot(cell: Cell): number {
    return (this.given.height + (cell % this.given.width)) * (this.highest + 1);
  }
}
