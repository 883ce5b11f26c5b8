import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { runMocha } from "../../scripts/mocha";

/** VS Code calls this in the extension host. The bundled tests lie beside it. */
export async function run() {
  const tally = await runMocha(join(__dirname, "api-tests.js"), { grep: process.env.HITORI_GREP });
  writeFileSync(process.env.HITORI_TALLY, JSON.stringify(tally));
}
