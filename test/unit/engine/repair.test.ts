import assert from "node:assert/strict";
import { BLANK, withChanges } from "../../../src/engine/grid";
import { Random } from "../../../src/engine/random";
import { grade } from "../../../src/engine/reasoning/grade";
import { minimise } from "../../../src/engine/repair/minimise";
import { repairs } from "../../../src/engine/repair/repair";
import { solve } from "../../../src/engine/solver/solve";
import { readHitori } from "../../../src/format/read";
import { example, forAll, made, smallGrids } from "../../support/boards";
import { clingo, needsClingo } from "../../support/clingo";
import { corpus, needsCorpus } from "../../support/corpus";
import { mistyped } from "../../support/typos";

const unique = (grid) => solve(grid).length === 1;

function oneChangeIsEnough(grid) {
  const numbers = Array.from({ length: Math.max(grid.width, grid.height) }, (_, index) => index + 1);
  return grid.numbers.some((_, cell) => numbers.some((to) => unique(withChanges(grid, [{ cell, to }]))));
}

describe("repair", () => {
  it("leaves a sound puzzle alone", () => {
    assert.deepEqual(repairs(made(7, 2).grid, 5), []);
  });

  it("ends unique, and takes one change whenever trying them all finds one", () => {
    forAll(
      smallGrids.filter((grid) => Math.min(grid.width, grid.height) > 3 && !unique(grid)),
      (grid) => {
        const [{ changes }] = repairs(grid, 1);
        assert.ok(unique(withChanges(grid, changes)));
        assert.equal(changes.length === 1, oneChangeIsEnough(grid));
        assert.ok(changes.every(({ to }) => to >= 1 && to <= Math.max(grid.width, grid.height)));
      },
      100,
    );
  });

  it("offers several, each with its tier", () => {
    const { grid } = readHitori(example("draft")).source.puzzle;
    const offered = repairs(grid, 5);
    assert.ok(offered.length > 1);
    for (const { changes, tier } of offered) {
      const repaired = withChanges(grid, changes);
      assert.deepEqual(
        solve(repaired).map((solution) => grade(repaired, solution).tier),
        [tier],
      );
    }
  });

  for (const typos of [2, 3]) {
    it(`mends ${typos} typos in as many changes`, () => {
      const random = new Random("typos");
      const missed = Array.from(
        { length: 20 },
        (_, index) => made(8 + (index % 4), 1 + (index % 5), `${index}`).grid,
      ).filter((sound) => {
        const grid = mistyped(sound, typos, random);
        const [{ changes }] = repairs(grid, 1);
        assert.ok(unique(withChanges(grid, changes)));
        return changes.length > typos;
      });
      assert.ok(missed.length <= (typos === 2 ? 0 : 2), `${missed.length} of 20`);
    });
  }

  describe("on the hard cases", () => {
    before(needsCorpus);

    it("takes two changes where two suffice", () => {
      for (const { id, grid } of corpus("hard").filter(({ id, grid }) => id.startsWith("two-typos") && grid.width < 40))
        assert.equal(repairs(grid, 1)[0].changes.length, 2, id);
    });
  });

  describe("on the drafts", () => {
    before(needsCorpus);
    before(needsClingo);

    it("makes those up to 25×25 unique as clingo counts, typos and planted ones in a median of two changes", () => {
      const drafts = corpus("drafts").filter(
        ({ id, grid, solutions }) => grid.width <= 25 && solutions !== 1 && /^(typo|planted)|-0$/.test(id),
      );
      const changes = drafts.map(({ grid }) => repairs(grid, 1)[0].changes);
      const counts = clingo(drafts.map(({ grid }, index) => withChanges(grid, changes[index])));
      assert.deepEqual([...new Set(counts.map(({ solutions }) => solutions))], [1]);
      for (const kind of ["typo-", "planted-"]) {
        const lengths = changes.filter((_, index) => drafts[index].id.startsWith(kind)).map(({ length }) => length);
        assert.ok(lengths.sort((a, b) => a - b)[lengths.length >> 1] <= 2, kind);
      }
    });
  });
});

describe("minimise", () => {
  it("leaves locked numbers", () => {
    const { grid } = made(10, 3);
    assert.deepEqual(minimise(grid, [...Array(20).keys()]).numbers.slice(0, 20), grid.numbers.slice(0, 20));
  });

  it("keeps the solution and the tier, and only numbers that one of them needs", () => {
    for (const tier of [1, 2, 3, 4]) {
      const { grid, solution } = made(8, tier);
      const minimal = minimise(grid);
      assert.deepEqual([solve(minimal), grade(minimal, solution).tier], [[solution], tier]);
      minimal.numbers.forEach((number, cell) => {
        if (number === BLANK) return;
        assert.equal(number, grid.numbers[cell]);
        const barer = withChanges(minimal, [{ cell, to: BLANK }]);
        assert.ok(!unique(barer) || grade(barer, solution).tier > tier);
      });
    }
  });
});
