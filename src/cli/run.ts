import type { Progress } from "../engine/grade";
import { oneLine } from "../format/write";
import { type Answer, type PuzzleCommand, unreadable } from "./answer";
import { readInputs } from "./input";
import { print, progressOf, warn } from "./terminal";

export const EXIT = { well: 0, puzzleAtFault: 1, misuse: 2 } as const;

export interface Style {
  readonly json: boolean;
  /** Standard output is a file in the making, so errors for people go to standard error. */
  readonly isFile?: boolean;
  readonly listsAllProblems?: boolean;
}

export function raiseExitCode(code: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), code);
}

export async function report(id: string | number, work: (progress: Progress) => Answer, style: Style): Promise<void> {
  const started = performance.now();
  const answer = work(progressOf(oneLine(String(id))));
  const ms = Math.round((performance.now() - started) * 1e4) / 1e4;
  if (!answer.ok) raiseExitCode(EXIT.puzzleAtFault);
  if (style.json) await print(`${JSON.stringify(Object.assign({ id }, answer.json(), { id, ms }))}\n`);
  else if (answer.ok || !style.isFile) await print(answer.text());
  else warn(answer.text().trimEnd());
}

/** One bad puzzle or missing file never stops the rest. */
export async function runOnFiles(files: readonly string[], command: PuzzleCommand, style: Style): Promise<void> {
  for (const file of files) {
    try {
      for await (const input of readInputs(file)) {
        const { puzzle } = input;
        await report(
          input.id,
          (progress) =>
            puzzle ? command(puzzle, input, progress) : unreadable(input, style.listsAllProblems ?? false),
          style,
        );
      }
    } catch (error) {
      if (!(error instanceof Error && "syscall" in error) || error.syscall === "write") throw error;
      const message = `Cannot open it: ${/^\w+: ([^,]*)/.exec(error.message)?.[1] ?? error.message}.`;
      warn(`${oneLine(file)}: error: ${message}`);
      if (style.json) await print(`${JSON.stringify({ id: file, error: { code: "cannot-open", message } })}\n`);
      raiseExitCode(EXIT.misuse);
    }
  }
}
