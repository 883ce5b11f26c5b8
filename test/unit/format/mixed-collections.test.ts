import assert from "node:assert/strict";
import fc from "fast-check";
import { Random } from "../../../src/engine/random";
import { readCollection } from "../../../src/format/collection/collection";
import { puzzleJson } from "../../../src/format/exchange/json";
import { locator } from "../../../src/format/problem";
import { forAll } from "../../support/boards";
import { mixedCollection } from "../../support/mixed-collections";

describe("a collection in mixed layouts, with answers and slips", () => {
  it("gives exactly its puzzles, or an error at the slip", () => {
    forAll(
      fc.noBias(fc.noShrink(fc.nat())),
      (seed) => {
        const { text, grids, slip } = mixedCollection(new Random(String(seed)));
        const found = readCollection(text);
        const locate = locator(text);
        const read = found.flatMap(({ puzzle }) => (puzzle ? [puzzleJson(puzzle).grid] : []));
        const lines = found.flatMap(({ problems }) => problems.map(({ span }) => locate(span?.start ?? 0).line));
        if (lines.length === 0 || !slip)
          return assert.deepEqual([read, lines, slip?.puzzle], [grids, [], undefined], text);
        const sound = grids.filter((grid) => grid !== slip.puzzle).map(String);
        assert.ok(
          lines.some((line) => line >= slip.first && line <= slip.last) &&
            read.every((grid) => sound.includes(String(grid))),
          text,
        );
      },
      1000,
    );
  });

  it("cuts apart two touching answers that are a third dots", () => {
    const { text, grids } = mixedCollection(new Random("91769"));
    assert.deepEqual(
      readCollection(text).map(({ puzzle }) => puzzleJson(puzzle).grid),
      grids,
    );
  });
});
