import assert from "node:assert/strict";
import { readDocument } from "../../../src/format/collection/document";
import { readFile } from "../../../src/format/collection/files";
import { puzzleJson } from "../../../src/format/exchange/json";
import { locator } from "../../../src/format/problem";
import { readHitori } from "../../../src/format/read";
import { writeHitori } from "../../../src/format/write";
import { anyPuzzles, forAll } from "../../support/boards";
import { SAMPLES } from "../../support/samples";
import { typedPuzzles } from "../../support/typing";

const complaints = (text) =>
  readDocument(text).problems.map(({ code, span }) => (span ? `${code} ${text.slice(span.start, span.end)}` : code));

describe("reading", () => {
  for (const { name, text, expected } of SAMPLES) {
    it(name, () => {
      const [{ puzzle, problems }, ...others] = readFile(name, text);
      assert.deepEqual(others, []);
      if (expected.error) {
        assert.equal(problems[0].code, expected.error);
        if (expected.line) assert.equal(locator(text)(problems[0].span.start).line, expected.line);
      } else {
        const found = puzzleJson(puzzle);
        for (const [key, value] of Object.entries({ marks: undefined, ...expected }))
          assert.deepEqual(found[key], value);
      }
    });
  }

  it("takes the forms in any combination", () => {
    forAll(
      typedPuzzles,
      ({ puzzle, text }) => {
        for (const name of ["a.hitori", "a.txt"]) {
          const { grid, marks, title } = readFile(name, text)[0].puzzle;
          assert.deepEqual({ grid, marks, title }, puzzle);
        }
      },
      400,
    );
  });

  it("gives back what was written, with unknown headers", () => {
    forAll(anyPuzzles(), (numbers) => {
      const puzzle = { ...numbers, title: "No. #1: [3]", author: "Zoë", notes: [["Source", "1 2 3"]] };
      assert.deepEqual(readHitori(writeHitori(puzzle)).source.puzzle, puzzle);
    });
  });

  it("reports every error on its range, and carries on", () => {
    assert.deepEqual(complaints("1 2 3\n1 x 3\n1 2\n10000 2 [3\n1 2 3"), [
      "bad-cell x",
      "ragged-row 1 2",
      "bad-cell 10000",
      "bad-cell [3",
    ]);
  });

  it("takes 3.0 for 3, and a grid in a Markdown fence", () => {
    assert.deepEqual(
      readDocument("```csv\n1.0,,3.0\n2.0,1.0,10.0\n```\n").puzzles[0].grid.numbers,
      [1, -1, 3, 2, 1, 10],
    );
  });

  it("does not take a spreadsheet's error for a comment", () => {
    assert.deepEqual(complaints("#DIV/0!,2,3\n1,2,#N/A\n3,#REF!,2\n#NOTE! fine"), [
      "bad-cell #DIV/0!",
      "bad-cell #N/A",
      "bad-cell #REF!",
    ]);
  });

  it("takes any other shout after # for a comment", () => {
    assert.deepEqual(complaints("1 2 #WHY?\n2 1\n#TODO!"), []);
  });

  it("does not take a bracket above a shaded first cell for JSON", () => {
    assert.deepEqual(readDocument("[\n[1] 1\n1 2").puzzles[0].marks, [1, 0, 0, 0]);
  });

  it("names a merge conflict, and gives the whole text of each side", () => {
    const conflict = (base) => `<<<<<<< HEAD\n[1] 1\n${base}=======\n1 (1)\n>>>>>>> topic`;
    for (const end of ["\n", "\r\n"])
      for (const base of ["", "||||||| 1f2e3d\n1 1\n"]) {
        const around = (middle) => `title: T\n${middle}\n1 2\n`.replaceAll("\n", end);
        const text = around(conflict(base));
        assert.deepEqual(complaints(text), [`merge-conflict ${conflict(base).replaceAll("\n", end)}`]);
        assert.deepEqual(readFile("a.txt", text)[0].problems[0].sides, {
          ours: around("[1] 1"),
          theirs: around("1 (1)"),
          base: base ? around("1 1") : undefined,
        });
      }
    assert.deepEqual(complaints("1 1\n=======\n1 2\n>>>>>>> topic"), ["merge-conflict >>>>>>> topic"]);
  });

  it("names a picture, and suggests one for a site that it cannot read", () => {
    for (const start of ["89504e470d0a1a0a00", "ffd8ffe000104a464946", "474946383961", "52494646f011000057454250"])
      assert.match(readFile("a", Buffer.from(start, "hex").toString())[0].problems[0].message, /is a picture/);
    assert.match(readFile("a", "https://example.org/hitori/?size=5&id=1234")[0].problems[0].message, /screenshot/);
  });

  it("refuses what is past a limit", () => {
    assert.deepEqual(complaints("1 2\n".repeat(101)), ["too-large 1 2"]);
    assert.deepEqual(complaints("1 ".repeat(600_000)), ["too-large"]);
    assert.deepEqual(complaints("https://puzz.link/p?hitori/1000000/1000000/123"), [
      "too-large ?hitori/1000000/1000000/123",
    ]);
    assert.deepEqual(complaints("1 2 3"), ["too-small 1 2 3"]);
    assert.deepEqual(complaints("0\n\n1"), ["too-small 0"]);
    assert.match(readDocument("1\0 \x002\0").problems[0].message, /not UTF-8/);
  });
});
