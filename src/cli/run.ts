import type { Progress } from "../engine/reasoning/grade";
import { oneLine } from "../format/write";
import { type Answer, type PuzzleCommand, UsageError, unreadable } from "./answer";
import { filesOf } from "./folders";
import { type Input, readInputs } from "./input";
import type { OutputFolder } from "./output-folder";
import { print, progressOf, reasonOf, warn } from "./terminal";

export const EXIT = { well: 0, puzzleAtFault: 1, misuse: 2 } as const;

export interface Style {
  readonly json: boolean;
  /** Standard output is a file in the making, so errors for people go to standard error. */
  readonly isFile?: boolean;
  readonly listsAllProblems?: boolean;
  /** Takes each puzzle in place of standard output, which then lists the files. */
  readonly folder?: OutputFolder;
}

export function raiseExitCode(code: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), code);
}

export async function report(name: string | number, work: (progress: Progress) => Answer, style: Style): Promise<void> {
  const started = performance.now();
  const answer = work(progressOf(oneLine(String(name))));
  const id = answer.id ?? name;
  const ms = Math.round((performance.now() - started) * 1e4) / 1e4;
  if (!answer.ok) raiseExitCode(EXIT.puzzleAtFault);
  const line = (fields: object): string => `${JSON.stringify(Object.assign({ id }, fields, { id, ms }))}\n`;
  if (style.folder && answer.ok) {
    const { file, saved } = await style.folder.save(answer.stem ?? String(id), `${answer.text().trimEnd()}\n`);
    if (!saved) await fileFailure(file, "exists", "It is there already. Add --force to overwrite it.", style);
    else await print(style.json ? line({ ...answer.json(), file }) : `${oneLine(file)}\n`);
  } else if (style.json) await print(line(answer.json()));
  else if (!style.isFile) await print(answer.text());
  else if (answer.ok) await printPuzzle(answer);
  else warn(answer.text().trimEnd());
}

let lastPuzzle = "";
/** If a format holds only one puzzle, its text waits here until no second puzzle can come. */
let onlyPuzzle = "";

/** Keeps puzzles apart, so that the output reads back as the same puzzles. */
async function printPuzzle({ text, separator }: Answer): Promise<void> {
  if (onlyPuzzle)
    throw new UsageError("A file of this format holds one puzzle. Add --out-dir to write a file for each.");
  if (separator === null) {
    onlyPuzzle = text();
    return;
  }
  const before = lastPuzzle && (separator ?? (lastPuzzle.endsWith("\n\n") ? "" : "\n"));
  lastPuzzle = text();
  return print(before + lastPuzzle);
}

/** Runs on each puzzle of the files and folders. One bad puzzle or missing file never stops the rest. */
export async function runOnFiles(operands: readonly string[], command: PuzzleCommand, style: Style): Promise<void> {
  await forEachInput(operands, style, (input) =>
    report(
      input.id,
      (progress) =>
        input.puzzle ? command(input.puzzle, input, progress) : unreadable(input, style.listsAllProblems ?? false),
      style,
    ),
  );
  if (onlyPuzzle) await print(onlyPuzzle);
}

export async function forEachInput(
  operands: readonly string[],
  style: Style,
  take: (input: Input) => Promise<void>,
): Promise<void> {
  if (operands.length === 0) throw new UsageError("Name at least one file or folder, or - for standard input.");
  const runOn = async (file: string): Promise<void> => {
    for await (const input of readInputs(file)) await take(input);
  };
  for (const operand of operands)
    await ifItOpens(operand, style, async () => {
      const files = filesOf(operand);
      if (files.length === 0)
        await fileFailure(operand, "cannot-open", "There is no puzzle file in this folder.", style);
      for (const file of files) await ifItOpens(file, style, () => runOn(file));
    });
}

async function ifItOpens(file: string, style: Style, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error) || error.syscall === "write") throw error;
    await fileFailure(file, "cannot-open", `Cannot open it: ${reasonOf(error)}.`, style);
  }
}

async function fileFailure(file: string, code: string, message: string, { json }: Style): Promise<void> {
  warn(`${oneLine(file)}: error: ${message}`);
  if (json) await print(`${JSON.stringify({ id: file, error: { code, message } })}\n`);
  raiseExitCode(EXIT.misuse);
}
