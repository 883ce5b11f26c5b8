import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/vscode/profile";

export const SAMPLE_FOLDER = join(ROOT, "test", "cases", "inputs");

const read = (name) => readFileSync(join(SAMPLE_FOLDER, name), "utf8");

/** Files as people save them, each with its right reading. */
export const SAMPLES = Object.entries(JSON.parse(read("expected.json"))).map(([name, expected]) => ({
  name,
  expected,
  text: read(name),
}));
