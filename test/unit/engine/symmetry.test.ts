import assert from "node:assert/strict";
import { parseDiagram } from "../../../src/engine/diagram";
import { canonicalKey } from "../../../src/engine/symmetry";

const key = (diagram) => canonicalKey(parseDiagram(diagram).grid);

describe("the canonical key", () => {
  it("is the same for a puzzle turned, reflected or renumbered", () => {
    for (const same of ["2 1 1 / . 2 3", "3 1 / 2 1 / . 2", "70 70 5 / 9 5 ."])
      assert.equal(key(same), key("1 1 2 / 3 2 ."));
  });

  it("differs with the shape, a blank or a repeat", () => {
    const others = ["1 1 2 / 3 2 .", "1 1 / 2 3 / 2 .", "1 1 2 / 3 2 4", "1 1 2 / 2 3 ."];
    assert.equal(new Set(others.map(key)).size, others.length);
  });
});
