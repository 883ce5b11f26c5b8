import assert from "node:assert/strict";
import fc from "fast-check";
import { noMarks, rowsOf, SHADED } from "../../../src/engine/grid";
import { solve } from "../../../src/engine/solver/solve";
import { describeAccount } from "../../../src/format/collection/account";
import { accountFor, readCollection } from "../../../src/format/collection/collection";
import { readDocument } from "../../../src/format/collection/document";
import { FileNames, readFile } from "../../../src/format/collection/files";
import { WRITERS } from "../../../src/format/exchange/formats";
import { puzzleJson } from "../../../src/format/exchange/json";
import { locator } from "../../../src/format/problem";
import { anyPuzzles, forAll } from "../../support/boards";
import { COLLECTIONS, SAMPLES } from "../../support/samples";

const gridsIn = (name) => COLLECTIONS.find((sample) => sample.name === name).expected.grids;
const THREE = gridsIn("many-count-and-sizes.txt");
const [A, B, C] = THREE;
const [LARGE] = gridsIn("packed-letters-for-ten-up.txt");

const lines = (rows, between = " ", wrap = (row) => row) => rows.map((row) => wrap(row.join(between))).join("\n");
const link = (rows) => `https://puzz.link/p?hitori/5/5/${rows.flat().join("")}`;
const id = (rows) => `5x5:${rows.flat().join("")}`;
const list = (rows, [open, close] = "[]", between = ",\n  ") =>
  open + rows.map((row) => open + row.join(", ") + close).join(between) + close;
const letters = (rows) => rows.map((row) => row.map((number) => " abcde"[number] ?? number));
const pzprv3 = (rows) => `pzprv3\nhitori\n5\n5\n${lines(rows)}\n${lines(rows.map((row) => row.map(() => ".")))}`;
const janko = (rows) => `begin\npuzzle hitori\nsize 5\nproblem\n${lines(rows)}\nend`;

/** The solution, with `shaded` and `unshaded` to turn a number into what stands in its place. */
function solved(rows, shaded, unshaded = (number) => number) {
  const grid = { width: 5, height: 5, numbers: rows.flat() };
  const [marks] = solve(grid);
  return rowsOf(
    grid,
    grid.numbers.map((number, cell) => (marks[cell] === SHADED ? shaded(number, cell) : unshaded(number))),
  );
}
const shading = (rows, on, off) =>
  solved(
    rows,
    () => on,
    () => off,
  );
const places = (rows) =>
  solved(
    rows,
    (_, cell) => [Math.floor(cell / 5), cell % 5],
    () => undefined,
  )
    .flat()
    .filter(Boolean);

/** Each puzzle's rows, or the code and line of its first problem. */
const reading = (text) =>
  readCollection(text).map(({ puzzle, problems: [problem] }) =>
    puzzle ? puzzleJson(puzzle).grid : `${problem.code} ${locator(text)(problem.span?.start ?? 0).line}`,
  );

