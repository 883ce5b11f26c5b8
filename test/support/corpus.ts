import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/vscode/profile";
import { jsonLines, puzzleOfJson } from "./boards";

/** Other people's puzzles, so they are not part of the project. */
const FOLDER = process.env.HITORI_CORPUS ?? join(ROOT, "..", "shared", "corpus");

export const hasCorpus = existsSync(FOLDER);
export const NO_CORPUS = `There is no corpus in ${FOLDER}.`;

const corpusFile = (name) => join(FOLDER, `${name}.jsonl`);

export const corpus = (...names) =>
  names.flatMap((name) =>
    jsonLines(readFileSync(corpusFile(name), "utf8")).map((line) => ({ ...line, grid: puzzleOfJson(line).grid })),
  );

export function needsCorpus() {
  if (hasCorpus) return;
  console.log(`\nSkipped "${this.test.parent.fullTitle()}". ${NO_CORPUS}`);
  this.skip();
}
