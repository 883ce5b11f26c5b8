import { type Cell, CIRCLED, type Grid, type Mark, type Marks, type Move, NO_CELL, SHADED, UNDECIDED } from "../grid";
import { DecisionQueue } from "./decision-queue";
import { NO_NOGOOD } from "./nogoods";
import { Propagator } from "./propagator";
import { CAPACITY } from "./trail";

const CONFLICTS_PER_RESTART = 100;

/**
 * This is conflict-driven clause learning (CDCL), with a variable for each cell. Each conflict is analysed to
 * its first unique implication point (first UIP), which gives a nogood to learn and a level to jump back to.
 *
 * The solver's hot functions are arrow properties. With one instance, V8 then compiles `this` and the
 * arrays behind it as constants.
 */
export class Search {
  private readonly propagator = new Propagator();
  private readonly trail = this.propagator.trail;
  private readonly queue = new DecisionQueue(this.trail.marks);
  /** A decision gives a cell the mark that it had last. This is phase saving. */
  private readonly phase = new Uint8Array(CAPACITY);
  private readonly seen = new Uint8Array(CAPACITY);
  /** A cell's entry is 1 once any conflict has been traced to that cell. */
  private readonly inConflict = new Uint8Array(CAPACITY);

  /** Finds a solution that extends the given marks. With `minimal`, the solution shades nothing needlessly. */
  readonly first = (grid: Grid, given: Marks | undefined, minimal: boolean, phases?: Marks): boolean => {
    const { propagator } = this;
    this.inConflict.fill(0, 0, grid.numbers.length);
    if (!propagator.start(grid, given, minimal)) return false;
    if (phases) this.phase.set(phases);
    else this.phase.fill(CIRCLED, 0, grid.numbers.length);
    this.queue.reset(propagator.open, propagator.openCount);
    return this.run();
  };

  /**
   * Finds a solution that has this move, keeping all that was learned. `first` must have been called without `minimal`.
   */
  assuming(move: Move): boolean {
    if (this.trail.level > 0) this.backjump(0);
    return this.run(move);
  }

  /** Makes the next search try these marks first. */
  setPhases(marks: Marks): void {
    if (this.trail.level > 0) this.backjump(0);
    this.phase.set(marks);
  }

  /**
   * Finds another solution, by learning the decisions of this one as a nogood. The caller must first have found no
   * `shadable` cell, since a minimal search misses the solutions that only shade more.
   */
  another(): boolean {
    const { trail } = this;
    if (trail.level === 0) return false;
    const decisions: Cell[] = [];
    for (let level = trail.level - 1; level >= 0; level--) decisions.push(trail.cells[trail.endOfLevel[level]]);
    this.learn(decisions);
    return this.run();
  }

  /**
   * After `first` has failed, this lists the cells of its conflicts and all that they rest on. It need not be minimal.
   */
  unsatisfiableCore(): Cell[] {
    const { propagator, trail, inConflict } = this;
    for (const cell of propagator.conflict) inConflict[cell] = 1;
    for (let index = trail.length - 1; index >= 0; index--) {
      const cell = trail.cells[index];
      if (inConflict[cell]) for (const cause of propagator.causesOf(cell)) inConflict[cause] = 1;
    }
    return [...inConflict.subarray(0, propagator.geometry.cells).keys()].filter((cell) => inConflict[cell]);
  }

  /** Finds a cell of the last solution that could be shaded as well, and is not given as circled. */
  readonly shadable = (given: Marks | undefined): Cell => {
    const { marks } = this.trail;
    const { walls, geometry } = this.propagator;
    const { cells, neighbours } = geometry;
    for (let cell = 0, slot = 0; cell < cells; cell++, slot += 4) {
      const around =
        marks[neighbours[slot]] |
        marks[neighbours[slot + 1]] |
        marks[neighbours[slot + 2]] |
        marks[neighbours[slot + 3]];
      if (((marks[cell] | around) & SHADED) === 0 && walls.gapAt(cell) === 0 && given?.[cell] !== CIRCLED) return cell;
    }
    return NO_CELL;
  };

  readonly solution = (): Mark[] => {
    const { cells } = this.propagator.geometry;
    const solution = new Array<Mark>(cells);
    for (let cell = 0; cell < cells; cell++) solution[cell] = this.trail.marks[cell] as Mark;
    return solution;
  };

  private readonly run = (assumption?: Move): boolean => {
    const { propagator, trail } = this;
    let conflicts = 0;
    let restartAt = CONFLICTS_PER_RESTART;
    for (;;) {
      if (!propagator.propagate()) {
        if (trail.level === 0) return false;
        this.learn(this.analyse());
        conflicts++;
      } else if (conflicts >= restartAt && trail.level > 0) {
        restartAt = conflicts * 1.2 + CONFLICTS_PER_RESTART;
        this.backjump(0);
      } else if (assumption && trail.level === 0 && trail.marks[assumption.cell] !== assumption.mark) {
        if (trail.marks[assumption.cell] !== UNDECIDED) return false;
        propagator.decide(assumption.cell, assumption.mark);
      } else if (!this.markNext()) return true;
    }
  };

  /** Marks the next undecided cell, and returns false if there is none. */
  private readonly markNext = (): boolean => {
    const cell = this.queue.next();
    if (cell === NO_CELL) return false;
    if (!this.propagator.minimality.circleIfFree(cell))
      this.propagator.decide(cell, this.phase[cell] === SHADED ? SHADED : CIRCLED);
    return true;
  };

  /**
   * Resolves the conflict until one cell of the present level remains. Returns that first UIP, then the earlier cells.
   */
  private readonly analyse = (): Cell[] => {
    const { propagator, trail, seen } = this;
    const nogood: Cell[] = [NO_CELL];
    let causes = propagator.conflict;
    let pivot = NO_CELL;
    let unresolved = 0;
    for (let index = trail.length; ; ) {
      for (const cell of causes) {
        this.inConflict[cell] = 1;
        if (seen[cell] || trail.levelOf[cell] === 0 || cell === pivot) continue;
        seen[cell] = 1;
        this.queue.bump(cell);
        if (trail.levelOf[cell] === trail.level) unresolved++;
        else nogood.push(cell);
      }
      do pivot = trail.cells[--index];
      while (!seen[pivot]);
      seen[pivot] = 0;
      if (--unresolved === 0) break;
      causes = propagator.causesOf(pivot);
    }
    nogood[0] = pivot;
    for (const cell of nogood) seen[cell] = 0;
    return nogood;
  };

  /** Jumps back to the second highest level of the nogood, where it forbids the mark of its first cell. */
  private readonly learn = (cells: Cell[]): void => {
    const { propagator } = this;
    const { marks, levelOf } = this.trail;
    for (let index = 2; index < cells.length; index++)
      if (levelOf[cells[index]] > levelOf[cells[1]]) [cells[1], cells[index]] = [cells[index], cells[1]];
    const mark = marks[cells[0]] as Mark;
    const nogood = cells.length > 1 ? propagator.nogoods.add(cells) : NO_NOGOOD;
    this.backjump(cells.length > 1 ? levelOf[cells[1]] : 0);
    propagator.forbid(cells[0], mark, nogood);
  };

  private readonly backjump = (level: number): void => {
    const { trail } = this;
    for (let index = trail.endOfLevel[level]; index < trail.length; index++) {
      const cell = trail.cells[index];
      this.phase[cell] = trail.marks[cell];
      this.queue.unassign(cell);
    }
    this.propagator.backtrack(level);
  };
}
