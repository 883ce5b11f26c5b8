import * as vscode from "vscode";
import { techniqueById } from "../../engine/techniques/ladder";
import { openGrid, openText, showCard, tabsOf } from "../game/editors";
import { stemOf } from "../storage/files";
import { isDraft } from "../storage/game-store";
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
  /** Given the ID of a technique, it shows that technique's card instead. */
  showRules: (game, id) => showCard(game, typeof id === "string" && techniqueById(id) ? id : "rules"),
} satisfies Record<string, GameCommand>;

export const WINDOW = {
  openSettings: ({ services }) =>
    vscode.commands.executeCommand("workbench.action.openSettings", `@ext:${services.context.extension.id}`),
  openManual: ({ services }) =>
    vscode.commands.executeCommand(
      "markdown.showPreview",
      vscode.Uri.joinPath(services.context.extensionUri, "docs", "README.md"),
    ),
  openWalkthrough: async ({ services }) => {
    const walkthrough = `${services.context.extension.id}#start`;
    // VS Code lists the walkthroughs only once one is asked for, and until then opens its own. The first command asks for one, and may fail.
    await Promise.allSettled([vscode.commands.executeCommand("welcome.markStepIncomplete", `${walkthrough}#rules`)]);
    await vscode.commands.executeCommand("workbench.action.openWalkthrough", walkthrough);
  },

  /** The Hitori view runs this, and its items carry the game's URI. */
  discardGame: async ({ services: { gameStore } }, item) => {
    const uri = (item as vscode.TreeItem | undefined)?.resourceUri;
    if (!uri || !gameStore.holds(uri)) return;
    const detail = isDraft(uri)
      ? "The puzzle that you set is deleted for good."
      : "Its marks and its clock are deleted.";
    if (!(await vscode.window.showWarningMessage(`Discard ${stemOf(uri)}?`, { modal: true, detail }, "Discard")))
      return;
    await vscode.window.tabGroups.close(tabsOf(uri));
    await gameStore.remove(uri);
  },
} satisfies Record<string, WindowCommand>;
