import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runMocha } from "../../scripts/mocha";

/** VS Code calls this in the extension host. The bundled tests lie beside it. */
export async function run() {
  const files = readdirSync(__dirname).filter((name) => name.endsWith(".test.js"));
  const tally = await runMocha(
    files.map((name) => join(__dirname, name)),
    { grep: process.env.HITORI_GREP },
  );
  writeFileSync(process.env.HITORI_TALLY, JSON.stringify(tally));
}
