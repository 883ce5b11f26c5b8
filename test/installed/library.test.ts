import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/vscode/profile";
import { libraryGrid } from "../../src/engine/library";
import { grade } from "../../src/engine/reasoning/grade";
import { solve } from "../../src/engine/solver/solve";
import { digest } from "../../src/play/attempt";
import { becomes, shows } from "../support/eventually";
import { puzzleOf } from "../support/playing";
import { useWorkbench } from "../support/workbench";

describe("the library and new puzzles in VS Code", () => {
  const code = useWorkbench();
  const gameFile = (name) => code().storage("games", `${name}.hitori`);
  const row = (name) => code().page.getByRole("treeitem", { name });

  const openView = () => code().probe("run", "hitori.home.focus");

  it("keeps a game from the library of release 1.0.0 in progress, beside today's puzzle of that number", async () => {
    const old = join(ROOT, "test", "cases", "version-1");
    const file = gameFile("Library 30");
    mkdirSync(code().storage("records"), { recursive: true });
    cpSync(join(old, "games", "Library 30.hitori"), file);
    cpSync(
      join(old, "records", "Library 30.json"),
      code().storage("records", `${digest(pathToFileURL(file).href)}.json`),
    );
    const text = readFileSync(file, "utf8");

    await code().playLibrary(30);
    assert.deepEqual(puzzleOf(readFileSync(gameFile("Library 30 (2)"), "utf8")).grid, libraryGrid(30));
    await openView();
    await row(/^Library 30/)
      .first()
      .click();
    await shows(code().grid.panel, /Trial 2/);
    await shows(code().frame.getByRole("timer"), /0:(0[6-9]|[1-5]\d)/);
    await code().playLibrary(30);
    await code().page.locator(".tab.active", { hasText: "Library 30 (2)" }).waitFor();
    assert.equal(readFileSync(file, "utf8"), text);
  });

  it("Next passes over a board that is filled", async () => {
    await code().playLibrary(41);
    await code().grid.menu("Solve");
    await becomes(() => readFileSync(gameFile("Library 41"), "utf8"), /\[\d\]/);
    await code().playLibrary(40);
    await code().grid.menu("Next Puzzle");
    await code().showing("Library 42");
  });

  it("makes a puzzle of a size and tier from the view, and Next makes another like it", async () => {
    const shown = async () => {
      await code().showing("6×6 Medium");
      const name = await code().page.locator(".tab.active .label-name").first().innerText();
      return puzzleOf(readFileSync(code().storage("games", name), "utf8")).grid;
    };
    await openView();
    await row(/^New puzzle/).click();
    await row(/^6×6/).first().click();
    await row("New 6×6 Medium puzzle").click();
    const first = await shown();
    await code().grid.menu("Next Puzzle");
    await becomes(async () => (await shown()).numbers.join() !== first.numbers.join(), true);
    const second = await shown();
    assert.deepEqual([second.width, grade(second, solve(second)[0]).tier], [6, 3]);
    await row(/^New puzzle/).click();
  });
});
