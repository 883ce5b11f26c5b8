import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../../../scripts/vscode/profile";
import { jsonLines } from "../../support/boards";

const A = [
  [1, 1],
  [1, 2],
];
const B = [
  [1, 1, 2],
  [1, 2, 3],
  [3, 3, 1],
];
const TWO = `${JSON.stringify({ id: 7, grid: A })}\n${JSON.stringify({ id: "b/1", grid: B })}\n`;

describe("the command line on collections", () => {
  let cwd: string;
  beforeEach(() => {
    cwd = mkdtempSync(join(tmpdir(), "hitori-"));
  });
  afterEach(() => rmSync(cwd, { recursive: true }));

  const hitori = (args, input = "", output = "pipe") =>
    spawnSync(process.execPath, [join(ROOT, "dist", "cli.js"), ...args.split(" ")], {
      input,
      cwd,
      encoding: "utf8",
      stdio: ["pipe", output, "pipe"],
    });
  const puzzlesIn = (file, input = "") =>
    jsonLines(hitori(`convert --to json ${file}`, input).stdout).map(({ id, grid, error }) => [id, grid ?? error.line]);

  it("keeps ids through a stream and a folder, and overwrites nothing unasked", () => {
    const expected = [
      [7, A],
      ["b/1", B],
    ];
    assert.deepEqual(puzzlesIn("-", hitori("convert --to hitori -", TWO).stdout), expected);
    assert.equal(hitori("convert --to hitori --out-dir out -", TWO).status, 0);
    assert.deepEqual([readdirSync(join(cwd, "out")), puzzlesIn("out")], [["7.hitori", "b-1.hitori"], expected]);

    const file = join(cwd, "out", "7.hitori");
    writeFileSync(file, "mine");
    const { status, stderr } = hitori("convert --to hitori --out-dir out -", TWO);
    assert.deepEqual([status, readFileSync(file, "utf8")], [2, "mine"]);
    assert.match(stderr, /7\.hitori: error: .*--force/);
    hitori("convert --to hitori --out-dir out --force -", TWO);
    assert.deepEqual(puzzlesIn("out"), expected);
  });

  it("generates into a folder what it would print", () => {
    const order = "generate --size 6x4 --seed s --count 3";
    hitori(`${order} --out-dir made`);
    const grids = (puzzles) => puzzles.map(([, grid]) => `${grid}`).sort();
    const printed = grids(puzzlesIn("-", hitori(order).stdout));
    assert.deepEqual([printed.length, grids(puzzlesIn("made"))], [3, printed]);
  });

  it("writes no SVG of several puzzles", () => {
    const { status, stdout, stderr } = hitori("convert --to svg -", TWO);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, /--out-dir/);
  });

  it("has no solution to show for a puzzle without one", () => {
    for (const format of ["svg", "html"])
      assert.equal(hitori(`convert --to ${format} --show solution -`, "1 1\n1 1").status, 1);
  });

  it("check --strict finds duplicates and marks in a folder", () => {
    mkdirSync(join(cwd, "set", "more"), { recursive: true });
    writeFileSync(join(cwd, "set", "2.hitori"), "1 1\n1 2");
    writeFileSync(join(cwd, "set", "more", "10.hitori"), "4 3\n3 [3]");
    writeFileSync(join(cwd, "set", "notes.txt"), "No puzzle.");
    assert.equal(hitori("check set").status, 0);
    const { status, stdout } = hitori("check --strict set");
    assert.equal(status, 1);
    assert.match(stdout, /2.hitori: ok\n.*10.hitori:1:1: .* set.2.hitori.*\[duplicate\]\n.*:2:3: .*\[marks-left\]\n$/);
  });

  it("follows linked folders once, and expands a pattern that the shell left", () => {
    for (const folder of ["set", "other"]) mkdirSync(join(cwd, folder));
    for (const file of ["set/1.hitori", "set/.hidden.hitori", "other/2.hitori"])
      writeFileSync(join(cwd, file), "1 1\n1 2");
    symlinkSync(join(cwd, "other"), join(cwd, "set", "linked"), "junction");
    symlinkSync(join(cwd, "set"), join(cwd, "other", "back"), "junction");
    assert.match(hitori("check set").stdout, /^set.1.hitori: ok\nset.linked.2.hitori: ok\n$/);
    assert.match(hitori("check */?.hit*").stdout, /^other.2.hitori: ok\nset.1.hitori: ok\n$/);
    assert.equal(hitori("check set/*.txt").status, 2);
  });

  it("says what it found, and numbers files by their place in the list", () => {
    const text = `1 1 2\n1 2 Q\n3 3 1\n\n${B.map((row) => row.join(" ")).join("\n")}\n\nThe end\n`;
    const { stderr } = hitori("convert --to hitori --out-dir out -", text);
    assert.match(stderr, /\n-: Found 1 puzzle, 1 unreadable. Left out line 9.\n$/);
    assert.deepEqual(readdirSync(join(cwd, "out")), ["puzzle-2.hitori"]);
  });

  it("refuses a line that is not UTF-8, and reads the rest", () => {
    writeFileSync(join(cwd, "a.jsonl"), TWO.replace("7", '"é"'), "latin1");
    assert.deepEqual(puzzlesIn("a.jsonl"), [
      ["a.jsonl", 1],
      ["b/1", B],
    ]);
  });

  it("formats a folder, and changes files only with --write", () => {
    const file = join(cwd, "a.hitori");
    const [typed, aligned] = ["\ufeff1,[1] # first\r\n1,2\r\n", "\ufeff 1  [1] # first\r\n 1   2\r\n"];
    writeFileSync(file, typed, { mode: 0o600 });
    assert.equal(hitori("format a.hitori").stdout, aligned);
    const { status, stdout } = hitori("format --check .");
    assert.deepEqual([status, stdout, readFileSync(file, "utf8")], [1, "a.hitori: not formatted\n", typed]);
    const { mode } = statSync(file);
    assert.equal(hitori("format --write .").status, 0);
    assert.deepEqual([readFileSync(file, "utf8"), statSync(file).mode], [aligned, mode]);
    assert.deepEqual([hitori("format --check .").status, readdirSync(cwd)], [0, ["a.hitori"]]);
    writeFileSync(join(cwd, "a.csv"), "1,1\n1,2\n");
    assert.deepEqual(
      [hitori("format --write a.csv").status, readFileSync(join(cwd, "a.csv"), "utf8")],
      [1, "1,1\n1,2\n"],
    );
  });

  it("leaves the old file whole when the new one cannot be written, and writes through a link", function () {
    if (process.platform === "win32") this.skip();
    const typed = "1 2 3 4 5 6 7 8 9\n".repeat(90);
    writeFileSync(join(cwd, "a.hitori"), typed);
    symlinkSync("a.hitori", join(cwd, "b.hitori"));
    const limited = ["-c", 'ulimit -f 1; exec "$@"', "sh", process.execPath, join(ROOT, "dist", "cli.js")];
    assert.equal(spawnSync("sh", [...limited, "format", "--write", "b.hitori"], { cwd }).status, 2);
    assert.deepEqual([readFileSync(join(cwd, "a.hitori"), "utf8"), readdirSync(cwd).length], [typed, 2]);
    hitori("format --write b.hitori");
    assert.equal(hitori("format --check a.hitori").status, 0);
  });

  it("says in one line that the disk is full", function () {
    if (!existsSync("/dev/full")) this.skip();
    const { status, stderr } = hitori("convert --to csv -", TWO, openSync("/dev/full", "w"));
    assert.deepEqual([status, stderr], [2, "hitori: Cannot write the output: no space left on device.\n"]);
  });
});
