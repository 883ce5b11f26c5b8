import {
  type Cell,
  CIRCLED,
  cellsWhere,
  changedCells,
  type Grid,
  linesThrough,
  type Mark,
  type Marks,
  type NumberChange,
  SHADED,
  UNDECIDED,
  usualNumbers,
  withChanges,
  withoutNumbers,
} from "../grid";
import type { Random } from "../random";
import type { Progress } from "../reasoning/grade";
import { conflictingNumbers } from "../solver/conflicts";
import { findSolution, forcedMarks } from "../solver/solve";
import { Corrections } from "./corrections";

const MOST_CHANGES = 12;
const MOST_CHANGES_TRIED = 100;
/** The search ends once its drafts, times the cost of one, come to this. One costs its cells and some overhead. */
const WORK = 5_000_000;
const OVERHEAD = 500;
/**
 * The search also ends after some rounds in a row that find no shorter repair. How many depends on the fewest changes
 * so far. Two changes cannot be bettered, since a single change has been ruled out. A grid that takes more than six was
 * never a sound puzzle with typos.
 */
const patienceAt = (fewest: number): number => [0, 0, 0, 4, 12, 12, 12][fewest] ?? 2;

/** A draft is a grid that has a solution. */
interface Draft {
  readonly grid: Grid;
  readonly forced: Marks;
  /** The grid's solutions differ in these cells. */
  readonly open: readonly Cell[];
  /** These cells are blank for now, since their numbers are in a conflict. */
  readonly withheld: readonly Cell[];
}

/**
 * Yields grids with one solution that differ from this one in few numbers. Each round withholds enough numbers
 * to leave a solution, and puts them back one at a time. It has no use for a grid that is far from sound.
 */
export function* fewChanges(grid: Grid, random: Random, progress?: Progress): Generator<Grid> {
  const corrections = new Corrections(grid, random);
  const search = new BeamSearch(grid, random);
  let fewest = MOST_CHANGES;
  for (let round = 0, stale = 0; stale < patienceAt(fewest) && search.spent < 1; round++, stale++) {
    progress?.(search.spent);
    const withheld = corrections.draw(MOST_CHANGES);
    if (!withheld) return;
    const found = search.run(withheld, fewest, 2 + round);
    // Ambiguities alone leave little to chance, so another round would fail too.
    if (round === 0 && found.length + withheld.length === 0) return;
    yield* found;
    const changes = Math.min(...found.map((repaired) => changedCells(grid, repaired).length));
    if (changes < fewest) [fewest, stale] = [changes, -1];
  }
  if (fewest > 2) yield* twoChanges(corrections, search);
}

/** Chance can miss a repair of two changes, and those are few enough to go through in order. */
function twoChanges(corrections: Corrections, search: BeamSearch): Grid[] {
  search.spent = Math.min(search.spent, 0.5);
  for (const withheld of corrections.pairs()) {
    const found = search.run(withheld, 2, 8);
    if (found.length > 0 || search.spent >= 1) return found;
  }
  return [];
}

/** Each change ends one conflict or, when none is left, one ambiguity. The least ambiguous drafts go on. */
class BeamSearch {
  /** This share of the work is done. */
  spent = 0;

  constructor(
    private readonly original: Grid,
    private readonly random: Random,
  ) {}

  run(withheld: readonly Cell[], mostChanges: number, width: number): Grid[] {
    let beam = this.draftOf(withoutNumbers(this.original, withheld), withheld);
    for (let changes = 1; changes <= mostChanges; changes++) {
      const drafts: Draft[] = [];
      for (const draft of beam) {
        if (this.spent >= 1) return [];
        const next = draft.withheld.length > 0 ? this.withConflictEnded(draft) : this.withFewerSolutions(draft);
        const sound = next.filter(({ open, withheld }) => open.length + withheld.length === 0);
        if (sound.length > 0) return this.random.shuffle(sound.map(({ grid }) => grid));
        drafts.push(...next);
      }
      beam = mostPromising(this.random.shuffle(drafts), width);
    }
    return [];
  }

