import assert from "node:assert/strict";
import { parseDiagram } from "../../src/engine/diagram";
import { blankGrid } from "../../src/engine/grid";
import { gradeReport } from "../../src/engine/reasoning/grade";
import { openMoves } from "../../src/engine/reasoning/hints";
import { why } from "../../src/engine/reasoning/why";
import { unmarked } from "../../src/format/exchange/format";
import { made } from "../support/boards";
import { shows } from "../support/eventually";
import { useStage } from "../support/stage";

const numbered = (width, height = width) => {
  const { numbers } = blankGrid({ width, height });
  return unmarked({
    width,
    height,
    numbers: numbers.map((_, cell) => 1 + ((cell + Math.floor(cell / width)) % width)),
  });
};

describe("the board holds still", () => {
  const stage = useStage();
  const box = () => stage.grid.board.boundingBox();
  /** An answer may scroll its cells into view. */
  const unscrolledBox = () =>
    stage.page
      .locator(".scroller")
      .evaluate((scroller) => scroller.scrollTo(0, 0))
      .then(box);
  const cellUnder = (x, y) =>
    stage.page.evaluate((point) => document.elementFromPoint(...point).closest(".cell")?.id, [x, y]);
  const { grid, solution } = made(8, 5);
  const PUZZLE = unmarked(grid);

  it("whatever the panel, the toolbar and the status line say, in any pane", async () => {
    const broken = { grid, marks: PUZZLE.marks.map((_, cell) => Number(cell < 5)) };
    const changes = [
      { advice: openMoves(PUZZLE) },
      { advice: why(PUZZLE, 20) },
      { advice: { kind: "mistakes", cells: [1], frame: { sentence: ["Wrong."], broken: [1] }, rewinds: true } },
      { advice: null, standing: { newcomer: true } },
      { advice: null, standing: { newcomer: false } },
      { advice: null, verdict: { solutions: [] }, content: { kind: "puzzle", puzzle: broken } },
    ];
    await stage.show(PUZZLE);
    for (const [width, height] of [
      [300, 600],
      [470, 700],
      [670, 500],
      [900, 220],
      [1200, 800],
    ]) {
      await stage.page.setViewportSize({ width, height });
      await stage.send({ advice: null, content: { kind: "puzzle", puzzle: PUZZLE } });
      const before = await unscrolledBox();
      assert.ok(before.width >= 8 * 20, `${before.width} px wide in ${width}×${height}`);
      for (const change of changes) {
        await stage.send(change);
        assert.deepEqual(await unscrolledBox(), before, `${width}×${height}`);
      }
      assert.ok(await stage.page.evaluate(() => document.body.scrollWidth <= innerWidth));
    }
    await shows(stage.page.locator(".faults"), /^4 broken rules/);
    await stage.page.locator(".faults button").last().click();
    assert.equal(await stage.grid.board.getAttribute("aria-activedescendant"), "cell-3");
  });

  it("keeps its numbers legible and its rulers apart, and scrolls instead", async () => {
    await stage.show(numbered(100), {}, { viewport: { width: 500, height: 400 } });
    const [font, overlap] = await stage.page.evaluate(() => {
      const range = document.createRange();
      const label = document.querySelector(".ruler.columns").lastElementChild;
      range.selectNodeContents(label);
      const size = Number.parseFloat(getComputedStyle(document.querySelector(".cell")).fontSize);
      return [size, range.getBoundingClientRect().width - label.getBoundingClientRect().width];
    });
    assert.ok(font >= 10 && overlap < 0, `${font} px, overlapping by ${overlap}`);
    await stage.send({ advice: { kind: "mistakes", cells: [9090], frame: { sentence: ["Wrong."], broken: [9090] } } });
    const { x, y } = await stage.page.locator("#cell-9090").boundingBox();
    assert.equal(await cellUnder(x + 5, y + 5), "cell-9090");
  });

  it("keeps both rulers in view when it is zoomed and scrolled to its far corner", async () => {
    await stage.show(unmarked(made(30, 1).grid));
    for (const key of "+++") await stage.page.keyboard.press(key);
    const scroller = stage.page.locator(".scroller");
    await scroller.evaluate((element) => element.scrollTo(9999, 9999));
    const [pane, columns, rows] = await Promise.all(
      [scroller, stage.page.locator(".ruler.columns"), stage.page.locator(".ruler.rows")].map((one) =>
        one.boundingBox(),
      ),
    );
    assert.deepEqual([columns.y, rows.x], [pane.y, pane.x]);
  });

  it("zooms about the pointer, and scrolls for no click and no mouse move", async () => {
    await stage.show(numbered(12), { settings: { highlightTwins: true } });
    const { mouse, keyboard } = stage.page;
    const cell = await stage.grid.cell(3, 2).boundingBox();
    const point = [cell.x + cell.width / 2, cell.y + cell.height / 2];
    await mouse.move(...point);
    await keyboard.down("Control");
    for (let turns = 0; turns < 4; turns++) {
      const { width } = await box();
      await mouse.wheel(0, -100);
      await stage.page.waitForFunction((old) => document.querySelector(".cells").offsetWidth > old, width);
      assert.equal(await cellUnder(...point), "cell-25");
    }
    await keyboard.up("Control");
    await keyboard.press("ArrowRight");
    await stage.page.locator(".scroller").evaluate((scroller) => scroller.scrollBy(300, 333));
    const [before, pane] = [await box(), await stage.page.locator(".scroller").boundingBox()];
    await mouse.click(pane.x + 200, pane.y + pane.height - 20, { delay: 30 });
    await mouse.move(pane.x + 400, pane.y + 100);
    assert.deepEqual([await box(), (await stage.sent()).map(({ edit }) => edit.moves.length)], [before, [1]]);
  });

  it("keeps a chain's Next button under the pointer", async () => {
    const report = gradeReport(grid, solution, { examples: true });
    await stage.show(PUZZLE, { advice: { kind: "report", report } }, { viewport: { width: 470, height: 640 } });
    await stage.page.locator(".chart .tier-5").first().click();
    const next = stage.grid.button("Next step");
    await next.click();
    const before = await next.boundingBox();
    for (let steps = 0; steps < 8; steps++) await stage.page.mouse.click(before.x + 5, before.y + 5);
    assert.deepEqual(await next.boundingBox(), before);
  });
});

