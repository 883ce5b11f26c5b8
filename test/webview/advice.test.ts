import assert from "node:assert/strict";
import AxeBuilder from "@axe-core/playwright";
import { parseDiagram } from "../../src/engine/diagram";
import { NO_CELL, SHADED, withMoves } from "../../src/engine/grid";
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
import { becomes, shows } from "../support/eventually";
import { useStage } from "../support/stage";

const { grid, solution } = made(7, 5);
const PUZZLE = unmarked(grid);
const MISTAKES = { kind: "mistakes", cells: [1], frame: { sentence: ["Wrong."], broken: [1] }, rewinds: true };
const UNSOUND = parseDiagram("1 1 1 1 / 2 3 4 1 / 3 4 1 2 / 4 1 2 3");
const REPORT = { kind: "report", report: gradeReport(grid, solution, { examples: true }) };

describe("advice in the grid", () => {
  const stage = useStage();
  const count = (selector) => stage.page.locator(`.board ${selector}`).count();

  const inTurn = () => stage.page.locator('.frame[aria-current="true"]');
  const showExample = async (id, screen = {}) => {
    const technique = techniqueById(id);
    const [puzzle, step] = [parseDiagram(technique.example), exampleStep(technique)];
    await stage.show(puzzle, { advice: { kind: "hint", step, stage: "reason" } }, screen);
    return { puzzle, step };
  };

  it("nudges, then argues with the answer last, and keeps the argument after the move", async () => {
    const puzzle = parseDiagram("1 2 3 4 / 2 4 1 4 / 3 1 2 5");
    const { step } = nextHint(puzzle, undefined, "classic");
    const hint = { kind: "hint", step, classic: true };
    await stage.show(puzzle, { advice: { ...hint, stage: "nudge" } });
    assert.deepEqual([await count(".subject"), await count(".area")], [0, 9]);
    await stage.grid.button("Show the reason").dblclick();
    assert.equal((await stage.sent()).filter(({ command }) => command === "hint").length, 1);
    await stage.send({ advice: { ...hint, stage: "reason" } });
    assert.deepEqual([await count(".subject"), await count(".match"), await count(".concluded")], [1, 2, 0]);
    await shows(stage.page.locator("#announcements"), /Sandwich. It decides the 1 \(r2c3\)/);

    const made = { ...puzzle, marks: withMoves(puzzle.marks, step.moves) };
    await stage.send({ content: { kind: "puzzle", puzzle: made }, advice: { ...hint, stage: "made" } });
    assert.equal(await count(".concluded.circled"), 1);
    await stage.grid.cell(1, 1).click();
    assert.deepEqual((await stage.sent()).at(-1).edit.moves, [{ cell: 0, mark: SHADED }]);
  });

  it("opens a technique's card from the hint", async () => {
    await showExample("pairs-0");
    await stage.grid.button("Sandwich").click();
    await stage.page.getByRole("dialog").getByRole("img", { name: "An example" }).waitFor();
  });

  it("draws each frame's marks as ghosts, steps by key, button and sentence, and holds the board still", async () => {
    const { step } = await showExample("linkage-chain");
    const box = await stage.grid.board.boundingBox();
    for (const { supposed = [], follows = [], concluded = [] } of step.frames) {
      const shaded = [...supposed, ...follows].filter(({ mark }) => mark === SHADED);
      assert.deepEqual(
        [await count(".ghost"), await count(".ghost.shaded"), await count(".concluded")],
        [supposed.length + follows.length, shaded.length, concluded.length],
      );
      await stage.page.keyboard.press("]");
    }
    await stage.grid.button("Previous step").click();
    await shows(stage.page.locator(".stepper"), new RegExp(`${step.frames.length - 1}/`));
    await stage.page.locator(".frame").first().click();
    await shows(stage.page.locator(".stepper"), /^1\//);
    assert.deepEqual(await stage.grid.board.boundingBox(), box);
    assert.doesNotMatch(await stage.grid.panel.innerText(), /r\d+c\d+|row \d|column \d/);
  });

  it("keeps the sentence in turn in view in a narrow pane, and as the pane narrows", async () => {
    const isInView = async () => {
      const [{ y, height }, panel] = [await inTurn().boundingBox(), await stage.grid.panel.boundingBox()];
      return y >= panel.y - 1 && y + height <= panel.y + panel.height + 1;
    };
    for (const viewport of [
      { width: 320, height: 480 },
      { width: 700, height: 300 },
    ]) {
      const { step } = await showExample("linkage-chain", { viewport });
      for (const _ of step.frames) {
        assert.ok(await isInView(), JSON.stringify(viewport));
        await stage.page.keyboard.press("]");
      }
    }
    await stage.page.setViewportSize({ width: 320, height: 480 });
    await becomes(isInView, true);
  });

  it("lights a chip and its cell when either is pointed at", async () => {
    await showExample("wall-pair");
    const chip = inTurn().locator(".cell-chip").first();
    const cell = stage.page.locator(`#cell-${await chip.getAttribute("data-cells")}`);
    for (const pointed of [chip, cell]) {
      await pointed.hover();
      assert.deepEqual([await chip.getAttribute("data-lit"), await cell.getAttribute("data-lit")], ["", ""]);
      await stage.grid.toolbar.hover();
      assert.equal(await stage.page.locator("[data-lit]").count(), 0);
    }
  });

  it("marks only the wrong cells after Check, though a right one touches them", async () => {
    await stage.show(parseDiagram("[1] [2] [3] 4 / 2 1 4 3 / 3 4 1 2"));
    assert.deepEqual([await count(".adjacent-shaded"), await stage.page.locator(".faults").count()], [3, 1]);
    await stage.send({ advice: MISTAKES });
    assert.deepEqual([await count(".adjacent-shaded"), await stage.page.locator(".faults").count()], [0, 0]);
    assert.equal(await count(".mistake"), 1);
  });

  it("draws a wall solid where it stands and dotted where it would close, and a line between twins", async () => {
    const puzzle = parseDiagram("1 2 1 / 3 [4] 5 / 6 7 8");
    const walls = [
      [0, 4],
      [0, NO_CELL],
    ];
    const frame = { sentence: ["Look."], oneShaded: [[0, 2]], walls, twins: [[0, 2]] };
    await stage.show(puzzle, { advice: { ...MISTAKES, frame } });
    const ends = (part) =>
      stage.page.locator(`.lines .${part}`).evaluate((path) => {
        const { x, width } = path.getBBox();
        return [x, x + width].map((value) => Number(value.toFixed(1)));
      });
    assert.deepEqual(
      [await ends("standing"), await ends("closing"), await ends("twins")],
      [
        [1, 1.3],
        [0, 1],
        [0.5, 2.5],
      ],
    );
  });

  it("draws the bridges along with the walls", async () => {
    await stage.show(parseDiagram(". . . . . / . . [.] . . / . 5 . 5 . / . . [.] . . / . . . . ."), {
      settings: { showWalls: true },
    });
    assert.equal((await stage.page.locator(".lines .bridges").getAttribute("d")).split("M").length - 1, 4);
  });

  it("draws all walls if that is set, with a colour for the border and others for walls near each other", async () => {
    const puzzle = parseDiagram(
      "[.] . . . . . . / . . [.] . . [.] . / . [.] . . [.] . . / . . . . . . . / . . . . . . .",
    );
    const colours = () =>
      stage.page
        .locator(".lines .all path[d^=M]")
        .evaluateAll((paths) => new Set(paths.map((path) => getComputedStyle(path).stroke)).size);
    await stage.show(puzzle);
    assert.equal(await colours(), 0);
    await stage.send({ settings: { hintOrder: "easiest", showWalls: true } });
    assert.equal(await colours(), 3);
  });

  it("lists an inner argument only on demand, and steps out of it at its end", async () => {
    const say = (text, inner = undefined) => ({ sentence: [text], inner });
    const frames = [say("One"), say("Two", [say("Inner a"), say("Inner b")]), say("Three")];
    await stage.show(PUZZLE, { advice: { kind: "reasoning", cell: 0, from: PUZZLE.marks, frames } });
    const lines = () => stage.page.locator(".frame").allInnerTexts();
    assert.deepEqual(await lines(), ["One", "Two", "Three"]);
    await stage.grid.button("Show its 2 steps").click();
    assert.deepEqual(await lines(), ["One", "Two", "Inner a", "Inner b", "Three"]);
    for (const _ of frames[1].inner) await stage.page.keyboard.press("]");
    assert.deepEqual([await inTurn().innerText(), await lines()], ["Three", ["One", "Two", "Three"]]);
  });

  it("shows a step of the grade report without asking for any edit", async () => {
    await stage.show(PUZZLE, { advice: REPORT });
    await stage.page.getByRole("slider").press("End");
    await shows(stage.grid.status, /A preview/);
    assert.doesNotMatch((await stage.grid.marks()).join(""), /\./);
    await stage.grid.cell(1, 1).click();
    assert.deepEqual([(await stage.grid.marks()).join(""), await stage.sent()], [".".repeat(49), []]);
  });

  // Contrast needs a real theme, so the installed extension's tests measure that.
  const unreadable = { problems: [{ message: "No.", line: 1 }] };
  const VIEWS = {
    "all moves": [PUZZLE, { advice: openMoves(PUZZLE) }],
    "Why?": [PUZZLE, { advice: why(PUZZLE, 24) }],
    "a solved puzzle": [
      { grid, marks: solution },
      { play: { solved: true, celebrating: true, result: { ms: 5000, hints: 1, checks: 0 } } },
    ],
    "mistakes in a trial": [parseDiagram("[1] [1] / [1] 2"), { advice: MISTAKES, play: { trials: ["0000"] } }],
    repairs: [UNSOUND, { advice: { kind: "repairs", repairs: repairs(UNSOUND.grid, 3) }, play: { editing: true } }],
    "a draft's path": [
      PUZZLE,
      { draftShown: true, path: pathOf(grid, 5), numberAdvice: numberAdvice(grid, 0, 5), play: { editing: true } },
    ],
    "an empty file": [PUZZLE, { content: { kind: "none" } }],
    "an unreadable file": [PUZZLE, { content: { kind: "none" }, unreadable }],
    "a text that is being typed": [PUZZLE, { unreadable }],
    "a pause": [PUZZLE, { play: { paused: true } }],
    "a hint": [PUZZLE, { advice: { kind: "hint", step: nextHint(PUZZLE).step, stage: "reason" } }],
    "the rules": [PUZZLE, { standing: { newcomer: true } }, "Rules and shortcuts"],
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
