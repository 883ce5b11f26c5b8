import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { ROOT } from "../../../scripts/vscode/profile";
import { parseDiagram } from "../../../src/engine/diagram";
import { BLANK } from "../../../src/engine/grid";
import { libraryGrid } from "../../../src/engine/library";
import { Position } from "../../../src/engine/position";
import { exampleStep } from "../../../src/engine/reasoning/examples";
import { stepsBy } from "../../../src/engine/reasoning/hints";
import { findSolution, solve } from "../../../src/engine/solver/solve";
import { rearrangement, SYMMETRIES, transform } from "../../../src/engine/symmetry";
import { LADDER, techniqueById } from "../../../src/engine/techniques/ladder";
import { exactly, forAll, jsonLines, made, puzzleOfJson, smallGrids } from "../../support/boards";
import { allSolutions, brokenRules } from "../../support/oracle";
import { verifyArgument } from "../../support/replayer";

const CASES = jsonLines(readFileSync(join(ROOT, "test/cases/technique-cases.jsonl"), "utf8"));
const PATTERNS = LADDER.filter(({ family }) => family !== "chains");
const NAMED = PATTERNS.filter(({ tier }) => tier <= 4);

const movesBy = (technique, puzzle) => stepsBy(technique, puzzle).flatMap(({ moves }) => moves);

describe("the techniques", () => {
  it("have a case each", () => {
    assert.deepEqual(CASES.map(({ id }) => id).sort(), PATTERNS.map(({ id }) => id).sort());
  });

  for (const { id, forced, ...position } of CASES) {
    it(`${id} finds its case in all eight orientations`, () => {
      const { grid, marks } = puzzleOfJson(position);
      for (const symmetry of SYMMETRIES) {
        const { sources } = rearrangement(grid, symmetry);
        const turned = { grid: transform(grid, symmetry), marks: sources.map((cell) => marks[cell]) };
        const found = movesBy(techniqueById(id), turned).map(({ cell, mark }) => `${sources[cell]} ${mark}`);
        for (const { row, col, mark } of forced)
          assert.ok(
            found.includes(`${(row - 1) * grid.width + col - 1} ${mark === "shaded" ? 1 : 2}`),
            `r${row}c${col}`,
          );
      }
    });
  }

  for (const technique of LADDER) {
    it(`${technique.id} is right in its picture, and speaks of that board`, () => {
      const { grid, marks } = parseDiagram(technique.example);
      const step = exampleStep(technique);
      const solutions = allSolutions(grid, marks);
      assert.ok(solutions.length > 0);
      for (const { cell, mark } of step.moves) assert.ok(solutions.every((solution) => solution[cell] === mark));
      assert.match(step.text, /r\d+c\d+/);
      if (technique.id !== "search") verifyArgument(grid, marks, step.frames);
    });
  }

  it("are never wrong on grids with any number of solutions, as brute force counts them", () => {
    forAll(
      fc.tuple(smallGrids.filter(findSolution), exactly(fc.nat(3), 25)),
      ([grid, dice]) => {
        const marks = solve(grid)
          .at(-1)
          .map((mark, cell) => (dice[cell] === 3 ? mark : 0));
        const solutions = allSolutions(grid, marks);
        for (const technique of LADDER)
          for (const { cell, mark } of movesBy(technique, { grid, marks }))
            assert.ok(
              solutions.every((solution) => solution[cell] === mark),
              technique.id,
            );
      },
      300,
    );
  });

  it("change nothing in the position, so each finds the same whatever was asked before", () => {
    const grid = libraryGrid(1600);
    const marks = solve(grid)[0].map((mark, cell) => (cell % 3 === 0 ? mark : 0));
    const shared = new Position(grid, marks);
    const found = (technique, position) => technique.find(position, { want: "every" }).map(({ moves }) => moves);
    for (const technique of [...LADDER, ...LADDER.toReversed()])
      assert.deepEqual(found(technique, shared), found(technique, new Position(grid, marks)), technique.id);
  });

  it("of walls are never wrong and speak of their board, on small grids with walls, as brute force counts them", () => {
    const walls = NAMED.filter(({ family }) => family.endsWith("walls"));
    const fired = new Set();
    forAll(
      smallGrids.filter(findSolution),
      (grid) => {
        const marks = solve(grid)
          .at(-1)
          .map((mark, cell) => (mark === 1 && cell % 3 === 0 ? 1 : 0));
        const steps = walls.flatMap((technique) => stepsBy(technique, { grid, marks }));
        const solutions = steps.length > 0 ? allSolutions(grid, marks) : [];
        for (const step of steps) {
          const [{ cell, mark }] = step.moves;
          fired.add(step.technique);
          assert.ok(
            solutions.every((solution) => solution[cell] === mark),
            step.text,
          );
          verifyArgument(grid, marks, step.frames);
        }
      },
      400,
    );
    assert.equal(fired.size, walls.length);
  });

  it("of Last Way Out and Wall Gap circle exactly the cells whose shading would cut the board", () => {
    const linkage = NAMED.filter(({ id }) => id.startsWith("linkage"));
    for (let round = 0; round < 80; round++) {
      const { grid, solution } = made(7, 2, `cut ${round}`, 5);
      const marks = solution.map((mark, cell) => ((cell * 5 + round) % 7 < 7 - 2 * mark ? mark : 0));
      const cuts = [...marks.keys()].filter(
        (cell) => !marks[cell] && brokenRules(grid, marks.with(cell, 1)).includes("disconnected"),
      );
      const found = linkage.flatMap((technique) => movesBy(technique, { grid, marks })).map(({ cell }) => cell);
      assert.deepEqual(
        found.sort((a, b) => a - b),
        cuts,
      );
    }
  });

  it("are never wrong on larger ambiguous grids, where all of them come up", () => {
    const fired = new Set();
    for (let round = 0; round < 300; round++) {
      const whole = libraryGrid(1999 - 4 * round);
      const numbers = whole.numbers.map((number, cell) => ((cell + round) % 17 === 0 ? BLANK : number));
      const grid = { ...whole, numbers };
      const marks = solve(whole)[0].map((mark, cell) => ((cell * 7 + round) % 11 < round % 9 ? mark : 0));
      for (const technique of PATTERNS) {
        const found = technique.find(new Position(grid, marks), { want: "every" });
        for (const { cell, mark } of found.flatMap(({ moves }) => moves)) {
          fired.add(technique);
          assert.equal(findSolution(grid, marks.with(cell, 3 - mark)), undefined, technique.id);
        }
      }
    }
    assert.deepEqual(
      PATTERNS.filter((technique) => !fired.has(technique)).map(({ id }) => id),
      [],
    );
  });
});
