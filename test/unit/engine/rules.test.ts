import assert from "node:assert/strict";
import { parseDiagram } from "../../../src/engine/diagram";
import { describeViolation, isSolved, violationFrame, violations } from "../../../src/engine/rules";
import { forAll, marked, smallGrids } from "../../support/boards";
import { brokenRules } from "../../support/oracle";

function complaints(picture) {
  const { grid, marks } = parseDiagram(picture);
  return violations(grid, marks).map((violation) => describeViolation(grid, violation));
}

describe("the rules", () => {
  it("see nothing wrong in undecided repeats or circled blanks", () => {
    assert.deepEqual(complaints("1 1 / (.) (.)"), []);
  });

  it("name what is broken", () => {
    assert.deepEqual(complaints("(2) 1 (2) / 3 2 1"), ["The two 2s (r1c1 and r1c3) both stay in one row."]);
    assert.deepEqual(complaints("[2] [1] 2 / 3 2 1"), ["The shaded 2 (r1c1) and 1 (r1c2) share an edge."]);
    assert.deepEqual(complaints("2 [1] 2 / [3] 2 1"), ["Shaded cells cut the 2 (r1c1) off from the rest."]);
  });

  it("draw the wall that cuts cells off, and no other", () => {
    const { grid, marks } = parseDiagram("2 [1] 2 4 / [3] 2 [1] 3 / 1 3 4 2 / 4 1 3 5");
    const { walls, broken } = violationFrame(grid, marks, violations(grid, marks)[0]);
    assert.deepEqual([broken, walls.map(String).sort()], [[0], ["1,-1", "1,4", "4,-1"]]);
  });

  it("count undecided cells as circled, unless every cell must be marked", () => {
    const { grid, marks } = parseDiagram("[1] 1 / 1 2");
    assert.equal(isSolved(grid, marks), true);
    assert.equal(isSolved(grid, marks, true), false);
  });

  it("agree with a plain reading on random marks", () => {
    forAll(
      marked(smallGrids),
      ({ grid, marks }) => {
        assert.deepEqual([...new Set(violations(grid, marks).map(({ rule }) => rule))], brokenRules(grid, marks));
        const complete = marks.map((mark) => mark || 2);
        assert.equal(isSolved(grid, marks), brokenRules(grid, complete).length === 0);
      },
      400,
    );
  });
});
