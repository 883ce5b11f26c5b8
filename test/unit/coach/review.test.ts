import assert from "node:assert/strict";
import fc from "fast-check";
import { FAMILY_LESSONS } from "../../../src/coach/course-text";
import { review } from "../../../src/coach/review";
import { marksAfter } from "../../../src/coach/timeline";
import { parseDiagram } from "../../../src/engine/diagram";
import { CIRCLED, SHADED, UNDECIDED } from "../../../src/engine/grid";
import { ShadingSteps } from "../../../src/engine/reasoning/shading-steps";
import { solve } from "../../../src/engine/solver/solve";
import { familyOf, upToTier } from "../../../src/engine/techniques/ladder";
import { Twins } from "../../../src/engine/twins";
import { forAll, made } from "../../support/boards";
import { verifyArgument } from "../../support/replayer";
import { ScriptedSolve } from "../../support/scripted-solve";

const { grid } = parseDiagram(FAMILY_LESSONS.walls.puzzle);
const puzzle = { grid, solution: solve(grid)[0] };
const TIER = 3;
const isWalls = ({ technique }) => familyOf(technique).id === "walls";
const ofKind = ({ moments }, kind) => moments.filter((moment) => moment.kind === kind);
const total = ({ families }, column) => Object.values(families).reduce((sum, counts) => sum + counts[column], 0);
const openCells = ({ marks, solution }, mark) =>
  [...marks.keys()].filter((cell) => marks[cell] === UNDECIDED && solution[cell] === mark);

for (const circles of [false, true]) {
  describe(`the review of a player who ${circles ? "circles everything" : "never circles"}`, () => {
    const player = () => new ScriptedSolve(puzzle, { circles });

    it("finds only the hardest step in a steady solve, and replays to the solution", () => {
      const script = player();
      const seen = review(script.finish(TIER));
      assert.deepEqual(seen.totals, { stalls: 0, mistakes: 0, leaps: 0 });
      assert.deepEqual(
        seen.moments.map(({ kind, family }) => [kind, family]),
        [["hardest", "walls"]],
      );
      assert.deepEqual(marksAfter(seen.start, seen.turns, seen.turns.length), script.marks);
      assert.equal(seen.turns.at(-1).shaded, seen.shadings.all);
    });

    it("shows a stall on its position, with the easiest move that was open", () => {
      const script = player().until(isWalls);
      const { marks, attempt } = script;
      const seen = review(script.wait(45_000).finish(TIER));
      const [stall, ...others] = ofKind(seen, "stall");
      assert.deepEqual(
        [stall.heading, stall.family, stall.at, others],
        ["Stalled for 0:47", "walls", attempt.elapsedMs, []],
      );
      assert.deepEqual(stall.illustration.marks, marks);
      assert.deepEqual([seen.families.walls[1], total(seen, 1)], [1, 1]);
    });

    it("tells how long a mistake stood, what followed from it, and why it was wrong", () => {
      const script = player().steps(2);
      const twins = Twins.of(grid);
      const twinOf = (cell) => twins.of(cell).find((twin) => openCells(script, CIRCLED).includes(twin));
      const cell = openCells(script, SHADED).find((open) => twinOf(open) !== undefined);
      const twin = twinOf(cell);
      script.mark(cell, CIRCLED).mark(twin, SHADED).mark(twin, UNDECIDED, 3000).mark(cell, UNDECIDED, 3000);
      const seen = review(script.finish(TIER));
      const [mistake, ...others] = ofKind(seen, "mistake");
      assert.deepEqual(
        [mistake.heading, mistake.summary.split(". ")[0], others],
        [`A wrongly circled ${grid.numbers[cell]}`, "It stood for 0:08, and led to 1 more wrong mark", []],
      );
      const { marks, frames } = mistake.illustration;
      assert.deepEqual(verifyArgument(grid, marks, frames), [{ cell, mark: SHADED }]);
    });

    it("takes neither a misclick nor a dropped trial for a mistake, but does a trial that is kept", () => {
      const mistakes = (play) => {
        const script = player().steps(2);
        play(script, openCells(script, CIRCLED)[0], [script.attempt.entries.length]);
        return review(script.finish(TIER)).totals.mistakes;
      };
      const tried = (script, cell) => script.log({ kind: "trial" }).mark(cell, SHADED).wait(5000);
      const drop = (cell, closes) => ({ kind: "change", cause: "drop", closes, moves: [{ cell, mark: UNDECIDED }] });
      assert.equal(
        mistakes((script, cell) => script.mark(cell, SHADED).mark(cell, CIRCLED, 300)),
        0,
      );
      assert.equal(
        mistakes((script, cell, closes) => tried(script, cell).log(drop(cell, closes))),
        0,
      );
      assert.equal(
        mistakes((script, cell, closes) => tried(script, cell).log({ kind: "keep", closes }).mark(cell, UNDECIDED)),
        1,
      );
    });

    it("calls a shading a leap exactly if no technique up to the tier gave it", () => {
      const before = player().steps(1);
      const shaded = before.marks.map((mark) => (mark === SHADED ? mark : UNDECIDED));
      const given = new ShadingSteps({ grid, marks: shaded })
        .all(upToTier(TIER))
        .flatMap(({ moves }) => moves.map(({ cell }) => cell));
      const cells = openCells(before, SHADED);
      const leaps = cells.filter((cell) => {
        const [leap] = ofKind(review(player().steps(1).mark(cell, SHADED).finish(TIER)), "leap");
        return leap?.turn === before.attempt.entries.length;
      });
      assert.deepEqual(
        leaps,
        cells.filter((cell) => !given.includes(cell)),
      );
      assert.ok(leaps.length > 0 && leaps.length < cells.length);
    });

    it("gives a hinted step to the hint, and not to the player", () => {
      const seen = review(player().until(isWalls).hint().until(isWalls).hint().finish(TIER));
      assert.deepEqual(
        ofKind(seen, "help").map(({ family }) => family),
        ["walls", "walls"],
      );
      assert.deepEqual(seen.families.walls, [0, 0, 2]);
      assert.notEqual(ofKind(seen, "hardest")[0].family, "walls");
    });

    it("tells of a stall and the hint that ended it as one moment", () => {
      const seen = review(player().until(isWalls).wait(30_000).hint().finish(TIER));
      assert.match(ofKind(seen, "stall")[0].summary, /ended with a hint/);
      assert.deepEqual([ofKind(seen, "help"), total(seen, 1), total(seen, 2)], [[], 0, 1]);
    });

    it("picks five moments in order, with the longest stalls and every kind that there was", () => {
      const script = player().hint();
      for (const seconds of [20, 60, 30, 50]) script.wait(seconds * 1000).step();
      const [cell] = openCells(script, CIRCLED);
      const { moments, totals } = review(script.mark(cell, SHADED).mark(cell, UNDECIDED).finish(TIER));
      assert.equal(totals.stalls, 4);
      assert.deepEqual(
        moments.map(({ kind }) => kind),
        ["help", "stall", "stall", "mistake", "hardest"],
      );
      assert.deepEqual(
        ofKind({ moments }, "stall").map(({ heading }) => heading),
        ["Stalled for 1:02", "Stalled for 0:52"],
      );
    });
  });
}

