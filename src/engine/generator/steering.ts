import { geometryOf } from "../geometry";
import {
  BLANK,
  type Cell,
  CIRCLED,
  cellsWhere,
  distance,
  type Grid,
  linesThrough,
  longerSide,
  type Marks,
  SHADED,
  withNumbers,
} from "../grid";
import { Position } from "../position";
import type { Random } from "../random";
import { exhaust, type Ladder } from "../techniques/ladder";
import type { Scope } from "../techniques/technique";

export interface Goal {
  /** These techniques must leave a shaded cell undecided… */
  readonly tooEasy: Ladder;
  /** …and these must finish the puzzle, which also proves that it has one solution. */
  readonly allowed: Ladder;
  /**
   * How many numbers are drawn for a shaded cell, of which the least telling is taken.
   * Negative takes the most telling.
   */
  readonly candidateDraws: number;
  accepts?(grid: Grid, solution: Marks): boolean;
}

/** What an equal number one or two cells away gives away, against 1 for each shaded cell beside a twin. */
const TELL_OF_NEAR_TWIN = 3;
const SHARE_REDRAWN = 0.3;
/** Finding out that chains are stuck is slow, so a large board is eased in several places at once. */
const OPEN_CELLS_PER_EASING = 150;

/**
 * Chooses the numbers of the shaded cells. Any choice keeps the planned solution, so they are the
 * dial for difficulty: where the techniques get stuck, a cell gets the number of a circled one, and
 * when easier techniques suffice, cells are redrawn to give less away.
 */
export class Steering {
  private readonly grid: Grid;
  private readonly free: Cell[];
  private readonly scope: Scope;
  private readonly shadedBeside: number[];
  private readonly tellOf: number[];

  /** `numbers` has the unshaded cells filled in, and is finished in place. Numbers of `given` stay. */
  constructor(
    given: Grid,
    private readonly numbers: number[],
    private readonly solution: Marks,
    private readonly goal: Goal,
    private readonly random: Random,
  ) {
    this.grid = withNumbers(given, numbers);
    this.free = cellsWhere(given, (cell) => solution[cell] === SHADED && given.numbers[cell] === BLANK);
    this.scope = { forced: solution, want: "every" };
    this.tellOf = new Array<number>(longerSide(given) + 1).fill(0);
    const { neighbours, cells } = geometryOf(given);
    this.shadedBeside = new Array<number>(cells + 2).fill(0);
    for (let slot = 0; slot < cells * 4; slot++)
      if (solution[slot >> 2] === SHADED) this.shadedBeside[neighbours[slot]]++;
  }

  run(turns: number): Grid | undefined {
    const { grid, goal, solution, scope, random, free } = this;
    for (const cell of free) this.redraw(cell);
    for (let turn = 0; turn < turns; turn++) {
      const position = new Position(grid);
      exhaust(position, goal.tooEasy, scope);
      const hardEnough =
        goal.tooEasy.length === 0 || solution.some((mark, cell) => mark === SHADED && position.isOpen(cell));
      if (!exhaust(position, goal.allowed, scope)) {
        if (!this.ease(position)) return undefined;
      } else if (hardEnough && (goal.accepts?.(grid, solution) ?? true)) {
        return grid;
      } else {
        for (let redrawn = 0; redrawn < free.length * SHARE_REDRAWN; redrawn++) this.redraw(random.pick(free));
      }
    }
    return undefined;
  }

  private redraw(cell: Cell): void {
    const { grid, numbers, solution, tellOf, random } = this;
    const { candidateDraws } = this.goal;
    const choices: number[] = [];
    tellOf.fill(0);
    for (const other of linesThrough(grid, cell)) {
      const number = numbers[other];
      if (number < 1 || number >= tellOf.length) continue;
      const apart = Math.abs(other - cell);
      const near = apart <= 2 || apart === grid.width || apart === 2 * grid.width;
      tellOf[number] += 1 + this.shadedBeside[other] + (near ? TELL_OF_NEAR_TWIN : 0);
      if (solution[other] === CIRCLED) choices.push(number);
    }
    let best = choices.length > 0 ? random.pick(choices) : 1 + random.below(tellOf.length - 1);
    for (let draw = 1; draw < Math.abs(candidateDraws) && choices.length > 0; draw++) {
      const number = random.pick(choices);
      if ((tellOf[number] - tellOf[best]) * candidateDraws < 0) best = number;
    }
    numbers[cell] = best;
  }

  /**
   * Renumbers undecided cells until the solve goes through. An old number may have served an earlier
   * deduction, so the next turn checks from the start. False if no cell could be changed.
   */
  private ease(position: Position): boolean {
    let changed = 0;
    let due = 1;
    for (const cell of this.random.shuffle(this.free.filter((cell) => position.isOpen(cell)))) {
      if (!position.isOpen(cell) || !this.giveAway(position, cell) || ++changed < due) continue;
      if (exhaust(position, this.goal.allowed, this.scope)) break;
      due = changed + (position.geometry.cells - position.length) / OPEN_CELLS_PER_EASING;
    }
    return changed > 0;
  }

  /** Makes the cell a twin of a circled cell or, to open the puzzle, one end of a sandwich. */
  private giveAway(position: Position, cell: Cell): boolean {
    const { grid, numbers, solution, random } = this;
    const twins = linesThrough(grid, cell).filter(
      (other) =>
        numbers[other] >= 1 &&
        numbers[other] <= longerSide(grid) &&
        (position.length > 0
          ? position.marks[other] === CIRCLED
          : solution[other] === CIRCLED && distance(grid, cell, other) === 2),
    );
    if (twins.length === 0) return false;
    const twin = random.pick(twins);
    numbers[cell] = numbers[twin];
    return position.play(position.length > 0 ? { cell, mark: SHADED } : { cell: (cell + twin) / 2, mark: CIRCLED });
  }
}
