import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { libraryGrid } from "../../src/engine/library";
import { example } from "../support/boards";
import { becomes, shows } from "../support/eventually";
import { clickSolution } from "../support/playing";
import { useWorkbench } from "../support/workbench";

describe("the game in VS Code", () => {
  const code = useWorkbench();
  it("copies a challenge that opens as a link or pasted, and calls it a replay for one who has solved it", async () => {
    await code().playLibrary(20);
    await clickSolution(code(), libraryGrid(20));
    await code().grid.button("Challenge a friend").click();
    await shows(code().grid.panel, /Copied a challenge/);
    const message = await code().clipboard();
    const [link] = /\S+\/challenge\/\S+/.exec(message);
    await code().copy(message.replace(/\d+s(?=\/)/m, "3600s"));
    await code().command("Hitori: Import from Clipboard");
    await shows(code().grid.panel, /Time to beat: 1:00:00/);
    await clickSolution(code(), libraryGrid(20));
    await shows(code().grid.panel, /Solved![\s\S]*in a replay/);
    await code().probe("configure", "extensions.confirmedUriHandlerExtensionIds", ["hitori.hitori"]);
    await code().probe("openLink", link.replace(/\d+s(?=\/)/, "754s"));
    await shows(code().grid.panel, /Time to beat: 12:34/);
  });

  it("keeps a stored game with its trial, and a file's unsaved moves, over a reload; Save As takes the game over", async () => {
    await code().openGrid("unsaved.hitori", example("corners"));
    await code().grid.cell(1, 1).click();
    await code().page.locator(".tab.dirty").waitFor();
    await code().playLibrary(30);
    await code().grid.cell(1, 2).click();
    await code().grid.board.press("t");
    await shows(code().grid.panel, /Trial/);
    await code().grid.cell(1, 4).click();
    await becomes(() => readFileSync(code().storage("games", "Library 30.hitori"), "utf8"), /\[.*\[/);
    await code().reload();
    await becomes(async () => (await code().grid.marks())[0], ".#.#.....");
    await shows(code().grid.panel, /Trial/);
    await code().grid.menu("Save As…");
    await code().answer(code().path("mine.hitori"));
    await becomes(() => readdirSync(code().storage("games")).includes("Library 30.hitori"), false);
    assert.match(code().read("mine.hitori"), /\[\d\]/);
    await code().page.locator(".tab.dirty", { hasText: "unsaved.hitori" }).click();
    await becomes(async () => (await code().grid.marks())[0], "#.........");
    code().write("unsaved.hitori", code().read("unsaved.hitori").replace("Corners", "Cornets"));
    await code().save();
    assert.match(code().read("unsaved.hitori"), /Cornets[\s\S]*\[/);
  });
});
