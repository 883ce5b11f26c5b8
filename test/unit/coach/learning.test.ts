import assert from "node:assert/strict";
import { COURSE, lessonParts, nextLesson } from "../../../src/coach/course";
import { applyAction, newExercise } from "../../../src/coach/exercise";
import { drillPosition } from "../../../src/coach/positions";
import { mixedFamilies, RUN_LENGTH } from "../../../src/coach/training";
import { argumentText } from "../../../src/engine/argument";
import { parseDiagram } from "../../../src/engine/diagram";
import { CIRCLED, opposite, SHADED, UNDECIDED, withMoves } from "../../../src/engine/grid";
import { Position } from "../../../src/engine/position";
import { stepsBy } from "../../../src/engine/reasoning/hints";
import { exhaust } from "../../../src/engine/reasoning/rounds";
import { solve } from "../../../src/engine/solver/solve";
import { before, FAMILIES, familyOf } from "../../../src/engine/techniques/ladder";
import { allSolutions, brokenRules } from "../../support/oracle";
import { verifyArgument } from "../../support/replayer";

const boards = (id) => lessonParts(id).filter(({ kind }) => kind === "board");
const openCells = ({ marks }) => [...marks.keys()].filter((cell) => marks[cell] === UNDECIDED);

function assertRefuted({ grid, marks }, feedback, { cell, mark }) {
  assert.deepEqual([feedback.kind, feedback.marks], ["wrong", marks]);
  assert.deepEqual(verifyArgument(grid, marks, feedback.frames), [{ cell, mark: opposite(mark) }]);
}

describe("the course", () => {
  it("has the rules and then every family, on boards that grow from 4×4", () => {
    assert.deepEqual(
      COURSE.map(({ id }) => id),
      ["rules", ...FAMILIES.map(({ id }) => id)],
    );
    const sides = COURSE.map(({ id }) => boards(id).at(-1).exercise.grid.width);
    assert.deepEqual([sides[0], sides], [4, sides.toSorted()]);
  });

  it("goes on after the furthest lesson, and then back to those skipped", () => {
    const done = [[], ["rules"], ["pair"], ["rules", "chains"], COURSE.map(({ id }) => id)];
    assert.deepEqual(
      done.map((lessons) => nextLesson(lessons)?.id),
      ["rules", "basics", "way-out", "basics", undefined],
    );
  });

  it("teaches each rule with a board on which only that rule decides", () => {
    const results = boards("rules")
      .slice(0, 3)
      .map(({ exercise }) =>
        openCells(exercise)
          .filter((cell) => exercise.grid.numbers[cell] === 5)
          .map((cell) => applyAction(exercise, { cell, mark: SHADED }))
          .map(({ done, grid, marks, feedback }) =>
            done ? "solved" : brokenRules(grid, withMoves(marks, [feedback.refuted])).join(),
          ),
      );
    assert.deepEqual(results, [
      ["solved", "solved"],
      ["adjacent-shaded", "solved"],
      ["disconnected", "solved"],
    ]);
  });

  it("lets a beginner neither shade needlessly nor get stuck", () => {
    const [{ exercise }] = boards("rules");
    const needless = applyAction(exercise, { cell: 0, mark: SHADED });
    assert.deepEqual([needless.feedback.kind, needless.marks], ["aside", exercise.marks]);
    const { kind, frames } = applyAction(exercise, "nudge").feedback;
    assert.deepEqual([kind, frames[0].twins], ["answer", [[5, 7]]]);
  });

  it("keeps a given mark, whatever is done to it", () => {
    const { exercise } = boards("rules")[1];
    for (const mark of [SHADED, CIRCLED, UNDECIDED]) {
      const { marks, outcome } = applyAction(exercise, { cell: 5, mark });
      assert.deepEqual([marks, outcome], [exercise.marks, "right"]);
    }
  });

  it("refutes each wrong first click of the first puzzle from the empty board, by the rules alone", () => {
    const { exercise } = boards("rules")[3];
    const { grid, marks } = exercise;
    const [solution] = allSolutions(grid, marks);
    const wrong = openCells(exercise).filter((cell) => solution[cell] !== SHADED);
    assert.equal(wrong.length, 11);
    for (const cell of wrong) {
      const { feedback } = applyAction(exercise, { cell, mark: SHADED });
      assertRefuted(exercise, feedback, { cell, mark: SHADED });
      assert.ok(feedback.frames.every(({ known, inner }) => !known?.length && !inner));
      assert.doesNotMatch(argumentText(grid, feedback.frames), /wall|clash|circle|bridge/i);
    }
  });

  it("names no coordinate, and leaves each answer to the player", () => {
    for (const { heading, text, after, frames = [] } of COURSE.flatMap(({ id }) => boards(id))) {
      assert.doesNotMatch(`${heading} ${text} ${after}`, /r\dc\d|(row|column) \d/i);
      assert.ok(frames.every(({ concluded }) => !concluded));
    }
  });

  for (const family of FAMILIES) {
    it(`shows ${family.name} on right boards, and ends in a puzzle that needs it and nothing later`, () => {
      const parts = boards(family.id);
      for (const { exercise } of parts.slice(0, -1)) {
        const { step } = exercise.goal;
        const [solution, ...others] = solve(exercise.grid);
        const marks = withMoves(exercise.marks, step.moves);
        assert.deepEqual([familyOf(step.technique), others], [family, []]);
        assert.ok(marks.every((mark, cell) => mark === UNDECIDED || mark === solution[cell]));
        assert.equal(step.moves.reduce(applyAction, exercise).feedback.kind, "right");
      }
      const { grid, marks } = parts.at(-1).exercise;
      const [forced, ...others] = solve(grid);
      const finishes = (ladder) => {
        const position = new Position(grid, marks);
        exhaust(position, ladder, { forced, want: "shallowest" });
        return forced.every((mark, cell) => mark !== SHADED || position.marks[cell] === SHADED);
      };
      const earlier = before(family.techniques[0]);
      assert.deepEqual([others, finishes(earlier), finishes([...earlier, ...family.techniques])], [[], false, true]);
    });
  }
});

