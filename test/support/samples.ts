import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/vscode/profile";

export const SAMPLE_FOLDER = join(ROOT, "test", "cases", "inputs");

function samplesIn(folder) {
  const read = (name) => readFileSync(join(folder, name), "utf8");
  return Object.entries(JSON.parse(read("expected.json"))).map(([name, expected]) => ({
    name,
    expected,
    text: read(name),
  }));
}

/** Files as people save them, each with its right reading. */
export const SAMPLES = samplesIn(SAMPLE_FOLDER);
/** The same for files in the layouts that people publish, most with several puzzles. */
export const COLLECTIONS = samplesIn(join(ROOT, "test", "cases", "collections"));
