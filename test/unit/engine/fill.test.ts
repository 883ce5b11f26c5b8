import assert from "node:assert/strict";
import { parseDiagram } from "../../../src/engine/diagram";
import { DesignedPath } from "../../../src/engine/generator/designed-path";
import { fillBlanks, fillFromShading } from "../../../src/engine/generator/fill";
import { BLANK, blankGrid, noMarks, usualNumbers } from "../../../src/engine/grid";
import { libraryGrid, libraryNumbers } from "../../../src/engine/library";
import { Position } from "../../../src/engine/position";
import { Random } from "../../../src/engine/random";
import { explanation, explanationSoFar } from "../../../src/engine/reasoning/explanation";
import { grade } from "../../../src/engine/reasoning/grade";
import { pathOf } from "../../../src/engine/setting/path";
import { forcedMarks, solve } from "../../../src/engine/solver/solve";
import { upToTier } from "../../../src/engine/techniques/ladder";
import { made } from "../../support/boards";
import { characterOf } from "../../support/character";
import { corpus, needsCorpus } from "../../support/corpus";
import { erased } from "../../support/erasing";
import { allSolutions } from "../../support/oracle";

const fill = (grid, options = {}) => fillBlanks({ grid, marks: noMarks(grid), seed: "a", ...options });

function assertCompletes(draft, { grid, refusal }) {
  assert.ok(grid, refusal);
  assert.equal(solve(grid).length, 1);
  assert.ok(grid.numbers.every((number, cell) => number !== BLANK && [BLANK, number].includes(draft.numbers[cell])));
}

describe("filling in", () => {
  const { grid: full, solution } = made(10, 2, "fill");
  const painted = solution.map((mark) => mark % 2);

  it("makes a painted shading the one solution, at the tier asked for, keeping the theme", () => {
    const theme = { ...full, numbers: full.numbers.map((number, cell) => (cell % 11 === 0 ? number : BLANK)) };
    for (const tier of [2, 3, 4, 5]) {
      const { grid } = fillFromShading({ grid: theme, marks: painted, tier, seed: "a" });
      assert.deepEqual(solve(grid), [solution]);
      assert.equal(grade(grid, solution).tier, tier);
      assert.ok(theme.numbers.every((number, cell) => number === BLANK || grid.numbers[cell] === number));
    }
  });

  it("shows where a shading leaves room, and completes it", () => {
    const gap = painted.indexOf(1, 40);
    const order = { grid: blankGrid(full), marks: painted.with(gap, 0), seed: "a" };
    const { cells, completed } = fillFromShading(order);
    assert.ok(cells.includes(gap));
    assert.ok(order.marks.every((mark, cell) => mark === 0 || completed[cell] === 1));
    assert.equal(solve(fillFromShading({ ...order, marks: completed }).grid).length, 1);
  });

  it("completes a shading in which theme numbers still repeat", () => {
    const { cells, completed } = fillFromShading({
      ...parseDiagram("2 . 2 . / . . . . / . . . . / . [.] . ."),
      seed: "",
    });
    assert.deepEqual([cells, completed[0] === 1 || completed[2] === 1, completed[13]], [[0, 2], true, 1]);
  });

  it("completes a shading so that it suits tier 1, if that is asked for", () => {
    for (const seed of "abcde") {
      const order = { grid: blankGrid(full), marks: noMarks(full).with(44, 1), tier: 1, seed };
      const filled = fillFromShading({ ...order, marks: fillFromShading(order).completed });
      assert.equal(grade(filled.grid, filled.solution).tier, 1);
    }
  });

  it("refuses a shading that breaks a rule", () => {
    assert.deepEqual(fillFromShading({ ...parseDiagram("[.] [.] . / . . ."), seed: "" }).cells, [0, 1]);
  });

  it("finishes a partial grid without touching its numbers", () => {
    const draft = { ...full, numbers: full.numbers.map((number, cell) => (cell < 40 ? number : BLANK)) };
    const { grid } = fillBlanks({ grid: draft, marks: noMarks(draft), tier: 3, seed: "a" });
    assert.deepEqual(grid.numbers.slice(0, 40), full.numbers.slice(0, 40));
    assert.deepEqual(
      solve(grid).map((found) => grade(grid, found).tier),
      [3],
    );
  });
});

