import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../../scripts/vscode/profile";
import { LIBRARY_SIZE, libraryGrid } from "../../src/engine/library";
import { unmarked } from "../../src/format/exchange/format";
import { WRITERS } from "../../src/format/exchange/formats";
import { writeHitori } from "../../src/format/write";
import { Workbench } from "../support/workbench";
import { table, timed, times, within } from "./figures";

const CLI = join(ROOT, "dist", "cli.js");
const MEGABYTE = 1_000_000;

/** From all over the library, so of every tier. */
const thousand = () => times(1000, (index) => unmarked(libraryGrid(Math.floor((index * LIBRARY_SIZE) / 1000))));

function writeFolder(folder) {
  mkdirSync(folder);
  for (const [index, puzzle] of thousand().entries())
    writeFileSync(join(folder, `${index}.hitori`), writeHitori(puzzle));
}

function commandLine() {
  const cwd = mkdtempSync(join(tmpdir(), "hitori-bench-"));
  const run = (args) => timed(() => spawnSync(process.execPath, [CLI, ...args.split(" ")], { cwd, stdio: "ignore" }));
  const convert = (text) => {
    writeFileSync(join(cwd, "input.txt"), text);
    return run("convert --to json input.txt");
  };
  for (const { name, write, separator } of WRITERS.filter((writer) => writer.separator)) {
    const texts = thousand().map((puzzle) => write(puzzle) + separator(puzzle, puzzle));
    within(`Convert 1,000 puzzles from one file, each ${name}`, convert(texts.join("")));
  }
  within("A megabyte of leading spaces", convert(`${" ".repeat(MEGABYTE)}1 1\n1 2\n`), 1000);
  within("A megabyte of bad lines", convert("bad line\n".repeat(MEGABYTE / 9)), 1000);
  within("A megabyte of bad rows", convert("1 2 3 4 x\n".repeat(MEGABYTE / 10)), 1000);
  writeFolder(join(cwd, "folder"));
  within("`check --strict` on a folder of 1,000", run("check --strict folder"));
  rmSync(cwd, { recursive: true });
}

async function editor() {
  const code = await Workbench.launch();
  writeFolder(code.path("folder"));
  await code.page.waitForTimeout(3000);
  await code.probe("longestBlock");
  const started = Date.now();
  await code.probe("runOn", "hitori.checkFolder", code.path("folder"));
  await code.frame.locator('[aria-busy="false"]', { hasText: "1000 puzzles" }).waitFor();
  within("A folder of 1,000 fills its table, from the command", Date.now() - started, 2000);
  within("Meanwhile, the extension host's longest pause", await code.probe("longestBlock"), 100);
  const sort = await code.frame.getByRole("button", { name: "Score" }).evaluate(async (button) => {
    const clicked = performance.now();
    button.click();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - clicked;
  });
  within("Sorting it, to the painted frame", sort, 100);
  await code.close();
}

export async function collections() {
  table("Collections; on the command line, the whole process", "Job", "Time", "Target");
  commandLine();
  await editor();
}
