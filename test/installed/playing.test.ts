import assert from "node:assert/strict";
import { solve } from "../../src/engine/solver/solve";
import { unmarked } from "../../src/format/exchange/format";
import { writeHitori } from "../../src/format/write";
import { example, made, picture, shading } from "../support/boards";
import { corpus, hasCorpus } from "../support/corpus";
import { becomes, shows } from "../support/eventually";
import { clickSolution, puzzleOf } from "../support/playing";
import { useWorkbench } from "../support/workbench";

const FIRST = example("first-steps");

describe("playing in VS Code", () => {
  const code = useWorkbench();
  const topRow = async () => (await code().grid.marks())[0];
  const marksInText = async (name) => {
    const { grid, marks } = puzzleOf((await code().document(name)).text);
    return picture(grid, marks).join("");
  };

  it(`takes a ${hasCorpus ? "published" : "generated"} 17×17 from first click to solved, losing no click`, async () => {
    const { grid } = hasCorpus
      ? corpus("published").find(({ grid }) => grid.width === 17 && grid.height === 17)
      : made(17, 4);
    await code().openGrid("large.hitori", writeHitori(unmarked(grid)));
    await clickSolution(code(), grid);
    await shows(code().grid.panel, /Solved!\s+\d:\d\d with no help/);
    await code().save();
    assert.deepEqual(picture(grid, puzzleOf(code().read("large.hitori")).marks), shading(grid, solve(grid)[0]));
  });

  it("hints, checks and rewinds, with undo and redo in step", async () => {
    await code().openGrid("hints.hitori", FIRST);
    const { button, cell, panel } = code().grid;
    await code().page.keyboard.press("h");
    await shows(panel, /Triple/);
    await button("Hint").click();
    await becomes(async () => (await code().grid.marks())[3], ".#o#..");
    await button("Check").click();
    await shows(panel, /Right so far/);
    await cell(1, 3).click();
    await cell(1, 1).click({ button: "right" });
    await button("Check").click();
    await shows(panel, /wrong/);
    await button("Rewind").click();
    await becomes(() => marksInText("hints.hitori"), /^\.{19}#o#\.{14}$/);
    await code().page.keyboard.press("ControlOrMeta+z");
    await becomes(topRow, "o.#...");
    await cell(6, 6).click({ button: "middle" });
    await becomes(topRow, "..#...");
    await button("Redo").click();
    await becomes(topRow, "o.#...");
  });

  it("lists a violation in Problems, and follows revert and outside changes", async () => {
    await code().openGrid("outside.hitori", FIRST);
    await code().grid.cell(1, 1).click();
    await code().grid.cell(1, 2).click();
    await becomes(async () => (await code().document("outside.hitori")).codes, ["adjacent-shaded"]);
    await code().page.keyboard.press("F8");
    await becomes(() => code().grid.board.getAttribute("aria-activedescendant"), "cell-0");
    await code().command("File: Revert File");
    await becomes(topRow, "......");
    code().write("outside.hitori", FIRST.replace(" 6\n", " x\n"));
    await shows(code().frame.locator("main"), /cannot be read[\s\S]*Line 3: "x" is not a cell/);
    assert.equal(await topRow(), "......");
    await code().grid.button("Open as Text").click();
    await code().page.locator(".editor-instance .squiggly-error").waitFor();
  });

  it("keeps split grids, the text and a renamed file in step", async () => {
    await code().openGrid("split.hitori", FIRST);
    await code().command("View: Split Editor");
    const second = code().page.frameLocator("iframe.webview.ready:visible >> nth=1").frameLocator("#active-frame");
    await second.locator("[role=gridcell]").first().click();
    await becomes(topRow, "#.....");
    await code().save();
    await code().command("View: Close Editors in Other Groups");
    await code().probe("run", "workbench.files.action.showActiveFileInExplorer");
    await code().page.locator(".explorer-folders-view").getByText("split.hitori").click({ button: "right" });
    await code().page.getByRole("menuitem", { name: "Rename" }).hover();
    await code().page.keyboard.press("Enter");
    await code().page.locator(".explorer-folders-view input").fill("renamed.hitori");
    await code().page.keyboard.press("Enter");
    await code().page.locator(".tab.active", { hasText: "renamed.hitori" }).waitFor();
    await becomes(topRow, "#.....");
    await code().grid.cell(1, 6).click();
    await becomes(() => marksInText("renamed.hitori"), /^#....#/);
  });

  it("nests trials, and drops one in a step", async () => {
    await code().openGrid("trials.hitori", FIRST);
    const { keyboard } = code().page;
    for (const key of ["t", "s", "End", "t", "s", "ArrowLeft", "c"]) await keyboard.press(key);
    await shows(code().grid.panel, /Trial 2/);
    await keyboard.press("d");
    await becomes(topRow, "#.....");
    await code().grid.button("Undo").click();
    await shows(code().grid.panel, /Trial 2/);
    await code().grid.button("Redo").click();
    await shows(code().grid.panel, /^Trial\n/);
    await becomes(() => code().grid.cell(1, 1).getAttribute("aria-label"), /trial mark/);
    await keyboard.press("y");
    await becomes(() => code().grid.cell(1, 1).getAttribute("aria-label"), /shaded$/);
  });

  it("reconnects after the extension host restarts, with the unsaved moves and their undo steps", async () => {
    await code().openGrid("restart.hitori", FIRST);
    await code().grid.cell(1, 1).click();
    await becomes(() => marksInText("restart.hitori"), /^#/);
    await code().grid.board.evaluate((board) => board.classList.add("old"));
    await code().probe("crash");
    await becomes(() => code().frame.locator("[role=grid]:not(.old)").count(), 1);
    await becomes(() => code().page.locator(".tab").allInnerTexts(), ["restart.hitori"]);
    await code().grid.cell(1, 3).click();
    await becomes(() => marksInText("restart.hitori"), /^#.#/);
    for (let steps = 0; steps < 2; steps++) await code().grid.button("Undo").click();
    await becomes(topRow, "......");
  });

  it("shows progress on long work, and cancels it", async () => {
    await code().command("Hitori: New Puzzle…");
    await code().answer("100");
    await code().pick("5 Expert");
    await code().notification("Making a puzzle").getByRole("button", { name: "Cancel" }).click();
    await code().notification("Making a puzzle").waitFor({ state: "detached" });
    await code().command("Hitori: New Puzzle…");
    await becomes(() => code().input.inputValue(), "100");
    await code().answer("7x5");
    await code().pick("3 Medium");
    await shows(code().grid.toolbar, /Medium/);
    assert.equal(await code().grid.cells.count(), 35);
  });
});