describe("the grid takes no press for another", () => {
  const stage = useStage();
  const PUZZLE = parseDiagram("1 2 1 4 / 2 3 4 1 / 3 4 4 2");
  const key = (init) =>
    stage.grid.board.evaluate(
      (board, options) => board.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, ...options })),
      init,
    );

  it("counts a double click on Hint, Check or Drop as one, and says when it will rewind", async () => {
    await stage.show(PUZZLE, { play: { trials: ["0", "0"].map((mark) => mark.repeat(12)) } });
    await stage.grid.button("Hint").dblclick();
    await stage.grid.button("Check").dblclick();
    await stage.grid.button("Drop").dblclick();
    await stage.send({
      advice: { kind: "mistakes", cells: [1], frame: { sentence: ["Wrong."], broken: [1] }, rewinds: true },
    });
    await stage.grid.toolbar.getByRole("button", { name: "Rewind" }).click();
    assert.deepEqual(await stage.sent(), [
      { type: "command", command: "hint" },
      { type: "command", command: "check" },
      { type: "command", command: "dropTrial" },
      { type: "command", command: "rewind" },
    ]);
  });

  it("leaves the second key of a chord to the workbench", async () => {
    await stage.show(PUZZLE);
    for (const name of ["Control+k", "Enter", "Control+k", "s", "ArrowRight", "s"])
      await stage.page.keyboard.press(name);
    assert.deepEqual((await stage.grid.marks())[0], ".#..");
  });

  it("starts no chord with Ctrl+K on a Mac", async () => {
    await stage.show(PUZZLE);
    await stage.page.evaluate(() => Object.defineProperty(navigator, "userAgent", { value: "Macintosh" }) && undefined);
    for (const name of ["Control+k", "s", "ArrowRight", "Meta+k", "s"]) await stage.page.keyboard.press(name);
    assert.deepEqual((await stage.grid.marks())[0], "#...");
  });

  it("knows letters on a Cyrillic layout, digits on AZERTY, and brackets typed with Option or AltGr", async () => {
    const { grid, solution } = made(8, 5);
    const report = gradeReport(grid, solution, { examples: true });
    await stage.show(PUZZLE);
    await key({ key: "ы", code: "KeyS" });
    await key({ key: "ś", code: "KeyS", ctrlKey: true, altKey: true, modifierAltGraph: true });
    assert.deepEqual((await stage.grid.marks())[0], "#...");
    await stage.show(PUZZLE, { play: { editing: true } });
    await key({ key: "é", code: "Digit2" });
    await key({ key: '"', code: "Digit3" });
    assert.deepEqual((await stage.grid.numbers())[0], "2 3 1 4");
    await stage.show(unmarked(grid), { advice: { kind: "report", report } });
    await stage.page.locator(".chart .tier-5").first().click();
    await key({ key: "[", code: "Digit5", altKey: true });
    await key({ key: "[", code: "Digit8", ctrlKey: true, altKey: true, modifierAltGraph: true });
    const [at, frames] = (await stage.page.locator(".stepper").innerText()).split("/");
    assert.equal(frames - at, 2);
  });

  it("warns before the grade report spoils, and leaves its preview when the file changes", async () => {
    const { grid, solution } = made(6, 2);
    const report = gradeReport(grid, solution, { examples: true });
    await stage.show(unmarked(grid), { advice: { kind: "report", report }, play: { spoilable: true } });
    await stage.page.getByRole("slider").press("End");
    assert.deepEqual([(await stage.grid.marks()).join(""), await stage.sent()], [".".repeat(36), []]);
    await stage.grid.button("Show the steps").click();
    await shows(stage.grid.status, /A preview/);
    assert.deepEqual(await stage.sent(), [{ type: "solutionShown" }]);
    const marks = unmarked(grid).marks.with(0, 2);
    await stage.send({ content: { kind: "puzzle", puzzle: { grid, marks } } });
    assert.equal((await stage.grid.marks()).join(""), "o".padEnd(36, "."));
  });
});
