import assert from "node:assert/strict";
import { parseDiagram } from "../../../src/engine/diagram";
import { noMarks, withMoves } from "../../../src/engine/grid";
import { stepsBy } from "../../../src/engine/reasoning/hints";
import { why } from "../../../src/engine/reasoning/why";
import { solve } from "../../../src/engine/solver/solve";
import { techniqueById } from "../../../src/engine/techniques/ladder";
import { example, made } from "../../support/boards";
import { verifyChain } from "../../support/oracle";
import { gridOf, replay } from "../../support/steps";

describe("why", () => {
  const { grid, solution } = made(8, 5);

  it("decides any cell from the empty grid, in words that are true of each picture", () => {
    const grids = [grid, gridOf(example("chains")), gridOf(example("expert")), made(7, 5, "a", 7, "nested-chain").grid];
    for (const grid of grids) {
      const [solution] = solve(grid);
      solution.forEach((mark, cell) => {
        const { from, steps, wrong } = why({ grid, marks: noMarks(grid) }, cell);
        assert.deepEqual([wrong, from], [false, noMarks(grid)]);
        assert.equal(replay(grid, from, steps, solution)[cell], mark);
      });
    }
  });

  it("follows a wrong mark to its contradiction, whatever else is marked", () => {
    solution.forEach((mark, cell) => {
      const marks = solution.map((right, other) => ((other * 7 + cell) % 9 < cell % 10 ? right : 0));
      const { wrong, from, steps } = why({ grid, marks: marks.with(cell, 3 - mark) }, cell);
      assert.deepEqual([wrong, from], [true, marks.with(cell, 0)]);
      replay(grid, from, steps, solution);
      verifyChain(
        grid,
        withMoves(
          from,
          steps.slice(0, -1).flatMap(({ moves }) => moves),
        ),
        steps.at(-1),
      );
    });
  });

  it("refutes a wrong mark in no more steps than any single chain takes", () => {
    const marks = noMarks(grid);
    for (const { moves, chain } of ["chain", "linkage-chain"].flatMap((id) =>
      stepsBy(techniqueById(id), { grid, marks }),
    )) {
      const [{ cell, mark }] = moves;
      const { steps } = why({ grid, marks: marks.with(cell, 3 - mark) }, cell);
      assert.ok(steps.reduce((sum, step) => sum + (step.chain?.steps.length ?? 1), 0) <= chain.steps.length);
    }
  });

  it("starts from a later position where the steps would be too many to read", () => {
    const { grid, solution } = made(50, 5);
    const answers = solution.slice(0, 12).map((_, cell) => why({ grid, marks: noMarks(grid) }, cell * 211));
    for (const { cell, from, steps } of answers) {
      assert.ok(steps.length <= 100 && from.every((mark, other) => !mark || mark === solution[other]));
      assert.equal(replay(grid, from, steps, solution)[cell], solution[cell]);
    }
  });

  it("says when nothing decides a cell", () => {
    assert.deepEqual(why(parseDiagram("1 2 / 2 1"), 0), { kind: "free", cell: 0 });
  });
});
