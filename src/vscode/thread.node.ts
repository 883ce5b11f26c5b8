// biome-ignore lint/style/noRestrictedImports: Node 20 tells the number of cores only here.
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import * as vscode from "vscode";
import type { StartThread } from "../worker/worker-queue";

/** Left alone, V8 lets a busy thread's garbage grow to many times what the jobs need. */
const YOUNG_GENERATION_MB = 8;

export const countCores = (): number => availableParallelism();

export const threadStarter =
  (extensionUri: vscode.Uri): StartThread =>
  async (onReply, onDeath) => {
    const worker = new Worker(vscode.Uri.joinPath(extensionUri, "dist", "worker.js").fsPath, {
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB },
    });
    worker.on("message", onReply).on("error", onDeath);
    worker.on("exit", () => onDeath(new Error("The solver's thread ended unexpectedly.")));
    return { post: (request) => worker.postMessage(request), stop: () => worker.terminate() };
  };
