import assert from "node:assert/strict";
import { overviewOf } from "../../src/coach/overview";
import { NO_TRAINING } from "../../src/coach/training";
import { shows } from "../support/eventually";
import { useStage } from "../support/stage";

describe("the coach's board", () => {
  const stage = useStage();

  it("with one button, circles on a double click and judges a single click as a shading", async () => {
    await stage.load("coach");
    await stage.post({ type: "settings", settings: { oneButton: true } });
    await stage.post({ type: "overview", overview: overviewOf([], NO_TRAINING, "2026-03-02") });
    await stage.post({ type: "show", route: { page: "lesson", lesson: "sandwich" } });
    await stage.grid.cell(3, 2).dblclick();
    assert.deepEqual(await stage.grid.marks(), ["....", "....", ".o..", "...."]);
    await stage.grid.cell(3, 1).click();
    await shows(stage.page.locator(".feedback"), /Right: Sandwich/);
  });
});
