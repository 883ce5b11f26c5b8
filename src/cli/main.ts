import { parseArgs } from "node:util";
import { version } from "../../package.json";
import { quote } from "../format/problem";
import { UsageError } from "./answer";
import { COMMANDS } from "./commands";
import type { Options } from "./options";
import { EXIT, raiseExitCode } from "./run";
import { CannotWrite, print, reasonOf, warn } from "./terminal";

function help(names: readonly string[]): string {
  const commands = names.map((name) => `  hitori ${name} ${COMMANDS[name].usage}\n      ${COMMANDS[name].summary}\n`);
  return `Usage:\n${commands.join("")}
FILE is a file of one or many puzzles in any format, a folder, a link, or - for standard input.
With --json, the output is one line of JSON a puzzle.
Exit status: 0 all is well, 1 a puzzle is at fault, 2 a file cannot be opened or written, or wrong usage.\n`;
}

async function main(args: string[]): Promise<void> {
  const name = args.find((arg) => arg !== "--json");
  if (name === "--version" || name === "-V") return print(`${version}\n`);
  if (name === "--help" || name === "-h" || name === "help") return print(help(Object.keys(COMMANDS)));
  if (name === undefined) throw new UsageError(`Name a command: ${Object.keys(COMMANDS).join(", ")}.`);
  if (!Object.hasOwn(COMMANDS, name)) throw new UsageError(`There is no command ${quote(name)}.`);
  const command = COMMANDS[name];
  const { flags = [] } = command;
  const { values, positionals } = parseArgs({
    args: args.toSpliced(args.indexOf(name), 1),
    allowPositionals: true,
    options: {
      json: { type: "boolean" },
      help: { type: "boolean", short: "h" },
      ...Object.fromEntries(command.options.map((option) => [option, { type: "string" }])),
      ...Object.fromEntries(flags.map((flag) => [flag, { type: "boolean" }])),
    },
  });
  const { json, help: wantsHelp, ...options } = values;
  if (wantsHelp) return print(help([name]));
  return command.run(positionals, options as Options, json === true, new Set(flags.filter((flag) => flag in values)));
}

// A reader such as `head` closes the pipe when it has seen enough.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit();
  warn(`hitori: Cannot write the output: ${reasonOf(error)}.`);
  process.exit(EXIT.misuse);
});

main(process.argv.slice(2)).catch((error: NodeJS.ErrnoException) => {
  const misused = error instanceof UsageError || error.code?.startsWith("ERR_PARSE_ARGS");
  if (!misused && !(error instanceof CannotWrite)) throw error;
  warn(`hitori: ${error.message}${misused ? "\nSee hitori --help." : ""}`);
  raiseExitCode(EXIT.misuse);
});