describe("a drill", () => {
  for (const family of FAMILIES) {
    it(`opens where only ${family.name} goes on, and judges every mark`, () => {
      const position = drillPosition({ family: family.id, index: 0, seed: "test" });
      const { grid, marks } = position;
      const [solution, ...others] = allSolutions(grid, marks);
      assert.deepEqual([others, brokenRules(grid, marks)], [[], []]);
      assert.deepEqual(
        before(family.techniques[0]).flatMap((technique) => stepsBy(technique, position)),
        [],
      );

      const exercise = newExercise(position, { kind: "family", step: position.answer });
      const proved = family.techniques
        .filter(({ lastResort }) => !lastResort)
        .flatMap((technique) => stepsBy(technique, position))
        .flatMap(({ moves }) => moves)
        .flatMap((move) => [
          move,
          ...(move.mark === CIRCLED ? new Position(grid, withMoves(marks, [move])).consequences(move.cell) : []),
        ]);
      for (const cell of openCells(position)) {
        const right = applyAction(exercise, { cell, mark: solution[cell] });
        // A chain over bridges is sought only for a cell that has no plain one, so `stepsBy` does not list it.
        const isProved = proved.some((move) => move.cell === cell) || (family.id === "chains" && right.done);
        if (right.done)
          assert.ok(verifyArgument(grid, marks, right.feedback.frames).some((move) => move.cell === cell));
        assert.deepEqual(
          [right.feedback.kind, right.done, right.outcome],
          [isProved ? "right" : "aside", isProved, "right"],
        );
        const move = { cell, mark: opposite(solution[cell]) };
        const wrong = applyAction(exercise, move);
        assertRefuted(exercise, wrong.feedback, move);
        assert.deepEqual([wrong.marks, wrong.outcome], [marks, "missed"]);
        assert.deepEqual(applyAction(wrong, move), { ...wrong, feedback: undefined });
      }
    });
  }

  it("gives other positions along a run and for another seed, on boards that grow", () => {
    const run = (seed) =>
      Array.from({ length: RUN_LENGTH }, (_, index) => drillPosition({ family: "sandwich", index, seed }).grid);
    const [first, second] = [run("a"), run("b")];
    assert.equal(new Set([...first, ...second].map(({ numbers }) => numbers.join())).size, 2 * RUN_LENGTH);
    assert.ok(first[0].width < first.at(-1).width);
  });

  it("nudges towards the answer, and counts showing it as a miss", () => {
    const position = drillPosition({ family: "pair", index: 0, seed: "test" });
    const nudged = applyAction(newExercise(position, { kind: "family", step: position.answer }), "nudge");
    const [move] = position.answer.moves;
    assert.ok(nudged.feedback.frames[0].area.includes(move.cell));
    assert.deepEqual(
      [nudged, applyAction(nudged, "nudge")].map((exercise) => applyAction(exercise, move).outcome),
      ["nudged", "missed"],
    );
  });

  it("mixes families in proportion to their weights", () => {
    for (const seed of "abcdef") {
      const families = mixedFamilies(
        new Map([
          ["pair", 1],
          ["corners", 3],
          ["walls", 1],
        ]),
        seed,
      );
      const counts = ["pair", "corners", "walls"].map((id) => families.filter((family) => family === id).length);
      assert.deepEqual(counts, [2, 6, 2]);
    }
  });
});

describe("a whole puzzle in a lesson", () => {
  it("lets a mark be cleared, and a right one not be turned wrong", () => {
    const start = newExercise(parseDiagram("3 4 2 4 / 1 1 1 4 / 4 3 1 2 / 1 1 3 2"), { kind: "solve" });
    const shaded = applyAction(start, { cell: 4, mark: SHADED });
    assert.deepEqual(applyAction(shaded, { cell: 4, mark: SHADED }).marks, start.marks);
    const circled = applyAction(shaded, { cell: 4, mark: CIRCLED });
    assert.deepEqual([circled.feedback.kind, circled.marks], ["wrong", shaded.marks]);
  });
});
