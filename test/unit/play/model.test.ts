import assert from "node:assert/strict";
import { parseDiagram } from "../../../src/engine/diagram";
import { Random } from "../../../src/engine/random";
import { solve } from "../../../src/engine/solver/solve";
import { Computer } from "../../support/fake-computer";
import { FakeWindow } from "../../support/fake-window";
import { puzzleOf } from "../../support/playing";

const { FUZZ_SEED = 1, FUZZ_FACTOR = 1 } = process.env;
const PUZZLE = parseDiagram("3 2 3 / 3 1 2 / 2 2 3");
const SOLUTIONS = solve(PUZZLE.grid);
const [SOLUTION] = SOLUTIONS;
const EMPTY = PUZZLE.marks;

const same = (a, b) => a.join() === b.join();
const isSolved = (marks) => marks.every((mark, cell) => (mark === 1) === (SOLUTION[cell] === 1));
const isWrong = (marks, cell) => marks[cell] !== 0 && marks[cell] !== SOLUTION[cell];

/**
 * What a player expects, kept with whole positions on plain stacks and none of the core's code. Each step of
 * `line` has the marks, and `story`, the positions that led to them with dropped trials left out.
 */
class Expectation {
  line = [{ marks: EMPTY, story: [EMPTY], closes: [] }];
  undone = [];
  /** `line` as it was after each change. */
  visited = [];
  trials = [];
  ms = 0;
  hints = new Set();
  shown = false;
  finished = false;

  constructor(readonly spoiled = false) {}

  get top() {
    return this.line.at(-1);
  }

  get open() {
    const closed = this.line.flatMap(({ closes }) => closes);
    return this.trials.filter((trial) => !closed.includes(trial));
  }

  baseOf = (trial) => this.line[Math.min(trial.depth, this.line.length - 1)];

  change(marks, closes = [], story = [...this.top.story, marks]) {
    if (same(marks, this.top.marks)) return this.keep(closes);
    for (const trial of this.trials) trial.depth = Math.min(trial.depth, this.line.length - 1);
    this.line.push({ marks, story, closes });
    this.visited.push([...this.line]);
    this.undone = [];
  }

  keep(trials) {
    this.trials = this.trials.filter((trial) => !trials.includes(trial));
  }
}

class Player {
  expected = new Expectation();
  counted = [];
  /** How far undo and redo reach in this window. */
  reach = { undo: 0, redo: 0 };

  constructor(
    readonly random,
    readonly computer,
    public game,
    public other,
  ) {}

  async change(act, marks, closes, story) {
    if (!same(marks, this.expected.top.marks)) this.reach = { undo: this.reach.undo + 1, redo: 0 };
    await act();
    this.expected.change(marks, closes, story);
    if (!isSolved(marks) || this.expected.finished) return;
    this.expected.finished = true;
    if (!this.expected.shown)
      this.counted.push([this.expected.spoiled ? undefined : this.expected.ms, this.expected.hints.size]);
  }

  get savedMarks() {
    const { stored, document } = this.game.game;
    return puzzleOf(this.computer.read(`${stored ? "/storage/games" : ""}${document.uri.path}`)).marks;
  }

  async anew() {
    await this.game.save();
    const { shown, spoiled, finished, hints } = this.expected;
    this.expected = new Expectation(shown || spoiled || finished || hints.size > 0);
    this.reach = { undo: 0, redo: 0 };
  }

  move() {
    const cell = this.random.below(9);
    const mark = this.random.below(3) === 0 ? this.random.below(3) : SOLUTION[cell];
    return this.change(() => this.game.mark(cell, mark), this.expected.top.marks.with(cell, mark));
  }

  async travel(way, back, from, to) {
    if (this.reach[way] === 0) return;
    this.reach = { [way]: this.reach[way] - 1, [back]: this.reach[back] + 1 };
    to.push(from.pop());
    await this.game[way]();
  }

  undo = () => this.travel("undo", "redo", this.expected.line, this.expected.undone);
  redo = () => this.travel("redo", "undo", this.expected.undone, this.expected.line);

  async restart() {
    const { finished, shown, spoiled, open } = this.expected;
    if (!finished && !shown && !spoiled) return this.change(this.game.restart, EMPTY, open);
    await this.game.restart();
    await this.anew();
  }

  solve() {
    this.expected.shown ||= !this.expected.finished;
    return this.change(this.game.solve, SOLUTION);
  }

  async startTrial() {
    if (!isSolved(this.expected.top.marks)) this.expected.trials.push({ depth: this.expected.line.length - 1 });
    await this.game.startTrial();
  }

  async keep() {
    if (!isSolved(this.expected.top.marks)) this.expected.keep(this.expected.open.slice(-1));
    await this.game.keep();
  }

