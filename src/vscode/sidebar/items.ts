import * as vscode from "vscode";

export interface Item extends vscode.TreeItem {
  readonly children?: () => Item[];
}

const { Collapsed, Expanded } = vscode.TreeItemCollapsibleState;

export const icon = (id: string): vscode.ThemeIcon => new vscode.ThemeIcon(id);

/** Returns a green tick for what is done, and otherwise the named icon. */
export const tickIf = (done: boolean, otherwise = "circle-large-outline"): vscode.ThemeIcon =>
  done ? new vscode.ThemeIcon("pass-filled", new vscode.ThemeColor("testing.iconPassed")) : icon(otherwise);

export const run = (command: string, ...args: unknown[]): vscode.Command => ({
  title: "Open",
  command,
  arguments: args,
});

/** VS Code remembers by a folder's label whether it is open, so no two folders may share a label. */
export const folder = (label: string, item: Item): Item => ({ id: label, label, collapsibleState: Collapsed, ...item });

export const openFolder = (label: string, item: Item): Item => folder(label, { collapsibleState: Expanded, ...item });

/** Gives an item a name for screen readers, which would otherwise read its tooltip in place of its label. */
export const withSpokenName = (item: Item): Item => ({
  accessibilityInformation: { label: [item.label, item.description].filter(Boolean).join(", ") },
  ...item,
});
