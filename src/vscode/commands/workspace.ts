import * as vscode from "vscode";
import { count } from "../../engine/phrases";
import type { Verdict } from "../../engine/verdict";
import { Unreadable } from "../../format/problem";
import { type Analysis, analyse } from "../../language/analysis";
import { tell } from "../notices";
import { readPuzzleFile, unlessMissing } from "../storage/files";
import type { Problems } from "../text/problems";
import type { WindowCommand } from "./command";

export async function puzzleFiles(): Promise<vscode.Uri[]> {
  const files = await vscode.workspace.findFiles("**/*.hitori", "**/node_modules/**");
  return files.sort((a, b) => a.path.localeCompare(b.path, undefined, { numeric: true }));
}

async function analyseFile(file: vscode.Uri): Promise<Analysis | undefined> {
  try {
    const text = await unlessMissing(readPuzzleFile(file));
    return text === undefined ? undefined : analyse(text);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { text: "", puzzles: [], problems: [{ code: error.code, message: error.message }], violations: [] };
  }
}

export const checkWorkspace =
  (problems: Problems): WindowCommand =>
  (games) =>
    vscode.window.withProgress(
      { location: vscode.ProgressLocation.Notification, title: "Checking puzzles", cancellable: true },
      async (progress, token) => {
        const cancel = new AbortController();
        token.onCancellationRequested(() => cancel.abort());
        const files = await puzzleFiles();
        let faulty = 0;
        for (const [index, file] of files.entries()) {
          cancel.signal.throwIfAborted();
          progress.report({ increment: 100 / files.length, message: `${index + 1} of ${files.length}` });
          const analysis = games.at(file)?.analysis ?? (await analyseFile(file));
          const grid = analysis?.source?.puzzle.grid;
          const verdict: Verdict | undefined =
            grid && (await games.services.workers.requests.run("soundness", grid, { signal: cancel.signal }));
          if (analysis && problems.keep(file, analysis, verdict) > 0) faulty++;
        }
        if (faulty > 0) await vscode.commands.executeCommand("workbench.actions.view.problems");
        else
          tell(
            files.length === 0
              ? "There is no .hitori file in the workspace."
              : `Checked ${count(files.length, "puzzle")}: all are sound.`,
          );
      },
    );
