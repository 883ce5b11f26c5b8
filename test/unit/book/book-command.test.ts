import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../../../scripts/vscode/profile";
import { example, jsonLines } from "../../support/boards";

describe("hitori book", () => {
  let cwd = "";
  const book = (args) =>
    spawnSync(process.execPath, [join(ROOT, "dist", "cli.js"), "book", ...args.split(" ")], { cwd, encoding: "utf8" });
  beforeEach(() => {
    cwd = mkdtempSync(join(tmpdir(), "hitori-book-"));
    for (const [name, source] of Object.entries({ a: "expert", b: "first-steps", c: "expert" }))
      writeFileSync(join(cwd, `${name}.hitori`), example(source));
  });
  afterEach(() => rmSync(cwd, { recursive: true }));

  it("typesets a folder, names its duplicate, and gives the index as JSON", () => {
    const { status, stdout, stderr } = book(". --paper A5 --title Ёж --out book.html --json");
    assert.equal(status, 0);
    assert.match(stderr, /c.hitori.*warning: .*a.hitori.*\[duplicate\]/);
    assert.deepEqual(
      jsonLines(stdout).map(({ id, number, page }) => [id, number, page]),
      [
        ["b.hitori", 1, 3],
        ["a.hitori", 2, 4],
      ],
    );
    assert.match(readFileSync(join(cwd, "book.html"), "utf8"), /<title>Ёж<.*size: 148mm 210mm/s);
  });

  it("names every puzzle at fault, and writes nothing", () => {
    writeFileSync(join(cwd, "draft.hitori"), example("draft"));
    writeFileSync(join(cwd, "ragged.hitori"), "1 2 3\n1 2\n3 1 2\n");
    const { status, stderr } = book(". --out book.html");
    assert.equal(status, 1);
    assert.match(stderr, /ragged.hitori:2.*draft.hitori.*\[no-solution\]\nNo book was made/s);
    assert.ok(!existsSync(join(cwd, "book.html")));
  });

  it("shows the seed that makes the same book again", () => {
    const first = book("--count 3 --size 6 --tier 1-2");
    assert.match(first.stdout, /3 puzzles · 6×6 · Beginner to Easy/);
    assert.equal(book(`--count 3 --size 6 --tier 1-2 ${/--seed \w+/.exec(first.stderr)[0]}`).stdout, first.stdout);
  });

  it("refuses wrong usage, and never writes over a puzzle", () => {
    for (const args of [". --count 3", "--size 3", ". --out a.hitori", ". --out no/such/book.html"]) {
      const { status, stderr } = book(args);
      assert.equal(status, 2, args);
      assert.doesNotMatch(stderr, /\n\s+at /, args);
    }
  });
});
