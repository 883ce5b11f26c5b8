import assert from "node:assert/strict";
import AxeBuilder from "@axe-core/playwright";
import { parseDiagram } from "../../src/engine/diagram";
import { exampleStep } from "../../src/engine/reasoning/examples";
import { gradeReport } from "../../src/engine/reasoning/grade";
import { nextHint, openMoves } from "../../src/engine/reasoning/hints";
import { why } from "../../src/engine/reasoning/why";
import { repairs } from "../../src/engine/repair/repair";
import { numberAdvice } from "../../src/engine/setting/number-advice";
import { pathOf } from "../../src/engine/setting/path";
import { techniqueById } from "../../src/engine/techniques/ladder";
import { unmarked } from "../../src/format/exchange/format";
import { made } from "../support/boards";
import { shows } from "../support/eventually";
import { useStage } from "../support/stage";

const { grid, solution } = made(7, 5);
const PUZZLE = unmarked(grid);
const CHAIN = techniqueById("linkage-chain");
const UNSOUND = parseDiagram("1 1 1 1 / 2 3 4 1 / 3 4 1 2 / 4 1 2 3");
const REPORT = { kind: "report", report: gradeReport(grid, solution, { examples: true }) };

describe("advice in the grid", () => {
  const stage = useStage();
  const count = (selector) => stage.page.locator(`.board ${selector}`).count();

  it("gives a hint in stages, and reads each out", async () => {
    const puzzle = parseDiagram("1 2 3 4 / 2 4 1 4 / 3 1 2 5");
    const hint = { kind: "hint", step: nextHint(puzzle, undefined, "classic").step };
    const live = () => stage.page.locator("[aria-live]");
    await stage.show(puzzle, { advice: { ...hint, stage: "nudge" } });
    assert.deepEqual([await count(".target"), await count(".area")], [0, 9]);
    await stage.grid.button("Show the cell").dblclick();
    assert.deepEqual(await stage.sent(), [{ type: "command", command: "hint" }]);
    await stage.send({ advice: { ...hint, stage: "cell" } });
    assert.deepEqual([await count(".target"), await count(".match")], [1, 2]);
    await shows(live(), /^Sandwich. It decides r2c3/);
    await stage.send({ advice: { ...hint, stage: "reason" } });
    await shows(live(), /sits between two 4s/);
    await stage.grid.button("Sandwich").click();
    await stage.page.getByRole("dialog").getByRole("img", { name: "An example" }).waitFor();
  });

  it("draws a chain as numbered marks, and steps through it to the broken rule", async () => {
    const step = exampleStep(CHAIN);
    await stage.show(parseDiagram(CHAIN.example), { advice: { kind: "hint", step, stage: "reason" } });
    assert.equal(await count("[data-link]"), step.chain.steps.length);
    for (let links = 1; links <= step.chain.steps.length; links++) {
      await stage.page.keyboard.press("]");
      assert.deepEqual([await count("[data-link]"), await count(".mistake")], [links, 0]);
      await shows(stage.grid.panel, new RegExp(`After (\\d+) steps[^]*Step ${links} of \\1`));
    }
    await stage.page.keyboard.press("]");
    assert.equal(await count(".mistake"), step.chain.broken.cells.length);
  });

  it("marks only the wrong cells after Check, though a right one touches them", async () => {
    await stage.show(parseDiagram("[1] [2] [3] 4 / 2 1 4 3 / 3 4 1 2"));
    assert.deepEqual([await count(".adjacent-shaded"), await stage.page.locator(".faults").count()], [3, 1]);
    await stage.send({ advice: { kind: "mistakes", cells: [1], text: "The mark at r1c2 is wrong.", rewinds: true } });
    assert.deepEqual([await count(".adjacent-shaded"), await stage.page.locator(".faults").count()], [0, 0]);
    assert.equal(await count(".mistake"), 1);
  });

  it("draws a hint's wall from border to border, and a granted circle faintly", async () => {
    const sandwich = techniqueById("wall-sandwich");
    await stage.show(parseDiagram(sandwich.example), {
      advice: { kind: "hint", step: exampleStep(sandwich), stage: "cell" },
    });
    const box = (part) =>
      stage.page
        .locator(`.walls .${part}`)
        .evaluate((path) => ["x", "y", "width", "height"].map((side) => Math.round(path.getBBox()[side])));
    assert.deepEqual(
      [await box("standing"), await box("closing")],
      [
        [2, 2, 1, 0],
        [2, 2, 2, 1],
      ],
    );

    const puzzle = parseDiagram("[1] 2 . 2 / . . . . / . . . .");
    await stage.show(puzzle, { advice: { kind: "hint", step: nextHint(puzzle).step, stage: "cell" } });
    assert.deepEqual([await count(".assumed"), await count(".walls")], [1, 0]);
    assert.match(await stage.grid.cell(1, 2).getAttribute("aria-label"), /undecided.*taken as circled/);
  });

  it("draws all walls if that is set, with a colour for the border and others for walls near each other", async () => {
    const puzzle = parseDiagram(
      "[.] . . . . . . / . . [.] . . [.] . / . [.] . . [.] . . / . . . . . . . / . . . . . . .",
    );
    const colours = () =>
      stage.page
        .locator(".walls .all path[d^=M]")
        .evaluateAll((paths) => new Set(paths.map((path) => getComputedStyle(path).stroke)).size);
    await stage.show(puzzle);
    assert.equal(await colours(), 0);
    await stage.send({ settings: { hintOrder: "easiest", showWalls: true } });
    assert.equal(await colours(), 3);
  });

  it("lists a nested chain's outer steps, and an inner chain on demand", async () => {
    const nested = techniqueById("nested-chain");
    const step = exampleStep(nested);
    const lines = () => stage.page.locator(".chain .choice").count();
    await stage.show(parseDiagram(nested.example), { advice: { kind: "hint", step, stage: "reason" } });
    const outer = step.chain.steps.length + 1;
    assert.equal(await lines(), outer);
    await stage.page
      .getByRole("button", { name: /^Show its/ })
      .first()
      .click();
    assert.equal(await lines(), outer + step.chain.steps.find(({ chain }) => chain).chain.steps.length + 1);
    await stage.page.getByRole("button", { name: /^Hide its/ }).click();
    assert.equal(await lines(), outer);
  });

  it("shows a step of the grade report without asking for any edit", async () => {
    await stage.show(PUZZLE, { advice: REPORT });
    await stage.page.getByRole("slider").press("End");
    await shows(stage.grid.status, /A preview/);
    assert.equal((await stage.grid.marks()).join("").split(".").length - 1, REPORT.report.rounds.at(-1).moves.length);
    await stage.grid.cell(1, 1).click();
    assert.deepEqual([(await stage.grid.marks()).join(""), await stage.sent()], [".".repeat(49), []]);
  });

  // Contrast needs a real theme, so the installed extension's tests measure that.
  const VIEWS = {
    "all moves": [PUZZLE, { advice: openMoves(PUZZLE) }],
    "Why?": [PUZZLE, { advice: why(PUZZLE, 24) }],
    "a solved puzzle": [
      { grid, marks: solution },
      { play: { solved: true, celebrating: true, result: { ms: 5000, hints: 1, checks: 0 } } },
    ],
    "mistakes in a trial": [
      parseDiagram("[1] [1] / [1] 2"),
      { advice: { kind: "mistakes", cells: [1], text: "Wrong." }, play: { trials: ["0000"] } },
    ],
    repairs: [UNSOUND, { advice: { kind: "repairs", repairs: repairs(UNSOUND.grid, 3) }, play: { editing: true } }],
    "a draft's path": [
      PUZZLE,
      { draftShown: true, path: pathOf(grid, 5), numberAdvice: numberAdvice(grid, 0, 5), play: { editing: true } },
    ],
    "an empty file": [PUZZLE, { content: { kind: "empty" } }],
    "an unreadable file": [PUZZLE, { content: { kind: "unreadable", problems: [{ message: "No.", line: 1 }] } }],
    "the rules": [PUZZLE, {}, "Rules and shortcuts"],
    "the settings": [PUZZLE, {}, "Settings"],
    "the menu": [PUZZLE, {}, "More"],
  };

  for (const [name, [puzzle, parts, button]] of Object.entries(VIEWS)) {
    it(`axe reports nothing on ${name}`, async () => {
      await stage.show(puzzle, parts);
      if (button) await stage.grid.button(button).click();
      const { violations } = await new AxeBuilder({ page: stage.page })
        .setLegacyMode()
        .disableRules("color-contrast")
        .analyze();
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
    });
  }
});
