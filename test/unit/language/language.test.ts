import assert from "node:assert/strict";
import { say } from "../../../src/engine/argument";
import { soundness } from "../../../src/engine/reasoning/verdict";
import { applyEdits } from "../../../src/format/edit";
import { analyse } from "../../../src/language/analysis";
import { wrapSentence } from "../../../src/language/caption";
import { diagnose } from "../../../src/language/diagnostics";
import { fixesFor, realignRow, wholeTextFix } from "../../../src/language/fixes";
import { headerCompletions } from "../../../src/language/headers";
import { hover } from "../../../src/language/hover";
import { extendMarkdownIt } from "../../../src/language/markdown";
import { rowsOfText } from "../../../src/language/rows";
import { example } from "../../support/boards";

/** `expected` is the text with «» around each cell of the one problem that has this code. */
function squiggles(code, expected) {
  const analysis = analyse(expected.replace(/[«»]/g, ""));
  const found = diagnose(analysis, analysis.source && soundness(analysis.source.puzzle.grid)).filter(
    (one) => one.code === code,
  );
  assert.equal(found.length, 1);
  const spans = found[0].cells.map((cell) => analysis.source.cells[cell]);
  assert.deepEqual(found[0].span, { start: spans[0].start, end: spans[0].end });
  const edits = spans.map((span) => ({ ...span, text: `«${analysis.text.slice(span.start, span.end)}»` }));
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

  it("are one for each broken rule, with all its cells", () => {
    squiggles("repeated-number", "«(2)» 1 «(2)»\n3 2 1");
    squiggles("adjacent-shaded", "«[2]» 1 2\n«[3]» 2 1");
    squiggles("disconnected", "«1» «2» [3] 4\n[2] [3] 4 1\n3 4 1 2");
  });

  it("sit on the numbers that conflict, and on the cells that differ between solutions", () => {
    assert.match(
      squiggles("no-solution", "«1» «1» «1» «1» 2\n2 3 4 5 6")[0].message,
      /^No solution. These \d+ numbers \(r1c1/,
    );
    squiggles("multiple-solutions", "«1» «2»\n«2» «1»");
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
    assert.deepEqual(fixes("(2) (2)\n3 1"), {
      "Shade r1c1": "[2] (2)\n3 1",
      "Clear r1c1": " 2  (2)\n3 1",
      "Shade r1c2": "(2) [2]\n3 1",
      "Clear r1c2": "(2)  2\n3 1",
    });
    assert.deepEqual(Object.keys(fixes("1 [2] 3\n[3] 1 2")), ["Clear r1c2", "Clear r2c1"]);
  });

  it("mend typing", () => {
    assert.equal(fixes("1 2 3\n2 l 3")["Change to 1"], "1 2 3\n2 1 3");
    assert.equal(fixes("1 2 3\n2 [1 3")["Change to [1]"], "1 2 3\n2 [1] 3");
    assert.deepEqual(fixes("1,2,3\n2,1\n3,1,2"), { "Add 1 blank at the end": "1,2,3\n2,1,.\n3,1,2" });
    assert.deepEqual(fixes("4x4\n1 2 3\n2 1 3"), { "Change the size to 3x2": "3x2\n1 2 3\n2 1 3" });
  });

  it("mend a header that is nearly a known one, and leave other headers alone", () => {
    for (const [typed, meant] of [
      ["autor", "author"],
      ["Titel", "title"],
      ["auther", "author"],
      ["sources", "source"],
    ])
      assert.deepEqual(fixes(`${typed}: A\n1 1\n1 2`), { [`Change to ${meant}`]: `${meant}: A\n1 1\n1 2` });
    for (const headers of ["rate: 5", "editor: A", "author: A\nauthors: B"])
      assert.deepEqual(diagnose(analyse(`${headers}\n1 1\n1 2`)), []);
  });

  it("fit a Markdown table's rule to rows that were typed wider", () => {
    assert.deepEqual(Object.values(fixes("| 1 | 2 | 3 |\n|---|---|\n| 3 | 1 | 2 |\n")), [
      "| 1 | 2 | 3 |\n|---|---|---|\n| 3 | 1 | 2 |\n",
    ]);
  });

  it("merge the sides of a conflict if they differ only in marks, and ask where they disagree", () => {
    const merges = (ours, theirs, base?) =>
      Object.values(
        fixes(
          `<<<<<<< HEAD\n${ours}\n${base ? `||||||| base\n${base}\n` : ""}=======\n${theirs}\n>>>>>>> b\n 3   1   2\n`,
        ),
      ).map((text) => text.split("\n")[0]);
    assert.deepEqual(merges("[1]  2   3", " 1   2  (3)"), ["[1]  2  (3)"]);
    assert.deepEqual(merges("[1] (2)  3", "(1)  2   3"), ["[1] (2)  3", "(1) (2)  3"]);
    assert.deepEqual(merges("[1]  2   3", " 1   2   1"), []);
    assert.deepEqual(merges("[1]  2   3 # mine", " 1   2  (3)"), []);
    assert.deepEqual(merges(" 1   2   3", "[1]  2  (3)", "[1]  2   3"), [" 1   2  (3)"]);
  });

  it("offer the grid a merge only if no cell is in dispute", () => {
    const mergeWith = (theirs) =>
      wholeTextFix(analyse(`<<<<<<< HEAD\n[1]  1\n=======\n${theirs}\n>>>>>>> b\n 2   1\n`))?.edits[0].text;
    assert.deepEqual([mergeWith(" 1  (1)"), mergeWith("(1)  1")], ["[1] (1)\n 2   1\n", undefined]);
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
    const keys = (text) => headerCompletions(analyse(text.replace("|", "")), text.indexOf("|")).map(({ key }) => key);
    assert.deepEqual(keys("Title: T\na|\n1 2\n2 1"), ["author", "source", "date", "note"]);
    assert.deepEqual(keys("1 2\n2 1\n|"), []);
  });
});

