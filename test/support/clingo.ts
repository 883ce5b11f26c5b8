import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { CACHE, condaInstall } from "../../scripts/vscode/find";
import { ROOT } from "../../scripts/vscode/profile";
import { puzzleJson } from "../../src/format/exchange/json";
import { jsonLines } from "./boards";

/** A Python that can import clingo: HITORI_CLINGO, or conda-forge's. */
export function findClingo() {
  const prefix = join(CACHE, "clingo");
  const python = process.env.HITORI_CLINGO ?? join(prefix, "bin", "python");
  return existsSync(python) || condaInstall("clingo", prefix) ? python : undefined;
}

export const NO_CLINGO = "clingo needs micromamba, or HITORI_CLINGO set to a Python that has it.";

export function needsClingo() {
  this.timeout(300_000);
  if (findClingo()) return;
  if (process.env.CI) throw new Error(NO_CLINGO);
  console.log(`\nSkipped "${this.test.parent.fullTitle()}". ${NO_CLINGO}`);
  this.skip();
}

/** For each grid: `{solutions, shadings, ms, solveMs}`. */
export function clingo(grids) {
  const input = grids.map((grid, id) => `${JSON.stringify(puzzleJson({ id, grid, marks: [] }))}\n`).join("");
  const script = join(ROOT, "test/support/clingo/clingo_peer.py");
  return jsonLines(execFileSync(findClingo(), [script], { input, encoding: "utf8", maxBuffer: 2 ** 28 }));
}
