import assert from "node:assert/strict";
import { mergeByCell } from "../../../src/format/merge";

describe("merging by cell", () => {
  const BASE = "title: A\nauthor: B\n\n 1   2   3\n 2   3   1\n";
  const check = (ours, theirs, both, disputes = {}) => {
    const edit = (pairs) => pairs.reduce((text, [from, to]) => text.replace(from, to), BASE);
    assert.deepEqual(mergeByCell(BASE, edit(ours), edit(theirs)), {
      text: edit(both),
      disputed: [],
      wordsDisputed: false,
      ...disputes,
    });
  };
  const [SHADE, CIRCLE, DIGIT] = [
    [" 1 ", "[1]"],
    [" 1 ", "(1)"],
    [" 3 ", " 7 "],
  ];

  it("takes marks and numbers from both sides", () => check([SHADE], [DIGIT], [SHADE, DIGIT]));
  it("takes a change that both made once", () => check([SHADE, DIGIT], [SHADE], [SHADE, DIGIT]));
  it("keeps ours in a cell in dispute", () => check([SHADE], [CIRCLE, DIGIT], [SHADE, DIGIT], { disputed: [0] }));
  it("takes different headers from both sides", () =>
    check([["A", "X"]], [["B", "Y"], SHADE], [["A", "X"], ["B", "Y"], SHADE]));
  it("keeps our header if both changed it", () =>
    check([["A", "X"]], [["A", "Y"], SHADE], [["A", "X"], SHADE], { wordsDisputed: true }));
  it("disputes a mark on a number that the other side changed", () =>
    check([SHADE], [[" 1 ", " 9 "]], [SHADE], { disputed: [0] }));
  it("disputes two headers that were added at one place", () =>
    check([["B\n", "B\nseed: 1\n"]], [["B\n", "B\nseed: 2\n"]], [["B\n", "B\nseed: 1\n"]], { wordsDisputed: true }));
  it("puts no move on another puzzle", () =>
    assert.equal(mergeByCell(BASE, BASE.replace(...SHADE), BASE.replace(/[23]/g, "4")), undefined));
  it("refuses grids of different sizes", () =>
    assert.equal(mergeByCell(BASE, BASE.replace(...SHADE), `${BASE}3 1 2\n`), undefined));
});
