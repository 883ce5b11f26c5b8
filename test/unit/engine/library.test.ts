import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { repeatsAt, SANDWICH } from "../../../src/engine/generator/shortfall";
import { libraryGrid, libraryNumbers } from "../../../src/engine/library";
import { solve } from "../../../src/engine/solver/solve";
import { renumber, SYMMETRIES, transform } from "../../../src/engine/symmetry";

// Its order and tiers are facts of the day it was made, so nothing here grades it.
describe("the library", () => {
  const grids = libraryNumbers().map(libraryGrid);

  it("never changes, since players name its puzzles by number, and everyone gets the same daily", () => {
    const digest = createHash("sha256")
      .update(grids.map(({ numbers }) => numbers.join("")).join())
      .digest("hex");
    assert.equal(digest, "b6be6bc4badcbf4de08e2cfeba2f78ab308959d92b1c5ecd84dda6437862fc24");
  });

  it("has one solution and a sandwich in every puzzle", () => {
    for (const grid of grids) assert.deepEqual([solve(grid).length, repeatsAt(grid, SANDWICH) > 0], [1, true]);
  });

  it("has 2,000 that differ under every symmetry and renumbering", () => {
    const forms = grids.map(
      (grid) => SYMMETRIES.map((turn) => renumber(transform(grid, turn)).numbers.join()).sort()[0],
    );
    assert.equal(new Set(forms).size, 2000);
  });
});
