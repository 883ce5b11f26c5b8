import { noMarks } from "../../src/engine/grid";
import { obstacle, withoutMistakes } from "../../src/engine/reasoning/hints";
import { solve } from "../../src/engine/solver/solve";
import { afterMoves } from "../../src/play/auto-circle";
import { TICK_MS } from "../../src/play/clock";
import { attemptOf } from "../../src/play/game";
import { helpTaken } from "../../src/play/help";
import { historyOf, playOf, trialBases } from "../../src/play/queries";
import { Session } from "../../src/play/session";
import { solveOf } from "../../src/play/statistics";
import { RecordStore } from "../../src/storage/record-store";
import { SolveStore } from "../../src/storage/solve-store";
import { MemoryFiles } from "./memory-files";

/** What all windows share: the clock, the settings, the storage, and the puzzle's file. */
export class Computer {
  now = 0;
  today = "2031-03-03";
  requireEveryCell = false;
  autoCircle = false;
  ids = 0;
  readonly files = new MemoryFiles();
  readonly solves = new SolveStore(this.files, () => {});

  constructor(
    public file,
    readonly selfSaving = false,
  ) {}

  async open() {
    const window = new FakeWindow(this);
    window.session.dispatch({ type: "text", puzzle: window.puzzle });
    await window.session.synchronise(() => "disk");
    await window.show(true);
    return window;
  }
}

/** The game core with a document as VS Code keeps one: a text, and stacks for undo and redo. */
class FakeWindow {
  puzzle = null;
  past = [];
  future = [];
  session = null;

  constructor(readonly computer: Computer) {
    const records = new RecordStore(computer.files);
    this.puzzle = computer.file;
    this.session = new Session({
      circumstances: () => ({ ...computer, time: computer.now, newId: () => `attempt ${++computer.ids}` }),
      updateRecord: (change) => records.update("file", this.puzzle, change),
      addSolve: (attempt, puzzle) => computer.solves.add(solveOf(attempt, puzzle, 1), attempt),
      onChange: () => {},
      onFailure: (error) => {
        throw error;
      },
    });
  }

  get marks() {
    return this.puzzle.marks;
  }

  get play() {
    return playOf(this.session.state);
  }

  get help() {
    return helpTaken(attemptOf(this.session.state));
  }

  async send(event) {
    this.session.dispatch(event);
    await new Promise(setImmediate);
    if (this.computer.selfSaving && event.type === "text") this.save();
  }

  async show(visible, focused = visible) {
    if (visible) await this.session.synchronise(() => (this.puzzle === this.computer.file ? "disk" : undefined));
    await this.send({ type: "view", visible, focused });
  }

  async wait(ms) {
    for (let left = ms; left > 0; left -= TICK_MS) {
      this.computer.now += Math.min(left, TICK_MS);
      await this.send({ type: "tick" });
    }
  }

  edit(cause, changes, automatic = undefined) {
    const puzzle = { ...this.puzzle, ...changes };
    if (JSON.stringify(puzzle) !== JSON.stringify(this.puzzle))
      [this.past, this.future] = [[...this.past, this.puzzle], []];
    this.puzzle = puzzle;
    return this.send({ type: "text", puzzle, cause, automatic });
  }

  mark(cell, mark) {
    const before = { marks: this.marks, automatic: this.play.automatic };
    const { marks, automatic } = afterMoves(this.puzzle.grid, before, [{ cell, mark }], this.computer.autoCircle);
    return this.edit("move", { marks }, automatic);
  }

  async shadeSolution() {
    for (const [cell, mark] of solve(this.puzzle.grid)[0].entries()) if (mark === 1) await this.mark(cell, 1);
  }

  undo = () => this.travel("undo", this.past, this.future);
  redo = () => this.travel("redo", this.future, this.past);
  restart = () => this.edit("restart", { marks: noMarks(this.puzzle.grid) });
  solve = () => this.edit("solve", { marks: solve(this.puzzle.grid)[0] });
  startTrial = () => this.send({ type: "startTrial" });
  keep = () => this.send({ type: "keepTrial" });
  hint = (cell) => this.send({ type: "help", help: { help: "hint", cells: [cell] } });
  check = () => this.send({ type: "help", help: { help: "check", cells: [] } });

  async drop() {
    const marks = trialBases(this.session.state).at(-1);
    if (marks) await this.edit("drop", { marks });
  }

  rewind() {
    const marks = historyOf(this.session.state).marksBefore(obstacle(this.puzzle).cells) ?? this.marks;
    return this.edit("rewind", { marks: withoutMistakes({ ...this.puzzle, marks }) });
  }

  save() {
    this.computer.file = this.puzzle;
  }

  /** Don't Save, Revert File, or a change on disk. */
  async takeFile() {
    [this.puzzle, this.past, this.future] = [this.computer.file, [], []];
    this.session.dispatch({ type: "text", puzzle: this.puzzle });
    await this.session.synchronise(() => "disk");
  }

  private async travel(cause, from, to) {
    if (from.length === 0) return;
    to.push(this.puzzle);
    this.puzzle = from.pop();
    await this.send({ type: "text", puzzle: this.puzzle, cause });
  }
}
