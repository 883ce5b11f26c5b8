import assert from "node:assert/strict";
import { existsSync, mkdirSync } from "node:fs";
import { example } from "../support/boards";
import { becomes, shows } from "../support/eventually";
import { useWorkbench } from "../support/workbench";

describe("printing in VS Code", () => {
  const code = useWorkbench();

  async function print(source) {
    await code().command("Hitori: Print a Book…");
    await code().pick(source);
  }

  async function set(label, text) {
    await code().pick(label);
    await code().page.locator(".quick-input-message", { hasText: "Enter" }).waitFor();
    await code().answer(text);
  }

  async function saveAs(name) {
    await becomes(() => code().input.inputValue(), /\.html$/);
    await code().answer(code().path(name));
    await shows(code().notification(name), /Saved/);
    return code().read(name);
  }

  it("makes a book of new puzzles to order, and offers no Open button in a browser", async () => {
    await print("New puzzles…");
    await set("Puzzles", "5");
    await set("Sizes", "6-8");
    await set("Title", "Rainy Days");
    await code().pick("A page of nudges");
    await code()
      .page.locator(".quick-input-list .monaco-list-row", { hasText: /nudges\s*Yes/ })
      .waitFor();
    await code().input.press("Escape");
    await code().input.waitFor({ state: "hidden" });
    await print("New puzzles…");
    await code().pick("Make the book…");
    assert.match(await saveAs("new.html"), /Rainy Days.*5 puzzles · 6×6 to 8×8 · Beginner to Expert.*Nudges/s);
    const buttons = await code().notification("new.html").getByRole("button", { name: "Open" }).count();
    assert.equal(buttons, code().profile.vscode.kind === "desktop" ? 1 : 0);
  });

  it("is stopped by a folder's unsound puzzle, and leaves out its duplicate", async () => {
    mkdirSync(code().path("volume"));
    code().write("volume/1.hitori", example("corners"));
    code().write("volume/2.hitori", example("first-steps"));
    code().write("volume/3.hitori", example("draft"));
    const printFolder = async () => {
      await print("A folder…");
      await code().answer(code().path("volume/"));
    };
    await printFolder();
    await shows(code().notification("No book was made"), /3.hitori: This puzzle has no solution/);
    assert.ok(!existsSync(code().path("volume.html")));
    code().write("volume/3.hitori", example("corners"));
    await printFolder();
    await code().pick("Make the book…");
    assert.match(await saveAs("volume.html"), /<title>volume<.*2 puzzles.*First steps/s);
    await shows(code().notification("volume.html"), /Left out 1 duplicate, in 3.hitori/);
  });

  it("prints the open puzzle alone", async () => {
    await code().openGrid("alone.hitori", example("first-steps"));
    await print("This puzzle");
    await code().pick("Letter");
    assert.match(await saveAs("alone.html"), /size: 215.9mm.*First steps.*Beginner.*Solutions/s);
  });
});