/** How to write one puzzle, then what stands between two, before the first and after the last. */
const LAYOUTS = {
  "labels with no empty line": [(rows, n) => `Puzzle ${n}\n${lines(rows)}`],
  "labels with a size": [(rows, n) => `No. ${n} - 5 5 (easy)\n${lines(rows)}`, "\n\n"],
  "a size line each": [(rows) => `5 5\n${lines(rows)}`],
  "a side each, packed": [(rows) => `5\n${lines(rows, "")}`, "\n", "3\n", "\n0\n"],
  "rows and columns on two lines": [(rows) => `5\n5\n${lines(rows)}`],
  "a number and a size": [(rows, n) => `${n + 100}\n5 5\n${lines(rows)}`, "\n\n"],
  "numbers above packed rows": [(rows, n) => `${n + 10}.\n${lines(rows, "")}`],
  "dates above packed rows": [(rows, n) => `2026-12-0${n}\n${lines(rows, "")}`],
  "dates above spaced rows": [(rows, n) => `0${n}.12.2026\n${lines(rows)}`],
  "comments alone between": [(rows, n) => `# ${n}\n${lines(rows)}`],
  "rules between": [(rows) => lines(rows), "\n-----\n"],
  "stars between": [(rows) => lines(rows, ""), "\n*****\n"],
  "joined .hitori files": [(rows, n) => `title: No. ${n}\nsource: ${link(A)}\n\n${lines(rows)}`],
  "double spacing": [(rows) => lines(rows, " ", (row) => `${row}\n`), "\n\n"],
  "Markdown tables": [
    ([first, ...rest], n) =>
      `## Day ${n}\n\n| ${first.join(" | ")} |\n|--|--|--|--|--|\n${lines(rest, " | ", (row) => `| ${row} |`)}`,
    "\n\n",
  ],
  "Markdown fences": [(rows) => `Try this (it's hard:\n\n\`\`\`\n${lines(rows)}\n\`\`\``, "\n\n"],
  "drawn boxes": [(rows) => `+-+-+-+-+-+\n${lines(rows, "|", (row) => `|${row}|\n+-+-+-+-+-+`)}`, "\n\n"],
  "quoted in a mail": [(rows) => lines(rows, " ", (row) => `> ${row}`), "\n>\n"],
  "HTML tables": [(rows) => `<table>\n${lines(rows, "</td><td>", (row) => `<tr><td>${row}</td></tr>`)}\n</table>`],
  "a sheet with labels": [(rows, n) => `,Puzzle ${n},,,,,\n${lines(rows, ",", (row) => `,${row},`)}`, "\n,,,,,,\n"],
  "a sheet with labels alone": [(rows, n) => `Puzzle ${n};;;;\n${lines(rows, ";")}`],
  "a sheet with sizes": [(rows) => `5,5,,,\n${lines(rows, ",")}`],
  "a sheet with quotes": [(rows) => lines(rows, '","', (row) => `"${row}"`), '\n"","","","",""\n'],
  "a sheet with tabs": [(rows) => lines(rows, "\t"), "\n\t\t\t\t\n\t\t\t\t\n"],
  "packed letters": [(rows) => `5 5\n${lines(letters(rows), "")}`],
  "one line each": [(rows) => rows.flat().join("")],
  "one line each, with slashes": [(rows) => lines(rows, "").replaceAll("\n", "/")],
  "a sheet with a puzzle a row": [(rows, n) => `${n},easy,${rows.flat().join("")}`, "\n", "id,level,grid\n"],
  "a shading below each": [(rows) => `${lines(rows)}\n\n${lines(shading(rows, "X", "O"))}`, "\n\n"],
  "a shading with # below each": [(rows) => `${lines(rows, "")}\n\n${lines(shading(rows, "#", "."), "")}`, "\n\n"],
  "a spaced shading with # below each": [(rows) => `${lines(rows)}\n\n${lines(shading(rows, "#", "."))}`, "\n\n"],
  "a shading straight below each": [(rows) => `5 5\n${lines(rows)}\n${lines(shading(rows, "x", "-"))}`, "\n\n"],
  "a mask below each": [(rows) => `5 5\n${lines(rows)}\n5 5\n${lines(shading(rows, 1, 0))}`],
  "zeros below each": [(rows) => `${lines(rows)}\nSolution:\n${lines(solved(rows, () => 0))}`, "\n\n"],
  "dots below each": [(rows) => `${lines(rows)}\n\n${lines(solved(rows, () => "."))}`, "\n\n"],
  "# below each": [(rows) => `${lines(rows)}\n\n${lines(solved(rows, () => "#"))}`, "\n\n"],
  "minus signs below each": [(rows) => `${lines(rows)}\n\n${lines(solved(rows, (n) => -n))}`, "\n\n"],
  "brackets below each": [(rows) => `${lines(rows)}\n\nAnswer\n${lines(solved(rows, (n) => `[${n}]`))}`, "\n\n"],
  "letters with # below each": [
    (rows) => `${lines(letters(rows), "")}\n\n${lines(letters(solved(rows, () => "#")), "")}`,
    "\n\n",
  ],
  "places below each": [(rows) => `${lines(rows)}\n${lines(places(rows), ", ", (row) => `(${row})`)}`, "\n\n"],
  "solutions at the end": [lines, "\n\n", "", THREE.map((rows) => `\n\n${lines(solved(rows, () => "X"))}`).join("")],
  "printed lists": [(rows) => lines(rows, ", ", (row) => `[${row}]`), "\n\n"],
  NumPy: [(rows) => list(rows, "[]", "\n ").replaceAll(",", "")],
  Python: [
    (rows, n) => `p${n} = ${list(rows, "()")}  # it's (fun\nsolution_${n} = ${list(solved(rows, () => 0))}`,
    "\n",
    "STEPS = [(0, 1), (1, 0), (0, -1)]\nCOLOURS = [(255, 0, 0), (0, 255, 0), (0, 0, 255)]\n",
  ],
  "Python strings": [(rows, n) => `P${n} = """\n${lines(rows)}\n"""`],
  "a Python dictionary": [(rows, n) => `'p${n}': ${list(rows)},`, "\n", "PUZZLES = {\n", "\n}"],
  "lists of strings": [(rows) => `[${lines(rows, "", (row) => `"${row}",`)}],`, "\n", "const all = [\n", "];"],
  "strings with escapes": [(rows, n) => `val p${n} = ${JSON.stringify(lines(rows))}`],
  "joined strings": [(rows) => `String p =\n${lines(rows, " ", (row) => `  "${row}\\n" +`)}\n  "";`],
  C: [(rows, n) => `  int p${n}[5][5] = ${list(rows, "{}")}; // ${n}`, "\n", "int main() {\n", "\n}"],
  "flat arrays": [(rows, n) => `int p${n}[] = {${lines(rows, ", ", (row) => `${row},`)}};`],
  Java: [(rows) => `add(new int[][] { /* 5 by 5 */ ${lines(rows, ", ", (row) => `new int[] {${row}},`)} });`],
  Prolog: [(rows, n) => `puzzle(${n}, 5, ${list(rows)}).`],
  MATLAB: [(rows) => `A = [${rows.map((row) => row.join(" ")).join("; ")}];`],
  MiniZinc: [(rows) => `n = 5;\nclues = [| ${lines(rows, ", ", (row) => `${row} |`)}];`],
  YAML: [(rows, n) => `- name: p${n}\n  rows:\n${lines(rows, ", ", (row) => `    - [${row}]`)}`],
  "a JSON array of grids": [(rows) => JSON.stringify(rows), ",\n", "[", "]"],
  "JSON with answers first": [
    (rows) => JSON.stringify({ answer: solved(rows, () => 0), clues: rows, url: link(rows) }),
    ",",
    '{"levels":[',
    "]}",
  ],
  "JSON with links": [(rows) => JSON.stringify({ url: link(rows) }), ",", "[", "]"],
  "JSON under labels": [(rows, n) => `Puzzle ${n}\n${JSON.stringify(rows)}`],
  "JSON Lines": [(rows) => JSON.stringify({ size: 5, cells: rows.flat() })],
  "links in a chat": [(rows, n) => `[12:3${n}] Ann: try ||<${link(rows)}>||, it's _good_...`],
  "links in Markdown": [(rows) => `- [${link(rows)}](${link(rows)}) (2026-12-01)`],
  "links in a sheet": [(rows, n) => `${n},2026-12-01,${link(rows)},4`, "\n", "no,date,link,stars\n"],
  "links under times": [(rows) => `2026 12 01\n14 30 00\n${link(rows)}`],
  "links in HTML": [(rows) => `<li><a href="${link(rows)}">play</a>`],
  "links in Japanese": [(rows) => `今日の問題：${link(rows)}。`],
  "IDs in a chat": [(rows) => `10:45pm \`${id(rows)}\` took 3:20`],
  "IDs in links": [(rows) => `https://example.org/js/singles.html#${id(rows).replace(":", "%3A")}`],
  "pzprv3 under labels": [(rows, n) => `Day ${n}\n${pzprv3(rows)}`, "\n\n"],
  "pzprv3 with slashes": [
    (rows) =>
      `  "${pzprv3(rows)
        .replaceAll("\n", " /")
        .replace(/^(\w+) \/(\w+) \/5 \/5 /, "$1/$2/5/5")}",`,
  ],
  "janko.at files": [janko],
  "a mixture": [(rows, n) => [link, lines, pzprv3][n - 1](rows), "\n\n"],
};

