import assert from "node:assert/strict";
import { mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { example } from "../support/boards";
import { becomes, shows } from "../support/eventually";
import { useWorkbench } from "../support/workbench";

describe("collections in VS Code", () => {
  const code = useWorkbench();
  const column = (name) => code().frame.locator(`[role="gridcell"].${name} .main`).allInnerTexts();
  const run = (command, folder) => code().probe("runOn", command, code().path(folder));

  it("imports a chat into a folder, whose table sorts, opens a row and follows the disk", async () => {
    mkdirSync(code().path("chat"));
    code().write("chat/puzzle-1.hitori", "title: Mine\n1 2\n2 1\n");
    await code().copy(`Ann: **https://puzz.link/p?hitori/2/2/1112**\n\n${example("corners")}\n2x2:2122\n3x3:1231`);
    await code().command("Hitori: Import from Clipboard");
    await code().pick("Save 3 puzzles into a folder…", "Save");
    await code().answer(code().path("chat/"));
    await shows(code().notification("Left out 1 unreadable puzzle"), /Line \d+: The size/);
    await shows(code().frame.getByRole("status"), /4 puzzles\s+1 at fault\s+1 duplicate/);
    assert.match(code().read("chat/puzzle-1.hitori"), /Mine/);

    await code().frame.getByRole("button", { name: "Verdict" }).click();
    await becomes(() => column("verdict"), ["Several solutions", "Unique", "Unique", "Unique"]);
    assert.deepEqual(await column("duplicates"), ["puzzle-3.hitori", "puzzle-1-2.hitori"]);
    await code().frame.getByText("Mine").click();
    await becomes(() => code().grid.numbers(), ["1 2", "2 1"]);
    await code().command("View: Close Editor");
    await becomes(async () => (await column("title"))[0], "Mine");

    mkdirSync(code().path("chat/a"));
    renameSync(code().path("chat/puzzle-1.hitori"), code().path("chat/a/loose.hitori"));
    const faulty = async () =>
      (await code().probe("faulty")).filter((path) => path.includes("/chat/")).map((path) => path.split("/chat/")[1]);
    await becomes(faulty, ["a/loose.hitori"]);
    renameSync(code().path("chat/a"), code().path("chat/b"));
    await becomes(faulty, ["b/loose.hitori"]);
    code().write("chat/b/loose.hitori", example("chains"));
    code().write("chat/b/typo.hitori", "1 2 3\n1 x 3\n");
    await becomes(faulty, ["b/typo.hitori"]);
    rmSync(code().path("chat/b"), { recursive: true });
    await becomes(faulty, []);
    await shows(code().frame.getByRole("status"), /^3 puzzles\s+1 duplicate/);
  });

  it("splits a file of several puzzles, and forgets a closed draft's problems", async () => {
    mkdirSync(code().path("split"));
    code().write("split/set.hitori", `2\n# First\n1 2 3\n2 3 1\n3 1 2\n\n# Second\n${example("corners")}`);
    await run("vscode.open", "split/set.hitori");
    await code().grid.button("Split into Files").click();
    await becomes(() => code().grid.numbers(), ["1 2 3", "2 3 1", "3 1 2"]);
    assert.deepEqual(readdirSync(code().path("split")), ["set-2.hitori", "set.hitori"]);
    assert.equal(code().read("split/set-2.hitori"), `# Second\n${example("corners")}`);
    const isListed = async () => (await code().probe("faulty")).some((path) => path.endsWith("set.hitori"));
    await becomes(isListed, true);
    await code().reset();
    await becomes(isListed, false);
  });
});
