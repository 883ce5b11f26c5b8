import assert from "node:assert/strict";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { launchBrowser } from "../../scripts/vscode/browser";
import { ROOT } from "../../scripts/vscode/profile";
import { survey } from "../../src/format/collection/survey";
import { example } from "../support/boards";
import { becomes } from "../support/eventually";

describe("the table of a folder", () => {
  it("draws only the rows in view, works by keyboard, and shows a title as text", async function () {
    this.timeout(120_000);
    const browser = await launchBrowser();
    try {
      const page = await (await browser.newContext({ viewport: { width: 1000, height: 700 } })).newPage();
      await page.setContent(`<!doctype html><html lang="en"><title>Hitori</title>
        <script>sent = []; acquireVsCodeApi = () => ({ postMessage: (message) => sent.push(message), getState() {}, setState() {} })</script>`);
      await page.addStyleTag({ path: join(ROOT, "dist", "table.css") });
      await page.addScriptTag({ path: join(ROOT, "dist", "table.js") });
      const sent = () => page.evaluate(() => window.sent.at(-1));
      await becomes(sent, { type: "ready" });

      const texts = [example("corners"), "title: Z <b>bold</b>\n1 2\n2 1", "1 2 3\n1 x 3"];
      const [sound, loose, broken] = survey(texts.map((text) => ({ name: "a.hitori", text })));
      const changed = Array.from({ length: 500 }, (_, index) => ({ path: `${index}.hitori`, summaries: sound }));
      changed.push({ path: "loose.hitori", summaries: loose }, { path: "broken.hitori", summaries: broken });
      const data = { name: "Folder", roots: [], changed, removed: [], waiting: 0 };
      await page.evaluate((data) => dispatchEvent(new MessageEvent("message", { data })), data);

      await page.getByRole("grid").press("End");
      await page.keyboard.press("Enter");
      await becomes(sent, { type: "open", path: "loose.hitori", index: 0 });
      assert.match(await page.getByRole("row", { selected: true }).innerText(), /^[\s\d]*Z <b>bold<\/b>/);
      assert.ok((await page.getByRole("row").count()) < 30);

      await page.getByRole("button", { name: "2 at fault" }).click();
      await becomes(() => page.getByRole("row").nth(1).innerText(), /Unreadable\s+Line 2/);
      assert.equal(await page.getByRole("grid").evaluate(({ scrollTop }) => scrollTop), 0);
      assert.deepEqual((await new AxeBuilder({ page }).analyze()).violations, []);
    } finally {
      await browser.close();
    }
  });
});
