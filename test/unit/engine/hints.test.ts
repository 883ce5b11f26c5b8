import assert from "node:assert/strict";
import { parseDiagram } from "../../../src/engine/diagram";
import { noMarks, withMoves } from "../../../src/engine/grid";
import { libraryGrid, libraryNumbers } from "../../../src/engine/library";
import { explanation, explanationSoFar } from "../../../src/engine/reasoning/explanation";
import { nextHint, openMoves, stepsBy } from "../../../src/engine/reasoning/hints";
import { ShadingSteps } from "../../../src/engine/reasoning/shading-steps";
import { isSolved } from "../../../src/engine/rules";
import { forcedMarks, solve } from "../../../src/engine/solver/solve";
import { familyOf, LADDER, techniqueById } from "../../../src/engine/techniques/ladder";
import { Twins } from "../../../src/engine/twins";
import { unmarked } from "../../../src/format/exchange/format";
import { forAll, smallGrids } from "../../support/boards";
import { corpus, needsCorpus } from "../../support/corpus";
import { verifyArgument } from "../../support/replayer";
import { replay } from "../../support/steps";

function fromLibrary(tier) {
  const grid = libraryGrid(libraryNumbers(tier)[0]);
  return { grid, solution: solve(grid)[0] };
}

const linksOf = ({ frames }) => 1 + frames.at(-2).follows.length;

/** Lists the chains in some of the library's Expert puzzles, each with the marks before it. */
function libraryChains() {
  const chains = libraryNumbers(5)
    .slice(0, 12)
    .map(libraryGrid)
    .flatMap((grid) => {
      let after = noMarks(grid);
      return [...explanation(grid, solve(grid)[0])].map((step) => {
        const marks = after;
        after = withMoves(marks, step.moves);
        return { grid, marks, step };
      });
    })
    .filter(({ step }) => step.technique.endsWith("chain"));
  assert.ok(chains.length >= 10);
  return chains;
}

describe("a hint", () => {
  it("is a circle and the twins that it shades, with its evidence and its sentences", () => {
    const { step } = nextHint(parseDiagram(". . 1 . / . . . . / . 4 1 4 / . . . ."));
    assert.deepEqual(
      [step.technique, step.moves, step.frames[0].oneShaded, step.parts.map(({ technique }) => technique)],
      [
        "pairs-0",
        [
          { cell: 10, mark: 2 },
          { cell: 2, mark: 1 },
        ],
        [[9, 11]],
        ["pairs-0", "shade-matches"],
      ],
    );
    assert.equal(
      step.text,
      "One of the two 4s (r3c2 and r3c4) must be shaded, and the 1 (r3c3) between them touches both. So the 1 (r3c3) stays, and the other 1 (r1c3) in its column must be shaded.",
    );
  });

  it("takes the neighbours of a shaded cell for granted", () => {
    const { step } = nextHint(parseDiagram("[1] 2 . 2 / . . . . / . . . ."));
    assert.deepEqual([step.moves, step.frames[0].known], [[{ cell: 3, mark: 1 }], [{ cell: 1, mark: 2 }]]);
    assert.equal(
      step.text,
      "The 2 (r1c2) is beside the shaded 1 (r1c1), so it stays. So the other 2 (r1c4) in its row must be shaded.",
    );
  });

  it("shades a cell, by the same family whether the player circles nothing or all that leads nowhere", () => {
    for (const tier of [1, 2, 3, 4, 5]) {
      const { grid, solution } = fromLibrary(tier);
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
    const { grid, solution } = fromLibrary(2);
    const marks = withMoves(noMarks(grid), [
      { cell: 3, mark: solution[3] },
      { cell: 20, mark: 3 - solution[20] },
    ]);
    assert.deepEqual(nextHint({ grid, marks }), { kind: "mistakes", cells: [20], together: false });
  });

  it("blames a wrong shading, and not the wrong marks that follow from it", () => {
    const blamed = (diagram) => nextHint(parseDiagram(diagram)).cells;
    assert.deepEqual(blamed("3 (4) 2 4 / (1) [1] (1) 4 / 4 (3) 1 2 / 1 1 3 2"), [5]);
    assert.deepEqual(blamed("3 (4) 2 4 / (1) [1] (1) 4 / 4 (3) 1 2 / 1 1 [3] 2"), [5, 14]);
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
    for (const { grid, marks, step } of libraryChains()) {
      const granted = new ShadingSteps({ grid, marks }).position;
      const lengths = ["chain", "linkage-chain"]
        .flatMap((id) => stepsBy(techniqueById(id), { grid, marks: granted.currentMarks() }))
        .filter(({ moves: [{ cell, mark }] }) => mark === 1 || granted.hasOpenTwin(cell))
        .map(linksOf);
      assert.equal(linksOf(step), Math.min(...lengths));
    }
  });
});

describe("a chain", () => {
  it("has no mark that its contradiction can do without", () => {
    for (const { grid, marks, step } of libraryChains()) {
      const [first, ending, last] = [0, -2, -1].map((index) => step.frames.at(index));
      // One frame makes all the marks, and names none of them, so that only the logic is checked.
      const told = (follows) => [
        first,
        { sentence: ["So."], supposed: first.supposed, follows, broken: ending.broken },
        last,
      ];
      if (step.frames.some(({ oneShaded }) => oneShaded)) continue;
      verifyArgument(grid, marks, told(ending.follows));
      for (const index of ending.follows.keys())
        assert.throws(() => verifyArgument(grid, marks, told(ending.follows.toSpliced(index, 1))), step.text);
    }
  });
});

describe("all moves from here", () => {
  it("are right, easiest first, and open with the hint's technique", () => {
    const { grid, solution } = fromLibrary(4);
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
  it("reaches the solution at every tier", () => {
    for (const { grid, solution } of [1, 2, 3, 4, 5].map(fromLibrary))
      assert.deepEqual(replay(grid, noMarks(grid), explanation(grid, solution), solution), solution);
  });

  it("makes no circle that leads nowhere until the shading is complete", () => {
    const { grid, solution } = fromLibrary(5);
    const steps = [...explanation(grid, solution)];
    const shades = ({ moves }) => moves.some(({ mark }) => mark === 1);
    steps.slice(0, steps.findLastIndex(shades)).forEach((step, index) => {
      assert.ok(shades(step) || step.moves.some(({ cell }) => steps[index + 1].premises[0] === cell), step.text);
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
      for (const [index, { id, grid, solutions }] of corpus("published", "labelled", "large").entries()) {
        // The benchmark's quality part explains them all.
        if (solutions !== 1 || index % 10 !== 0) continue;
        const [solution] = solve(grid);
        const steps = [...explanation(grid, solution)];
        assert.deepEqual(
          withMoves(
            noMarks(grid),
            steps.flatMap(({ moves }) => moves),
          ),
          solution,
          id,
        );
        // The replayer floods the whole board for each mark, so it takes a sample of the smaller puzzles.
        if (index % 20 === 0 && solution.length <= 400) replay(grid, noMarks(grid), steps, solution);
        assert.ok(!steps.some(({ technique }) => technique === "search"), id);
      }
    });
  });
});
