import assert from "node:assert/strict";
import { solve } from "../../../src/engine/solver/solve";
import { writeHitori } from "../../../src/format/write";
import { dailyPuzzle } from "../../../src/play/origin";
import { describeResult } from "../../../src/play/result";
import { example } from "../../support/boards";
import { Computer } from "../../support/fake-computer";
import { FakeWindow } from "../../support/fake-window";
import { puzzleOf } from "../../support/playing";

const PUZZLE = puzzleOf(example("first-steps"));

describe("a result", () => {
  let computer = null;
  let game = null;
  beforeEach(async () => {
    computer = new Computer();
    computer.slowestMs = 20;
    game = await new FakeWindow(computer).open("/first.hitori", PUZZLE);
    await computer.wait(3000);
  });

  const inEditMode = async (edit) => {
    await game.send({ type: "editing", editing: true });
    await game.edit(edit);
    await game.send({ type: "overlay", overlay: 0 });
    await game.undo();
  };
  const EARLIER = {
    Solve: () => game.solve(),
    "a solve": () => game.shadeSolution(),
    "hints and Revert File": () =>
      game
        .hint(1)
        .then(() => game.mark(0, 1))
        .then(game.revert),
    "Rotate, Overlay and Undo": () => inEditMode({ kind: "rotate" }),
    "a changed number, Overlay and Undo": () => inEditMode({ kind: "numbers", changes: [{ cell: 0, to: 9 }] }),
  };
  for (const [name, arrange] of Object.entries(EARLIER))
    it(`is a replay with no time, in another file and window, after ${name}`, async () => {
      await arrange();
      const challenge = await new FakeWindow(computer).play("Challenge", PUZZLE);
      assert.equal(challenge.play.replay, true);
      await challenge.shadeSolution();
      assert.match(describeResult(challenge.play.result), /^0:0\d in a replay$/);
      const { ms, replay } = (await challenge.window.solves()).at(-1);
      assert.deepEqual([ms, replay], [undefined, true]);
    });

  it("is a replay if another window shows the solution in the middle of the game", async () => {
    await (await new FakeWindow(computer).play("Copy", PUZZLE)).solve();
    await game.shadeSolution();
    assert.equal(game.play.result.unfair, "solution-shown");
  });

  it("is not fair if another window has seen the solution in the same attempt", async () => {
    await game.mark(0, 2);
    await game.save();
    const other = await new FakeWindow(computer).open("/first.hitori");
    await other.mark(1, 2);
    await game.solve();
    await other.shadeSolution();
    assert.equal(other.play.result.unfair, "solution-shown");
  });

  it("has the time of both windows when the first click in the second one wins", async () => {
    const [last, ...others] = [...solve(PUZZLE.grid)[0].entries()].filter(([, mark]) => mark === 1);
    const first = await game.window.play("a", PUZZLE);
    const second = await new FakeWindow(computer).play("a", PUZZLE);
    await second.show(true, false);
    for (const move of others) await first.mark(...move);
    await computer.wait(600_000);
    await second.mark(...last);
    assert.ok(second.play.result.ms > 595_000);
  });

  it("is none when a save merges in a solved file", async () => {
    const [solution] = solve(PUZZLE.grid);
    await game.mark(solution.indexOf(1), 1);
    computer.write("/first.hitori", writeHitori({ ...PUZZLE, marks: solution }));
    await game.save();
    assert.deepEqual([game.play.solved, game.play.result], [true, undefined]);
  });

  it("is fair, and timed to the last click, when the tab is hidden before the clicks are written", async () => {
    for (const [cell, mark] of solve(PUZZLE.grid)[0].entries())
      if (mark === 1) game.click({ kind: "marks", moves: [{ cell, mark }] });
    const { elapsedMs } = game.play;
    await computer.wait(30);
    await game.show(false);
    assert.deepEqual(game.play.result, { ms: elapsedMs, hints: 0, checks: 0, unfair: undefined });
  });

  it("of a puzzle with no title is listed by the name of its file", async () => {
    await game.edit({ kind: "header", key: "title", value: "" });
    await game.shadeSolution();
    assert.equal((await game.window.solves())[0].title, "first");
  });

  it("goes when its solve is removed, and a daily can then be played again", async () => {
    const daily = await game.window.play("Daily", dailyPuzzle("2031-03-03"));
    await game.shadeSolution();
    await daily.shadeSolution();
    for (const { id } of await game.window.solves()) await computer.finish(game.window.services.solves.remove(id));
    assert.deepEqual([game.play.solved, game.play.result, daily.marks.includes(1)], [true, undefined, false]);
    await daily.shadeSolution();
    assert.deepEqual(
      (await game.window.solves()).map(({ daily }) => daily),
      ["2031-03-03"],
    );
  });
});
