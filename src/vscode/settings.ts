import * as vscode from "vscode";
import { type Settings, SWITCH_NAMES, type Switch } from "../play/settings";

let current: Settings | undefined;

/** Returns the same object until a setting changes. */
export function settings(): Settings {
  if (!current) {
    const configuration = vscode.workspace.getConfiguration("hitori");
    const switches = Object.fromEntries(SWITCH_NAMES.map((name) => [name, configuration.get(name) === true]));
    current = {
      ...switches,
      hintOrder: configuration.get("hintOrder") === "classic" ? "classic" : "easiest",
    } as Settings;
  }
  return current;
}

export function onSettingsChange(listener: () => void): vscode.Disposable {
  return vscode.workspace.onDidChangeConfiguration((event) => {
    if (!event.affectsConfiguration("hitori")) return;
    current = undefined;
    listener();
  });
}

/** Writes to the workspace's settings if they have this one, since they would override the user's. */
export async function changeSetting(name: Switch, value: boolean): Promise<void> {
  const configuration = vscode.workspace.getConfiguration("hitori");
  await configuration.update(name, value, configuration.inspect(name)?.workspaceValue === undefined);
}
