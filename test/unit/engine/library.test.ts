import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { grade } from "../../../src/engine/grade";
import { libraryGrid, libraryNumbers, libraryTier } from "../../../src/engine/library";
import { solve } from "../../../src/engine/solver/solve";
import { renumbered, SYMMETRIES, transformed } from "../../../src/engine/symmetry";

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
