import assert from "node:assert/strict";
import { example } from "../support/boards";
import { becomes, shows } from "../support/eventually";
import { useWorkbench } from "../support/workbench";

describe("exchange in VS Code", () => {
  const code = useWorkbench();

  it("imports a link, and copies it back", async () => {
    const link = "https://puzz.link/p?hitori/3/2/12-10.11";
    await code().copy(link);
    await code().command("Hitori: Import from Clipboard");
    await becomes(() => code().grid.numbers(), ["1 2 36", ". 1 1"]);
    await code().copy("");
    await code().grid.menu("Export…");
    await code().pick("Copy as a puzz.link link");
    await becomes(() => code().clipboard(), link);
    await code().grid.menu("Export…");
    await code().pick("Copy as a Singles game ID");
    await shows(code().grid.panel, /holds the numbers 1 to 3/);
  });

  it("shows a refused import's text as text", async () => {
    code().write("bad.txt", "1 2 3\n[a](command:x) 2 3\n3 2 1\n");
    await code().command("Hitori: Import from File…");
    await code().answer(code().path("bad.txt"));
    await shows(code().notification("Nothing was imported"), /Line 2/);
    assert.equal(
      await code().notification("Nothing was imported").locator(".notification-list-item-message a").count(),
      0,
    );
  });

  it("asks before an export overwrites", async () => {
    code().write("taken.csv", "mine");
    await code().openGrid("export.hitori", example("first-steps"));
    await code().grid.menu("Export…");
    await code().pick("CSV");
    await code().answer(code().path("taken.csv"));
    await shows(code().page.locator(".quick-input-widget"), /already exists/);
    assert.equal(code().read("taken.csv"), "mine");
    await code().page.keyboard.press("Enter");
    await becomes(() => code().read("taken.csv"), /^1,5,2,4,4,6\n/);
  });
});
