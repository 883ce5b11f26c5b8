import { BLANK, type Cell, type Grid, linesThrough, longerSide, type Marks, NO_CELL, SHADED } from "../grid";
import type { Random } from "../random";

const TRIES_PER_CELL = 30;

// These are the costs of taking a cell's number away.
const FREE = 1;
/** A cell costs more if it is the twin that a shaded cell relies on. */
const RELIED_ON = 3;
const PINNED = 100;

/**
 * A numbering gives the unshaded cells numbers, with no repeat in any line, and with a twin for each shaded cell
 * whose number is given. It is a min-conflicts search: a cell that finds no free number evicts another.
 */
export class Numbering {
  readonly numbers: number[];
  private readonly highest: number;
  /** For each row, then each column, this has the unshaded cell that holds each number, or `NO_CELL`. */
  private readonly holders: number[];
  private readonly costOf: number[];
  /** These unshaded cells may lack a number, and the shaded ones below may lack a twin. */
  private readonly unnumbered: Cell[] = [];
  private readonly twinless: Cell[] = [];

  /** The numbers of `given` stay where they are. Those of `earlier` stay where they still fit. */
  constructor(
    private readonly given: Grid,
    private readonly shading: Marks,
    private readonly random: Random,
    earlier?: readonly number[],
  ) {
    this.highest = longerSide(given);
    this.numbers = given.numbers.slice();
    this.costOf = given.numbers.map((number) => (number === BLANK ? FREE : PINNED));
    this.holders = new Array<number>((given.width + given.height) * (this.highest + 1)).fill(NO_CELL);
    given.numbers.forEach((number, cell) => {
      if (shading[cell] !== SHADED) this.hold(cell, number, cell);
      else if (number !== BLANK) this.twinless.push(cell);
    });
    given.numbers.forEach((givenNumber, cell) => {
      if (givenNumber !== BLANK) return;
      const number = earlier?.[cell] ?? BLANK;
      if (shading[cell] === SHADED) this.numbers[cell] = number;
      else if (number !== BLANK && this.holdersOf(cell, number).length === 0) this.place(cell, number);
      else this.unnumbered.push(cell);
    });
    random.shuffle(this.unnumbered);
    random.shuffle(this.twinless);
  }

  /** Numbers every unshaded cell. Returns the cells for which that, or a twin, was not found. */
  fill(): Cell[] {
    const { twinless, unnumbered } = this;
    const failed: Cell[] = [];
    for (let tries = 2 * twinless.length + TRIES_PER_CELL; tries > 0; tries--) {
      const cell = twinless.shift();
      if (cell === undefined) failed.push(...this.numberUnshaded());
      else if (!this.relyOnTwin(cell) && !this.addTwin(cell)) failed.push(cell);
      if (twinless.length + unnumbered.length === 0) break;
    }
    return failed.concat(this.numberUnshaded(), twinless.splice(0));
  }

  /** Returns the cells for which no number was found. */
  numberUnshaded(): Cell[] {
    const { unnumbered, numbers } = this;
    const failed: Cell[] = [];
    for (let tries = unnumbered.length * TRIES_PER_CELL; tries > 0 && unnumbered.length > 0; tries--) {
      const cell = unnumbered.pop() as Cell;
      if (numbers[cell] !== BLANK) continue;
      const number = this.cheapestNumber(cell, PINNED - 1);
      if (number === BLANK) failed.push(cell);
      else this.place(cell, number);
    }
    return failed.concat(unnumbered.splice(0).filter((cell) => numbers[cell] === BLANK));
  }

