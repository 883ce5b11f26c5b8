import assert from "node:assert/strict";
import fc from "fast-check";
import { typeset } from "../../../src/book/book";
import { handout } from "../../../src/book/handout";
import { heightOf, paginate } from "../../../src/book/layout";
import { generateRamp, generateShare, readCount, readSizes, readTiers } from "../../../src/book/ramp";
import { select } from "../../../src/book/selection";
import { EXAMPLE } from "../../../src/book/text-pages";
import { parseDiagram } from "../../../src/engine/diagram";
import { CIRCLED, noMarks, SHADED, sizeName, UNDECIDED } from "../../../src/engine/grid";
import { grade } from "../../../src/engine/reasoning/grade";
import { canonicalKey, renumber, transform } from "../../../src/engine/symmetry";
import { familyOf } from "../../../src/engine/techniques/ladder";
import { forAll } from "../../support/boards";
import { allSolutions } from "../../support/oracle";

const ramp = (sizes, tiers, count, seed = "test") =>
  generateRamp({ sizes: readSizes(sizes), tiers: readTiers(tiers), count, seed });
const htmlOf = (offered, options) => [...typeset(select(offered).puzzles, options).chunks()].join("");
const pagesOf = (html) => html.split("<section").slice(1);

describe("a book", () => {
  let offered = null;
  before(() => {
    offered = ramp("6-8", "1-5", 15);
  });

  it("is generated as a ramp, the same for the same seed", () => {
    const { puzzles } = select(offered);
    const inOrder = puzzles.toSorted((a, b) => a.source - b.source);
    assert.equal(inOrder.map(({ tier }) => tier).join(""), "111222333444555");
    assert.equal(inOrder.map(({ grid }) => grid.width).join(""), "666667777788888");
    assert.deepEqual(ramp("5,6", "1", 4), ramp("5,6", "1", 4));
    assert.notDeepEqual(ramp("5,6", "1", 4), ramp("5,6", "1", 4, "other"));
    assert.deepEqual(
      ramp("5-9", "1", 2).map(({ grid }) => grid.width),
      [5, 9],
    );
  });

  it("is generated without a repeat, even where puzzles are few", () => {
    assert.equal(new Set(ramp("4", "1", 300).map(({ grid }) => canonicalKey(grid))).size, 300);
  });

  it("has the same puzzles however many threads share the work, even where repeats are replaced", () => {
    const order = { sizes: readSizes("4"), tiers: [1], count: 300, seed: "test" };
    const made = [0, 1, 2].map((first) => generateShare({ ramp: order, first, apart: 3 }));
    assert.deepEqual(generateRamp({ ...order, made }), generateRamp(order));
  });

  it("reads a ramp as it is typed", () => {
    assert.deepEqual(readSizes("12x8, 6-7").map(sizeName), ["6×6", "7×7", "12×8"]);
    assert.deepEqual(readTiers("4,1-2"), [1, 2, 4]);
    for (const text of ["", "3", "9-6", "6-101", "6,", "six"]) assert.equal(readSizes(text), undefined, text);
    for (const text of ["", "0-5", "6", "5-1"]) assert.equal(readTiers(text), undefined, text);
    for (const text of ["", "0", "1.5", "10000"]) assert.equal(readCount(text), undefined, text);
  });

  it("rises in difficulty, and leaves out a puzzle that is another turned and renumbered", () => {
    const copy = { grid: renumber(transform(offered[4].grid, { transpose: true, flip: true })) };
    const { puzzles, duplicates } = select([...offered.toReversed(), copy]);
    assert.deepEqual(duplicates, [{ source: 15, original: 10 }]);
    const { index: inBook } = typeset(puzzles);
    const grades = inBook.map(({ grid, solution }) => grade(grid, solution));
    assert.equal(grades.length, 15);
    assert.deepEqual(
      grades,
      grades.toSorted((a, b) => a.tier - b.tier || a.score - b.score),
    );
    for (const [index, { crux, tier }] of inBook.entries()) {
      assert.equal(familyOf(crux.technique).tier, tier);
      assert.ok(Object.keys(grades[index].techniques).includes(crux.technique));
    }
  });

  it("keeps the order of its files if asked, in one chapter that names each tier", () => {
    const book = typeset(select(offered.toReversed()).puzzles, { keepOrder: true });
    assert.deepEqual(
      book.index.map(({ source }) => source),
      [...offered.keys()],
    );
    assert.match([...book.chunks()].join(""), /Beginner to Expert.*<h2>Puzzles.*Expert · .*Beginner · /s);
  });

  it("is stopped by every unsound puzzle, which loose pages label instead", () => {
    const mixed = [parseDiagram("1 1 / 1 1"), offered[0], parseDiagram("1 2 / 2 1")];
    assert.deepEqual(select(mixed), {
      puzzles: [],
      duplicates: [],
      unsound: [
        { source: 0, solutions: 0 },
        { source: 2, solutions: 2 },
      ],
    });
    assert.match(handout(mixed), /No solution.*Beginner.*Several solutions.*one of several/s);
  });

  it("shows none of a file's marks", () => {
    const played = offered.map((puzzle) => ({ ...puzzle, marks: puzzle.marks.with(0, SHADED).with(1, CIRCLED) }));
    assert.equal(htmlOf(played), htmlOf(offered));
    assert.equal(handout(played), handout(offered));
  });

  it("names a sole setter on the cover, and several beside their puzzles", () => {
    const naming = (authorOf) =>
      pagesOf(htmlOf(offered.map((puzzle, index) => ({ ...puzzle, author: authorOf(index) }))))
        .map((page, index) => page.includes("Setter A") && index + 1)
        .filter(Boolean);
    assert.deepEqual(
      naming(() => "Setter A"),
      [1],
    );
    assert.deepEqual(
      naming((index) => (index === 0 ? "Setter A" : "Setter B")),
      [3],
    );
  });

  it("keeps users' text as text", () => {
    const text = '</title><script>alert("x")</script>';
    const puzzles = offered.map((puzzle) => ({ ...puzzle, title: text, author: `${text}!` }));
    const html = htmlOf(puzzles, { title: text, author: text });
    assert.doesNotMatch(html, /<script/);
    assert.match(html, /&#60;script&#62;/);
  });

  it("has a worked example whose marks all belong to its one solution", () => {
    const last = EXAMPLE.at(-1);
    assert.deepEqual(allSolutions(last.grid), [last.marks]);
    let before = noMarks(last.grid);
    for (const { grid, marks } of EXAMPLE) {
      assert.deepEqual(grid, last.grid);
      assert.ok(before.every((mark, cell) => mark === UNDECIDED || mark === marks[cell]));
      before = marks;
    }
  });

  it("lays out any boxes in order, inside their pages", () => {
    const area = { width: 180, height: 250, heading: 25, gap: 8, captionWidth: 50, captionHeight: 12 };
    const box = fc.record({ width: fc.integer({ min: 20, max: 180 }), height: fc.integer({ min: 20, max: 213 }) });
    forAll(fc.array(box, { maxLength: 30 }), (boxes) => {
      const pages = paginate(boxes, area);
      assert.deepEqual(pages.flat(2), boxes);
      for (const [index, rows] of pages.entries()) {
        const depth = rows.reduce((sum, row) => sum + heightOf(row) + area.captionHeight + area.gap, -area.gap);
        assert.ok(depth + (index === 0 ? area.heading : 0) <= area.height);
        for (const row of rows)
          assert.ok(row.reduce((sum, { width }) => sum + width + area.gap, -area.gap) <= area.width);
      }
    });
  });
});
