import {
  BLANK,
  type Cell,
  CIRCLED,
  cellsWhere,
  distance,
  type Grid,
  linesThrough,
  type Marks,
  type Move,
  movesBetween,
  SHADED,
  usualNumbers,
  withChanges,
} from "../grid";
import { Position } from "../position";
import type { Progress } from "../reasoning/grade";
import { nextRound } from "../reasoning/rounds";
import { before, type Family, familyOf, type Ladder } from "../techniques/ladder";
import { type Step, stepOf } from "../techniques/technique";
import type { Tier } from "../tiers";
import { Openings } from "./openings";
import { type PathStep, pathOf } from "./path";
import { forcedSoFar, type SoFar } from "./so-far";

type Placement = readonly { readonly cell: Cell; readonly to: number }[];

/** Numbers for blank cells that make a family the next step. */
export interface Continuation {
  readonly changes: Placement;
  readonly step: Step;
  /** The marks that the step starts from. */
  readonly from: Marks;
  /** All that the numbers newly force. */
  readonly moves: readonly Move[];
  /** They give a solver another way in. */
  readonly opens: boolean;
}

const MOST_NUMBERS = 3;
const OFFERED = 5;
/** Found before the best are chosen. */
const ENOUGH = 12;
/** Placements tried at each depth, times the cost of one: its cells and some overhead. */
const WORK = 1_200_000;
const OVERHEAD = 100;
/** The cells of a pattern lie this close to the twins that it has so far. */
const REACH = 2;

/**
 * A few placements, as near a cell as may be. Only twins matter, so the search is breadth-first over
 * new pairs of twins, and goes on from those that force nothing yet. Empty if there is no solution.
 */
export function continuations(grid: Grid, family: Family, tier: Tier, near: Cell, progress?: Progress): Continuation[] {
  const reach = Math.max(tier, family.tier) as Tier;
  const soFar = forcedSoFar(grid, reach);
  if (!soFar) return [];
  const search = new Search(grid, family, reach, soFar, near);
  let quiet: Placement[] = [[]];
  for (let depth = 0; depth < MOST_NUMBERS && search.found.size < OFFERED; depth++) {
    progress?.(depth / MOST_NUMBERS);
    quiet = search.extend(quiet);
  }
  // Best is a step that carries the solve on, and shades something.
  const rank = ({ opens, changes, moves }: Continuation): number =>
    (opens ? 8 : 0) + (shades(moves) ? 0 : 4) + changes.length;
  return [...search.found.values()].sort((a, b) => rank(a) - rank(b)).slice(0, OFFERED);
}

const shades = (moves: readonly Move[]): boolean => moves.some(({ mark }) => mark === SHADED);
const familiesOf = (steps: readonly PathStep[]): (Family | undefined)[] => [
  ...new Set(steps.map(({ step }) => familyOf(step.technique))),
];

class Search {
  /** By the cell that the step decides. */
  readonly found = new Map<Cell, Continuation>();
  private readonly ladder: Ladder;
  private readonly openings: Openings;
  /** The families of the path so far. */
  private readonly designed: readonly (Family | undefined)[];

  constructor(
    private readonly grid: Grid,
    private readonly family: Family,
    private readonly tier: Tier,
    private readonly soFar: SoFar,
    private readonly near: Cell,
  ) {
    this.ladder = [...before(family.techniques[0]), ...family.techniques.filter(({ lastResort }) => !lastResort)];
    this.openings = new Openings(grid, tier);
    this.designed = familiesOf(pathOf(grid, tier).steps.filter(({ opening, moves }) => opening || shades(moves)));
  }

  /** Tries each placement with one more pair of twins. Returns those that still force nothing. */
  extend(placements: readonly Placement[]): Placement[] {
    const quiet: Placement[] = [];
    const tried = new Set<string>();
    for (const placement of placements) {
      for (const more of this.newTwins(placement)) {
        if (this.found.size >= ENOUGH || tried.size * (this.grid.numbers.length + OVERHEAD) > WORK) return quiet;
        const changes = [...placement, ...more].sort((a, b) => a.cell - b.cell);
        const key = JSON.stringify(changes);
        if (!tried.has(key) && this.isQuiet(changes) && changes.length < MOST_NUMBERS) quiet.push(changes);
        tried.add(key);
      }
    }
    return quiet;
  }

  /** Records the placement if the next step is then of the family. True if no step follows but the Basics. */
  private isQuiet(changes: Placement): boolean {
    const { family, soFar, found } = this;
    const grid = withChanges(this.grid, changes);
    const position = new Position(grid, soFar.marks);
    if (family.id !== "basics" && !position.playBasics()) return false;
    const finding = nextRound(position, this.ladder, { want: "shallowest" });
    if (finding?.technique.family !== family.id) return !finding;
    const step = stepOf(finding.technique, finding.deductions[0], position);
    const after = !found.has(step.moves[0].cell) && forcedSoFar(grid, this.tier, soFar);
    if (after && this.keepsPath(grid)) {
      const moves = movesBetween(soFar.marks, after.marks);
      found.set(step.moves[0].cell, {
        changes,
        step,
        from: position.currentMarks(),
        moves,
        opens: this.openings.addedIn(grid).length > 0,
      });
    }
    return false;
  }

  /** New twins can give a way round an earlier step. */
  private keepsPath(grid: Grid): boolean {
    const families = this.designed.length > 0 ? familiesOf(pathOf(grid, this.tier).steps) : [];
    return this.designed.every((family) => families.includes(family));
  }

  /** The ways to make two more cells twins, nearest first. */
  private *newTwins(placement: Placement): Generator<Placement> {
    const grid = withChanges(this.grid, placement);
    const { marks } = this.soFar;
    const cells = this.cellsAround(grid, placement);
    const order = new Map(cells.map((cell, index) => [cell, index]));
    for (const [index, cell] of cells.entries()) {
      for (const other of linesThrough(grid, cell)) {
        if ((order.get(other) ?? index) >= index || (marks[cell] === CIRCLED && marks[other] === CIRCLED)) continue;
        const changes = asTwins(grid, cell, other);
        if (changes.length > 0 && placement.length + changes.length <= MOST_NUMBERS) yield changes;
      }
    }
  }

  private cellsAround(grid: Grid, placement: Placement): Cell[] {
    const { soFar, near } = this;
    const twins = placement.flatMap(({ cell, to }) => [
      cell,
      ...linesThrough(grid, cell).filter((other) => grid.numbers[other] === to),
    ]);
    const inReach = (cell: Cell): boolean =>
      twins.length === 0 || twins.some((twin) => distance(grid, cell, twin) <= REACH);
    return cellsWhere(grid, (cell) => soFar.marks[cell] !== SHADED && inReach(cell)).sort(
      (a, b) => distance(grid, a, near) - distance(grid, b, near),
    );
  }
}

/** A blank takes the other cell's number, and two blanks take one that their lines lack. Else there is no way. */
function asTwins(grid: Grid, a: Cell, b: Cell): Placement {
  const blanks = [a, b].filter((cell) => grid.numbers[cell] === BLANK);
  if (blanks.length < 2) return blanks.map((cell) => ({ cell, to: grid.numbers[cell === a ? b : a] }));
  const taken = new Set(blanks.flatMap((cell) => linesThrough(grid, cell)).map((cell) => grid.numbers[cell]));
  const unused = usualNumbers(grid).filter((number) => !taken.has(number));
  // Any free number would do. It varies with the cell, so that a grid does not fill up with 1s.
  const to = unused[(a + b) % unused.length];
  return to === undefined ? [] : blanks.map((cell) => ({ cell, to }));
}