describe("typing", () => {
  it("keeps the rows known while the text cannot be read", () => {
    const text = "title: 3 in a row\n# 1 2\n\n 1  [2   3 # note\n(2)  3   1\n 3\n";
    assert.deepEqual(
      rowsOfText(analyse(text)).map((row) => row.map(({ start, end }) => text.slice(start, end))),
      [["1", "[2", "3"], ["(2)", "3", "1"], ["3"]],
    );
  });

  it("aligns a row again after a bracket, but not in a file with a layout of its own", () => {
    const after = (text) => applyEdits(text, realignRow(analyse(text).source, text.indexOf("]") + 1));
    assert.equal(after(" 1   [2]   3\n 2   3   1\n"), " 1  [2]  3\n 2   3   1\n");
    assert.equal(after("1 [2] 3\n2 3 1\n"), "1 [2] 3\n2 3 1\n");
  });
});

describe("the Markdown preview", () => {
  const { fence } = extendMarkdownIt({ renderer: { rules: { fence: () => "<pre/>" } } }).renderer.rules;
  const render = (info, content) => fence([{ info, content }], 0);

  it("draws a hitori fence with its marks, and no other fence", () => {
    const html = render("hitori", "[1] (1)\n1 2\n");
    assert.deepEqual(html.match(/<svg|class="(shaded|circled)"/g), ["<svg", 'class="shaded"', 'class="circled"']);
    assert.equal(render("hitorish", "1 1\n1 2\n"), "<pre/>");
  });

  it("says why a fence cannot be read, and keeps users' text as text", () => {
    assert.match(render("hitori", "1 2 3\n1 <b> 3\n"), /^<pre\/>.*Line 2: &#34;&#60;b&#62;&#34; is not a cell/);
    assert.doesNotMatch(render("hitori", "title: <img src=x>\n1 1\n1 2\n"), /<img/);
  });
});

describe("a caption", () => {
  const grid = { width: 3, height: 2, numbers: [9, 12, -1, 4, 5, 6] };
  const lines = (sentence, width) =>
    wrapSentence(grid, sentence, width).map((line) =>
      line.map(({ text, cells }) => (cells ? `<${text.slice(1, -1)}>` : text)).join(""),
    );

  it("has a chip for each cell, and no coordinates", () => {
    assert.deepEqual(lines(say`The ${[0, 1, 2]} wall off ${{ cells: [3, 4], words: "two cells" }}.`, 80), [
      "The <9>, <12> and <.> wall off <two cells>.",
    ]);
  });

  it("wraps between words, and keeps a full stop with its chip", () => {
    assert.deepEqual(lines(say`So shade the ${1}. It repeats.`, 16), ["So shade the", "<12>. It", "repeats."]);
  });
});