const written = ([write, between = "\n", before = "", after = ""], puzzles) =>
  before +
  puzzles
    .map((rows, index) => (write.length > 1 && write !== lines ? write(rows, index + 1) : write(rows)))
    .join(between) +
  after;

describe("collections", () => {
  const CAUSES = {
    "shading-only.txt": /shading with no numbers/,
    "shaded-numbers-replaced.txt": /"X" stands for shaded cells/,
    "stray-markup.x-janko": /^5: "2">" is not a cell/,
    "penpa-link.txt": /Penpa\+/,
    "stray-comma-in-first-row.hitori": /^1: "4," is not a cell/,
    "solution-of-broken.txt": /^4: This row has 4 cells/,
    "packed-short-row.txt": /^1: This row has 3 cells/,
  };
  for (const { name, text, expected } of COLLECTIONS)
    it(name, () => {
      const found = readFile(name, text);
      if (CAUSES[name]) {
        const [{ message, span }] = found[0].problems;
        assert.equal(found.length, name === "packed-short-row.txt" ? 2 : 1);
        return assert.match(`${locator(text)(span.start).line}: ${message}`, CAUSES[name]);
      }
      const puzzles = found.map(({ puzzle }) => puzzleJson(puzzle));
      assert.deepEqual([puzzles.map(({ grid }) => grid), puzzles[0].marks], [expected.grids, expected.marks]);
    });

  for (const [name, layout] of Object.entries(LAYOUTS))
    it(`reads ${name}, and a bad puzzle there hides no other`, () => {
      const text = written(layout, THREE);
      assert.deepEqual(reading(text), THREE, `${reading(text).join(" / ")}`);
      assert.deepEqual(reading(`\ufeff${text.replaceAll("\n", "\r\n")}\r\n`), THREE);
      if (/below each|at the end|Python$|answers|slashes$|a row$/.test(name)) return;
      for (const row of [0, 2, 4])
        for (const damaged of [B[row].slice(1), B[row].with(2, "Q")]) {
          const found = reading(written(layout, [A, B.with(row, damaged), C]));
          const [first, second, third, ...others] = found;
          assert.deepEqual(
            [first, typeof second, third, others],
            [A, "string", C, []],
            `${row}: ${damaged} gave ${found.join(" / ")}`,
          );
        }
    });

  it("reads grids of different sizes, and grids side by side", () => {
    assert.deepEqual(reading(`${lines(A, ",", (row) => `${row},,,,,,`)}\n,,,,,,,,,,\n${lines(LARGE, ",")}`), [
      A,
      LARGE,
    ]);
    assert.deepEqual(
      reading(
        lines(
          A.map((row, index) => [...row, "", ...B[index]]),
          ",",
        ),
      ),
      [A, B],
    );
  });

  it("reads NumPy's numbers", () => {
    assert.deepEqual(reading(lines(LARGE.map((row) => row.map((n) => n.toExponential(18).replace("+", "+0"))))), [
      LARGE,
    ]);
    assert.deepEqual(reading(list(A).replace(/\d/g, "$&.")), [A]);
  });

  it("reads one grid alike, whatever its file is called", () => {
    for (const { text, expected } of SAMPLES.filter(({ expected }) => expected.grid))
      for (const name of ["a.hitori", "a.txt"])
        assert.deepEqual(
          readFile(name, `${text}\n`).map(({ puzzle }) => puzzleJson(puzzle).grid),
          [expected.grid],
        );
    assert.deepEqual(
      reading(`${lines(A.slice(0, 2), " ", (row) => `${row}\n`)}\n\n${lines(A.slice(3), " ", (row) => `${row}\n`)}`),
      [A.toSpliced(2, 1)],
    );
  });

  it("gives each error its own line", () => {
    assert.deepEqual(reading(`${lines(A)}\n\n${lines(B.with(3, [1, 2, 3]))}\n\n${link(C).slice(0, -1)}`), [
      A,
      "ragged-row 10",
      "size-mismatch 13",
    ]);
    assert.deepEqual(reading(`[\n${list(A)},\n${list(B.with(1, [1, 2, 3.5, 4, 5]))}\n]`), [A, "bad-cell 8"]);
    assert.deepEqual(reading(`${pzprv3(A)}\n${pzprv3(B.with(1, [1, 2, 3]))}`), [A, "ragged-row 20"]);
    assert.deepEqual(reading(`${list(A, "[]", ",")}\n{oops\n${list(B, "[]", ",")}`), [A, "no-grid 2", B]);
  });

  it("refuses what may be one grid or two, and a grid that is cut short", () => {
    assert.deepEqual(reading(`${lines(A.slice(0, 2))}\n\n${lines(A.slice(2))}`), ["ambiguous-grid 4"]);
    assert.deepEqual(reading(`${lines(A.slice(0, 2))}\noops\n${lines(A.slice(2))}`), ["bad-cell 3"]);
    assert.deepEqual(reading(`5\n${lines(A.slice(1))}\n5\n${lines(B)}`), ["size-mismatch 1", B]);
    assert.deepEqual(reading(lines(A).slice(0, -6)), ["ragged-row 5"]);
    assert.deepEqual(reading(`[${list(A)},\n${list(B).slice(0, -22)}`), [A, "no-grid 6"]);
    assert.deepEqual(reading(`1 2 3 4 5\n-----\n${lines(A)}`), ["ambiguous-grid 1"]);
    assert.deepEqual(reading(`0,1,2,3,4\n${lines(A, ",")}`), ["ambiguous-grid 1"]);
    assert.deepEqual(reading(`${lines(A.slice(0, 2))}\n\n# c\n${lines(A.slice(2))}`), ["ambiguous-grid 5"]);
    assert.deepEqual(reading(`${lines(letters(A))}.`), ["bad-cell 5"]);
    assert.deepEqual(reading(`start ${lines(A)}`), ["bad-cell 1"]);
  });

  it("reads grids that touch, a wrapped line, and a Markdown table with short rules", () => {
    assert.deepEqual(reading(lines(THREE.flat())), THREE);
    assert.deepEqual(reading(lines(A.map((row, index) => [...row, ...B[index]]))), [A, B]);
    assert.deepEqual(reading(`${A.flat().slice(0, 13).join(" ")}\n${A.flat().slice(13).join(" ")}`), [A]);
    const table = (rows) => lines(rows, "|", (row) => `|${row}|`);
    const dashes = A[0].map(() => "-");
    assert.deepEqual(reading(table([A[0].map(() => " "), dashes, ...A])), [A]);
    assert.deepEqual(reading(table(A.toSpliced(1, 0, dashes))), [A]);
    assert.deepEqual(reading(table(A.with(2, dashes))), [A.with(2, Array(5).fill(null))]);
  });

  it("skips a line of coordinates below each puzzle", () => {
    for (const line of ["(1,1) (2,3) (3,5) (4,2) (5,4)", "shaded [(0, 0), (1, 2), (2, 4), (3, 1)]"])
      for (const gap of ["\n", "\n\n"])
        assert.deepEqual(reading(THREE.map((rows) => lines(rows) + gap + line).join(gap)), THREE);
  });

  const FORMS = {
    rows: (rows) => `${lines(rows)}\n`,
    "packed rows": (rows) => `${lines(rows, "")}\n`,
    "a line": (rows) => rows.flat().join(""),
    "an ID": id,
    "a link": link,
    "a list": (rows) => `a = ${JSON.stringify(rows)}`,
    "a flat list": (rows) => `a = ${JSON.stringify(rows.flat())}`,
    "JSON Lines": (rows) => JSON.stringify({ grid: rows }),
  };
  for (const [name, write] of Object.entries(FORMS))
    it(`loses no puzzle in silence to one slip in ${name}`, () => {
      const text = write(B);
      for (let at = 0; at < text.length; at++)
        for (const slip of ["", `\n${text[at]}`, "~"]) {
          const damaged = text.slice(0, at) + slip + text.slice(at + 1);
          const found = reading([write(A), damaged, write(C)].join("\n"));
          if (!found.some((item) => typeof item === "string")) assert.deepEqual(found, THREE, damaged);
        }
    });

  const summary = (text) => describeAccount(accountFor(text), (offset) => locator(text)(offset).line);
  const bracketed = (rows) => lines(solved(rows, (n) => `[${n}]`));

  it("knows an answer by its numbers, wherever it stands, and says what it found", () => {
    const text = ["Weekly", "", `Easy\n${lines(A)}`, bracketed(B), lines(B), "Have fun!\n", `5x5\n${bracketed(A)}`];
    assert.equal(summary(text.join("\n\n")), "Found 2 puzzles, 2 answers skipped. Left out lines 1, 24.");
    assert.deepEqual(reading(`${link(A)}\n\n${bracketed(A)}`), [A]);
    assert.deepEqual(reading(`${bracketed(B)}\n\n${lines(A)}`), [B, A]);
    assert.equal(summary(lines(A)), undefined);
  });

  it("refuses an answer that differs from its puzzle by a slip, and keeps a position that is under way", () => {
    assert.deepEqual(reading(`${lines(A)}\n\n${bracketed(A).replace(/ \d /, " 9 ")}`), [A, "no-grid 7"]);
    assert.deepEqual(reading(`${lines(A)}\n\n${lines(A).replace("4", "[4]")}`), [A, A]);
    assert.deepEqual(reading(lines(solved(A, () => 0))), ["no-grid 1"]);
  });

  it("skips a shading in two numbers, and keeps other grids of those numbers", () => {
    for (const mask of [shading(A, 1, 2), shading(A, 2, 1), shading(A, 9, 1)]) {
      assert.equal(summary(`${lines(A)}\n\n${lines(mask)}`), "Found 1 puzzle, 1 answer skipped.");
      assert.deepEqual(reading(JSON.stringify([mask, A])), [A]);
      assert.deepEqual(reading(lines(mask)), ["no-grid 1"]);
      assert.deepEqual(reading(`${lines(A)}\n\ntitle: Draft\n${lines(mask)}`), [A, mask]);
      assert.deepEqual(readDocument(lines(mask)).puzzles[0].grid.numbers, mask.flat());
      const puzzles = [A, mask].map((rows) => readDocument(lines(rows)).puzzles[0]);
      const [{ write, separator }] = WRITERS;
      assert.deepEqual(reading(puzzles.map(write).join(separator(puzzles[0], puzzles[1]))), [A, mask]);
    }
    const stripes = A.map(() => [1, 2, 1, 2, 1]);
    assert.deepEqual(reading(`${lines(A)}\n\n${lines(stripes)}`), [A, stripes]);
  });

  it("skips the answer of a small puzzle whose last row but one is short", () => {
    const answer = "(4)[1](3)(1)\n(3)(1)[3](4)\n[1](4)(1)(2)\n(1)(2)[1](3)";
    assert.deepEqual(reading(`4131\n3134\n412\n1213\n\n${answer}`), ["ragged-row 3"]);
  });

  it("does not take a size line for the labels of the columns", () => {
    assert.deepEqual(reading(`${lines(A)}\n\n4x2\n1,3,3,4\n2,4,1,1`), [
      A,
      [
        [1, 3, 3, 4],
        [2, 4, 1, 1],
      ],
    ]);
  });

  it("skips an answer that has 99 or ### for its shaded cells", () => {
    for (const sign of [99, "###"])
      assert.equal(summary(`${lines(A)}\n\n${lines(solved(A, () => sign))}`), "Found 1 puzzle, 1 answer skipped.");
  });

  it("reads puzzles that each have their answer beside them, although together they make a square", () => {
    const withAnswer = (rows) =>
      lines(solved(rows, (number) => `[${number}]`).map((row, index) => [...rows[index], "  ", ...row]));
    assert.deepEqual(reading(`${withAnswer(A)}\n\n${withAnswer(B)}`), [A, B]);
  });

  it("reads back its own output, even where one puzzle looks like the answer of another", () => {
    const [writer] = WRITERS;
    const blanks = A.map((row) => row.map(() => "."));
    for (const texts of [
      [lines(solved(A, () => ".")), lines(blanks)],
      [lines(A), bracketed(A)],
      [bracketed(A), lines(A)],
    ]) {
      const [a, b] = texts.map((text) => readDocument(text).puzzles[0]);
      const found = readCollection(writer.write(a) + writer.separator(a, b) + writer.write(b));
      assert.deepEqual(
        found.map(({ puzzle }) => puzzleJson(puzzle)),
        [a, b].map(puzzleJson),
      );
    }
  });

  it("loses no puzzle that shares a line, or stands in a comment", () => {
    assert.deepEqual(reading(`easy ${A.flat().join("")} hard ${B.flat().join("")}`), [A, B]);
    assert.deepEqual(reading(`easy: ${JSON.stringify(A)} hard: ${JSON.stringify(B)}`), [A, B]);
    assert.deepEqual(reading(`[${JSON.stringify(A)},\n// ${JSON.stringify(B)},\n]`), [A, "no-grid 2"]);
    assert.deepEqual(reading(`[${JSON.stringify(A)},\n${list(B).replace(/^/gm, "// ")}\n]`), [A, "no-grid 2"]);
    assert.deepEqual(reading(`[\n// ${link(A)}\n${JSON.stringify(A)},\n// "${link(B)}",\n]`), [A, B]);
    assert.deepEqual(reading(JSON.stringify([A.flat(), B.flat()])), [A, B]);
  });

  it("names a notation that it does not read, and counts nothing in it", () => {
    for (const text of ["4a3b\n3c5/5d1\n~7\n12-4,3", `${"9".repeat(80)}:1234512345`, "(board\n(1 (4 3))\n(2 (1 5 5)))"])
      assert.deepEqual(
        readCollection(text).map(({ problems }) => problems[0].code),
        ["no-grid"],
        text,
      );
  });

  it("takes 0 for a blank in PencilBox, and refuses rows that are too many for their numbers", () => {
    const dots = lines(A.map((row) => row.map(() => ".")));
    assert.deepEqual(reading(`5\n5\n${lines(A).replace("4", "0")}\n${dots}`), [A.with(0, A[0].with(0, null))]);
    assert.deepEqual(reading(lines([...A, ...B.slice(1)])), ["several-grids 1"]);
  });

  it("keeps titles, authors and ids", () => {
    const about = (text) =>
      readCollection(text).map(({ puzzle: { id, title, author } }) => [id, title, author].join("|"));
    assert.deepEqual(about(`2\n== Easy ==\n${lines(A)}\n\n[2]\nid: 7\nauthor: Zoë\n${lines(B)}`), ["|Easy|", "7||Zoë"]);
    assert.deepEqual(about(`Monday\n${link(A)}\nTuesday: ${link(B)}\n${link(C)}`), ["|Monday|", "|Tuesday|", "||"]);
    assert.deepEqual([about(`Easy:\n${lines(A)}`), about(`Hard:\n${link(A)}`)], [["|Easy|"], ["|Hard|"]]);
    assert.deepEqual(about(JSON.stringify({ a: { name: "N", author: "Z", board: A }, b: { id: 0, board: B } })), [
      "a|N|Z",
      "0||",
    ]);
    assert.deepEqual(about(`${pzprv3(A)}\ninfo:{\n "metadata": {\n  "author": "A/B"\n }\n}\n${lines(B)}`), [
      "||A/B",
      "||",
    ]);
  });

  it("takes no row of a .hitori file for its title, and no dates for its rows", () => {
    for (const first of ["4 3 3, 5 5", "4 3 3 5 5 the top row is the theme", "4;3;3 5 5"])
      assert.equal(readDocument(`${first}\n${lines(A.slice(1))}`).problems[0].span.start < first.length, true, first);
    assert.equal(readDocument(`Round 3 of 12\n${lines(A)}`).puzzles[0].title, "Round 3 of 12");
    assert.equal(readDocument(`1.\n${link(A)}\n2.\n${link(B)}`).foreign, "a puzz.link link");
  });

  it("finds several grids in a .hitori file, however they are parted", () => {
    for (const name of ["a size line each", "joined .hitori files", "a sheet with labels", "a mixture"]) {
      const { problems, parts } = readDocument(written(LAYOUTS[name], THREE));
      assert.deepEqual([problems.map(({ code }) => code), parts.length], [["several-grids"], 3], name);
    }
  });

  it("offers to drop a solution from a .hitori file", () => {
    const [{ code, fix }] = readDocument(`${lines(A)}\n\n${lines(solved(A, () => 0))}`).problems;
    assert.deepEqual([code, fix.edits[0].text], ["several-grids", `${lines(A)}\n`]);
  });

  it("refuses text that is not UTF-8, with its line", () => {
    const text = new TextDecoder().decode(Buffer.from(`# ok\ntitle: Zoë\n${lines(A)}`, "latin1"));
    assert.deepEqual(reading(text), ["no-grid 2"]);
    assert.match(readDocument(text).problems[0].message, /not UTF-8/);
  });

  for (const writer of WRITERS.filter(({ id, separator }) => separator && id !== "tatham"))
    it(`reads back several puzzles written as ${writer.id}`, () => {
      const words = fc.option(fc.constantFrom("7", "Zoë {1/2}", "[[1,2],[2,1]]", link(A), '"x"', "begin"), {
        nil: undefined,
      });
      const held = (puzzle) => ({
        grid: puzzle.grid,
        marks: writer.holds.includes("marks") ? puzzle.marks : noMarks(puzzle.grid),
        ...Object.fromEntries(["title", "author"].map((part) => [part, writer.holds.includes(part) && puzzle[part]])),
        id: ["hitori", "json"].includes(writer.id) && puzzle.id,
      });
      const entries = fc.tuple(anyPuzzles(1295), words, words, fc.oneof(words, fc.nat()));
      forAll(fc.array(entries, { minLength: 1, maxLength: 4 }), (all) => {
        const puzzles = all.map(([puzzle, title, author, id]) => ({ ...puzzle, title, author, id }));
        const text = puzzles.map(
          (puzzle, index) => (index > 0 ? writer.separator(puzzles[index - 1], puzzle) : "") + writer.write(puzzle),
        );
        assert.deepEqual(
          readCollection(text.join("")).map(({ puzzle, problems }) => (puzzle ? held(puzzle) : problems)),
          puzzles.map(held),
        );
      });
    });

  it("names files safely, and never twice alike", () => {
    const names = new FileNames(["a-2.txt"]);
    assert.deepEqual(
      ["a", "A", "a", "../../x/y", "CON", "..", "ひとり 1"].map((stem) => names.next(stem, "txt")),
      ["a.txt", "A-3.txt", "a-4.txt", "x-y.txt", "CON_.txt", "puzzle.txt", "ひとり 1.txt"],
    );
  });
});
