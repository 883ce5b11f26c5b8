import { geometryOf, neighboursOf } from "../../src/engine/geometry";
import { CIRCLED, noMarks, SHADED, UNDECIDED, withMoves } from "../../src/engine/grid";
import { ShadingSteps } from "../../src/engine/reasoning/shading-steps";
import { newAttempt, withEntry } from "../../src/play/attempt";
import { solveOf } from "../../src/play/statistics";

/** A player who follows the easiest steps at a steady pace, and does what a test tells them in between. */
export class ScriptedSolve {
  constructor({ grid, solution }, { circles = false, pace = 2000, id = "scripted" } = {}) {
    Object.assign(this, { grid, solution, circles, pace, marks: noMarks(grid) });
    this.attempt = newAttempt(this, id, "2026-03-02");
  }

  wait(ms) {
    this.attempt = { ...this.attempt, elapsedMs: this.attempt.elapsedMs + ms };
    return this;
  }

  log(entry) {
    this.attempt = withEntry(this.attempt, entry);
    this.marks = withMoves(this.marks, entry.moves ?? []);
    return this;
  }

  mark = (cell, mark, ms = this.pace) => this.wait(ms).log({ kind: "change", cause: "move", moves: [{ cell, mark }] });

  get easiest() {
    const marks = this.marks.map((mark, cell) => (mark === this.solution[cell] ? mark : UNDECIDED));
    return new ShadingSteps({ grid: this.grid, marks }, this.solution).next();
  }

  /** One who circles does so before each shading, and all around it after. */
  step({ moves } = this.easiest) {
    for (const { cell, mark } of moves) {
      if (this.marks[cell] === mark || (mark === CIRCLED && !this.circles)) continue;
      this.mark(cell, mark);
      if (mark !== SHADED || !this.circles) continue;
      for (const other of neighboursOf(geometryOf(this.grid), cell))
        if (this.marks[other] === UNDECIDED) this.mark(other, CIRCLED, this.pace / 2);
    }
    return this;
  }

  /** Plays until the easiest step is one that the test wants, or none is left. */
  until(wanted = () => false) {
    for (let step = this.easiest; step && !wanted(step); step = this.easiest) this.step(step);
    return this;
  }

  steps(count) {
    let left = count;
    return this.until(() => left-- === 0);
  }

  hint() {
    const { moves, technique } = this.easiest;
    this.wait(this.pace).log({ kind: "help", help: "hint", cells: moves.map(({ cell }) => cell), technique });
    return this.wait(this.pace).log({ kind: "change", cause: "hint", moves });
  }

  /** The attempt, solved, and its summary as it is stored. */
  finish(tier, time = 0) {
    const { attempt } = this.until().log({ kind: "solved", day: "2026-03-02", time });
    return { attempt, tier, solve: solveOf(attempt, this, tier) };
  }
}
