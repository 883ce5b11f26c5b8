import assert from "node:assert/strict";
import { givenCells } from "../../../src/engine/given";
import { applyEdits } from "../../../src/format/edit";
import { readHitori } from "../../../src/format/read";
import { toTextUpdate } from "../../../src/play/edits";
import { NEW_GAME } from "../../../src/play/game";

// The cells with 8 and 9 hold stand-ins. The cell with 7 is shaded too, but its number is real.
const TEXT = "title: Entered\nStand-ins: r1c2 r3c4\n\n1 [8] 2 3\n2 3 1 4\n[7] 1 3 [9]\n";

const edited = (edit) => applyEdits(TEXT, toTextUpdate(NEW_GAME, readHitori(TEXT).source, edit, false).edits);

function standInsAfter(edit) {
  const { puzzle } = readHitori(edited(edit)).source;
  return givenCells(puzzle)
    .map((cell) => puzzle.grid.numbers[cell])
    .sort();
}

describe("the stand-ins of a puzzle from a picture", () => {
  it("stay with their numbers when the grid is turned, reflected or made larger", () => {
    for (const kind of ["rotate", "mirror", "flip"]) assert.deepEqual(standInsAfter({ kind }), [8, 9]);
    for (const axis of ["rows", "columns"])
      assert.deepEqual(standInsAfter({ kind: "splice", axis, at: 1, remove: 0, insert: 2 }), [8, 9]);
    assert.deepEqual(standInsAfter({ kind: "paste", at: 7, text: "4\t5" }), [8, 9]);
  });

  it("go when their cells are deleted, typed over or pasted over", () => {
    assert.deepEqual(standInsAfter({ kind: "splice", axis: "rows", at: 0, remove: 1, insert: 0 }), [9]);
    assert.deepEqual(standInsAfter({ kind: "numbers", changes: [{ cell: 1, to: 4 }], typed: true }), [9]);
    assert.deepEqual(standInsAfter({ kind: "paste", at: 10, text: "4\t5" }), [8]);
  });

  it("leave no header behind once the last has gone", () => {
    const changes = [1, 11].map((cell) => ({ cell, to: 4 }));
    assert.match(edited({ kind: "numbers", changes }), /^title: Entered\n\n1 /);
  });
});
