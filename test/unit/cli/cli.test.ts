import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { text as gather } from "node:stream/consumers";
import { example } from "../../support/boards";
import { CLI, hitori, json } from "../../support/command-line";
import { SAMPLE_FOLDER, SAMPLES } from "../../support/samples";

const UNIQUE = '{"id":"one","grid":[[1,1],[1,2]]}';

describe("the command line", () => {
  it("check gives places for people, and status 1", () => {
    const { status, stdout } = hitori("check first-steps.hitori -", "[1] [1]\n1 2\n");
    assert.equal(status, 1);
    assert.match(stdout, /^first-steps.hitori: ok\n-:1:1: error: .*r1c1 and r1c2.* \[adjacent-shaded\]\n$/);
  });

  it("check knows a solved puzzle", () => {
    const { status, first } = json("check -", "[1] 1\n1 2");
    assert.deepEqual([status, first.solved, first.diagnostics], [0, true, []]);
  });

  it("solve answers each line in order, past a bad one", () => {
    const { status, lines } = json("solve -", `${UNIQUE}\n{oops\n[[1,1],[1,1]]\n{"id":7,"grid":[[1,2],[2,null]]}\n`);
    assert.equal(status, 1);
    assert.deepEqual(
      lines.map(({ id, solutions, error }) => [id, solutions ?? error.line]),
      [
        ["one", 1],
        ["-", 2],
        ["-", 0],
        [7, 2],
      ],
    );
    assert.deepEqual(lines[0].shadings, [["#.", ".."]]);
    assert.ok(lines.every(({ ms }) => ms >= 0));
  });

  it("hint gives a step, the mistakes, or all that one technique finds", () => {
    assert.deepEqual(
      json("hint first-steps.hitori").first.steps.map(({ technique, cells }) => [technique, cells]),
      [
        ["triples-0", [{ row: 4, col: 3, mark: "circled" }]],
        [
          "shade-matches",
          [
            { row: 4, col: 4, mark: "shaded" },
            { row: 4, col: 2, mark: "shaded" },
          ],
        ],
      ],
    );
    assert.deepEqual(json("hint -", "(1) 1\n1 2").first.mistakes, [{ row: 1, col: 1 }]);
    assert.equal(json("hint --technique pairs-0 -", "1 2 1\n3 4 3").first.steps.length, 2);
  });

  it("explain marks every cell, with the inner steps of chains", () => {
    const { steps } = json("explain expert.hitori").first;
    assert.equal(steps.flatMap(({ cells }) => cells).length, 81);
    assert.ok(steps.find(({ technique }) => technique.endsWith("chain")).steps.length > 1);
  });

  it("explain folds the routine steps for people, unless asked for all", () => {
    const [folded, all] = ["", "--all "].map((flag) => hitori(`explain ${flag}first-steps.hitori`).stdout);
    assert.match(folded, /^1\. Triple: .*\n {4}The Basics then shade r4c4, r4c2, .* and r6c4\.$/m);
    assert.doesNotMatch(folded, /Twin of a Circle|Next to Shaded/);
    assert.equal(all.match(/^\d+\. /gm).length, json("explain first-steps.hitori").first.steps.length);
  });

  it("explain --so-far goes as far as a draft forces, and fails with no solution", () => {
    const { status, lines } = json("explain --so-far -", ". . . .\n4 1 4 .\n. . . .\n. . . .");
    assert.deepEqual([status, lines[0].steps.map(({ cells }) => cells)], [0, [[{ row: 2, col: 2, mark: "circled" }]]]);
    assert.equal(json("explain --so-far draft.hitori").first.error.code, "no-solution");
  });

  it("grade grades, or says why not", () => {
    const { status, lines } = json("grade first-steps.hitori corners.hitori chains.hitori expert.hitori -", "1 2\n2 1");
    assert.deepEqual(
      [status, lines.map(({ tier, error }) => tier ?? error.code)],
      [1, [1, 2, 3, 5, "multiple-solutions"]],
    );
  });

  it("generate repeats for a seed, and writes a file that grades as asked", () => {
    const { stdout } = hitori("generate --size 8x6 --tier 3 --seed a");
    assert.equal(hitori("generate --size 8x6 --tier 3 --seed a").stdout, stdout);
    assert.equal(json("grade -", stdout).first.tier, 3);
    assert.equal(new Set(json("generate --size 6 --count 3").lines.map(({ grid }) => `${grid}`)).size, 3);
  });

  it("library prints one or all", () => {
    const { lines } = json("library");
    assert.deepEqual([lines.length, lines[1999].tier], [2000, 5]);
    assert.deepEqual(json("library 1999").first.grid, lines[1999].grid);
  });

  it("repair writes a sound file with the comments kept", () => {
    const { stdout } = hitori("repair draft.hitori");
    assert.ok(stdout.includes(example("draft").split("\n")[0]));
    assert.equal(hitori("check -", stdout).status, 0);
  });

  it("takes a link in place of a file", () => {
    assert.deepEqual(json("solve https://puzz.link/p?hitori/2/2/1112").first.shadings, [["#.", ".."]]);
  });

  it("convert reads every sample", () => {
    const { lines } = json(`convert --to json ${SAMPLES.map(({ name }) => name).join(" ")}`, "", SAMPLE_FOLDER);
    assert.deepEqual(
      lines.map(({ grid, error }) => grid ?? error.code),
      SAMPLES.map(({ expected }) => expected.grid ?? expected.error),
    );
  });

  it("convert keeps notes and errors out of the converted text", () => {
    const { status, stdout, stderr } = hitori(
      "convert --to tatham -",
      `${UNIQUE.replace("{", '{"title":"T",')}\n[[0,1],[1,1]]\n`,
    );
    assert.deepEqual([status, stdout], [1, "2x2:1112\n"]);
    assert.match(stderr, /the title.*\n.*has 0/);
  });

  it("ends with status 2 on wrong usage or a missing file, and still does the rest", () => {
    for (const args of ["frobnicate", "solve", "solve --what -", "generate --size 3", "library 2000", "convert -"])
      assert.equal(hitori(args).status, 2, args);
    const { status, stdout, stderr } = hitori("check missing.hitori first-steps.hitori");
    assert.deepEqual([status, stdout], [2, "first-steps.hitori: ok\n"]);
    assert.match(stderr, /^missing.hitori: error: Cannot open it/);
  });

  it("refuses an endless line without waiting for its end", async () => {
    const child = spawn(process.execPath, [CLI, "check", "-"]);
    child.stdin.on("error", () => {}).write("1 ".repeat(1_000_000));
    assert.match(await gather(child.stdout), /too-large/);
  });

  it("ends quietly when the pipe closes", async () => {
    const child = spawn(process.execPath, [CLI, "generate", "--size", "9", "--count", "100000000"]);
    const [complaints, ended] = [gather(child.stderr), once(child, "exit")];
    await once(child.stdout, "data");
    child.stdout.destroy();
    assert.deepEqual([await complaints, (await ended)[0]], ["", 0]);
  });
});
