import {
  BLANK,
  type Cell,
  CIRCLED,
  cellAt,
  cellsWhere,
  colOf,
  type Grid,
  linesThrough,
  longerSide,
  type Marks,
  NO_CELL,
  rowOf,
  SHADED,
  withNumbers,
} from "../grid";
import type { Random } from "../random";
import type { Tier } from "../tiers";
import { Numbering } from "./numbering";

/** A design is what a setter asks of the new numbers, besides one solution. */
export interface Design {
  /** The design's hardest step is of this tier. */
  readonly tier: Tier;
  /** Tells whether a shaded cell may be made the twin of this unshaded one. */
  permits(shaded: Cell, twin: Cell): boolean;
  /** Lists the cells whose numbers spoil the design. */
  flaws(grid: Grid, solution: Marks): Cell[];
}

/** Flaws say what is wrong with a draft, and where. */
export interface Flaws {
  readonly kind: "shading" | "numbering" | "ambiguous" | "too hard" | "design";
  readonly cells: readonly Cell[];
}

/** These are the chances in 100 that a partner is drawn beside a cell, and at most two cells away. */
const CHANCE_OF_PAIR = 24;
const CHANCE_OF_PAIR_OR_SANDWICH = 66;
/** A search for a random cell that fits gives up after this many draws. */
export const MOST_DRAWS = 100;

/**
 * A draft is numbers for a planned solution. No number repeats among its unshaded cells, so it stays a solution
 * whatever the shaded cells hold. Their numbers decide how the puzzle is solved.
 */
export class Draft {
  readonly numbering: Numbering;
  /** The numbers change in place, except where `given` has a number. */
  readonly numbers: number[];
  readonly grid: Grid;
  /** The numbers of these shaded cells may change. */
  readonly free: readonly Cell[];

  constructor(
    readonly given: Grid,
    readonly solution: Marks,
    readonly random: Random,
    earlier?: readonly number[],
  ) {
    this.numbering = new Numbering(given, solution, random, earlier);
    this.numbers = this.numbering.numbers;
    this.grid = withNumbers(given, this.numbers);
    this.free = cellsWhere(given, (cell) => this.isFree(cell));
  }

  isFree(cell: Cell): boolean {
    return this.solution[cell] === SHADED && this.given.numbers[cell] === BLANK;
  }

  /** Tells whether a shaded cell may copy this cell's number. A theme number outside the usual range is not spread. */
  canLend(cell: Cell): boolean {
    return this.solution[cell] === CIRCLED && this.numbering.inRange(this.numbers[cell]);
  }

  /** Lists the unshaded twins that the cell would have with this number. */
  twinsWith(cell: Cell, number: number): Cell[] {
    return this.numbering.holdersOf(cell, number);
  }

  hasTwin(cell: Cell): boolean {
    return this.numbers[cell] !== BLANK && this.twinsWith(cell, this.numbers[cell]).length > 0;
  }

  countTwins(cell: Cell): number {
    const { numbers } = this;
    const { width } = this.grid;
    const col = cell % width;
    let count = -2;
    for (let other = cell - col; other < cell - col + width; other++) if (numbers[other] === numbers[cell]) count++;
    for (let other = col; other < numbers.length; other += width) if (numbers[other] === numbers[cell]) count++;
    return count;
  }

  /** Tells whether some shaded cell, this one apart, has no other unshaded twin. */
  isOnlyTwin(cell: Cell, apart: Cell): boolean {
    const number = this.numbers[cell];
    return linesThrough(this.grid, cell).some(
      (other) => this.numbers[other] === number && other !== apart && this.twinsWith(other, number).length === 1,
    );
  }

  /**
   * Draws a cell of the same row or column, as near as setters put twins. It is `NO_CELL` if it falls off the board.
   */
  partnerOf(cell: Cell): Cell {
    const { grid, random } = this;
    const draw = random.below(400);
    const chance = draw >> 2;
    let apart = chance < CHANCE_OF_PAIR ? 1 : 2;
    if (chance >= CHANCE_OF_PAIR_OR_SANDWICH) apart = 3 + random.below(Math.max(longerSide(grid) - 3, 1));
    if (draw & 1) apart = -apart;
    const row = rowOf(grid, cell);
    const col = colOf(grid, cell);
    return draw & 2 ? cellAt(grid, row + apart, col) : cellAt(grid, row, col + apart);
  }

  /** Gives a shaded cell the number of a partner, if the twins that it would have pass the test. */
  copyPartner(cell: Cell, test?: (twins: Cell[]) => boolean): boolean {
    for (let draw = 0; draw < MOST_DRAWS; draw++) {
      const partner = this.partnerOf(cell);
      if (partner === NO_CELL || !this.canLend(partner)) continue;
      if (test && !test(this.twinsWith(cell, this.numbers[partner]))) continue;
      this.numbers[cell] = this.numbers[partner];
      return true;
    }
    return false;
  }
}