  /** Gives no draft if the grid has no solution. `known` holds marks that are sure to be forced. */
  private draftOf(grid: Grid, withheld: readonly Cell[], known?: Marks): Draft[] {
    this.spent += (grid.numbers.length + OVERHEAD) / WORK;
    const forced = forcedMarks(grid, known);
    return forced ? [{ grid, forced, withheld, open: cellsWhere(grid, (cell) => forced[cell] === UNDECIDED) }] : [];
  }

  /** Puts one withheld number back, and tries every change that ends the conflict which that brings. */
  private withConflictEnded({ grid, withheld: [next, ...others] }: Draft): Draft[] {
    const restore = (draft: Grid, cell: Cell): Grid => withChanges(draft, [{ cell, to: this.original.numbers[cell] }]);
    const conflicting = restore(grid, next);
    return conflictingNumbers(conflicting).flatMap((cell) => {
      let rest = withoutNumbers(conflicting, [cell]);
      if (!findSolution(rest)) return [];
      // One typo can be behind several conflicts.
      const withheld: Cell[] = [];
      for (const other of others) {
        if (findSolution(restore(rest, other))) rest = restore(rest, other);
        else withheld.push(other);
      }
      const [blanked] = this.draftOf(rest, withheld);
      return distinctNumbers(blanked, cell).flatMap((to) =>
        this.draftOf(withChanges(rest, [{ cell, to }]), withheld, blanked.forced),
      );
    });
  }

  /** Tries the changes that give an open cell a new twin. */
  private withFewerSolutions(draft: Draft): Draft[] {
    const { grid, forced, open } = draft;
    const near = this.random.shuffle([...open]).slice(0, MOST_CHANGES_TRIED);
    const changes: NumberChange[] = [];
    for (const cell of new Set([...near, ...near.flatMap((cell) => linesThrough(grid, cell))])) {
      if (changes.length >= MOST_CHANGES_TRIED) break;
      if (forced[cell] === SHADED) continue;
      const inLine = new Set(linesThrough(grid, cell).map((other) => forced[other] !== SHADED && grid.numbers[other]));
      for (const to of distinctNumbers(draft, cell)) if (inLine.has(to)) changes.push({ cell, to });
    }
    return changes.flatMap((change) => this.draftOf(withChanges(grid, [change]), []));
  }
}

/** A draft with one conflict more may be much less ambiguous, so each kind has its own places in the beam. */
function mostPromising(drafts: readonly Draft[], width: number): Draft[] {
  const fewest = Math.min(...drafts.map(({ withheld }) => withheld.length));
  const byEffect = new Map(drafts.map((draft) => [`${draft.open} ${draft.withheld}`, draft]));
  const sorted = [...byEffect.values()].sort((a, b) => a.open.length - b.open.length);
  return [fewest, fewest + 1].flatMap((count) =>
    sorted.filter(({ withheld }) => withheld.length === count).slice(0, width),
  );
}

/** Lists one number for each effect: to shade the cell, to make it the twin of an open cell, or to repeat nothing. */
function distinctNumbers({ grid, forced }: Draft, cell: Cell): number[] {
  const numbersMarked = (mark: Mark): Set<number> =>
    new Set(linesThrough(grid, cell).flatMap((other) => (forced[other] === mark ? [grid.numbers[other]] : [])));
  const [circled, open] = [numbersMarked(CIRCLED), numbersMarked(UNDECIDED)];
  const all = usualNumbers(grid).filter((number) => number !== grid.numbers[cell]);
  const shading = forced[cell] === CIRCLED ? [] : all.filter((number) => circled.has(number));
  const others = all.filter((number) => !circled.has(number));
  return [
    ...shading.slice(0, 1),
    ...others.filter((number) => open.has(number)),
    ...others.filter((number) => !open.has(number)).slice(0, 1),
  ];
}
