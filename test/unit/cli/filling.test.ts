import assert from "node:assert/strict";
import { example } from "../../support/boards";
import { hitori, json } from "../../support/command-line";

describe("fill and minimise on the command line", () => {
  it("fill keeps a file's numbers and comments, and repeats for a seed", () => {
    const draft = `# mine\n2 7 2 7 . .\n${". . . . . .\n".repeat(5)}`;
    const { status, stdout } = hitori("fill --tier 3 --seed s -", draft);
    assert.equal(status, 0);
    assert.match(stdout, /^# Filled 32 blanks with seed "s": tier 3 .*\n# mine\n2 7 2 7 \d \d\n/);
    assert.equal(json("grade -", stdout).first.tier, 3);
    assert.equal(hitori("fill --tier 3 --seed s -", draft).stdout, stdout);
  });

  it("fill says when no filling exists, and goes on to the next puzzle", () => {
    const { status, lines } = json("fill -", '{"grid":[[1,1,1,1,null],[2,3,4,5,1]]}\n{"grid":[[1,1],[1,2]]}');
    assert.deepEqual([status, lines[0].error.code, lines[1].grid.length], [1, "no-filling-exists", 2]);
  });

  it("fill clears a circle that it makes wrong, and says so", () => {
    const { stdout } = hitori("fill --seed a -", ". 1\n(2) 2\n");
    assert.match(stdout, /^# Filled 1 blank with seed "a", and cleared 1 circle .*\n *2 +1\n *2 +2\n$/);
  });

  it("minimise keeps the tier, and refuses a puzzle with several solutions", () => {
    const { stdout } = hitori("minimise corners.hitori");
    assert.match(stdout, /^# Blanked \d+ numbers: tier 2/);
    assert.equal(json("grade -", stdout).first.tier, json("grade -", example("corners")).first.tier);
    assert.equal(json("minimise -", "1 2\n2 1").first.error.code, "multiple-solutions");
  });
});
