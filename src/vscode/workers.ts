import * as vscode from "vscode";
import { threadStarter } from "#thread";
import type { JobInput, JobName, JobResult } from "../worker/jobs";
import { WorkerQueue } from "../worker/worker-queue";

/** A job that ends sooner shows no progress. */
const QUIET_MS = 400;

/** The player expects the answer to these at once. Every other job that `ask` runs has a thread apart from them. */
const QUICK_JOBS: readonly string[] = ["hint", "why", "obstacle", "withoutMistakes", "openMoves", "solve"];

export const isCancellation = (error: unknown): boolean => error instanceof Error && error.name === "AbortError";

/** A queue for each kind of work, so that a slow grade or a large folder delays neither the next keystroke's solution count nor a hint. */
export class Workers implements vscode.Disposable {
  readonly counts: WorkerQueue;
  readonly details: WorkerQueue;
  readonly requests: WorkerQueue;
  private readonly longRequests: WorkerQueue;
  readonly folders: WorkerQueue;
  readonly numberAdvice: WorkerQueue;

  constructor(extensionUri: vscode.Uri) {
    const start = threadStarter(extensionUri);
    this.counts = new WorkerQueue(start);
    this.details = new WorkerQueue(start);
    this.requests = new WorkerQueue(start);
    this.longRequests = new WorkerQueue(start);
    this.folders = new WorkerQueue(start);
    this.numberAdvice = new WorkerQueue(start);
  }

  /** Runs a job that the user waits for, with progress and a way to cancel if it proves long. */
  async ask<Name extends JobName>(
    title: string,
    name: Name,
    input: JobInput<Name>,
    stale?: AbortSignal,
  ): Promise<JobResult<Name>> {
    const cancel = new AbortController();
    let bar: vscode.Progress<{ increment: number }> | undefined;
    let shown = 0;
    const result = (QUICK_JOBS.includes(name) ? this.requests : this.longRequests).run(name, input, {
      signal: stale ? AbortSignal.any([stale, cancel.signal]) : cancel.signal,
      progress: (fraction) => {
        if (!bar || fraction <= shown) return;
        bar.report({ increment: (fraction - shown) * 100 });
        shown = fraction;
      },
    });
    const timer = setTimeout(() => {
      vscode.window.withProgress(
        { location: vscode.ProgressLocation.Notification, title, cancellable: true },
        (progress, token) => {
          bar = progress;
          token.onCancellationRequested(() => cancel.abort());
          return result.catch(() => {});
        },
      );
    }, QUIET_MS);
    return result.finally(() => clearTimeout(timer));
  }

  dispose(): void {
    for (const queue of [this.counts, this.details, this.requests, this.longRequests, this.folders, this.numberAdvice])
      queue.stop();
  }
}
