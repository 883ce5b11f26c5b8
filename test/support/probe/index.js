// An extension for the tests' throwaway profile. It sees and does in the extension host what a mouse cannot.
const { writeFileSync } = require("node:fs");
const { createServer } = require("node:http");
const { join } = require("node:path");
const { json } = require("node:stream/consumers");
const { Worker } = require("node:worker_threads");
const vscode = require("vscode");

const workers = new Set();
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (...args) {
  if (args[0]?.job) workers.add(this);
  return postMessage.apply(this, args);
};

const FUNCTIONS = {
  version: () => vscode.version,

  documents: () =>
    vscode.workspace.textDocuments
      .filter(({ languageId }) => languageId === "hitori")
      .map((document) => ({
        path: document.uri.path,
        text: document.getText(),
        dirty: document.isDirty,
        codes: vscode.languages.getDiagnostics(document.uri).map(({ code }) => code.value),
      })),

  /** The paths of the files that have problems. */
  faulty: () => vscode.languages.getDiagnostics().flatMap(([{ path }, { length }]) => (length > 0 ? path : [])),

  runOn: (command, path) => vscode.commands.executeCommand(command, vscode.Uri.file(path)),

  async closeAll() {
    const { tabGroups } = vscode.window;
    while (tabGroups.all.some(({ tabs }) => tabs.length > 0))
      await vscode.commands.executeCommand("workbench.action.revertAndCloseActiveEditor");
    await vscode.commands.executeCommand("notifications.clearAll");
    await vscode.commands.executeCommand("workbench.action.closePanel");
  },

  configure: (key, value) => vscode.workspace.getConfiguration().update(key, value ?? undefined, true),

  async openUntitled(content) {
    await vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ language: "hitori", content }));
  },

  openLink: (link) => vscode.commands.executeCommand("vscode.open", vscode.Uri.parse(link)),

  /** Returns how many threads were alive. */
  async killWorkers() {
    const alive = [...workers].filter(({ threadId }) => threadId >= 0);
    workers.clear();
    await Promise.all(alive.map((worker) => worker.terminate()));
    return alive.length;
  },

  /** Ends this extension host as a crash would, after answering. VS Code then starts another. */
  crash: () => void setTimeout(() => process.kill(process.pid, "SIGKILL"), 50),

  ...require("./measures"),
};

exports.activate = ({ extensionPath }) => {
  if (!vscode.workspace.workspaceFolders) return;
  const server = createServer(async (request, response) => {
    try {
      response.end(JSON.stringify((await FUNCTIONS[request.url.slice(1)](...(await json(request)))) ?? null));
    } catch (error) {
      response.writeHead(500).end(String(error));
    }
  });
  server.listen(0, "127.0.0.1", () =>
    writeFileSync(join(extensionPath, "../../probe-port"), `${server.address().port}`),
  );
};
