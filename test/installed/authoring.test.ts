import assert from "node:assert/strict";
import { rowsOf } from "../../src/engine/grid";
import { grade } from "../../src/engine/reasoning/grade";
import { solve } from "../../src/engine/solver/solve";
import { example, made } from "../support/boards";
import { becomes, shows } from "../support/eventually";
import { puzzleOf } from "../support/playing";
import { useWorkbench } from "../support/workbench";

describe("authoring in VS Code", () => {
  const code = useWorkbench();
  const verdict = () => code().frame.locator(".card.verdict");

  it("adds no lock when a filled puzzle is reopened, blanked in a corner and filled", async () => {
    await code().openGrid("reopened.hitori", example("countdown"));
    const { button, cell, numbers } = code().grid;
    await button("Edit").click();
    await button("Done").waitFor();
    await cell(10, 1).click();
    await code().page.keyboard.press("Delete");
    await button("Fill blanks").click();
    await becomes(async () => (await numbers())[9], /^\d/);
    const { locked } = puzzleOf((await code().document("reopened.hitori")).text);
    assert.deepEqual(locked, puzzleOf(example("countdown")).locked);
  });

  it("sets a 10×10 from nothing in the grid, solution first, through to saving", async () => {
    await code().command("Hitori: New Blank Puzzle…");
    await code().answer("10");
    await shows(code().grid.panel, /0 of 100 cells forced/);
    const { button, cell, panel } = code().grid;
    await cell(1, 1).click();
    await code().page.keyboard.type("2 10 2 7");
    await button("Shading").click();
    for (const place of [3, 5, 7]) await cell(place, place).click();
    await panel.getByLabel("Tier").selectOption("3");
    await button("Fill from shading").click();
    await button("Complete the shading").click();
    await button("Fill from shading").click();
    await shows(verdict(), /Unique: tier 3/);
    await panel.getByLabel("Title").fill("New Year");
    await code().page.keyboard.press("Enter");
    await button("Done").click();
    await becomes(async () => (await code().grid.marks()).join(""), ".".repeat(100));
    await code().page.keyboard.press("ControlOrMeta+s");
    await code().answer(code().path("new-year.hitori"));
    await becomes(() => puzzleOf(code().read("new-year.hitori")).title, "New Year");
    const { grid } = puzzleOf(code().read("new-year.hitori"));
    const [solution, ...others] = solve(grid);
    assert.deepEqual([grid.numbers.slice(0, 4), others, grade(grid, solution).tier], [[2, 10, 2, 7], [], 3]);
    assert.deepEqual([solution[22], solution[44], solution[66]], [1, 1, 1]);
    await code().page.locator(".tab.active", { hasText: "new-year.hitori" }).waitFor();
    await becomes(() => code().grid.cells.count(), 100);
  });

  it("keeps an untitled text that is opened as a grid", async () => {
    await code().probe("openUntitled", "1 2 3\n2 3 3\n");
    await code().command("Hitori: Open as Grid");
    await becomes(() => code().grid.numbers(), ["1 2 3", "2 3 3"]);
  });

  it("sets a 10×10 from nothing in the text, with the lens and a quick fix", async () => {
    const { page } = code();
    const lens = () => page.locator(".codelens-decoration");
    const { grid } = made(10, 2, "typed");
    await code().open("typed.hitori", "");
    await code().grid.button("Open as Text").click();
    await page.locator(".editor-instance .view-lines").click({ position: { x: 200, y: 100 } });
    const rows = rowsOf(grid, grid.numbers.with(97, 5).with(98, 5).with(99, 5).with(96, 5));
    for (const row of rows) {
      await page.keyboard.insertText(row.join(" "));
      await page.keyboard.press("Enter");
    }
    await shows(lens(), /No solution/);
    await page.keyboard.press("F8");
    await page.keyboard.press("Escape");
    await page.keyboard.press("ControlOrMeta+.");
    await page
      .locator(".action-widget")
      .getByText(/^Change r/)
      .first()
      .waitFor();
    await page.keyboard.press("Enter");
    await shows(lens(), /Unique: tier \d/);
    await code().probe("run", "editor.action.formatDocument");
    await code().save();
    assert.equal(solve(puzzleOf(code().read("typed.hitori")).grid).length, 1);
    assert.equal(
      new Set(
        code()
          .read("typed.hitori")
          .trimEnd()
          .split("\n")
          .map(({ length }) => length),
      ).size,
      1,
    );
  });

  it("copies and pastes blocks, reshapes in single undo steps, and repairs from a preview", async () => {
    await code().openGrid("draft.hitori", example("draft"));
    const { button, cell, numbers } = code().grid;
    const { keyboard } = code().page;
    const before = await numbers();
    await keyboard.press("F2");
    await verdict().waitFor();
    await keyboard.press("Shift+ArrowRight");
    await keyboard.press("Shift+ArrowDown");
    await keyboard.press("ControlOrMeta+c");
    await becomes(() => code().clipboard(), "4\t2\n4\t1\n");
    await cell(1, 8).click();
    await keyboard.press("ControlOrMeta+v");
    await becomes(async () => (await numbers())[0], "4 2 8 5 1 4 6 4 2");
    await keyboard.press("l");
    await becomes(() => cell(1, 8).getAttribute("aria-label"), /locked/);
    await button("Shape").click();
    await code().frame.getByRole("menuitem", { name: "Rotate Clockwise" }).click();
    await becomes(async () => (await numbers()).length, 9);
    for (let steps = 0; steps < 3; steps++) await button("Undo").click();
    await becomes(numbers, before);
    await button("Redo").click();
    await button("Redo").click();
    await becomes(async () => (await numbers())[0], "4 2 8 5 1 4 6 4 2");
    await becomes(() => cell(1, 8).getAttribute("aria-label"), /locked/);
    await button("Undo").click();
    await button("Undo").click();
    await becomes(numbers, before);
    await button("Repair").click();
    await shows(code().grid.status, /A preview/);
    assert.equal((await code().document("draft.hitori")).text, example("draft"));
    await button("Apply").click();
    await shows(verdict(), /Unique/);
  });
});
