import assert from "node:assert/strict";
import { generate } from "../../../src/engine/generator/generate";
import { givenCells, givenMarks } from "../../../src/engine/given";
import {
  BLANK,
  CIRCLED,
  cellsWhere,
  noMarks,
  SHADED,
  UNDECIDED,
  withChanges,
  withoutNumbers,
} from "../../../src/engine/grid";
import { libraryGrid } from "../../../src/engine/library";
import { Random } from "../../../src/engine/random";
import { nextHint } from "../../../src/engine/reasoning/hints";
import { solve } from "../../../src/engine/solver/solve";
import { writeHitori } from "../../../src/format/write";
import { judgeEntry, toPuzzle } from "../../../src/picture/judge";
import { allSolutions } from "../../support/oracle";
import { puzzleOf } from "../../support/playing";

const unmarked = (grid, doubts = []) => ({ grid, marks: noMarks(grid), doubts });

const hiding = (grid, cells) => ({
  grid: withoutNumbers(grid, cells),
  marks: grid.numbers.map((_, cell) => (cells.includes(cell) ? SHADED : UNDECIDED)),
  doubts: [],
});

describe("hidden numbers", () => {
  it("get stand-ins under which brute force finds only the original solution", () => {
    const random = new Random("hidden");
    for (let seed = 0; seed < 40; seed++) {
      const { grid } = generate({ size: { width: 5, height: 4 }, tier: 1, seed: `${seed}` });
      const [solution] = allSolutions(grid);
      const hidden = cellsWhere(grid, (cell) => solution[cell] === SHADED && random.below(4) <= seed % 4);
      const puzzle = toPuzzle(hiding(grid, hidden));
      assert.deepEqual(allSolutions(puzzle.grid), [solution]);
      assert.deepEqual(withoutNumbers(puzzle.grid, hidden), withoutNumbers(grid, hidden));
    }
  });

  it("stay given through saving and Restart, and hints go on from them", () => {
    const grid = libraryGrid(1300);
    const [solution] = solve(grid);
    const hidden = cellsWhere(grid, (cell) => solution[cell] === SHADED).slice(0, 6);
    const entry = hiding(grid, hidden);
    const marks = entry.marks.with(solution.indexOf(CIRCLED), CIRCLED);
    const saved = puzzleOf(writeHitori(toPuzzle({ ...entry, marks })));
    assert.deepEqual(givenCells(saved), hidden);
    assert.deepEqual(givenMarks(saved), entry.marks);
    assert.ok(nextHint(saved).step.moves.every(({ cell, mark }) => solution[cell] === mark));
  });

  it("are suspects, and get no stand-ins, when they cannot all be shaded", () => {
    const grid = libraryGrid(0);
    const shaded = solve(grid)[0].indexOf(SHADED, 10);
    const entry = hiding(grid, [shaded, shaded + 9]);
    const { solutions, suspects } = judgeEntry(entry);
    assert.deepEqual([solutions, suspects[0]], ["none", shaded + 9]);
    assert.deepEqual(toPuzzle(entry), { grid: entry.grid, marks: entry.marks });
  });
});

describe("judging an entry", () => {
  it("tells nothing of a sound puzzle but that, whatever its marks", () => {
    const grid = libraryGrid(900);
    const entry = { ...unmarked(grid), marks: grid.numbers.map(() => SHADED) };
    assert.deepEqual(judgeEntry(entry), { solutions: "one", suspects: [] });
  });

  it("suspects nothing in a grid that is only half typed", () => {
    const grid = libraryGrid(900);
    const half = { ...grid, numbers: grid.numbers.fill(BLANK, 40) };
    assert.deepEqual(judgeEntry(unmarked(half)), { solutions: "several", suspects: [] });
  });

  it("points at a conflict where no single number mends the grid", () => {
    const run = [38, 39, 40, 41];
    const grid = withChanges(
      libraryGrid(700),
      run.map((cell) => ({ cell, to: 1 })),
    );
    assert.ok(judgeEntry(unmarked(grid)).suspects.some((cell) => run.includes(cell)));
  });

  it("names the wrong number among five suspects nine times in ten, and first if it was doubted", () => {
    const random = new Random("slips");
    const tally = { unsound: 0, named: 0 };
    for (let number = 0; number < 2000; number += 20) {
      const right = libraryGrid(number);
      const cell = random.below(81);
      const grid = withChanges(right, [{ cell, to: 1 + ((right.numbers[cell] + random.below(8)) % 9) }]);
      const { solutions, suspects } = judgeEntry(unmarked(grid));
      if (solutions === "one") continue;
      assert.ok(suspects.length <= 5);
      assert.equal(judgeEntry(unmarked(grid, [cell])).suspects[0], cell);
      tally.unsound++;
      tally.named += Number(suspects.includes(cell));
    }
    assert.ok(tally.unsound > 40 && tally.named > 0.9 * tally.unsound, JSON.stringify(tally));
  });
});
