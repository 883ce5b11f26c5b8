import * as vscode from "vscode";
import { countCores, threadStarter } from "#thread";
import type { Progress } from "../engine/reasoning/grade";
import type { JobInput, JobName, JobResult } from "../worker/jobs";
import { type StartThread, WorkerQueue } from "../worker/worker-queue";

/** A job that ends sooner shows no progress. */
const QUIET_MS = 400;

/** The player expects the answer to these at once. Every other job that `ask` runs has a thread apart from them. */
const QUICK_JOBS: readonly string[] = [
  "hint",
  "why",
  "obstacle",
  "withoutMistakes",
  "openMoves",
  "solve",
  "judgeEntry",
  "toPuzzle",
];

export const isCancellation = (error: unknown): boolean => error instanceof Error && error.name === "AbortError";

/** Each kind of work has its own queue, so that slow work delays neither a keystroke's solution count nor a hint. */
export class Workers implements vscode.Disposable {
  readonly counts: WorkerQueue;
  readonly details: WorkerQueue;
  readonly requests: WorkerQueue;
  private readonly longRequests: WorkerQueue;
  readonly folders: WorkerQueue;
  readonly numberAdvice: WorkerQueue;
  private readonly start: StartThread;

  constructor(extensionUri: vscode.Uri) {
    const start = threadStarter(extensionUri);
    this.start = start;
    this.counts = new WorkerQueue(start);
    this.details = new WorkerQueue(start);
    this.requests = new WorkerQueue(start);
    this.longRequests = new WorkerQueue(start);
    this.folders = new WorkerQueue(start);
    this.numberAdvice = new WorkerQueue(start);
  }

  get cores(): number {
    return countCores();
  }

  /** Runs a job that the user waits for, with progress and a way to cancel if it proves long. */
  ask<Name extends JobName>(
    title: string,
    name: Name,
    input: JobInput<Name>,
    stale?: AbortSignal,
  ): Promise<JobResult<Name>> {
    const queue = QUICK_JOBS.includes(name) ? this.requests : this.longRequests;
    return runWithProgress(title, (signal, progress) =>
      queue.run(name, input, { signal: stale ? AbortSignal.any([stale, signal]) : signal, progress }),
    );
  }

  /** Does as `ask` does, with a thread for each input. The progress that it shows is that of the first input. */
  askAll<Name extends JobName>(
    title: string,
    name: Name,
    inputs: readonly JobInput<Name>[],
  ): Promise<JobResult<Name>[]> {
    const queues = inputs.map(() => new WorkerQueue(this.start));
    return runWithProgress(title, (signal, progress) =>
      Promise.all(
        inputs.map((input, index) =>
          queues[index].run(name, input, { signal, progress: index === 0 ? progress : undefined }),
        ),
      ),
    ).finally(() => queues.forEach((queue) => void queue.stop()));
  }

  dispose(): void {
    for (const queue of [this.counts, this.details, this.requests, this.longRequests, this.folders, this.numberAdvice])
      queue.stop();
  }
}

function runWithProgress<Result>(
  title: string,
  run: (signal: AbortSignal, progress: Progress) => Promise<Result>,
): Promise<Result> {
  const cancel = new AbortController();
  let bar: vscode.Progress<{ increment: number }> | undefined;
  let shown = 0;
  const result = run(cancel.signal, (fraction) => {
    if (!bar || fraction <= shown) return;
    bar.report({ increment: (fraction - shown) * 100 });
    shown = fraction;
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
