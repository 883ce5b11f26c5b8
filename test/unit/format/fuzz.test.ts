import assert from "node:assert/strict";
import fc from "fast-check";
import { readBlock } from "../../../src/format/block";
import { readCollection } from "../../../src/format/collection/collection";
import { applyEdits, gridEdits, markEdits } from "../../../src/format/edit";
import { challengePath } from "../../../src/format/exchange/challenge";
import { Unreadable } from "../../../src/format/problem";
import { readHitori } from "../../../src/format/read";
import { writeHitori } from "../../../src/format/write";
import { analyse } from "../../../src/language/analysis";
import { diagnose } from "../../../src/language/diagnostics";
import { fixesFor } from "../../../src/language/fixes";
import { forAll, made } from "../../support/boards";
import { COLLECTIONS, SAMPLES } from "../../support/samples";
import { typedPuzzles } from "../../support/typing";

const scrap = fc.oneof(
  fc.constantFrom(
    ...'0129 \t\n\r,;|.?-[](){}#:/"x%@=\ufeff\u2028１',
    "",
    "\n\n",
    "99999",
    "null",
    "title:",
    "---",
    "😀",
  ),
  fc.string({ unit: "binary", maxLength: 3 }),
);

/** A text of every format, with a few places overwritten. */
const damaged = fc
  .tuple(
    fc.oneof(
      fc.constantFrom(
        ...[...SAMPLES, ...COLLECTIONS].map(({ text }) => text),
        challengePath(made(5, 1).grid, { ms: 1000, hints: 0, checks: 0 }),
      ),
      typedPuzzles.map(({ text }) => text),
    ),
    fc.array(fc.tuple(fc.nat(), fc.nat(4), scrap), { maxLength: 4 }),
  )
  .map(([text, wounds]) =>
    wounds.reduce(
      (now, [at, cut, put]) => now.slice(0, at % (now.length + 1)) + put + now.slice((at % (now.length + 1)) + cut),
      text,
    ),
  );

const noise = fc.array(scrap, { maxLength: 60, size: "max" }).map((scraps) => scraps.join(""));

function survives(text) {
  const analysis = analyse(text);
  const inside = ({ start, end }) => assert.ok(start >= 0 && start <= end && end <= text.length);
  assert.notEqual(analysis.puzzles.length > 0, analysis.problems.length > 0);
  for (const diagnostic of diagnose(analysis)) {
    if (diagnostic.span) inside(diagnostic.span);
    for (const { edits } of fixesFor(analysis, diagnostic)) edits.forEach(inside);
  }
  for (const puzzle of analysis.puzzles)
    assert.deepEqual(readHitori(writeHitori(puzzle)).source.puzzle.grid, puzzle.grid);
  for (const found of readCollection(text)) {
    assert.notEqual(found.puzzle !== undefined, found.problems.length > 0);
    for (const span of [found, ...found.problems.flatMap(({ span }) => span ?? [])]) inside(span);
    if (found.puzzle && found.ownText) assert.deepEqual(analyse(found.ownText).puzzles[0]?.grid, found.puzzle.grid);
  }
  const { source } = analysis;
  if (!source) return;
  source.cells.forEach(inside);
  const reread = (edits) => analyse(applyEdits(text, edits)).source?.puzzle;
  const marks = source.puzzle.marks.map((mark, cell) => (cell % 3 === 0 ? (mark + 1) % 3 : mark));
  assert.deepEqual(reread(markEdits(source, marks)), { ...source.puzzle, marks });
  assert.deepEqual(reread(gridEdits(source, source.puzzle))?.grid, source.puzzle.grid);
}

describe("fuzzing", () => {
  it("damaged files give a puzzle that takes moves, or problems inside the text", () =>
    forAll(damaged, survives, 1200));

  it("so does noise", () => forAll(noise, survives, 1000));

  it("a paste gives a block or a reason", () => {
    forAll(fc.oneof(damaged, noise), (text) => {
      try {
        const { width, height, numbers } = readBlock(text);
        assert.equal(numbers.length, width * height);
      } catch (error) {
        assert.ok(error instanceof Unreadable, error);
      }
    });
  });
});
