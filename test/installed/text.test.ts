import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { example } from "../support/boards";
import { becomes } from "../support/eventually";
import { useWorkbench } from "../support/workbench";

describe("the text editor in VS Code", () => {
  const code = useWorkbench();
  const press = (key) => code().page.keyboard.press(key);
  const line = async (name, index) => (await code().document(name)).text.split("\n")[index];

  /** A caption is drawn by style rules, so no locator finds its words. */
  const caption = () =>
    code().page.evaluate(() =>
      [...document.querySelectorAll(".view-line span")]
        .map((span) => getComputedStyle(span, "::after"))
        .filter(({ zIndex }) => zIndex === "2")
        .map(({ content }) => content)
        .join(""),
    );

  async function openText(name, text) {
    await code().openGrid(name, text);
    await code().command("Hitori: Open as Text");
    await code().page.locator(".codelens-decoration").waitFor();
  }

  it("steps through a hint beside the rows, and makes its move, by keys", async () => {
    await openText("hinted.hitori", example("first-steps"));
    await press("ControlOrMeta+Shift+Space");
    await becomes(caption, /Triple · 1\/2/);
    await press("Tab");
    await becomes(caption, /Triple · 2\/2/);
    assert.doesNotMatch(await caption(), /r\dc\d/);
    await press("Enter");
    await becomes(() => line("hinted.hitori", 5), " 6  [4] (4) [4]  2   5");
    await code().page.getByRole("button", { name: "Next hint" }).waitFor();
    await press("Escape");
    await becomes(caption, "");
  });

  it("marks a selected number in line with its column, in one undo step", async () => {
    await openText("marked.hitori", " 1   1\n 1   2\n");
    await press("ArrowDown");
    await press("ArrowRight");
    await press("Shift+ArrowRight");
    // The key's binding waits for the extension to see the selection, and the light bulb shows that it has.
    await code().page.locator(".lightBulbWidget:visible").waitFor();
    await press("[");
    await becomes(() => line("marked.hitori", 1), "[1]  2");
    await press("ControlOrMeta+z");
    await becomes(() => line("marked.hitori", 1), " 1   2");
  });

  it("goes from a problem's link to its cell in the text, and forgets a deleted file's problems", async () => {
    await openText("broken.hitori", " 1   1   2\n 2   3   1\n(3)  2  (3)\n");
    await press("ControlOrMeta+Shift+M");
    await code().page.locator(".markers-panel a", { hasText: "repeated-number" }).click();
    await code().page.locator(".statusbar-item", { hasText: "Ln 3, Col 1" }).waitFor();
    rmSync(code().path("broken.hitori"));
    await becomes(async () => (await code().probe("faulty")).some((path) => path.endsWith("broken.hitori")), false);
  });
});
