import {
  BLANK,
  blankGrid,
  type Cell,
  CIRCLED,
  cellsWhere,
  distance,
  type Grid,
  linesThrough,
  type Marks,
  type Move,
  movesBetween,
  NO_CELL,
  type NumberChange,
  SHADED,
  UNDECIDED,
  usualNumbers,
  withChanges,
} from "../grid";
import { Position } from "../position";
import { Random } from "../random";
import type { Progress } from "../reasoning/grade";
import { exhaust, nextRound } from "../reasoning/rounds";
import { before, type Family, familyOf, type Ladder } from "../techniques/ladder";
import { type Step, stepOf } from "../techniques/technique";
import type { Tier } from "../tiers";
import { type Crux, findCruxes } from "./bridge-cruxes";
import { Openings } from "./openings";
import { type PathStep, pathOf } from "./path";
import { fullShading } from "./shading";
import { forcedSoFar, type SoFar } from "./so-far";

type Placement = readonly NumberChange[];

/** A continuation is numbers for blank cells that make a family the next step. */
export interface Continuation {
  readonly changes: Placement;
  readonly step: Step;
  /** The step starts from these marks. */
  readonly from: Marks;
  /** The numbers newly force these moves. */
  readonly moves: readonly Move[];
  /** The numbers give a solver another place to start. */
  readonly opens: boolean;
}

const MOST_NUMBERS = 3;
const OFFERED = 5;
/** This many are found before the best are chosen. */
const ENOUGH = 12;
/**
 * The placements tried at each depth, times the cost of one, stay below this. One costs its cells and some overhead.
 */
const WORK = 1_200_000;
const OVERHEAD = 100;
/** Searching a shading for loops costs as much as this many placements. */
const PLACEMENTS_PER_SHADING = 25;
/** The cells of a pattern lie this close to the twins that it has so far. */
const REACH = 2;

/** Finds a few placements, as near a cell as may be. There are none if the grid has no solution. */
export function continuations(grid: Grid, family: Family, tier: Tier, near: Cell, progress?: Progress): Continuation[] {
  const reach = Math.max(tier, family.tier) as Tier;
  const soFar = forcedSoFar(grid, reach);
  if (!soFar) return [];
  const search = new Search(grid, family, reach, soFar, near);
  if (family.id === "bridges") search.tryBridges(progress);
  else search.tryTwins(progress);
  // The best step carries the solve on, rather than opens another, and shades something.
  const rank = ({ opens, changes, moves }: Continuation): number =>
    (opens ? 8 : 0) + (shades(moves) ? 0 : 4) + changes.length;
  return [...search.found.values()].sort((a, b) => rank(a) - rank(b)).slice(0, OFFERED);
}

const shades = (moves: readonly Move[]): boolean => moves.some(({ mark }) => mark === SHADED);
const familiesOf = (steps: readonly PathStep[]): (Family | undefined)[] => [
  ...new Set(steps.map(({ step }) => familyOf(step.technique))),
];

class Search {
  /** The search keeps one continuation for each cell that a step decides. */
  readonly found = new Map<Cell, Continuation>();
  private readonly ladder: Ladder;
  private readonly openings: Openings;
  /** The path so far uses these families. */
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

  /**
   * Only twins matter, so this is breadth-first over new pairs of twins, and goes on from those that force nothing yet.
   */
  tryTwins(progress?: Progress): void {
    let quiet: Placement[] = [[]];
    for (let depth = 0; depth < MOST_NUMBERS && this.found.size < OFFERED; depth++) {
      progress?.(depth / MOST_NUMBERS);
      quiet = this.extend(quiet);
    }
  }

  /**
   * Bridges take too many numbers for a breadth-first search. So this looks for their loops in shadings that the draft
   * could get.
   */
  tryBridges(progress?: Progress): void {
    const { grid, soFar, near } = this;
    const random = new Random("bridges");
    const shadings = WORK / (PLACEMENTS_PER_SHADING * (grid.numbers.length + OVERHEAD));
    const byCost = new Map<string, { changes: Placement; cost: number }>();
    for (let draw = 0; draw < shadings; draw++) {
      progress?.(draw / shadings);
      for (const crux of findCruxes(new Position(blankGrid(grid), fullShading(grid, soFar.marks, random)))) {
        const changes = placementFor(crux, grid, soFar.marks);
        if (changes)
          byCost.set(JSON.stringify(changes), {
            changes,
            cost: 3 * changes.length + distance(grid, crux.closers[0], near),
          });
      }
    }
    for (const { changes } of [...byCost.values()].sort((a, b) => a.cost - b.cost).slice(0, shadings))
      if (this.found.size < ENOUGH) this.isQuiet(changes);
  }

  /** Tries each placement with one more pair of twins. Returns those that still force nothing. */
  private extend(placements: readonly Placement[]): Placement[] {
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

  /** Records the placement if the next step is then of the family. Returns true if no step follows but the Basics. */
  private isQuiet(changes: Placement): boolean {
    const { family, soFar, found } = this;
    const grid = withChanges(this.grid, changes);
    const position = new Position(grid, soFar.marks);
    if (family.id !== "basics" && !position.playBasics()) return false;
    // A bridge lets easier techniques circle the blanks around it, so it is never the very next step.
    if (family.id === "bridges") exhaust(position, before(family.techniques[0]), { want: "every" });
    const finding = nextRound(position, this.ladder, { want: "shallowest", withoutBridges: true });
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

  /** Yields the ways to make two more cells twins, nearest first. */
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

/** Chooses the numbers that shade what a crux's wall lacks, and make its bridges. */
function placementFor({ closers, bridges, wall }: Crux, given: Grid, marks: Marks): Placement | undefined {
  const unshaded = wall.filter((cell) => marks[cell] !== SHADED);
  const open = [...closers, ...bridges.flat()];
  if (closers.length > 1 || unshaded.length >= MOST_NUMBERS || open.some((cell) => marks[cell] !== UNDECIDED))
    return undefined;
  const isCircledNumber = (cell: Cell): boolean => marks[cell] === CIRCLED && given.numbers[cell] !== BLANK;
  const twins = unshaded.map((cell) => [cell, linesThrough(given, cell).find(isCircledNumber) ?? NO_CELL]);
  const changes: NumberChange[] = [];
  for (const [a, b] of [...twins, ...bridges]) {
    const more = b === NO_CELL ? [] : asTwins(withChanges(given, changes), a, b);
    if (more.length === 0) return undefined;
    changes.push(...more);
  }
  return changes.sort((a, b) => a.cell - b.cell);
}

/**
 * A blank takes the other cell's number, and two blanks take one that their lines lack. Two numbered cells get no
 * change.
 */
function asTwins(grid: Grid, a: Cell, b: Cell): Placement {
  const blanks = [a, b].filter((cell) => grid.numbers[cell] === BLANK);
  if (blanks.length < 2) return blanks.map((cell) => ({ cell, to: grid.numbers[cell === a ? b : a] }));
  const taken = new Set(blanks.flatMap((cell) => linesThrough(grid, cell)).map((cell) => grid.numbers[cell]));
  const unused = usualNumbers(grid).filter((number) => !taken.has(number));
  // Any free number would do. It varies with the cell, so that a grid does not fill up with 1s.
  const to = unused[(a + b) % unused.length];
  return to === undefined ? [] : blanks.map((cell) => ({ cell, to }));
}
