import { diagonalsOf, geometryOf, neighboursOf } from "../geometry";
import {
  BLANK,
  type Cell,
  CIRCLED,
  cellsOf,
  type Grid,
  linesThrough,
  type Mark,
  type Marks,
  type Move,
  noMarks,
  SHADED,
  shade,
  UNDECIDED,
  usualNumbers,
  withMoves,
} from "../grid";
import type { Random } from "../random";
import { fullShading } from "../setting/shading";
import { findSolution, forcedMarks, randomSolution } from "../solver/solve";

/** Draws full shadings that solve the given numbers and have the shaded marks. Circles are kept where they can be. */
export class Planner {
  private readonly isBlank: boolean;
  private forced?: Marks;

  /** The numbers must have a solution with the marks. */
  constructor(
    private readonly given: Grid,
    private readonly random: Random,
    private readonly marks: Marks = noMarks(given),
  ) {
    this.isBlank = given.numbers.every((number) => number === BLANK);
  }

  draw(): Marks {
    const { given, marks, random } = this;
    return this.complete(this.isBlank ? marks : (randomSolution(given, marks, random) as Marks), marks, []);
  }

  /** Draws a shading that is like this one, except where it tries to remove the flaws. */
  redraw(shading: Marks, flaws: readonly Cell[]): Marks {
    const { given, marks, random } = this;
    const geometry = geometryOf(given);
    let wishes = this.isBlank ? [] : random.shuffle(flaws.map((flaw) => this.remedyFor(flaw, shading)));
    let solution: Marks | undefined = this.isBlank ? marks : undefined;
    while (!solution) {
      solution = findSolution(given, withMoves(marks, wishes.flat()), shading);
      if (!solution) wishes = wishes.slice(0, wishes.length >> 1);
    }
    const released = new Set<Cell>();
    for (const cell of [...flaws, ...cellsOf(wishes.flat())]) {
      const near = [cell, ...diagonalsOf(geometry, cell)];
      const wider = random.below(2) === 0 ? near : [cell];
      for (const other of [...near, ...wider.flatMap((one) => neighboursOf(geometry, one))]) released.add(other);
    }
    const kept = [...shading.keys()].filter((cell) => shading[cell] === SHADED && !released.has(cell));
    return this.complete(solution, withMoves(marks, wishes.flat()), kept);
  }

  /** Shades what else can be: the `kept` cells, then blanks, and last the numbers, since each would need a twin. */
  private complete(solution: Marks, wanted: Marks, kept: readonly Cell[]): Marks {
    const { given, random } = this;
    const start = solution.map((mark, cell): Mark => {
      if (mark === SHADED) return mark;
      return given.numbers[cell] !== BLANK || wanted[cell] === CIRCLED ? CIRCLED : UNDECIDED;
    });
    return fullShading(given, start, random, kept);
  }

  /** Draws marks that might remove the flaw, none of which the numbers rule out. */
  private remedyFor(flaw: Cell, shading: Marks): Move[] {
    const { given, random } = this;
    this.forced ??= forcedMarks(given, this.marks) as Marks;
    const { forced } = this;
    const geometry = geometryOf(given);
    const isPossible = (moves: Move[]): boolean =>
      moves.every(({ cell, mark }) => forced[cell] === UNDECIDED || forced[cell] === mark);
    const shadingNear = (cell: Cell): Move[][] =>
      [...neighboursOf(geometry, cell), ...diagonalsOf(geometry, cell)]
        .filter((other) => shading[other] !== SHADED)
        .map((other) => [shade(other)]);
    const number = given.numbers[flaw];
    const remedies = shadingNear(flaw);
    if (shading[flaw] !== SHADED) remedies.push([shade(flaw)]);
    if (number === BLANK) remedies.push(...usualNumbers(given).map((number) => this.roomFor(number, flaw)));
    else if (shading[flaw] === SHADED) {
      for (const home of linesThrough(given, flaw).filter((cell) => given.numbers[cell] === BLANK)) {
        // A shaded cell stays shaded unless a cell near it takes its place.
        const near = shading[home] === SHADED ? shadingNear(home).filter(isPossible) : [];
        remedies.push([...this.roomFor(number, home), ...(near.length > 0 ? random.pick(near) : [])]);
      }
    }
    return random.pick([[], ...remedies.filter(isPossible)]);
  }

  /** Lists the marks that let a blank hold this number and stay unshaded. */
  private roomFor(number: number, blank: Cell): Move[] {
    const holders = linesThrough(this.given, blank).filter((cell) => this.given.numbers[cell] === number);
    return [{ cell: blank, mark: CIRCLED }, ...holders.map(shade)];
  }
}