  /** Gives a shaded cell's number to one more unshaded cell in its lines. What this evicts waits for `fill`. */
  addTwin(shaded: Cell, test?: (twin: Cell) => boolean): boolean {
    const { numbers, shading, costOf } = this;
    const number = numbers[shaded];
    let best = NO_CELL;
    let least = PINNED;
    for (const twin of linesThrough(this.given, shaded)) {
      if (shading[twin] === SHADED || costOf[twin] === PINNED || numbers[twin] === number || test?.(twin) === false)
        continue;
      // Chance breaks ties, and keeps two shaded cells from evicting each other's twin for ever.
      const cost =
        this.holdersOf(twin, number).reduce((sum, holder) => sum + costOf[holder], costOf[twin]) +
        this.random.below(100) / 40;
      if (cost < least) [best, least] = [twin, cost];
    }
    if (best === NO_CELL) return false;
    this.place(best, number);
    costOf[best] = RELIED_ON;
    return true;
  }

  /** Lists the other unshaded cells in the cell's row and column that hold this number. */
  holdersOf(cell: Cell, number: number): Cell[] {
    const { holders, numbers, shading } = this;
    if (!this.inRange(number))
      return linesThrough(this.given, cell).filter((other) => numbers[other] === number && shading[other] !== SHADED);
    const inRow = holders[this.rowSlot(cell) + number];
    const inCol = holders[this.colSlot(cell) + number];
    const found: Cell[] = [];
    if (inRow !== NO_CELL && inRow !== cell) found.push(inRow);
    if (inCol !== NO_CELL && inCol !== cell) found.push(inCol);
    return found;
  }

  /** Draws a number that an unshaded cell could take without evicting another, or `BLANK`. */
  spareNumber(cell: Cell): number {
    return this.costOf[cell] === PINNED ? BLANK : this.cheapestNumber(cell, 0);
  }

  /** Changes one number to one that evicts no cell. */
  set(cell: Cell, number: number): void {
    if (this.shading[cell] !== SHADED) {
      this.hold(cell, this.numbers[cell], NO_CELL);
      this.hold(cell, number, cell);
    }
    this.numbers[cell] = number;
  }

  inRange(number: number): boolean {
    return number >= 1 && number <= this.highest;
  }

  private relyOnTwin(shaded: Cell): boolean {
    const twins = this.holdersOf(shaded, this.numbers[shaded]);
    if (twins.length > 0 && twins.every((twin) => this.costOf[twin] === FREE)) this.costOf[twins[0]] = RELIED_ON;
    return twins.length > 0;
  }

  private cheapestNumber(cell: Cell, highestCost: number): number {
    const { holders, highest, costOf } = this;
    const row = this.rowSlot(cell);
    const col = this.colSlot(cell);
    let best = BLANK;
    let least = highestCost;
    let ties = 0;
    for (let number = 1; number <= highest; number++) {
      const inRow = holders[row + number];
      const inCol = holders[col + number];
      const cost = (inRow === NO_CELL ? 0 : costOf[inRow]) + (inCol === NO_CELL ? 0 : costOf[inCol]);
      if (cost > least) continue;
      if (cost < least) ties = 0;
      least = cost;
      if (++ties === 1 || this.random.below(ties) === 0) best = number;
    }
    return best;
  }

  private place(cell: Cell, number: number): void {
    const { unnumbered } = this;
    for (const holder of this.holdersOf(cell, number)) {
      this.clear(holder);
      unnumbered.splice(this.random.below(unnumbered.length + 1), 0, holder);
    }
    if (this.numbers[cell] !== BLANK) this.clear(cell);
    this.numbers[cell] = number;
    this.hold(cell, number, cell);
  }

  private clear(cell: Cell): void {
    const { given, numbers, shading } = this;
    if (this.costOf[cell] === RELIED_ON) {
      const relies = (other: Cell): boolean => shading[other] === SHADED && given.numbers[other] === numbers[cell];
      this.twinless.push(...linesThrough(given, cell).filter(relies));
    }
    this.hold(cell, numbers[cell], NO_CELL);
    this.costOf[cell] = FREE;
    numbers[cell] = BLANK;
  }

  private hold(cell: Cell, number: number, holder: Cell): void {
    if (!this.inRange(number)) return;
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
