import assert from "node:assert/strict";
import pzpr from "pzpr";
import { handout } from "../../../src/book/handout";
import { parseDiagram } from "../../../src/engine/diagram";
import { BLANK, noMarks } from "../../../src/engine/grid";
import { readDocument } from "../../../src/format/collection/document";
import { challengeMessage, challengePath, timeToBeat } from "../../../src/format/exchange/challenge";
import { unmarked } from "../../../src/format/exchange/format";
import { omissions, WRITERS } from "../../../src/format/exchange/formats";
import { anyPuzzles, forAll, made } from "../../support/boards";

const writer = (wanted) => WRITERS.find(({ id }) => id === wanted);

function assertRoundTrip(id, puzzle) {
  const [{ grid, marks }] = readDocument(writer(id).write(puzzle)).puzzles;
  assert.deepEqual([grid, marks], [puzzle.grid, writer(id).holds.includes("marks") ? puzzle.marks : noMarks(grid)]);
}

function openInPzpr(text) {
  const opened = new pzpr.Puzzle().open(text.trim());
  const { cols, rows, cell } = opened.board;
  const cells = Array.from({ length: cols * rows }, (_, index) => cell[index]);
  return {
    opened,
    grid: { width: cols, height: rows, numbers: cells.map(({ qnum }) => (qnum < 0 ? BLANK : qnum)) },
    marks: cells.map(({ qans, qsub }) => (qans ? 1 : 2 * Math.sign(qsub))),
  };
}

describe("exchange", () => {
  for (const [id, highest] of Object.entries({ hitori: 9999, json: 9999, csv: 9999, pzprv3: 9999, puzzlink: 1295 })) {
    it(`${id} round-trips large numbers, blanks and rectangles`, () => {
      forAll(anyPuzzles(highest), (puzzle) => assertRoundTrip(id, puzzle));
    });
  }

  it("a Singles ID round-trips up to its largest digit", () => {
    const { grid } = made(61, 2, "wide", 4);
    assertRoundTrip("tatham", unmarked(grid));
    assert.equal(writer("tatham").write(parseDiagram("1 2 3 / 3 1 1")), "3x2:123311\n");
  });

  it("pzpr reads our links and pzprv3 files as we meant them", () => {
    forAll(anyPuzzles(255), (puzzle) => {
      assert.deepEqual(openInPzpr(writer("puzzlink").write(puzzle)).grid, puzzle.grid);
      const { grid, marks } = openInPzpr(writer("pzprv3").write(puzzle));
      assert.deepEqual({ grid, marks }, puzzle);
    });
  });

  it("a link survives a chat that drops a final dot", () => {
    const puzzle = parseDiagram("1 2 / . .");
    const link = writer("puzzlink").write(puzzle).trim().replace(/\.+$/, "");
    assert.deepEqual([readDocument(link).puzzles[0].grid, openInPzpr(link).grid], [puzzle.grid, puzzle.grid]);
  });

  it("a pzprv3's author passes to pzpr and back", () => {
    const author = 'Zoë "Z" } / Ann';
    const { opened } = openInPzpr(writer("pzprv3").write({ ...parseDiagram("1 1 / 1 2"), author }));
    assert.equal(opened.metadata.author, author);
    opened.metadata.author = "Zoë / Ann";
    assert.equal(readDocument(opened.getFileData(1, { history: true })).puzzles[0].author, "Zoë / Ann");
  });

  it("pzpr accepts our solutions, and no other shading", () => {
    const complete = (grid, marks) => openInPzpr(writer("pzprv3").write({ grid, marks })).opened.check(true).complete;
    for (const tier of [1, 2, 3, 4, 5]) {
      const { grid, solution } = made(17, tier, "pzpr", 9);
      assert.deepEqual([complete(grid, solution), complete(grid, solution.with(40, 3 - solution[40]))], [true, false]);
    }
  });

  it("refuses numbers that a format cannot hold, and says what it leaves out", () => {
    assert.throws(() => writer("puzzlink").write(parseDiagram("1296 1 / 1 1")), /up to 1295/);
    assert.throws(() => writer("tatham").write(parseDiagram(". 1 / 1 1")), /a blank/);
    assert.match(omissions(writer("csv"), { ...parseDiagram("[1] 1 / 1 2"), title: "T" }), /the marks and the title/);
  });

  it("a challenge link holds the puzzle and the time, and is refused if cut short", () => {
    const { grid } = made(9, 2);
    const link = `vscode://hitori.hitori${challengePath(grid, { ms: 187_900, hints: 2, checks: 1 })}`;
    const [puzzle] = readDocument(`Beat this: ${link}!`).puzzles;
    assert.deepEqual([puzzle.grid, timeToBeat(puzzle)], [grid, 187_000]);
    const message = challengeMessage(link, grid, { ms: 187_900, hints: 2, checks: 1 });
    assert.deepEqual(readDocument(message).puzzles, [puzzle]);
    assert.deepEqual(openInPzpr(/https:\S+/.exec(message)[0]).grid, grid);
    assert.equal(readDocument(link.slice(0, -20)).problems[0].code, "no-grid");
    assert.equal(readDocument(link.replace("9x9", "9x8")).problems[0].code, "size-mismatch");
  });
});

describe("users' text", () => {
  const puzzle = { ...parseDiagram("1 1 / 1 2"), title: '</title><script>alert("x")</script>', author: "=1+1 & co" };

  it("stays text in SVG and HTML", () => {
    for (const page of [writer("svg").write(puzzle), handout([puzzle])]) {
      assert.doesNotMatch(page, /<script|& co/);
      assert.match(page, /&#60;script&#62;/);
    }
  });

  it("never reaches a spreadsheet", () => {
    assert.equal(writer("csv").write(puzzle), "1,1\n1,2\n");
  });
});
