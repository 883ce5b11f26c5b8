import * as vscode from "vscode";

export interface Item extends vscode.TreeItem {
  readonly children?: () => Item[];
}

const { Collapsed, Expanded } = vscode.TreeItemCollapsibleState;

export const icon = (id: string): vscode.ThemeIcon => new vscode.ThemeIcon(id);

/** A tick, or else the icon. */
export const tickIf = (done: boolean, otherwise = "circle-large-outline"): vscode.ThemeIcon =>
  done ? new vscode.ThemeIcon("pass-filled", new vscode.ThemeColor("testing.iconPassed")) : icon(otherwise);

export const run = (command: string, ...args: unknown[]): vscode.Command => ({
  title: "Open",
  command,
  arguments: args,
});

/** VS Code remembers by its label whether it is open, so no two folders share one. */
export const folder = (label: string, item: Item): Item => ({ id: label, label, collapsibleState: Collapsed, ...item });

export const openFolder = (label: string, item: Item): Item => folder(label, { collapsibleState: Expanded, ...item });

/** Otherwise a screen reader would be given the tooltip in place of the label. */
export const spoken = (item: Item): Item => ({
  accessibilityInformation: { label: [item.label, item.description].filter(Boolean).join(", ") },
  ...item,
});
