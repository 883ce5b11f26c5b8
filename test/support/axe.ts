import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { THEMES } from "./workbench";

/** Fails on anything that axe finds in the webview in front. */
export async function axeOnEveryTheme(code) {
  const body = code.frame.locator("body");
  const frame = await (await body.elementHandle()).ownerFrame();
  await frame.evaluate(readFileSync(require.resolve("axe-core/axe.min.js"), "utf8"));
  for (const kind of Object.keys(THEMES)) {
    await code.setTheme(kind);
    const { violations } = await frame.evaluate(() => window.axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${kind}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      [],
    );
  }
}
