import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { example } from "../support/boards";
import { becomes, shows } from "../support/eventually";
import { puzzleOf } from "../support/playing";
import { useWorkbench } from "../support/workbench";

// These tests hold the fake VS Code of test/unit/vscode to the habits of the real one. The many cases are tested there.
describe("nothing is lost in VS Code", () => {
  const code = useWorkbench();
  const changeOnDisk = (name, from, to) => code().write(name, code().read(name).replace(from, to));
  async function shade(row, col) {
    await code().grid.cell(row, col).click();
    await code().page.locator(".tab.active.dirty").waitFor();
  }

  it("merges a change on disk into a save, and asks only about a cell in dispute", async () => {
    await code().openGrid("shared.hitori", example("first-steps"));
    await shade(1, 1);
    changeOnDisk("shared.hitori", " 5   2 ", "(5)  9 ");
    await code().save();
    assert.match(code().read("shared.hitori"), /^\[1\] \(5\) {2}9 /m);
    await shade(2, 2);
    changeOnDisk("shared.hitori", " 4   6   1", " 4  (6)  1");
    await code().page.keyboard.press("ControlOrMeta+s");
    await code().page.getByRole("button", { name: "Take Theirs" }).click();
    await becomes(() => code().read("shared.hitori"), /^ 4 {2}\(6\)/m);
  });

  it("takes a game with its trial into the file that Save As writes", async () => {
    await code().openGrid("original.hitori", example("first-steps"));
    await code().grid.board.press("t");
    await shade(1, 1);
    await code().command("File: Save As...");
    await code().answer(code().path("second.hitori"));
    await code().page.locator(".tab.active", { hasText: "second.hitori" }).waitFor();
    await code().grid.button("Drop").click();
    await becomes(async () => (await code().grid.marks())[0], "......");
  });

  it("keeps a stored game in UTF-8 whatever the setting, and out of the storage after File > Save As", async () => {
    await code().probe("configure", "files.encoding", "windows1252");
    await code().copy("title: Zwölf × 3\n1 2 3\n2 3 3\n3 1 2\n");
    await code().command("Hitori: Import from Clipboard");
    await code().showing("Zwölf × 3");
    await code().grid.cell(1, 1).click();
    const stored = code().storage("games", (await code().document()).path);
    await becomes(() => readFileSync(stored, "utf8"), /Zwölf × 3[\s\S]*\[1\]/);
    await code().command("File: Save As...");
    await code().answer(code().path("twelve.hitori"));
    await becomes(() => existsSync(stored), false);
    assert.equal(puzzleOf(code().read("twelve.hitori")).title, "Zwölf × 3");
    await code().probe("configure", "files.encoding");
  });

  it("keeps an untitled puzzle that is reopened in the grid, through to saving", async () => {
    await code().probe("openUntitled", "1 2 3\n2 3 3\n");
    await code().command("View: Reopen Editor With...");
    await code().pick("Hitori Grid", "Hitori");
    await becomes(() => code().grid.numbers(), ["1 2 3", "2 3 3"]);
    await code().grid.board.press("t");
    await code().grid.cell(1, 1).click();
    await code().page.keyboard.press("ControlOrMeta+s");
    await code().answer(code().path("named.hitori"));
    await becomes(() => code().read("named.hitori"), "[1] 2 3\n2 3 3\n");
    await code().page.locator(".tab.active", { hasText: "named.hitori" }).waitFor();
    await shows(code().grid.panel, /Trial/);
  });

  it("saves a title that is being typed", async () => {
    await code().openGrid("titled.hitori", example("corners"));
    const { keyboard } = code().page;
    await shade(1, 1);
    await keyboard.press("F2");
    await code().grid.panel.getByLabel("Title").press("End");
    await keyboard.type(" II");
    await keyboard.press("ControlOrMeta+s");
    await becomes(() => puzzleOf(code().read("titled.hitori")).title, `${puzzleOf(example("corners")).title} II`);
  });
});
