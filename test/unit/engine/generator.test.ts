import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { parseDiagram } from "../../../src/engine/diagram";
import { fillBlanks, fillFromShading } from "../../../src/engine/generator/fill";
import { generate } from "../../../src/engine/generator/generate";
import { PRACTISED, practice } from "../../../src/engine/generator/practice";
import { grade } from "../../../src/engine/grade";
import { BLANK, blankGrid, noMarks } from "../../../src/engine/grid";
import { explanation, nextHint } from "../../../src/engine/hints";
import { libraryGrid, libraryNumbers, libraryTier } from "../../../src/engine/library";
import { solve } from "../../../src/engine/solver/solve";
import { renumbered, SYMMETRIES, transformed } from "../../../src/engine/symmetry";
import { LADDER, techniqueById } from "../../../src/engine/techniques/ladder";
import { made, shading } from "../../support/boards";
import { clingo, needsClingo } from "../../support/clingo";
import { corpus, needsCorpus } from "../../support/corpus";
import { shadingRates } from "../../support/quality";

const TIERS = [1, 2, 3, 4, 5];
const SIZES = [
  [6, 6],
  [9, 9],
  [4, 15],
  [17, 5],
  [25, 25],
  [50, 50],
];

describe("the generator", () => {
  it("gives exactly the tier asked for, with numbers from 1 to the longer side", () => {
    for (const [width, height] of SIZES) {
      for (const tier of TIERS) {
        const { grid, solution } = made(width, tier, "tier", height);
        assert.deepEqual([grid.width, grid.height, solve(grid)], [width, height, [solution]]);
        assert.equal(grade(grid, solution).tier, tier);
        assert.ok(grid.numbers.every((number) => number >= 1 && number <= Math.max(width, height)));
      }
    }
  });

  for (const { id } of LADDER.filter(({ neverNeeded }) => !neverNeeded)) {
    it(`makes a puzzle that needs ${id}`, () => {
      const { grid, solution } = made(8, undefined, "need", 8, id);
      assert.ok([...explanation(grid, solution)].some(({ technique }) => technique === id));
    });
  }

  it("repeats for a seed, and differs between seeds", () => {
    assert.deepEqual(made(9, 4, "a"), made(9, 4, "a"));
    assert.notDeepEqual(made(9, 4, "a"), made(9, 4, "b"));
  });

  it("says why it cannot meet a request", () => {
    const refusal = (width, tier, id) =>
      generate({ size: { width, height: width }, tier, technique: techniqueById(id), seed: "" }).refusal;
    assert.match(refusal(3, 1), /from 4 to 100/);
    assert.match(refusal(9, 1, "chain"), /Chain is of tier 5/);
    assert.match(refusal(4, 3, "pairs-3"), /Found no 4×4 puzzle/);
  });

  it("shows no Latin-square pattern: what follows a number differs from row to row", () => {
    const { grid } = made(20, 2);
    const steps = grid.numbers.slice(1).map((number, cell) => `${grid.numbers[cell]} ${number}`);
    // A cyclic square has some 20 different steps, and 400 random draws of 400 have about 250.
    assert.ok(new Set(steps).size > 220);
  });

  describe("against clingo", () => {
    before(needsClingo);

    it("makes puzzles with exactly one solution, as does the library", () => {
      const grids = [
        ...SIZES.slice(0, -1).flatMap(([width, height]) => TIERS.map((tier) => made(width, tier, "one", height).grid)),
        ...libraryNumbers().map(libraryGrid),
      ];
      assert.deepEqual(
        clingo(grids).map(({ shadings }) => shadings),
        grids.map((grid) => [shading(grid, solve(grid)[0])]),
      );
    });
  });

  describe("against the corpus", () => {
    before(needsCorpus);

    it("shades the inside, the edges and the corners as often as setters do", () => {
      const published = corpus("published").map(({ grid }) => grid);
      const ours = shadingRates(published.map(({ width, height }, seed) => made(width, 2, `${seed}`, height).grid));
      for (const [place, rate] of Object.entries(shadingRates(published)))
        assert.ok(Math.abs(ours[place] - rate) < 0.04, `${place}: ${ours[place]} against ${rate}`);
    });
  });
});

describe("practice", () => {
  for (const technique of PRACTISED) {
    it(`has ${technique.id} as the next move`, () => {
      assert.equal(nextHint(practice(technique, "test")).step.technique, technique.id);
    });
  }
});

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

describe("the library", () => {
  const grids = libraryNumbers().map(libraryGrid);

  it("never changes, since players' files and statistics name its puzzles by number", () => {
    const digest = createHash("sha256")
      .update(grids.map(({ numbers }) => numbers.join("")).join())
      .digest("hex");
    assert.equal(digest, "8c8a1623e7594f101c554a5a2140866caff2ad37b4799b6c538beb08ce41164c");
  });

  it("has 400 puzzles in each of the three lowest tiers", () => {
    assert.deepEqual(
      grids.slice(0, 1200).map((grid) => grade(grid, solve(grid)[0]).tier),
      libraryNumbers().slice(0, 1200).map(libraryTier),
    );
  });

  it("has 2,000 that differ under every symmetry and renumbering", () => {
    const forms = grids.map(
      (grid) => SYMMETRIES.map((turn) => renumbered(transformed(grid, turn)).numbers.join()).sort()[0],
    );
    assert.equal(new Set(forms).size, 2000);
  });
});
