import assert from "node:assert/strict";
import { parseDiagram } from "../../../src/engine/diagram";
import { noMarks, withMoves } from "../../../src/engine/grid";
import { exampleStep } from "../../../src/engine/reasoning/examples";
import { explanation, explanationSoFar } from "../../../src/engine/reasoning/explanation";
import { nextHint, openMoves, stepsBy } from "../../../src/engine/reasoning/hints";
import { ShadingSteps } from "../../../src/engine/reasoning/shading-steps";
import { isSolved } from "../../../src/engine/rules";
import { forcedMarks, solve } from "../../../src/engine/solver/solve";
import { familyOf, LADDER, techniqueById } from "../../../src/engine/techniques/ladder";
import { Twins } from "../../../src/engine/twins";
import { unmarked } from "../../../src/format/exchange/format";
import { forAll, made, smallGrids } from "../../support/boards";
import { corpus, needsCorpus } from "../../support/corpus";
import { verifyChain } from "../../support/oracle";
import { replay } from "../../support/steps";

describe("a hint", () => {
  it("is a circle and the twins that it shades, with its evidence and its sentences", () => {
    const { step } = nextHint(parseDiagram(". . 1 . / . . . . / . 4 1 4 / . . . ."));
    assert.deepEqual(
      [step.technique, step.moves, step.matches, step.parts.map(({ technique }) => technique)],
      [
        "pairs-0",
        [
          { cell: 10, mark: 2 },
          { cell: 2, mark: 1 },
        ],
        [9, 11],
        ["pairs-0", "shade-matches"],
      ],
    );
    assert.equal(
      step.text,
      "r3c3 sits between two 4s. One of them must be shaded, so r3c3 cannot be, and that shades the matching 1 at r1c3.",
    );
  });

  it("takes the neighbours of a shaded cell for granted", () => {
    const { step } = nextHint(parseDiagram("[.] 2 . 2 / . . . . / . . . ."));
    assert.deepEqual([step.moves, step.assumed], [[{ cell: 3, mark: 1 }], [1]]);
    assert.equal(
      step.text,
      "The 2 at r1c2 is next to a shaded cell, so it stays, and that shades the matching 2 at r1c4.",
    );
  });

  it("shades a cell, by the same family whether the player circles nothing or all that leads nowhere", () => {
    for (const tier of [1, 2, 3, 4, 5]) {
      const { grid, solution } = made(9, tier);
      const twins = Twins.of(grid);
      let marks = noMarks(grid);
      while (!isSolved(grid, marks)) {
        const shaded = ({ step }) => step.moves.filter(({ mark }) => mark === 1);
        const circled = marks.map((mark, cell) =>
          twins.of(cell).every((twin) => marks[twin]) && solution[cell] === 2 ? 2 : mark,
        );
        const moves = shaded(nextHint({ grid, marks }));
        assert.ok(moves.length > 0 && moves.every(({ cell }) => solution[cell] === 1));
        assert.equal(
          familyOf(nextHint({ grid, marks }).step.technique),
          familyOf(nextHint({ grid, marks: circled }).step.technique),
        );
        marks = withMoves(marks, moves);
      }
      assert.deepEqual(nextHint({ grid, marks }), { kind: "complete" });
      assert.equal(nextHint({ grid, marks }, 0, "easiest", true).step.technique, "encircle-shaded");
    }
  });

  it("is the one nearest the last move", () => {
    const puzzle = parseDiagram("1 2 1 . / . . 4 . / . 2 . . / . 3 4 3");
    assert.deepEqual(
      [0, 15].map((last) => nextHint(puzzle, last).step.moves[0].cell),
      [1, 14],
    );
  });

  it("puts Last Way Out after the patterns in the classic order, and gives one deduction", () => {
    const puzzle = parseDiagram("(.) [.] (.) . . / 7 (.) . 7 . / . . . . . / . . . 5 5 / . . . 4 4");
    assert.equal(nextHint(puzzle).step.technique, "linkage-0");
    assert.equal(nextHint(puzzle, undefined, "classic").step.technique, "corner-2");
    assert.deepEqual(nextHint(parseDiagram("1 2 1 / . . ."), undefined, "classic").step.moves, [{ cell: 1, mark: 2 }]);
  });

  it("gives way to mistakes", () => {
    const { grid, solution } = made(6, 2);
    const marks = withMoves(noMarks(grid), [
      { cell: 3, mark: solution[3] },
      { cell: 20, mark: 3 - solution[20] },
    ]);
    assert.deepEqual(nextHint({ grid, marks }), { kind: "mistakes", cells: [20], together: false });
  });

  it("blames no mark when the puzzle has no solution", () => {
    assert.deepEqual(nextHint(parseDiagram("[1] 1 / 1 1")), { kind: "no-solution" });
  });

  it("goes exactly as far as is forced", () => {
    forAll(smallGrids.filter(forcedMarks), (grid) => {
      let marks = noMarks(grid);
      const next = () => nextHint({ grid, marks }, 0, "easiest", true);
      let hint = next();
      for (; hint.kind === "step"; hint = next()) marks = withMoves(marks, hint.step.moves);
      assert.deepEqual(marks, forcedMarks(grid));
      assert.equal(hint.kind, marks.includes(0) ? "ambiguous" : "complete");
    });
  });

  it("is the shortest chain there is, when it is a chain", () => {
    let chains = 0;
    for (let seed = 0; seed < 10; seed++) {
      const { grid, solution } = made(9, 5, `${seed}`);
      let marks = noMarks(grid);
      for (const step of explanation(grid, solution)) {
        if (step.chain) {
          const granted = new ShadingSteps({ grid, marks }).position;
          const lengths = ["chain", "linkage-chain"]
            .flatMap((id) => stepsBy(techniqueById(id), { grid, marks: granted.currentMarks() }))
            .filter(({ moves: [{ cell, mark }] }) => mark === 1 || granted.hasOpenTwin(cell))
            .map(({ chain }) => chain.steps.length);
          assert.equal(step.chain.steps.length, Math.min(...lengths));
          chains++;
        }
        marks = withMoves(marks, step.moves);
      }
    }
    assert.ok(chains >= 10);
  });
});

