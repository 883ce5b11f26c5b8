import assert from "node:assert/strict";
import { soundness } from "../../../src/engine/reasoning/verdict";
import { applyEdits } from "../../../src/format/edit";
import { analyse } from "../../../src/language/analysis";
import { headerCompletions } from "../../../src/language/completion";
import { diagnose } from "../../../src/language/diagnostics";
import { fixesFor } from "../../../src/language/fixes";
import { hover } from "../../../src/language/hover";
import { example } from "../../support/boards";

/** `expected` is the text with «» around each squiggle of this code. */
function squiggles(code, expected) {
  const analysis = analyse(expected.replace(/[«»]/g, ""));
  const found = diagnose(analysis, analysis.source && soundness(analysis.source.puzzle.grid)).filter(
    (one) => one.code === code,
  );
  const edits = found.map(({ span }) => ({ ...span, text: `«${analysis.text.slice(span.start, span.end)}»` }));
  assert.equal(applyEdits(analysis.text, edits), expected);
  return found;
}

function fixes(text) {
  const analysis = analyse(text);
  return Object.fromEntries(
    fixesFor(analysis, diagnose(analysis)[0]).map(({ title, edits }) => [title, applyEdits(text, edits)]),
  );
}

describe("diagnostics", () => {
  it("are none on a fresh, sound puzzle, nor on a wrong mark that breaks no rule", () => {
    const analysis = analyse(example("first-steps").replace(" 2 ", "[2]"));
    assert.deepEqual(diagnose(analysis, soundness(analysis.source.puzzle.grid)), []);
  });

  it("sit on the cells of a broken rule, each linked to the other", () => {
    const found = squiggles("repeated-number", "«(2)» 1 «(2)»\n3 2 1");
    assert.deepEqual(
      found.map(({ related }) => related),
      [[2], [0]],
    );
    squiggles("adjacent-shaded", "«[2]» 1 2\n«[3]» 2 1");
    squiggles("disconnected", "«1 2» [3] 4\n[2] [3] 4 1\n3 4 1 2");
  });

  it("sit on the numbers that conflict, and on the cells that differ between solutions", () => {
    assert.match(
      squiggles("no-solution", "«1» «1» «1» «1» 2\n2 3 4 5 6")[0].message,
      /^No solution. The numbers at r1c1/,
    );
    squiggles("multiple-solutions", "«1 2»\n«2 1»");
  });

  it("are one for a foreign format", () => {
    assert.deepEqual(
      ["https://puzz.link/p?hitori/2/2/1121", "https://puzz.link/p?nurikabe/2/2/1i"].map((text) =>
        diagnose(analyse(text)).map(({ code }) => code),
      ),
      [["foreign-format"], ["not-hitori"]],
    );
  });
});

describe("quick fixes", () => {
  it("mend a broken rule", () => {
    assert.deepEqual(fixes("(2) (2)\n3 1"), { "Shade r1c1": "[2] (2)\n3 1", "Clear r1c1": " 2  (2)\n3 1" });
    assert.deepEqual(Object.keys(fixes("1 [2] 3\n[3] 1 2")), ["Clear r1c2", "Clear r2c1"]);
  });

  it("mend typing", () => {
    assert.equal(fixes("1 2 3\n2 l 3")["Change to 1"], "1 2 3\n2 1 3");
    assert.equal(fixes("1 2 3\n2 [1 3")["Change to [1]"], "1 2 3\n2 [1] 3");
    assert.deepEqual(fixes("1,2,3\n2,1\n3,1,2"), { "Add 1 blank at the end": "1,2,3\n2,1,.\n3,1,2" });
    assert.deepEqual(fixes("4x4\n1 2 3\n2 1 3"), { "Change the size to 3x2": "3x2\n1 2 3\n2 1 3" });
  });

  it("convert one foreign puzzle, but not several, which would lose some", () => {
    assert.deepEqual(fixes("2x2:1121"), { "Convert to .hitori": " 1   1\n 2   1\n" });
    assert.deepEqual(fixes("2x2:1121\n2x2:1112"), {});
  });
});

describe("hover and completion", () => {
  it("a hover names the cell and its twins", () => {
    assert.equal(hover(analyse("(4) 1 4\n4 2 3").source, 1).text, "r1c1: 4, circled. Twins: r1c3 and r2c1.");
  });

  it("unused header keys complete above the grid only", () => {
    const keys = (text) => headerCompletions(text.replace("|", ""), text.indexOf("|")).map(({ key }) => key);
    assert.deepEqual(keys("Title: T\na|\n1 2\n2 1"), ["author", "source", "date", "note"]);
    assert.deepEqual(keys("1 2\n2 1\n|"), []);
  });
});
