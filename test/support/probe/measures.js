// The probe's functions for the benchmark.
const { monitorEventLoopDelay } = require("node:perf_hooks");
const { setFlagsFromString } = require("node:v8");
const { runInNewContext } = require("node:vm");
const vscode = require("vscode");

const delays = monitorEventLoopDelay({ resolution: 1 });

// The least that a webview can be, to compare the grid with.
vscode.window.registerCustomEditorProvider("probe.empty", {
  resolveCustomTextEditor(_, { webview }) {
    webview.options = { enableScripts: true };
    webview.html = '<!doctype html><div role="grid" oncontextmenu="return false"><div role="gridcell">1</div></div>';
  },
});

module.exports = {
  run: (command) => vscode.commands.executeCommand(command),

  async activate() {
    await vscode.extensions.getExtension("hitori.hitori").activate();
  },

  /** Returns the time at which it asked. */
  open(path) {
    vscode.commands.executeCommand("vscode.open", vscode.Uri.file(path));
    return Date.now();
  },

  /** Returns the time at which it asked. */
  runAt(command, ...args) {
    vscode.commands.executeCommand(command, ...args);
    return Date.now();
  },

  async openText(path, column) {
    const document = await vscode.workspace.openTextDocument(path);
    await vscode.window.showTextDocument(document, { selection: new vscode.Range(0, column, 0, column) });
  },

  /** In milliseconds, since it was last asked. */
  longestBlock() {
    const longest = delays.max / 1e6;
    delays.reset();
    delays.enable();
    return longest;
  },

  /** In megabytes, after a collection. */
  heap() {
    setFlagsFromString("--expose-gc");
    runInNewContext("gc")();
    return process.memoryUsage().heapUsed / 2 ** 20;
  },
};
