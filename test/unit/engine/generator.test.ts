import assert from "node:assert/strict";
import { generate } from "../../../src/engine/generator/generate";
import { Series } from "../../../src/engine/generator/series";
import { libraryGrid, libraryNumbers } from "../../../src/engine/library";
import { explanation } from "../../../src/engine/reasoning/explanation";
import { grade } from "../../../src/engine/reasoning/grade";
import { solve } from "../../../src/engine/solver/solve";
import { renumber, SYMMETRIES, transform } from "../../../src/engine/symmetry";
import { LADDER, techniqueById } from "../../../src/engine/techniques/ladder";
import { median, times } from "../../bench/figures";
import { made, shading } from "../../support/boards";
import { characterOf } from "../../support/character";
import { clingo, needsClingo } from "../../support/clingo";
import { corpus, needsCorpus } from "../../support/corpus";
import { shadingRates } from "../../support/quality";

const TIERS = [1, 2, 3, 4, 5];
const SIZES = [
  [6, 6],
  [9, 9],
  [4, 15],
  [17, 5],
  [12, 12],
  [25, 25],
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

  it("builds a rare shape into the grid, so that every seed gives a puzzle with it", () => {
    for (const seed of "abc") {
      const { grid, solution } = made(8, 3, seed, 7, "edge-1");
      assert.ok("edge-1" in grade(grid, solution).techniques);
    }
  });

  it("never repeats a puzzle in a series, even turned or renumbered", () => {
    const series = new Series("few");
    const order = { size: { width: 4, height: 4 }, technique: techniqueById("corner-0") };
    const results = [series.next(order)];
    while (!results.at(-1).refusal && results.length < 150) results.push(series.next(order));
    const puzzles = results.filter(({ grid }) => grid);
    const forms = puzzles.map(
      ({ grid }) => SYMMETRIES.map((turn) => renumber(transform(grid, turn)).numbers.join()).sort()[0],
    );
    assert.equal(new Set(forms).size, puzzles.length);
    const redrawn = puzzles.find(({ seed }) => seed.includes("-"));
    assert.deepEqual(generate({ ...order, seed: redrawn.seed }).grid, redrawn.grid);
  });

  it("says so when a series runs out", () => {
    const series = new Series("again");
    const order = { size: { width: 4, height: 4 }, tier: 1 };
    series.next(order);
    // From here on, every puzzle seems to be a repeat.
    series.keys.has = () => true;
    assert.match(series.next(order).refusal, /^Ran out after 1: found no other 4×4 puzzle of tier 1/);
  });

  for (const tier of TIERS) {
    it(`gives tier ${tier} generous openings and a late crux that opens a run`, () => {
      const puzzles = times(9, (seed) => characterOf(made(9, tier, `character ${seed}`).grid));
      const typical = (measure) => median(puzzles.map(measure));
      assert.ok(puzzles.every(({ sandwiches }) => sandwiches > 0));
      assert.ok(typical(({ sandwiches }) => sandwiches) >= 9 && typical(({ pairs }) => pairs) >= 9);
      if (tier < 3) return;
      assert.ok(typical(({ beforeCrux }) => beforeCrux) >= 0.5);
      assert.ok(typical(({ runs }) => runs.length) >= 2);
      assert.ok(median(puzzles.flatMap(({ runs }) => runs)) >= 3);
    });
  }

  it("turns an Expert puzzle on bridges from 10×10 up, and needs no chain unless one is ordered", () => {
    const familiesOf = ({ grid, solution }) =>
      [...explanation(grid, solution)].map(({ technique }) => techniqueById(technique).family);
    for (const [width, height] of [
      [10, 10],
      [12, 12],
      [17, 17],
      [5, 24],
    ]) {
      const puzzle = made(width, 5, "bridges", height);
      assert.ok(familiesOf(puzzle).includes("bridges") && !familiesOf(puzzle).includes("chains"));
      const { beforeCrux, sandwiches, cells } = characterOf(puzzle.grid);
      assert.ok(beforeCrux >= 0.5 && sandwiches >= 0.08 * cells, `${[width, beforeCrux, sandwiches]}`);
    }
    assert.ok(familiesOf(made(10, 5, "bridges", 10, "chain")).includes("chains"));
  });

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

    it("makes puzzles with exactly one solution, as does a sample of the library", () => {
      const grids = [
        ...SIZES.slice(0, -1).flatMap(([width, height]) => TIERS.map((tier) => made(width, tier, "one", height).grid)),
        ...libraryNumbers()
          .filter((number) => number % 4 === 0)
          .map(libraryGrid),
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
