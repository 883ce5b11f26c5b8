import assert from "node:assert/strict";
import { overviewOf } from "../../src/coach/overview";
import { drillPosition } from "../../src/coach/positions";
import { NO_TRAINING } from "../../src/coach/training";
import { clickMove } from "../support/coach";
import { becomes, eventually, shows } from "../support/eventually";
import { useStage } from "../support/stage";

describe("the coach's board", () => {
  const stage = useStage();
  const press = async (keys) => {
    for (const key of keys.split(" ")) await stage.page.keyboard.press(key);
  };
  const keptWork = async () => (await stage.sent()).findLast(({ type }) => type === "keep").work;
  const spoken = () => stage.page.locator("#announcements p").allTextContents();

  const openLesson = (lesson, options = {}) => open({ page: "lesson", lesson }, options);
  async function open(route, { work = { seed: "test" }, oneButton = false, clockMs = 0 }) {
    await stage.load("coach");
    await stage.post({ type: "settings", settings: { oneButton } });
    await stage.post({ type: "overview", overview: overviewOf([], NO_TRAINING, "2026-03-02") });
    await stage.post({ type: "show", route, work, clockMs, underWay: [] });
  }

  it("with one button, circles on a double click and judges a single click as a shading", async () => {
    await openLesson("sandwich", { oneButton: true });
    await stage.grid.cell(3, 2).dblclick();
    assert.deepEqual(await stage.grid.marks(), ["....", "....", ".o..", "...."]);
    await stage.grid.cell(3, 1).click();
    await shows(stage.page.locator(".feedback"), /Right, by Sandwich/);
  });

  it("says each prompt and Solved once, and takes a second Enter for nothing", async () => {
    await openLesson("rules");
    await becomes(async () => (await spoken()).length, 1);
    await press("ArrowDown ArrowRight s");
    await becomes(async () => (await spoken()).length, 2);
    assert.match((await spoken())[1], /^r2c2 shaded\. Solved\. /);
    await press("Enter Enter");
    await becomes(
      async () => (await spoken()).map((text) => text.split(".")[0]),
      ["No repeats", "r2c2 shaded", "Shaded cells never touch"],
    );
    assert.match((await spoken())[2], /two 5s \(r2c3 and r4c3\)/);
    assert.deepEqual(Object.keys((await keptWork()).boards), ["part 0"]);
  });

  it("times a drill's answer by the extension's clock, across a new page", async () => {
    async function openDrill(options) {
      await open({ page: "drill", drill: "pair" }, options);
      const { serial, input } = await eventually(async () => {
        const request = (await stage.sent()).find(({ name }) => name === "position");
        assert.ok(request);
        return request;
      });
      const position = drillPosition(input);
      await stage.post({ type: "result", serial, result: position });
      return position.answer.moves[0];
    }
    await openDrill({});
    const work = await eventually(keptWork);
    await clickMove(stage.grid, await openDrill({ work, clockMs: work.run.shownAt + 3_600_000 }));
    assert.ok((await keptWork()).run.answers[0].ms >= 3_600_000);
  });

  it("keeps a half-solved puzzle through a look at an earlier part, and through a new page", async () => {
    await openLesson("rules", { work: { seed: "test", part: 3 } });
    await stage.grid.cell(2, 1).click();
    await stage.grid.button("Part 1: No repeats").click();
    await openLesson("rules", { work: await keptWork() });
    await stage.grid.button("Part 4: Your first puzzle").click();
    assert.deepEqual(await stage.grid.marks(), ["....", "#...", "....", "...."]);
  });
});
