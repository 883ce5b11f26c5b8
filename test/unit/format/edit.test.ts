import assert from "node:assert/strict";
import fc from "fast-check";
import { readBlock, writeBlock } from "../../../src/format/block";
import { readDocument } from "../../../src/format/collection/document";
import { applyEdits, formatEdits, lockEdits, markEdits } from "../../../src/format/edit";
import { readHitori } from "../../../src/format/read";
import { writeHitori } from "../../../src/format/write";
import { toTextUpdate } from "../../../src/play/edits";
import { NEW_GAME } from "../../../src/play/game";
import { anyPuzzles, forAll } from "../../support/boards";
import { SAMPLES } from "../../support/samples";
import { typedPuzzles } from "../../support/typing";

const sourceOf = (text) => readHitori(text).source;
const comments = (text) => text.match(/#.*/g) ?? [];
const edited = (text, edit) => applyEdits(text, toTextUpdate(NEW_GAME, sourceOf(text), edit, false).edits);

function assertMove(text, cell, mark) {
  const source = sourceOf(text);
  const marks = source.puzzle.marks.with(cell, mark);
  const after = applyEdits(text, markEdits(source, marks));
  assert.deepEqual(sourceOf(after).puzzle, { ...source.puzzle, marks });
  assert.deepEqual(comments(after), comments(text));
  assert.deepEqual(after.match(/\r?\n/g), text.match(/\r?\n/g));
  return after;
}

describe("a move", () => {
  it("changes just that mark in every readable sample", () => {
    for (const { text } of SAMPLES.filter((sample) => readDocument(sample.text).source))
      for (const cell of sourceOf(text).puzzle.marks.keys())
        [1, 2, 0].reduce((now, mark) => assertMove(now, cell, mark), text);
  });

  it("changes just that mark in any mixture of forms", () => {
    forAll(
      fc.tuple(typedPuzzles, fc.nat(), fc.nat(2)),
      ([{ puzzle, text }, cell, mark]) => assertMove(text, cell % puzzle.marks.length, mark),
      400,
    );
  });

  it("keeps an aligned file as the writer would write it", () => {
    forAll(fc.tuple(anyPuzzles(), fc.nat(), fc.nat(2)), ([puzzle, at, mark]) => {
      const cell = at % puzzle.marks.length;
      assert.equal(
        assertMove(writeHitori(puzzle), cell, mark),
        writeHitori({ ...puzzle, marks: puzzle.marks.with(cell, mark) }),
      );
    });
  });
});

describe("an edit", () => {
  const TEXT = "# top\ntitle: T\n\n1 2 3 # first\n4 [5] 6 # second\n";
  const check = (edit, rows) => assert.equal(edited(TEXT, edit), `# top\ntitle: T\n\n${rows}`);

  it("rotates, mirrors and flips with the marks", () => {
    check({ kind: "rotate" }, " 4   1 # first\n[5]  2 # second\n 6   3\n");
    check({ kind: "mirror" }, " 3   2   1 # first\n 6  [5]  4 # second\n");
    check({ kind: "flip" }, " 4  [5]  6 # second\n 1   2   3 # first\n");
  });

  it("inserts and deletes, and a comment stays with its row", () => {
    check(
      { kind: "splice", axis: "rows", at: 1, remove: 0, insert: 1 },
      " 1   2   3 # first\n .   .   .\n 4  [5]  6 # second\n",
    );
    check({ kind: "splice", axis: "columns", at: 0, remove: 1, insert: 0 }, " 2   3 # first\n[5]  6 # second\n");
    assert.throws(() => edited(TEXT, { kind: "splice", axis: "rows", at: 0, remove: 1, insert: 0 }), /2 to 100/);
  });

  it("pastes from a spreadsheet, growing the grid", () => {
    check({ kind: "paste", at: 2, text: "7\t\r\n8\t9\r\n" }, " 1   2   7   . # first\n 4  [5]  8   9 # second\n");
    assert.throws(() => edited(TEXT, { kind: "paste", at: 0, text: "=SUM(A1)" }), /is not a number/);
  });

  it("sets a header on one line, and removes an empty one", () => {
    assert.match(
      edited(TEXT, { kind: "header", key: "author", value: "A\n9 9 9" }),
      /^# top\ntitle: T\nauthor: A 9 9 9\n\n1/,
    );
    assert.match(edited(TEXT, { kind: "header", key: "title", value: "" }), /^# top\n\n1/);
  });

  it("of any kind does to a typed file what it does to a clean one, and keeps its comments", () => {
    const edits = fc.oneof(
      fc.record({ kind: fc.constantFrom("rotate", "mirror", "flip") }),
      fc.constant({ kind: "renumber" }),
      fc.record({
        kind: fc.constant("splice"),
        axis: fc.constantFrom("rows", "columns"),
        at: fc.nat(1),
        remove: fc.nat(1),
        insert: fc.integer({ min: 1, max: 2 }),
      }),
      fc.record({
        kind: fc.constant("numbers"),
        changes: fc.array(fc.record({ cell: fc.nat(3), to: fc.integer({ min: -1, max: 120 }) })),
      }),
      fc.record({
        kind: fc.constant("header"),
        key: fc.constantFrom("title", "author"),
        value: fc.constantFrom("", "12", "A b"),
      }),
    );
    forAll(
      fc.tuple(typedPuzzles, edits),
      ([{ puzzle, text }, edit]) => {
        const after = edited(text, edit);
        assert.deepEqual(sourceOf(after).puzzle, sourceOf(edited(writeHitori(puzzle), edit)).puzzle);
        assert.deepEqual(comments(after), comments(text));
      },
      400,
    );
  });
});

describe("a delimited file", () => {
  it("keeps its delimiters through every edit", () => {
    const ten = { kind: "numbers", changes: [{ cell: 1, to: 10 }] };
    assert.equal(edited("1, 2\n3, 4\n", ten), "1, 10\n3, 4\n");
    assert.equal(edited("1;;2\n3;4;5\n", ten), "1;10;2\n3;4;5\n");
    assert.equal(edited("1\t2\n3\t4\n", { kind: "paste", at: 1, text: "7 8" }), "1\t7\t8\n3\t4\t.\n");
    assert.equal(edited("| 1 | 2 |\n| 3 | 4 |\n", { kind: "rotate" }), "| 3 | 1 |\n| 4 | 2 |\n");
  });
});

describe("a Markdown table", () => {
  it("has a rule that follows its width", () => {
    assert.equal(
      edited("| 1 | 2 |\n|:-:|:-:|\n| 3 | 4 |\n", { kind: "splice", axis: "columns", at: 2, remove: 0, insert: 1 }),
      "| 1 | 2 | . |\n|:-:|:-:|:-:|\n| 3 | 4 | . |\n",
    );
    assert.equal(
      edited("|1|2|3|\r\n|-|-|-|\r\n|4|5|6|\r\n", { kind: "rotate" }),
      "|4|1|\r\n|-|-|\r\n|5|2|\r\n|6|3|\r\n",
    );
    assert.equal(
      edited("| | | |\n|---|---|---|\n| 1 | 2 | 3 |\n| 4 | 5 | 6 |\n", { kind: "rotate" }),
      "| | |\n|---|---|\n| 4 | 1 |\n| 5 | 2 |\n| 6 | 3 |\n",
    );
  });
});

describe("a lock", () => {
  const TEXT = " 1!   2    3\n 4   [5!]  6\n";

  it("is set and taken off in any mixture of forms, and survives a move", () => {
    forAll(fc.tuple(typedPuzzles, fc.uniqueArray(fc.nat(3)), fc.nat(3), fc.nat(2)), ([{ text }, cells, at, mark]) => {
      const { puzzle } = sourceOf(text);
      const locked = sourceOf(assertMove(applyEdits(text, lockEdits(sourceOf(text), cells)), at, mark));
      assert.deepEqual(locked.puzzle.locked ?? [], cells.filter((cell) => puzzle.grid.numbers[cell] >= 0).sort());
      assert.deepEqual(sourceOf(writeHitori(locked.puzzle)).puzzle, locked.puzzle);
      const unlocked = sourceOf(applyEdits(locked.text, lockEdits(locked, [])));
      assert.deepEqual(unlocked.puzzle, { ...puzzle, marks: puzzle.marks.with(at, mark) });
    });
  });

  it("moves with its number, outlasts a new number, and goes with an erased one", () => {
    assert.equal(edited(TEXT, { kind: "flip" }), " 4   [5!]  6\n 1!   2    3\n");
    assert.deepEqual(sourceOf(`. . .\n${TEXT}`).puzzle.locked, [3, 7]);
    const changes = [
      { cell: 0, to: 9 },
      { cell: 4, to: -1 },
    ];
    assert.equal(edited(TEXT, { kind: "numbers", changes }), " 9!   2    3\n 4   [.]   6\n");
  });

  it("is not seen in a title", () => {
    assert.equal(sourceOf("2026!\n1 2\n2 1\n").puzzle.title, "2026!");
  });
});

describe("a mark beside an empty field", () => {
  it("leaves a row of two cells readable", () => {
    const text = "1\t2\n\t10\n2\t1\n";
    const marks = [0, 0, 0, 1, 0, 0];
    assert.deepEqual(sourceOf(applyEdits(text, markEdits(sourceOf(text), marks))).puzzle.marks, marks);
  });
});

describe("formatting", () => {
  it("keeps the puzzle and its comments, and has nothing to do a second time", () => {
    forAll(typedPuzzles, ({ text }) => {
      const source = sourceOf(text);
      const formatted = sourceOf(applyEdits(text, formatEdits(source)));
      assert.deepEqual([formatted.puzzle, comments(formatted.text)], [source.puzzle, comments(text)]);
      assert.deepEqual(formatEdits(formatted), []);
    });
  });

  it("takes a table's rules away with its bars", () => {
    for (const text of ["| 1 | 1 |\n|---|---|\n| 2 | 1 |\n", "+---+---+\n| 1 | 1 |\n| 2 | 1 |\n+---+---+"])
      assert.equal(applyEdits(text, formatEdits(sourceOf(text))), " 1   1\n 2   1\n");
  });
});

describe("a copied block", () => {
  it("does not blank the cells under it for the empty lines around it", () => {
    assert.deepEqual(readBlock("\n1 2\n3 4\n\n \n"), { width: 2, height: 2, numbers: [1, 2, 3, 4] });
  });

  it("pastes as it was", () => {
    forAll(anyPuzzles(), ({ grid }) => assert.deepEqual(readBlock(writeBlock(grid)), grid));
  });
});
