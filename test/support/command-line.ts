import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../../scripts/vscode/profile";
import { jsonLines } from "./boards";

export const CLI = join(ROOT, "dist", "cli.js");

export const hitori = (args, input = "", cwd = join(ROOT, "examples")) =>
  spawnSync(process.execPath, [CLI, ...args.split(" ")], { input, cwd, encoding: "utf8", maxBuffer: 2 ** 26 });

export function json(args, input = "", cwd = undefined) {
  const { status, stdout } = hitori(`${args} --json`, input, cwd);
  const lines = jsonLines(stdout);
  return { status, lines, first: lines[0] };
}
