import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { THEMES } from "./workbench";

/** Fails on anything that axe finds in the webview in front. */
export async function axe(code, label = "") {
  const frame = await (await code.frame.locator("body").elementHandle()).ownerFrame();
  if (!(await frame.evaluate(() => "axe" in window)))
    await frame.evaluate(readFileSync(require.resolve("axe-core/axe.min.js"), "utf8"));
  const { violations } = await frame.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${label}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
  );
}

export async function axeOnEveryTheme(code) {
  for (const kind of Object.keys(THEMES)) {
    await code.setTheme(kind);
    await axe(code, kind);
  }
}
