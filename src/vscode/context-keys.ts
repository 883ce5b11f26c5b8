import * as vscode from "vscode";

const keysThatAreOn = new Set<string>();

/** Sets the keys that the manifest's conditions read as `hitori.KEY`. Only a key that changes is sent to VS Code. */
export function setContextKeys(keys: Readonly<Record<string, unknown>>): void {
  for (const [key, value] of Object.entries(keys)) {
    const on = Boolean(value);
    if (on === keysThatAreOn.has(key)) continue;
    keysThatAreOn[on ? "add" : "delete"](key);
    vscode.commands.executeCommand("setContext", `hitori.${key}`, on);
  }
}
