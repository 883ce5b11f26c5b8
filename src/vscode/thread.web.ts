import * as vscode from "vscode";
import type { StartThread } from "../worker/worker-queue";

let scriptUrl: string | undefined;

export const countCores = (): number => navigator.hardwareConcurrency;

export const threadStarter =
  (extensionUri: vscode.Uri): StartThread =>
  async (onReply, onDeath) => {
    // The web host refuses a worker from the extension's own address, but takes one from a blob.
    scriptUrl ??= URL.createObjectURL(
      new Blob(
        [
          new Uint8Array(
            await vscode.workspace.fs.readFile(vscode.Uri.joinPath(extensionUri, "dist", "worker.web.js")),
          ),
        ],
        { type: "text/javascript" },
      ),
    );
    const worker = new Worker(scriptUrl);
    worker.onmessage = ({ data }) => onReply(data);
    worker.onerror = ({ message }) => onDeath(new Error(message));
    return { post: (request) => worker.postMessage(request), stop: () => worker.terminate() };
  };
