import assert from "node:assert/strict";
import { parseDiagram } from "../../../src/engine/diagram";
import { BLANK, blankGrid } from "../../../src/engine/grid";
import { libraryGrid } from "../../../src/engine/library";
import { conflictingMarks, conflictingNumbers, onlyNumbersAt } from "../../../src/engine/solver/conflicts";
import { findSolution, forcedMarks, solve } from "../../../src/engine/solver/solve";
import { forAll, made, marked, shading, smallGrids } from "../../support/boards";
import { clingo, needsClingo } from "../../support/clingo";
import { corpus, needsCorpus } from "../../support/corpus";
import { allSolutions, brokenRules } from "../../support/oracle";

function agreesWithBruteForce(grid, marks) {
  const all = allSolutions(grid, marks);
  const found = solve(grid, marks).map(String);
  assert.equal(new Set(found).size, Math.min(all.length, 2));
  for (const solution of found) assert.ok(all.map(String).includes(solution));
  const shared = all[0]?.map((mark, cell) => (all.every((other) => other[cell] === mark) ? mark : 0));
  assert.deepEqual(forcedMarks(grid, marks), shared);
  return found.length;
}

describe("the solver", () => {
  it("agrees with brute force on random small grids", () => {
    const counts = new Set();
    forAll(smallGrids, (grid) => counts.add(agreesWithBruteForce(grid, undefined)), 600);
    assert.equal(counts.size, 3, "the grids should have no, one and several solutions");
  });

  it("agrees with brute force when marks are given", () => {
    forAll(marked(smallGrids), ({ grid, marks }) => agreesWithBruteForce(grid, marks), 600);
  });

  it("counts the shading of a cell that repeats nothing as another solution", () => {
    assert.equal(solve(parseDiagram("1 2 / 2 1").grid).length, 2);
    assert.equal(solve(blankGrid({ width: 100, height: 100 })).length, 2);
  });

  it("finds a minimal set of conflicting numbers", () => {
    forAll(
      smallGrids.filter((grid) => !findSolution(grid)),
      (grid) => {
        const cells = conflictingNumbers(grid);
        const part = onlyNumbersAt(grid, cells);
        assert.equal(allSolutions(part).length, 0);
        for (const cell of cells) {
          const rest = { ...part, numbers: part.numbers.with(cell, BLANK) };
          assert.deepEqual(brokenRules(rest, findSolution(rest)), []);
        }
      },
      60,
    );
  });

  it("finds a minimal set of marks that no solution has together", () => {
    forAll(
      marked(smallGrids).filter(({ grid, marks }) => findSolution(grid) && !findSolution(grid, marks)),
      ({ grid, marks }) => {
        const cells = conflictingMarks(grid, marks);
        const kept = marks.map((mark, cell) => (cells.includes(cell) ? mark : 0));
        assert.equal(allSolutions(grid, kept).length, 0);
        for (const cell of cells) assert.ok(allSolutions(grid, kept.with(cell, 0)).length > 0);
      },
      60,
    );
  });

  describe("against clingo", () => {
    before(needsClingo);

    it("counts the solutions of hard puzzles with a number changed", () => {
      const grids = Array.from({ length: 60 }, (_, index) => {
        const grid = index % 10 === 0 ? made(16, 4, `typo ${index}`, 12).grid : libraryGrid(1600 + index);
        return { ...grid, numbers: grid.numbers.with(index, 1 + (index % 7)) };
      });
      const counts = clingo(grids).map(({ solutions }) => solutions);
      assert.equal(new Set(counts).size, 3);
      assert.deepEqual(
        grids.map((grid) => solve(grid).length),
        counts,
      );
    });
  });

  describe("on the corpus", () => {
    before(needsCorpus);

    it("gives every known answer", () => {
      for (const { id, grid, solutions, solution } of corpus("published", "labelled", "large", "drafts")) {
        const found = solve(grid);
        assert.equal(found.length, solutions, id);
        if (solutions === 1 && solution) assert.deepEqual(shading(grid, found[0]), solution, id);
      }
    });
  });
});