describe("filling a few blanks", () => {
  it("finds a completion when a tenth of a sound puzzle is erased", () => {
    for (const [index, side] of [10, 10, 10, 10, 20, 20].entries()) {
      const draft = erased(made(side, 2 + (index % 4), `erase ${index}`).grid, 10, new Random(`${index}`));
      assertCompletes(draft, fill(draft));
    }
  });

  it("says that none exists exactly when brute force finds none", () => {
    const random = new Random("exists");
    const outcomes = new Set();
    for (let run = 0; run < 12; run++) {
      const { grid } = made(4, 1, `exists ${run}`);
      const numbers = grid.numbers.with(random.below(16), 1 + random.below(4)).with(run, BLANK);
      const exists = usualNumbers(grid).some(
        (number) => allSolutions({ ...grid, numbers: numbers.with(run, number) }).length === 1,
      );
      const result = fill({ ...grid, numbers });
      assert.deepEqual(["grid" in result, result.impossible], exists ? [true, undefined] : [false, true]);
      outcomes.add(exists);
    }
    assert.equal(outcomes.size, 2);
  });

  it("proves at once that blanks cannot reach a bare area, and otherwise claims only that none was found", () => {
    // No number repeats, and a few blanks cannot give enough cells a twin.
    const bare = (isBlank) => ({
      width: 7,
      height: 7,
      numbers: Array.from({ length: 49 }, (_, cell) =>
        isBlank(cell) ? BLANK : 1 + ((cell + Math.floor(cell / 7)) % 7),
      ),
    });
    const near = fill(bare((cell) => cell < 4));
    assert.deepEqual([near.impossible, near.cells], [true, [19]]);
    const spread = fill(bare((cell) => cell % 8 === 0));
    assert.match(spread.refusal, /^No filling was found .* though one may exist/);
    assert.equal(spread.impossible, undefined);
  });

  it("gives a twin to a shaded theme number that is outside the usual range", () => {
    const { grid, marks } = parseDiagram("[99] . . . . / . . . . . / . . . . . / . . . . . / . . . . .");
    const filled = fill(grid, { marks });
    assertCompletes(grid, filled);
    assert.equal(filled.solution[0], 1);
  });

  it("clears a circle that the solution shades, and keeps every other mark", () => {
    const { grid, marks } = parseDiagram(". (1) / (2) 2");
    const filled = fill(grid, { marks });
    assert.deepEqual([filled.solution[2], filled.marks], [1, [0, 2, 0, 0]]);
  });

  it("gives an almost blank grid the openings and the late crux of a generated puzzle", () => {
    const blank = blankGrid({ width: 10, height: 10 });
    const draft = { ...blank, numbers: blank.numbers.toSpliced(43, 4, 2, 7, 2, 7) };
    const { tier, sandwiches, pairs, beforeCrux } = characterOf(fill(draft, { tier: 3 }).grid);
    assert.ok(tier === 3 && sandwiches >= 10 && pairs >= 10 && beforeCrux >= 0.5);
  });

  describe("against the corpus", () => {
    before(needsCorpus);

    it("completes the hard cases that have a witness", () => {
      for (const { grid } of corpus("hard").filter(({ witness }) => witness)) assertCompletes(grid, fill(grid));
    });
  });
});

describe("filling that keeps the path", () => {
  // A triple opens it, and what that shades makes a Wall Sandwich.
  const { grid: draft } = parseDiagram(
    `${". . . . . . . / ".repeat(3)}. 3 1 . . . 3 / . . 1 7 . 1 . / . . 1 . 3 . . / . . . 7 3 . .`,
  );
  const openings = (grid) =>
    new Set(
      upToTier(3)
        .flatMap((technique) => technique.find(new Position(grid), { want: "every" }))
        .flatMap(({ moves }) => moves.map(({ cell }) => cell)),
    );
  const wallSandwiches = (steps) =>
    [...steps].filter(({ technique }) => technique === "wall-sandwich").map(({ moves }) => moves[0].cell);

  it("adds no opening, and still needs the crux", () => {
    const [crux] = wallSandwiches(explanationSoFar(draft));
    for (const seed of "ab") {
      const filled = fill(draft, { keepPath: true, seed });
      assertCompletes(draft, filled);
      assert.deepEqual(openings(filled.grid), openings(draft));
      assert.equal(grade(filled.grid, filled.solution).tier, 3);
      assert.ok(wallSandwiches(explanation(filled.grid, filled.solution)).includes(crux));
    }
  });

  const blankRows = (count) => " / . . . . . .".repeat(count);
  const SEEDS = Array.from({ length: 8 }, (_, index) => `p${index}`);

  it("needs each of two steps that are open at the same time", () => {
    const { grid } = parseDiagram(`2 4 4 3 4 5 / 6 5 2 6 1 3 / 5 5 3 4 2 4 / 4 3 2 1 5 6${blankRows(2)}`);
    const crossfires = (steps) =>
      [...steps].filter(({ technique }) => technique === "wall-crossfire").map(({ moves }) => moves[0].cell);
    // This filling has one solution and no new opening, but after r2c3 its new numbers lead round r2c2.
    const bypassing = { ...grid, numbers: [...grid.numbers.slice(0, 24), 1, 4, 5, 1, 3, 6, 3, 2, 1, 4, 6, 2] };
    assert.ok(new DesignedPath(grid, forcedMarks(grid), 4).flaws(bypassing, solve(bypassing)[0]).includes(7));
    const filled = fill(grid, { keepPath: true, tier: 4, seed: "p0" });
    const needed = crossfires(explanation(filled.grid, filled.solution));
    assert.ok(needed.includes(7) && needed.includes(8));
  });

  it("lets no new number shade the twin of a designed circle ahead of it", () => {
    const hardSteps = (grid) =>
      pathOf(grid, 2)
        .steps.filter(({ step, moves }) => /^linkage-[12]/.test(step.technique) && moves.some(({ mark }) => mark === 1))
        .map(({ step }) => step.moves[0].cell);
    const drafts = libraryNumbers(2)
      .slice(-40)
      .map(libraryGrid)
      .map((full) => ({ ...full, numbers: full.numbers.map((number, cell) => (cell < 63 ? number : BLANK)) }))
      .filter((grid) => hardSteps(grid).length > 0)
      .slice(0, 5);
    assert.equal(drafts.length, 5);
    for (const grid of drafts) {
      const needed = hardSteps(fill(grid, { keepPath: true, tier: 2 }).grid);
      assert.ok(hardSteps(grid).every((cell) => needed.includes(cell)));
    }
  });

  it("adds no easier opening on a cell that a harder one decides", () => {
    const { grid } = parseDiagram(`2 2 2 3 . . / 5 3 1 6 . .${blankRows(4)}`);
    for (const seed of ["p443", ...SEEDS])
      for (const tier of [1, 2]) {
        const { sandwiches } = characterOf(fill(grid, { keepPath: true, tier, seed }).grid);
        assert.equal(sandwiches, 1, seed);
      }
  });

  it("refuses at once a grid that forces nothing", () => {
    assert.match(fill(blankGrid(draft), { keepPath: true }).refusal, /no path to keep/);
  });
});