describe("the review", () => {
  it("counts the same families with and without circles, and no leap, in every tier", () => {
    for (const tier of [1, 2, 3, 4, 5]) {
      const puzzle = made(9, tier, "review");
      const plain = new ScriptedSolve(puzzle);
      const circling = new ScriptedSolve(puzzle, { circles: true });
      for (let step = plain.easiest; step; step = plain.easiest)
        for (const script of [plain, circling]) script.step(step);
      const [a, b] = [plain, circling].map((script) => review(script.finish(tier)));
      assert.deepEqual(a.families, b.families);
      assert.deepEqual([a.totals.leaps, b.totals.leaps], [0, 0]);
    }
  });

  it("takes steady circling for no stall, and sees one that idle circles break up", () => {
    const stalls = (gapMs) => {
      const script = new ScriptedSolve(puzzle, { circles: true }).steps(1);
      for (const cell of openCells(script, CIRCLED).slice(0, 8)) script.mark(cell, CIRCLED, gapMs);
      return ofKind(review(script.finish(TIER)), "stall").map(({ heading }) => heading);
    };
    assert.deepEqual([stalls(2000), stalls(7000)], [[], ["Stalled for 0:56"]]);
  });

  it("takes the first look and a short reading for no stall, but a long pause after a nudge for one", () => {
    const seen = (play) => review(play(new ScriptedSolve(puzzle)).finish(TIER));
    const nudged = (ms) => (script) => {
      const { moves, technique } = script.until(isWalls).easiest;
      return script.log({ kind: "help", help: "hint", cells: moves.map(({ cell }) => cell), technique }).wait(ms);
    };
    const reviews = [(script) => script.wait(60_000), nudged(12_000), nudged(40_000)].map(seen);
    assert.deepEqual(
      reviews.map(({ totals }) => totals.stalls),
      [0, 0, 1],
    );
    assert.deepEqual(reviews[2].families, reviews[1].families);
  });

  it("lists a hint that found a wrong mark as a hint", () => {
    const script = new ScriptedSolve(puzzle);
    const [cell] = openCells(script, CIRCLED);
    script
      .mark(cell, SHADED)
      .log({ kind: "help", help: "hint", cells: [cell] })
      .mark(cell, UNDECIDED);
    const [{ heading, summary }] = ofKind(review(script.finish(TIER)), "help");
    assert.deepEqual([heading, summary], ["Took a hint", "It found 1 wrong mark."]);
  });

  it("counts a step once, however often it is undone and made again", () => {
    const script = new ScriptedSolve(puzzle).steps(3);
    const [{ cell }] = script.attempt.entries.at(-1).moves;
    script.log({ kind: "undo", to: script.attempt.entries.length - 2, moves: [{ cell, mark: UNDECIDED }] });
    assert.deepEqual(review(script.finish(TIER)).families, review(new ScriptedSolve(puzzle).finish(TIER)).families);
  });

  it("gives no credit for a cell that Check gave away, however quickly it is mended", () => {
    const script = new ScriptedSolve(puzzle);
    const cell = openCells(script, SHADED).at(-1);
    script
      .mark(cell, CIRCLED)
      .log({ kind: "help", help: "check", cells: [cell] })
      .mark(cell, SHADED, 500);
    const seen = review(script.finish(TIER));
    assert.deepEqual([seen.totals.mistakes, seen.totals.leaps, total(seen, 2)], [1, 0, 0]);
    assert.deepEqual(ofKind(seen, "help")[0].illustration.frames[0].broken, [cell]);
  });

  it("holds for any play: at most five moments, each on a right position, and a replay of every move", () => {
    const action = fc.record({
      kind: fc.constantFrom("mark", "mark", "step", "hint", "why", "moves", "check", "trial", "restart"),
      cell: fc.nat(grid.numbers.length - 1),
      mark: fc.constantFrom(UNDECIDED, SHADED, CIRCLED),
      ms: fc.constantFrom(0, 1000, 30_000),
    });
    forAll(
      fc.array(action, { maxLength: 30, size: "max" }),
      (actions) => {
        const script = new ScriptedSolve(puzzle);
        const isWrong = (cell) => script.marks[cell] !== UNDECIDED && script.marks[cell] !== puzzle.solution[cell];
        const clear = (cause, cells) =>
          script.log({ kind: "change", cause, moves: cells.map((cell) => ({ cell, mark: UNDECIDED })) });
        const cells = [...grid.numbers.keys()];
        for (const { kind, cell, mark, ms } of actions) {
          const help = (about) => script.log({ kind: "help", help: kind, cells: about });
          script.wait(ms);
          ({
            mark: () => script.mark(cell, mark),
            step: () => script.steps(1),
            hint: () => script.easiest && script.hint(),
            why: () => help([cell]),
            moves: () => help([]),
            check: () => help(cells.filter(isWrong)),
            trial: () => script.log({ kind }),
            restart: () => clear(kind, cells),
          })[kind]();
        }
        const { moments, start, turns } = review(clear("rewind", cells.filter(isWrong)).finish(TIER));
        assert.ok(moments.length > 0 && moments.length <= 5);
        for (const { retry } of moments)
          assert.ok(retry.every((mark, cell) => mark === UNDECIDED || mark === puzzle.solution[cell]));
        assert.deepEqual(marksAfter(start, turns, turns.length), script.marks);
      },
      60,
    );
  });

  it("blames no family for a Why? about a cell that was out of reach", () => {
    const script = new ScriptedSolve(puzzle);
    const inReach = new ShadingSteps(script).all(upToTier(TIER)).flatMap(({ moves }) => moves.map(({ cell }) => cell));
    const cell = openCells(script, SHADED).find((open) => !inReach.includes(open));
    script.log({ kind: "help", help: "why", cells: [cell], technique: "chain" }).mark(cell, SHADED);
    assert.equal(total(review(script.finish(TIER)), 2), 0);
  });

  it("hides the number of a cell that was shaded from the start, since it may be a stand-in", () => {
    const script = new ScriptedSolve(puzzle);
    const [cell] = openCells(script, SHADED);
    script.marks = script.marks.with(cell, SHADED);
    script.attempt = { ...script.attempt, start: script.marks.join("") };
    assert.deepEqual(review(script.finish(TIER)).hidden, [cell]);
  });

  it("finds no stall where no clock ran", () => {
    const { ms, totals, moments } = review(new ScriptedSolve(puzzle, { pace: 0 }).finish(TIER));
    assert.deepEqual([ms, totals.stalls, moments.length], [0, 0, 1]);
  });
});
