import assert from "node:assert/strict";
import { noMarks, withMoves } from "../../../src/engine/grid";
import { solve } from "../../../src/engine/solver/solve";
import { dailyPuzzle } from "../../../src/play/origin";
import { describeResult } from "../../../src/play/result";
import { summarise } from "../../../src/play/statistics";
import { example } from "../../support/boards";
import { Computer } from "../../support/fake-computer";
import { FakeWindow } from "../../support/fake-window";
import { puzzleOf } from "../../support/playing";

const PUZZLE = puzzleOf(example("first-steps"));
const [SOLUTION] = solve(PUZZLE.grid);
const EMPTY = noMarks(PUZZLE.grid);
const SHADED = [...SOLUTION.keys()].filter((cell) => SOLUTION[cell] === 1);
const STAYING = [...SOLUTION.keys()].filter((cell) => SOLUTION[cell] === 2);
const shading = (...cells) =>
  withMoves(
    EMPTY,
    cells.map((cell) => ({ cell, mark: 1 })),
  );

describe("the game", () => {
  let computer = null;
  let game = null;
  const open = async (puzzle) => {
    computer = new Computer();
    game = await new FakeWindow(computer).open("/a.hitori", puzzle);
  };
  const solves = () => game.window.solves();
  const configure = (settings) => {
    Object.assign(computer.settings, settings);
    game.window.code.fire("DidChangeConfiguration", { affectsConfiguration: () => true });
    return computer.settle();
  };
  beforeEach(() => open(PUZZLE));

  describe("rewinds to just before the first mistake", () => {
    const DETOURS = {
      "with no detour": async () => {},
      "after Restart and undo": () => game.restart().then(game.undo),
      "after Solve and undo": () => game.solve().then(game.undo),
      "after the mistake is cleared and that is undone": () => game.mark(STAYING[0], 0).then(game.undo),
      "after the mistake is cleared in a trial that is dropped": async () => {
        await game.startTrial();
        await game.mark(STAYING[0], 0);
        await game.drop();
      },
      "after a reload": async () => {
        await game.save();
        game.window.kill();
        game = await new FakeWindow(computer).open("/a.hitori");
      },
    };
    for (const [name, detour] of Object.entries(DETOURS))
      it(name, async () => {
        for (const cell of [...SHADED.slice(0, 3), STAYING[0]]) await game.mark(cell, 1);
        for (const cell of STAYING.slice(1, 11)) await game.mark(cell, 2);
        await detour();
        await game.rewind();
        assert.deepEqual(game.marks, shading(...SHADED.slice(0, 3)));
      });

    it("with the click that only passed through shading", async () => {
      for (const mark of [1, 2]) await game.mark(SHADED[0], mark);
      await game.rewind();
      assert.deepEqual(game.marks, EMPTY);
    });
  });

  describe("auto-circle", () => {
    beforeEach(() => configure({ autoCircle: true }));

    it("takes its circles back with the shaded cell", async () => {
      await game.mark(7, 1);
      assert.equal(game.marks.filter((mark) => mark === 2).length, 4);
      await game.mark(7, 2);
      assert.deepEqual(game.marks, EMPTY.with(7, 2));
    });

    it("leaves the player's own circles, and those that another shaded cell needs", async () => {
      await game.mark(1, 2);
      await game.mark(9, 1);
      const before = game.marks;
      await game.mark(7, 1);
      await game.mark(7, 0);
      assert.deepEqual(game.marks, before);
    });
  });

  describe("a trial", () => {
    it("brings back no mark that was undone", async () => {
      await game.mark(0, 1);
      await game.startTrial();
      await game.undo();
      await game.drop();
      assert.deepEqual([game.marks, game.play.trials], [EMPTY, []]);
    });

    it("brings back no mark that Check rewound, and outlives a rewind within it", async () => {
      await game.mark(STAYING[0], 1);
      await game.startTrial();
      await game.rewind();
      await game.drop();
      assert.deepEqual(game.marks, EMPTY);
      await game.startTrial();
      await game.mark(STAYING[0], 1);
      await game.rewind();
      assert.equal(game.play.trials.length, 1);
    });

    it("does not outlive Don't Save", async () => {
      await game.mark(0, 1);
      await game.save();
      await game.mark(2, 1);
      await game.startTrial();
      await game.revert();
      assert.deepEqual(game.play.trials, []);
    });

    it("is open again when the winning move is undone", async () => {
      await game.startTrial();
      await game.shadeSolution();
      assert.deepEqual(game.play.trials, []);
      await game.undo();
      await game.drop();
      assert.deepEqual(game.marks, EMPTY);
    });
  });

  describe("a solve", () => {
    it("is counted once, with its time and help, whatever is done to the board afterwards", async () => {
      await computer.wait(3000);
      for (const cell of [4, 4, 4, 9]) await game.hint(cell);
      await game.mark(SHADED[0], 1);
      await game.check();
      await game.check();
      await game.shadeSolution();
      assert.equal(game.play.celebrating, true);
      await game.mark(STAYING[0], 1);
      await computer.wait(5000);
      await game.hint(1);
      await game.mark(STAYING[0], 0);
      assert.deepEqual(
        [game.play.result, game.play.celebrating],
        [{ ms: 3000, hints: 2, checks: 1, unfair: undefined }, false],
      );
      assert.deepEqual(
        (await solves()).map(({ ms, hints, checks }) => [ms, hints, checks]),
        [[3000, 2, 1]],
      );
    });

    const UNFAIR = {
      "head-start": () => open({ ...PUZZLE, marks: shading(...SHADED.slice(1)) }),
      untimed: () => game.show(false).then(() => game.type((text) => text.replace(/ (\d) /, "($1)"))),
      "helped-before": async () => {
        await game.hint(3);
        game = await game.window.open("/b.hitori", PUZZLE);
      },
      "solution-shown": () => game.solve().then(game.restart),
    };
    for (const [unfair, arrange] of Object.entries(UNFAIR))
      it(`counts without a time if it is unfair: ${unfair}`, async () => {
        await arrange();
        await game.shadeSolution();
        assert.equal(game.play.result.unfair, unfair);
        assert.deepEqual(
          (await solves()).map(({ ms }) => ms),
          [undefined],
        );
      });

    it("is a replay, and says so, when the puzzle was solved before", async () => {
      await game.shadeSolution();
      await game.restart();
      await game.shadeSolution();
      assert.deepEqual(
        [game.play.result.unfair, describeResult(game.play.result)],
        ["solved-before", "0:00 in a replay"],
      );
    });

    it("is none after the solution was overlaid, and none for a setter's Done", async () => {
      await game.send({ type: "overlay", overlay: 0 });
      await game.shadeSolution();
      assert.deepEqual([game.play.solved, game.play.result, await solves()], [true, undefined, []]);
      await open(PUZZLE);
      await game.send({ type: "editing", editing: true });
      await game.shadeSolution();
      await game.send({ type: "editing", editing: false });
      assert.deepEqual([game.play.celebrating, game.play.result, await solves()], [false, undefined, []]);
    });

    it("waits for every cell if that is required, and comes when it no longer is", async () => {
      await configure({ requireEveryCell: true });
      await game.shadeSolution();
      assert.equal(game.play.solved, false);
      await configure({ requireEveryCell: false });
      await computer.wait(1000);
      assert.equal((await solves()).length, 1);
    });

    it("is there again when Restart is undone", async () => {
      await computer.wait(4000);
      await game.shadeSolution();
      await game.restart();
      await computer.wait(2000);
      assert.deepEqual([game.play.elapsedMs, game.play.result], [2000, undefined]);
      await game.undo();
      assert.equal(game.play.result.ms, 4000);
    });

    for (const [finished, streak] of [
      ["2031-03-03", 1],
      ["2031-03-04", 1],
      ["2031-03-05", 0],
    ])
      it(`of a daily begun on 3 March and finished on ${finished} makes a streak of ${streak}`, async () => {
        await open(dailyPuzzle("2031-03-03"));
        computer.epoch = new Date(`${finished}T12:00`).getTime();
        await game.shadeSolution();
        assert.equal(summarise(await solves(), "2031-03-04").streak, streak);
      });
  });

  describe("the clock", () => {
    it("goes on, with its hints, after Don't Save", async () => {
      await computer.wait(9000);
      await game.hint(3);
      await game.mark(0, 1);
      await game.revert();
      assert.deepEqual([game.play.elapsedMs, game.help.hints], [9000, 1]);
    });

    it("starts anew when a solved file is not saved", async () => {
      await computer.wait(9000);
      await game.shadeSolution();
      await game.revert();
      assert.deepEqual([game.play.elapsedMs, game.play.running, game.play.replay], [0, true, true]);
    });

    for (const editing of [true, false])
      it(`is there again when many edits of the numbers in ${editing ? "Edit mode" : "the text"} are undone`, async () => {
        await computer.wait(9000);
        await game.hint(3);
        await game.send({ type: "editing", editing });
        for (let number = 10; number < 20; number++) {
          await (editing ? game.setNumber(0, number) : game.type((text) => text.replace(/^ \d+/m, ` ${number}`)));
          await computer.wait(500);
        }
        while (game.document.past.length > 0) await game.undo();
        assert.deepEqual([game.play.elapsedMs, game.help.hints], [9000, 1]);
      });

    it("does not count a sleep", async () => {
      await computer.wait(2000);
      computer.now += 8 * 3600_000;
      await computer.wait(1000);
      assert.equal(game.play.elapsedMs, 2000 + 5000 + 1000);
    });

    it("stops a minute after the window lost the focus, and while the grid is hidden", async () => {
      await game.show(true, false);
      await computer.wait(200_000);
      await game.show(false, true);
      await computer.wait(10_000);
      assert.equal(game.play.elapsedMs, 60_000);
    });

    it("gives no free time in Edit mode, and does not time a setter", async () => {
      await computer.wait(1000);
      await game.send({ type: "editing", editing: true });
      await computer.wait(1000);
      await game.setNumber(0, 9);
      await computer.wait(1000);
      assert.equal(game.play.elapsedMs, 0);
      await game.undo();
      assert.equal(game.play.elapsedMs, 2000);
    });

    it("stands still during a pause, which outlasts a reload and ends with a move", async () => {
      await computer.wait(1000);
      await game.send({ type: "pause", paused: true });
      await computer.wait(9000);
      assert.deepEqual([game.play.paused, game.play.running, game.play.elapsedMs], [true, false, 1000]);
      game.window.kill();
      game = await new FakeWindow(computer).open("/a.hitori");
      assert.deepEqual([game.play.paused, game.play.running, game.play.elapsedMs], [true, false, 1000]);
      await game.mark(0, 1);
      assert.deepEqual([game.play.paused, game.play.running], [false, true]);
    });

    it("says why it stands after Solve and undo", async () => {
      await game.solve().then(game.undo);
      assert.deepEqual([game.play.running, game.play.frozen], [false, "solution-shown"]);
    });
  });
});
