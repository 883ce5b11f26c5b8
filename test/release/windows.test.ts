import { readdirSync, readFileSync } from "node:fs";
import { libraryGrid } from "../../src/engine/library";
import { becomes, shows } from "../support/eventually";
import { clickSolution } from "../support/playing";
import { useWorkbench } from "../support/workbench";

describe("two windows of VS Code", () => {
  const code = useWorkbench();
  const stored = (folder, suffix) =>
    readdirSync(code().storage(folder))
      .filter((name) => name.endsWith(suffix))
      .map((name) => readFileSync(code().storage(folder, name), "utf8"));
  const solvedTitles = () =>
    stored("solves", ".json").flatMap((log) => JSON.parse(log).solves.map(({ title }) => title));

  it("counts the solves of two windows, one with no folder, but none by Solve", async () => {
    const other = await code().newWindow();
    await other.command("Hitori: Play the Daily Puzzle");
    await other.showing(/^Daily /);
    // Solving the daily would tick a library puzzle that depends on the date.
    await other.command("Hitori: Go to Library Puzzle…");
    await other.answer("55");
    await other.showing("Library 55");
    await clickSolution(other, libraryGrid(55));
    await shows(other.grid.panel, /Solved!/);
    await code().playLibrary(6);
    await code().grid.menu("Solve");
    await shows(code().grid.panel, /not counted/);
    await code().grid.button("Restart").click();
    await code().frame.getByText("Replay", { exact: true }).waitFor();
    await code().grid.button("Undo").click();
    await shows(code().grid.panel, /not counted/);
    await code().grid.button("Next puzzle").click();
    await code().showing("Library 7");
    await clickSolution(code(), libraryGrid(7));
    await other.page.locator('.activitybar [aria-label^="Hitori"]').first().click();
    await becomes(
      () => ["Library 55", "Library 7", "Library 6"].map((title) => solvedTitles().includes(title)),
      [true, true, false],
    );
    await other.page.getByRole("treeitem", { name: /Daily puzzle/ }).waitFor();
    await other.page.close();
  });
});
