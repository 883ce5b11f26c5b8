import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/vscode/profile";
import { digest } from "../../src/play/attempt";
import { example } from "../support/boards";
import { becomes, shows } from "../support/eventually";
import { clickSolution, puzzleOf } from "../support/playing";
import { useWorkbench } from "../support/workbench";

describe("nothing is lost in VS Code", () => {
  const code = useWorkbench();
  const gameFile = (name) => code().storage("games", `${name}.hitori`);
  const openStored = async (name) => {
    await code().probe("openLink", `hitori:/${name}.hitori`);
    await code().page.locator(".tab.active", { hasText: name }).waitFor();
  };

  it("keeps the moves of a second window while the first has the game behind another tab", async () => {
    await code().playLibrary(40);
    await code().grid.cell(9, 1).click();
    await code().open("cover.txt", "");
    const other = await code().newWindow();
    await other.playLibrary(40);
    await other.grid.board.press("t");
    for (const col of [1, 3, 5, 7, 9]) await other.grid.cell(1, col).click();
    await other.grid.cell(3, 2).click({ button: "right" });
    const saved = () => puzzleOf(readFileSync(gameFile("Library 40"), "utf8")).marks.filter(Boolean).length;
    await becomes(saved, 7);
    await other.page.close();
    await code().page.locator(".tab", { hasText: "Library 40" }).click();
    await code().grid.cell(5, 5).click();
    await becomes(saved, 8);
    await shows(code().page.locator(".breadcrumbs-control"), /^\s*Library 40.hitori\s*$/);
    await code().grid.button("Drop").click();
    await becomes(saved, 1);
  });

  it("brings back a stored game that a kill left empty", async () => {
    await code().playLibrary(41);
    await code().grid.cell(1, 1).click();
    await becomes(() => readFileSync(gameFile("Library 41"), "utf8"), /\[/);
    await code().reset();
    writeFileSync(gameFile("Library 41"), "");
    await code().playLibrary(41);
    await becomes(() => readFileSync(gameFile("Library 41"), "utf8"), /\[/);
  });

  it("saves a title that is being typed, and undoes the typing rather than a move", async () => {
    await code().openGrid("titled.hitori", example("corners"));
    const { keyboard } = code().page;
    await code().grid.cell(1, 1).click();
    await keyboard.press("F2");
    const field = code().grid.panel.getByLabel("Title");
    await field.press("End");
    await keyboard.type(" oops");
    for (let presses = 0; presses < 5; presses++) await keyboard.press("ControlOrMeta+z");
    await keyboard.type(" II");
    await keyboard.press("ControlOrMeta+s");
    const { title } = puzzleOf(example("corners"));
    await becomes(() => puzzleOf(code().read("titled.hitori")).title, `${title} II`);
    assert.equal(puzzleOf(code().read("titled.hitori")).marks[0], 1);
  });

  it("begins anew after Don't Save", async () => {
    await code().openGrid("discarded.hitori", example("first-steps"));
    for (const key of ["t", "h", "h"]) await code().page.keyboard.press(key);
    await code().page.locator(".tab.dirty").waitFor();
    await code().command("View: Close Editor");
    await code().page.getByRole("button", { name: "Don't Save" }).click();
    await code().openGrid("discarded.hitori");
    await clickSolution(code(), puzzleOf(example("first-steps")).grid);
    await shows(code().grid.panel, /^Solved!\s+\d:\d\d with no help/);
  });

  it("keeps an untitled puzzle that is reopened in the grid, through to saving", async () => {
    await code().probe("openUntitled", "1 2 3\n2 3 3\n");
    await code().command("View: Reopen Editor With...");
    await code().pick("Hitori Grid", "Hitori");
    await becomes(() => code().grid.numbers(), ["1 2 3", "2 3 3"]);
    await code().grid.cell(1, 1).click();
    await code().command("File: Save");
    await code().answer(code().path("named.hitori"));
    await becomes(() => code().read("named.hitori"), "[1] 2 3\n2 3 3\n");
  });

  it("finds the trials, the clock and the locks that release 1.0.0 stored", async () => {
    const old = join(ROOT, "test", "cases", "version-1");
    mkdirSync(code().storage("records"), { recursive: true });
    for (const [from, name] of [
      ["Library 30", "Old game"],
      ["Draft 1", "Draft 77"],
    ]) {
      cpSync(join(old, "games", `${from}.hitori`), gameFile(name));
      cpSync(
        join(old, "records", `${from}.json`),
        code().storage("records", `${digest(pathToFileURL(gameFile(name)).href)}.json`),
      );
    }
    await openStored("Old game");
    await shows(code().grid.panel, /Trial 2/);
    await shows(code().frame.getByRole("timer"), /0:(0[6-9]|[1-5]\d)/);
    await openStored("Draft 77");
    await becomes(() => puzzleOf(readFileSync(gameFile("Draft 77"), "utf8")).locked, [1, 2]);
  });
});
