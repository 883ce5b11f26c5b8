import * as vscode from "vscode";
import { openGrid, openText, showCard, tabsOf } from "../grid/open";
import type { GameCommand, WindowCommand } from "./command";

export const EDITORS = {
  openAsText: ({ document }) => openText(document.uri),
  openAsGrid: ({ document }) => openGrid(document.uri),
  openSideBySide: async (game) => {
    const { uri } = game.document;
    const inGrid =
      vscode.window.tabGroups.activeTabGroup.activeTab?.input instanceof vscode.TabInputCustom && game.gridVisible;
    if (!inGrid) await openText(uri);
    await (inGrid ? openText : openGrid)(uri, { viewColumn: vscode.ViewColumn.Beside });
  },
  showRules: (game) => showCard(game, "rules"),
} satisfies Record<string, GameCommand>;

export const WINDOW = {
  openSettings: ({ services }) =>
    vscode.commands.executeCommand("workbench.action.openSettings", `@ext:${services.context.extension.id}`),
  openWalkthrough: ({ services }) =>
    vscode.commands.executeCommand("workbench.action.openWalkthrough", `${services.context.extension.id}#start`),

  /** From the Hitori view, whose items carry the game's URI. */
  discardGame: async ({ services: { shelf, records } }, item) => {
    const uri = (item as vscode.TreeItem | undefined)?.resourceUri;
    if (!uri || !shelf.holds(uri)) return;
    if (
      !(await vscode.window.showWarningMessage(
        "Discard this game, with its marks and its clock?",
        { modal: true },
        "Discard",
      ))
    )
      return;
    await vscode.window.tabGroups.close(tabsOf(uri));
    await shelf.remove(uri);
    await records.remove(uri);
  },
} satisfies Record<string, WindowCommand>;