describe("a wall technique", () => {
  it("names each cell, and goes forwards from the mark that it tries", () => {
    assert.deepEqual(
      ["wall-sandwich", "twin-gaps"].map((id) => exampleStep(techniqueById(id)).text),
      [
        "One of the 5s at r3c2 and r3c5 is shaded. r3c4 touches r3c5, and with r3c2 it would wall off r3c3. So r3c4 stays.",
        "Shading r5c5 would keep the 4 at r5c4 and shade its twin r5c3. Then r4c2 would stay as the way out for r5c2, and r4c4 as the way out for r5c4. That repeats the 2, so r5c5 stays.",
      ],
    );
  });
});

describe("a chain", () => {
  it("names the numbers and the place in its headline", () => {
    const { text } = exampleStep(techniqueById("chain"));
    assert.equal(text, "Suppose the 1 at r1c3 is shaded. After 7 steps a wall cuts off r1c4. So r1c3 stays.");
  });

  it("that is nested has at most a dozen outer steps, and counts its inner ones", () => {
    const total = ({ chain }) => chain?.steps.reduce((sum, step) => sum + 1 + total(step), 0) ?? 0;
    for (const seed of "ab") {
      const { grid, solution } = made(8, 5, seed, 8, "nested-chain");
      for (const step of [...explanation(grid, solution)].filter(({ technique }) => technique === "nested-chain")) {
        const [, outer, inner] = /After (\d+) steps?, and (\d+) more/.exec(step.text).map(Number);
        assert.deepEqual([outer, outer + inner], [step.chain.steps.length, total(step)]);
        assert.ok(outer <= 12);
      }
    }
  });

  it("has no step that its contradiction can do without", () => {
    for (let seed = 0; seed < 10; seed++) {
      const { grid, solution } = made(9, 5, `${seed}`);
      let marks = noMarks(grid);
      for (const step of explanation(grid, solution)) {
        const { steps = [], broken } = step.chain ?? {};
        for (let index = 1; index < steps.length; index++) {
          const shorter = { ...step, chain: { steps: steps.toSpliced(index, 1), broken } };
          assert.throws(() => verifyChain(grid, marks, shorter), step.text);
        }
        marks = withMoves(marks, step.moves);
      }
    }
  });
});

describe("all moves from here", () => {
  it("are right, easiest first, and open with the hint's technique", () => {
    const { grid, solution } = made(10, 4);
    const puzzle = unmarked(grid);
    const { steps } = openMoves(puzzle);
    const ranks = steps.map(({ technique }) => LADDER.indexOf(techniqueById(technique)));
    assert.deepEqual(
      ranks,
      ranks.toSorted((a, b) => a - b),
    );
    assert.equal(steps[0].technique, nextHint(puzzle).step.technique);
    for (const { cell, mark } of steps.flatMap(({ moves }) => moves)) assert.equal(mark, solution[cell]);
  });
});

describe("an explanation", () => {
  it("reaches the solution at every tier, nested chains included", () => {
    for (const { grid, solution } of [
      ...[1, 2, 3, 4, 5].map((tier) => made(12, tier)),
      made(7, 5, "a", 7, "nested-chain"),
    ])
      assert.deepEqual(replay(grid, noMarks(grid), explanation(grid, solution), solution), solution);
  });

  it("makes no circle that leads nowhere until the shading is complete", () => {
    const { grid, solution } = made(12, 5);
    const steps = [...explanation(grid, solution)];
    const shades = ({ moves }) => moves.some(({ mark }) => mark === 1);
    steps.slice(0, steps.findLastIndex(shades)).forEach((step, index) => {
      assert.ok(shades(step) || step.moves.some(({ cell }) => steps[index + 1].matches[0] === cell), step.text);
    });
  });

  it("of a draft goes as far as is forced, or as far as a tier's techniques go", () => {
    forAll(smallGrids.filter(forcedMarks), (grid) => {
      const forced = forcedMarks(grid);
      assert.deepEqual(replay(grid, noMarks(grid), explanationSoFar(grid), forced), forced);
      assert.ok([...explanationSoFar(grid, 2)].every(({ technique }) => familyOf(technique).tier <= 2));
    });
  });

  describe("on the corpus", () => {
    before(needsCorpus);

    it("is right in every step of deeply nested chains", () => {
      for (const { grid } of corpus("hard").filter(({ id }) => id.startsWith("janko"))) {
        const [solution] = solve(grid);
        const steps = [...explanation(grid, solution)];
        assert.deepEqual(replay(grid, noMarks(grid), steps, solution), solution);
        assert.ok(!steps.some(({ technique }) => technique === "search"));
      }
    });

    it("is right in every step, and never needs search", () => {
      for (const { id, grid, solutions } of corpus("published", "labelled", "large")) {
        if (solutions !== 1) continue;
        const [solution] = solve(grid);
        const steps = [...explanation(grid, solution)];
        assert.deepEqual(replay(grid, noMarks(grid), steps, solution), solution, id);
        assert.ok(!steps.some(({ technique }) => technique === "search"), id);
      }
    });
  });
});
