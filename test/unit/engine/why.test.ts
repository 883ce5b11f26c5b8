import assert from "node:assert/strict";
import { argumentText } from "../../../src/engine/argument";
import { parseDiagram } from "../../../src/engine/diagram";
import { noMarks } from "../../../src/engine/grid";
import { gradeReport } from "../../../src/engine/reasoning/grade";
import { stepsBy } from "../../../src/engine/reasoning/hints";
import { refutation, why } from "../../../src/engine/reasoning/why";
import { solve } from "../../../src/engine/solver/solve";
import { techniqueById } from "../../../src/engine/techniques/ladder";
import { example, made } from "../../support/boards";
import { verifyArgument } from "../../support/replayer";
import { gridOf } from "../../support/steps";

const proves = (grid, { from, frames, cell }, solution, isTrusted?) =>
  assert.ok(
    verifyArgument(grid, from, frames, isTrusted).some((move) => move.cell === cell && move.mark === solution[cell]),
  );

const { grid: NESTED } = parseDiagram(
  "7 2 7 6 5 4 5 / 4 6 3 6 7 1 2 / 2 1 6 3 3 7 4 / 4 3 2 5 1 2 4 / 1 2 5 2 3 3 7 / 5 7 1 1 4 2 3 / 7 5 4 4 2 6 6",
);

describe("why", () => {
  const grid = gridOf(example("expert"));
  const [solution] = solve(grid);

  it("proves any cell from the empty grid", () => {
    for (const puzzle of [grid, NESTED]) {
      const [solution] = solve(puzzle);
      for (const cell of solution.keys()) {
        const answer = why({ grid: puzzle, marks: noMarks(puzzle) }, cell);
        assert.deepEqual([answer.wrong, answer.from], [false, noMarks(puzzle)]);
        proves(puzzle, answer, solution);
      }
    }
  });

  it("refutes a wrong mark from the board as the player has it", () => {
    solution.forEach((mark, cell) => {
      const marks = solution.map((right, other) => ((other * 7 + cell) % 9 < cell % 10 ? right : 0));
      const answer = why({ grid, marks: marks.with(cell, 3 - mark) }, cell);
      assert.deepEqual([answer.wrong, answer.from], [true, marks.with(cell, 0)]);
      assert.deepEqual(answer.frames.at(-2).supposed, [{ cell, mark: 3 - mark }]);
      proves(grid, answer, solution);
    });
  });

  it("refutes each wrong first click of the first lesson with no step before it", () => {
    const puzzle = parseDiagram("3 4 2 4 / 1 1 1 4 / 4 3 1 2 / 1 1 3 2");
    const refutations = puzzle.marks.map((_, cell) => refutation(puzzle, { cell, mark: 1 }));
    assert.equal(refutations.filter(Boolean).length, 11);
    for (const frames of refutations.filter(Boolean)) {
      verifyArgument(puzzle.grid, puzzle.marks, frames);
      assert.ok(frames[0].supposed && frames.every(({ known, inner }) => !known && !inner));
    }
    assert.equal(
      argumentText(puzzle.grid, refutations[5]),
      "Suppose the 1 (r2c2) is shaded. But then both 1s (r2c1 and r2c3) beside it stay, and they repeat. So the 1 (r2c2) stays.",
    );
  });

  it("refutes a wrong mark in no more marks than any single chain takes", () => {
    const puzzle = { grid, marks: noMarks(grid) };
    const length = (frames) => frames.at(-2).follows.length;
    const chains = ["chain", "linkage-chain"].flatMap((id) => stepsBy(techniqueById(id), puzzle));
    assert.ok(chains.length > 10);
    for (const { moves, frames } of chains)
      assert.ok(length(refutation(puzzle, { cell: moves[0].cell, mark: 3 - moves[0].mark })) <= length(frames));
  });

  it("shows the marks, and not their steps, where those would be too many to read", () => {
    const { grid, solution } = made(40, 4);
    const [last] = gradeReport(grid, solution).rounds.findLast(({ effort }) => effort > 0).moves;
    const long = why({ grid, marks: noMarks(grid) }, last.cell);
    assert.ok(long.frames[0].known.length > 100);
    const given = new Set(long.frames[0].known);
    assert.ok([...given].every(({ cell, mark }) => mark === solution[cell]));
    proves(grid, long, solution, (move) => given.has(move));
  });

  it("says when nothing decides a cell", () => {
    assert.deepEqual(why(parseDiagram("1 2 / 2 1"), 0), { kind: "free", cell: 0 });
  });
});