  async drop() {
    const trial = this.expected.open.at(-1);
    if (!trial || isSolved(this.expected.top.marks)) return this.game.drop();
    const { marks, story } = this.expected.baseOf(trial);
    await this.change(() => this.game.drop(), marks, [trial], story);
  }

  async rewind() {
    const { marks, story } = this.expected.top;
    const wrong = [...marks.keys()].filter((cell) => isWrong(marks, cell));
    if (wrong.length === 0) return;
    let index = Math.min(...wrong.map((cell) => story.findLastIndex((earlier) => earlier[cell] !== marks[cell])));
    while (index > 0 && wrong.some((cell) => story[index][cell] !== story[index - 1][cell])) index--;
    const sound = story[index].map((mark, cell) => (isWrong(story[index], cell) ? 0 : mark));
    if (isSolved(sound) && !this.expected.finished) this.expected.shown = true;
    const predates = (base) => base.some((mark, cell) => mark !== 0 && mark === marks[cell] && mark !== sound[cell]);
    const ended = this.expected.open.filter((trial) => predates(this.expected.baseOf(trial).marks));
    await this.change(() => this.game.rewind(), sound, ended);
  }

  async hint() {
    const cell = this.random.below(9);
    if (!this.expected.finished) this.expected.hints.add(cell);
    await this.game.hint(cell);
  }

  async wait() {
    const ms = 1 + this.random.below(5000);
    if (!this.expected.finished) this.expected.ms += ms;
    await this.computer.wait(ms);
  }

  save() {
    return this.game.save();
  }

  async dontSave() {
    const { expected, savedMarks: marks } = this;
    if (same(marks, expected.top.marks)) return;
    await this.game.revert();
    const line = expected.visited.findLast((earlier) => same(earlier.at(-1).marks, marks));
    if (same(marks, EMPTY) && (expected.finished || expected.shown || expected.spoiled)) return this.anew();
    Object.assign(expected, { line: [...(line ?? expected.line.slice(0, 1))], undone: [], trials: [] });
    this.reach = { undo: 0, redo: 0 };
  }

  /** With no warning, as in a crash. */
  async reload() {
    await this.game.save();
    await this.game.send({ type: "tick" });
    this.game.window.kill();
    this.game = await new FakeWindow(this.computer).open(this.game.document.uri);
    this.reach = { undo: 0, redo: 0 };
  }

  async switchWindow() {
    await this.game.save();
    await this.game.show(false);
    [this.game, this.other] = [this.other, this.game];
    // VS Code reloads a file of the workspace. A stored game has to catch up by itself.
    if (!this.game.game.stored) await this.game.revert();
    await this.game.show(true);
    this.reach = { undo: 0, redo: 0 };
  }

  async compare() {
    const { expected, game } = this;
    const { marks } = expected.top;
    assert.deepEqual(
      {
        marks: game.marks,
        solved: game.play.solved,
        ms: game.play.elapsedMs,
        hints: game.help.hints,
        trials: game.play.trials,
      },
      {
        marks,
        solved: isSolved(marks),
        ms: expected.ms,
        hints: expected.hints.size,
        trials: isSolved(marks) ? [] : expected.open.map((trial) => expected.baseOf(trial).marks.join("")),
      },
    );
  }
}

const MIX = {
  move: 30,
  undo: 12,
  redo: 6,
  restart: 2,
  solve: 1,
  startTrial: 5,
  keep: 2,
  drop: 4,
  rewind: 4,
  hint: 3,
  wait: 6,
  save: 2,
  dontSave: 3,
  reload: 2,
  switchWindow: 3,
};
const DECK = Object.entries(MIX).flatMap(([action, share]) => Array(share).fill(action));

describe("the game, against a model of what a player expects", () => {
  it("agrees after every action, and counts exactly the solves that were earned", async () => {
    assert.equal(SOLUTIONS.length, 1);
    let solves = 0;
    for (let run = 0; run < 20 * FUZZ_FACTOR; run++) {
      const random = new Random(`${FUZZ_SEED} ${run}`);
      const computer = new Computer();
      const window = new FakeWindow(computer);
      const other = await (run % 2 === 0 ? window.play("a", PUZZLE) : window.open("/a.hitori", PUZZLE));
      await other.show(false);
      const player = new Player(random, computer, await new FakeWindow(computer).open(other.document.uri), other);
      const done = [];
      while (done.length < 80) {
        done.push(random.pick(DECK));
        await player[done.at(-1)]();
        await player.compare().catch((error) => assert.fail(`Run ${run}, after ${done}: ${error.message}`));
      }
      const stored = (await player.game.window.solves()).map(({ ms, hints }) => [ms, hints]);
      assert.deepEqual(stored.sort(), player.counted.sort(), `Run ${run}: ${done}`);
      solves += stored.length;
    }
    assert.ok(solves > 5);
  });
});
