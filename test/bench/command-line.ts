import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../../scripts/vscode/profile";
import { libraryGrid } from "../../src/engine/library";
import { unmarked } from "../../src/format/exchange/format";
import { jsonWriter } from "../../src/format/exchange/json";
import { writeHitori } from "../../src/format/write";
import { made } from "../support/boards";
import { median, megabytes, ms, row, table, timed, times, within } from "./figures";

const CLI = join(ROOT, "dist", "cli.js");

const BOOK_MS_A_PUZZLE = 5;

/** The first number in a book's arguments is its count of puzzles. */
const timeAllowed = (args) => (args.startsWith("book") ? BOOK_MS_A_PUZZLE * Number(/\d+/.exec(args)[0]) : Infinity);

export function commandLine() {
  const cwd = mkdtempSync(join(tmpdir(), "hitori-bench-"));
  const node = (...args) => spawnSync(process.execPath, args, { cwd, stdio: ["ignore", "ignore", "ignore", "pipe"] });
  const { grid } = made(100, 4, `${Date.now()}`);
  const lines = times(2000, (number) => jsonWriter.write(unmarked(libraryGrid(number)))).join("");
  const files = {
    "empty.js": "",
    "peak.js":
      'if (require("worker_threads").isMainThread) process.on("exit", () => require("fs").writeSync(3, String(process.resourceUsage().maxRSS / 1024)));',
    "small.hitori": writeHitori(unmarked(libraryGrid(1400))),
    "100x100.hitori": writeHitori(unmarked(grid)),
    "100x100-draft.hitori": writeHitori(unmarked({ ...grid, numbers: grid.numbers.toSpliced(5050, 4, 7, 7, 7, 7) })),
    "2000.jsonl": lines,
    "10000.jsonl": lines.repeat(5),
    "100000.jsonl": lines.repeat(50),
    "8MB.json": `[${lines.repeat(50).slice(0, 8e6).split("\n").slice(0, -1)}]`,
    "200MB-in-one-line.txt": "1 2 ".repeat(50_000_000),
    "million-rows.txt": "https://puzz.link/p?hitori/1000000/1000000/123",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);

  table("Command line on one 9×9, whole process against an empty Node process", "Command", "Ratio", "Target");
  for (const command of ["solve", "check", "hint", "grade"]) {
    const runs = times(40, () => [timed(() => node(CLI, command, "small.hitori")), timed(() => node("empty.js"))]);
    within(`\`${command}\``, median(runs.map(([ours, empty]) => ours / empty)), 1.5, (ratio) => `${ratio.toFixed(2)}×`);
  }

  table(
    "Command line on large inputs; the target for peak memory is 200 MB, and for a book 10 s for 2,000 puzzles",
    "Command",
    "Time",
    "Peak memory",
  );
  for (const args of [
    "generate --size 100 --tier 5",
    "explain --json 100x100.hitori",
    "repair 100x100-draft.hitori",
    "convert --to html 100x100.hitori",
    "book --nudges 2000.jsonl",
    "book --nudges --count 200 --size 6-17",
    "solve --json 10000.jsonl",
    "solve --json 100000.jsonl",
    "convert --to json 8MB.json",
    "check 200MB-in-one-line.txt",
    "check million-rows.txt",
  ]) {
    let peak = 0;
    const time = timed(() => {
      peak = Number(node("-r", "./peak.js", CLI, ...args.split(" ")).output[3]);
    });
    row(
      `\`${args}\``,
      ms(time) + (time > timeAllowed(args) ? ": **missed**" : ""),
      megabytes(peak) + (peak < 200 ? "" : ": **missed**"),
    );
  }
  rmSync(cwd, { recursive: true });
}
