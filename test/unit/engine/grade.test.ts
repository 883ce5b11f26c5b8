import assert from "node:assert/strict";
import fc from "fast-check";
import { parseDiagram } from "../../../src/engine/diagram";
import { noMarks, withMoves } from "../../../src/engine/grid";
import { libraryGrid, libraryNumbers } from "../../../src/engine/library";
import { grade, gradeReport } from "../../../src/engine/reasoning/grade";
import { stepsBy } from "../../../src/engine/reasoning/hints";
import { solve } from "../../../src/engine/solver/solve";
import { SYMMETRIES, transform } from "../../../src/engine/symmetry";
import { LADDER } from "../../../src/engine/techniques/ladder";
import { forAll, made } from "../../support/boards";
import { corpus, needsCorpus } from "../../support/corpus";
import { rankingShare } from "../../support/quality";

const NESTED = parseDiagram(
  "7 2 7 6 5 4 5 / 4 6 3 6 7 1 2 / 2 1 6 3 3 7 4 / 4 3 2 5 1 2 4 / 1 2 5 2 3 3 7 / 5 7 1 1 4 2 3 / 7 5 4 4 2 6 6",
).grid;

const gradeOf = (grid) => grade(grid, solve(grid)[0]);

function assertInvariant(grid) {
  const renumbered = {
    ...grid,
    numbers: grid.numbers.map((number) => (number < 0 ? number : (number * 37 + 5) % 1009)),
  };
  const expected = gradeOf(grid);
  for (const symmetry of SYMMETRIES) assert.deepEqual(gradeOf(transform(renumbered, symmetry)), expected);
}

/** By the definition, and without the solution to steer by. */
function finishesAt(grid, tier) {
  let marks = noMarks(grid);
  for (let moves = [0]; moves.length > 0; marks = withMoves(marks, moves)) {
    const allowed = LADDER.filter((technique) => technique.tier <= tier && !technique.lastResort);
    moves = allowed.flatMap((technique) => stepsBy(technique, { grid, marks })).flatMap((step) => step.moves);
  }
  return !marks.includes(0);
}

describe("the grade", () => {
  const puzzles = fc.constantFrom(...libraryNumbers()).map(libraryGrid);

  it("is the same under all eight symmetries and a renumbering", () => {
    forAll(puzzles, assertInvariant, 40);
    assertInvariant(made(12, 4, "oblong", 7).grid);
    assert.equal(gradeOf(NESTED).hardest, "nested-chain");
    assertInvariant(NESTED);
    for (const number of libraryNumbers(5).slice(0, 20)) assertInvariant(libraryGrid(number));
  });

  it("has the lowest tier whose techniques finish the puzzle", () => {
    forAll(
      puzzles,
      (grid) => {
        const { tier } = gradeOf(grid);
        assert.deepEqual([finishesAt(grid, tier - 1), finishesAt(grid, tier)], [false, true]);
      },
      15,
    );
  });

  it("reports rounds that add up to the solution and the score", () => {
    const grid = libraryGrid(1600);
    const [solution] = solve(grid);
    const { rounds, score } = gradeReport(grid, solution);
    const moves = rounds.flatMap((round) => round.moves);
    assert.deepEqual([moves.length, withMoves(noMarks(grid), moves)], [81, solution]);
    assert.equal(
      rounds.reduce((sum, { effort }) => sum + effort, 0),
      score,
    );
    assert.ok(rounds.some(({ bottleneck }) => bottleneck));
    const lastShading = rounds.findLastIndex(({ moves }) => moves[0].mark === 1);
    assert.deepEqual(new Set(rounds.slice(lastShading + 1).map(({ effort }) => effort)), new Set([0]));
  });

  describe("on the corpus", () => {
    before(needsCorpus);

    it("is the same under all symmetries", () => {
      for (const { grid, solutions } of corpus("published").filter((_, index) => index % 5 === 0))
        if (solutions === 1) assertInvariant(grid);
      for (const { grid } of corpus("handmade").filter(({ id }) => /C008|C032|S08/.test(id))) assertInvariant(grid);
    });

    it("is the same under all symmetries where the search for nested chains is cut short", () => {
      for (const { grid } of corpus("hard").filter(({ id }) => /^(janko|minimised-40)/.test(id))) assertInvariant(grid);
    });

    it("needs few chains for the puzzles that people have set, and no nested one", () => {
      for (const [set, most] of [
        ["handmade", 6],
        ["published", 8],
      ]) {
        const hardest = corpus(set).map(({ grid }) => gradeOf(grid).hardest);
        assert.ok(hardest.filter((id) => id.endsWith("chain")).length <= most, set);
        assert.ok(!hardest.includes("nested-chain") && !hardest.includes("search"), set);
      }
    });

    it("ranks a Medium or Hard puzzle above an easy one 97 times in 100", () => {
      assert.ok(rankingShare(corpus("labelled")) >= 0.97);
    });
  });
});
