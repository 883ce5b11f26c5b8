import { type Cell, CIRCLED, type Grid, type Mark, type Marks, type Move, NO_CELL, SHADED, UNDECIDED } from "../grid";
import { Agenda } from "./agenda";
import { Assignment, CAPACITY } from "./assignment";
import { NO_NOGOOD } from "./nogoods";

const CONFLICTS_PER_RESTART = 100;

/** Conflict-driven search: each dead end teaches a nogood, and the search jumps back to its cause. */
export class Search {
  private readonly board = new Assignment();
  private readonly agenda = new Agenda(this.board.marks);
  /** The mark that each cell gets when it is decided: the one it had last. */
  private readonly preferred = new Uint8Array(CAPACITY);
  private readonly seen = new Uint8Array(CAPACITY);
  /** Which cells any dead end was traced to. */
  private readonly suspected = new Uint8Array(CAPACITY);

  /** Finds a solution that extends the given marks. See `Assignment` for `minimalShading`. */
  first(grid: Grid, given: Marks | undefined, minimalShading: boolean, leaning?: Marks): boolean {
    const { board } = this;
    board.start(grid, given, minimalShading);
    this.suspected.fill(0, 0, board.geometry.cells);
    if (!board.propagate()) return false;
    if (leaning) this.preferred.set(leaning);
    else this.preferred.fill(CIRCLED, 0, board.geometry.cells);
    this.agenda.start(board.geometry.cells);
    return this.run();
  }

  /** Finds a solution that has this move, keeping all that was learned. Needs a search without `minimalShading`. */
  including(move: Move): boolean {
    if (this.board.level > 0) this.backtrack(0);
    return this.run(move);
  }

  /** Has the next search lean towards these marks. */
  prefer(marks: Marks): void {
    if (this.board.level > 0) this.backtrack(0);
    this.preferred.set(marks);
  }

  /** Finds a solution other than the one just found, given that no cell of it is `shadable`. */
  another(): boolean {
    const { board } = this;
    if (board.level === 0) return false;
    const decisions: Cell[] = [];
    for (let level = board.level - 1; level >= 0; level--) decisions.push(board.trail[board.endOfLevel(level)]);
    this.learn(decisions);
    return this.run();
  }

  /** After `first` has failed: the cells that its dead ends were traced to, and all that their marks rest on. */
  blamed(): Cell[] {
    const { board, suspected } = this;
    for (const cell of board.clash) suspected[cell] = 1;
    for (let index = board.length - 1; index >= 0; index--) {
      if (suspected[board.trail[index]]) for (const cause of board.causesOf(board.trail[index])) suspected[cause] = 1;
    }
    return [...suspected.subarray(0, board.geometry.cells).keys()].filter((cell) => suspected[cell]);
  }

  shadable(): Cell {
    return this.board.shadable();
  }

  solution(): Mark[] {
    const { marks, geometry } = this.board;
    const solution = new Array<Mark>(geometry.cells);
    for (let cell = 0; cell < geometry.cells; cell++) solution[cell] = marks[cell] as Mark;
    return solution;
  }

  private run(assumed?: Move): boolean {
    const { board, agenda } = this;
    let conflicts = 0;
    let restartAt = CONFLICTS_PER_RESTART;
    for (;;) {
      if (!board.propagate()) {
        if (board.level === 0) return false;
        this.learn(this.analyse());
        conflicts++;
      } else if (conflicts >= restartAt && board.level > 0) {
        restartAt = conflicts * 1.2 + CONFLICTS_PER_RESTART;
        this.backtrack(0);
      } else if (assumed && board.level === 0 && board.marks[assumed.cell] !== assumed.mark) {
        if (board.marks[assumed.cell] !== UNDECIDED) return false;
        board.decide(assumed.cell, assumed.mark);
      } else {
        const cell = agenda.next();
        if (cell === NO_CELL) return true;
        if (!board.spare(cell)) board.decide(cell, this.preferred[cell] === SHADED ? SHADED : CIRCLED);
      }
    }
  }

  /**
   * Traces the clash back until one cell of the present level remains. Returns that cell, then the
   * earlier cells that share the blame, the latest of them first.
   */
  private analyse(): Cell[] {
    const { board, seen } = this;
    const { levelOf, trail } = board;
    const blamed: Cell[] = [NO_CELL];
    let causes = board.clash;
    let traced = NO_CELL;
    let open = 0;
    for (let index = board.length; ; ) {
      for (const cell of causes) {
        this.suspected[cell] = 1;
        if (seen[cell] || levelOf[cell] === 0 || cell === traced) continue;
        seen[cell] = 1;
        this.agenda.promote(cell);
        if (levelOf[cell] === board.level) open++;
        else blamed.push(cell);
      }
      do traced = trail[--index];
      while (!seen[traced]);
      seen[traced] = 0;
      if (--open === 0) break;
      causes = board.causesOf(traced);
    }
    blamed[0] = traced;
    for (let index = 1; index < blamed.length; index++) {
      const cell = blamed[index];
      seen[cell] = 0;
      if (levelOf[cell] > levelOf[blamed[1]]) {
        blamed[index] = blamed[1];
        blamed[1] = cell;
      }
    }
    return blamed;
  }

  private learn(cells: readonly Cell[]): void {
    const { board } = this;
    const mark = board.marks[cells[0]] as Mark;
    const nogood = cells.length > 1 ? board.nogoods.add(cells) : NO_NOGOOD;
    this.backtrack(cells.length > 1 ? board.levelOf[cells[1]] : 0);
    board.forbid(cells[0], mark, nogood);
  }

  private backtrack(level: number): void {
    const { board } = this;
    for (let index = board.endOfLevel(level); index < board.length; index++) {
      const cell = board.trail[index];
      this.preferred[cell] = board.marks[cell];
      this.agenda.reopen(cell);
    }
    board.backtrack(level);
  }
}
