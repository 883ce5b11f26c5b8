import * as vscode from "vscode";
import { GRID_EDITOR, openGrid } from "../game/editors";
import type { Games } from "../game/games";
import { reportFailure } from "../notices";

// After the extension host restarts, VS Code keeps each grid's tab but never connects it to the new host
// (microsoft/vscode#150135). This file replaces such a tab with a new one, once it is in view.

/** VS Code gets this long to connect a tab by itself, as it does after a reload of the window. */
const GRACE_MS = 1000;
const RECONNECTED = "The extension has restarted. If you were making moves just then, the last few are missing.";

const gridUriOf = ({ input }: vscode.Tab): vscode.Uri | undefined =>
  input instanceof vscode.TabInputCustom && input.viewType === GRID_EDITOR ? input.uri : undefined;

const gridTabsOf = (file: string): vscode.Tab[] =>
  vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs).filter((tab) => gridUriOf(tab)?.toString() === file);

/** `connected` has the panels that this host serves, each with the URI of its file. */
export function reconnectGrids(games: Games, connected: ReadonlyMap<vscode.WebviewPanel, string>): vscode.Disposable {
  // An old grid keeps its document open, whereas a tab that has yet to be connected opens its document later.
  const files = new Set(vscode.workspace.textDocuments.map(({ uri }) => uri.toString()));
  let timer: ReturnType<typeof setTimeout> | undefined;
  let replacing = false;

  const orphansOf = (file: string): vscode.Tab[] =>
    gridTabsOf(file).filter(
      ({ group }) => ![...connected].some(([panel, its]) => its === file && panel.viewColumn === group.viewColumn),
    );
  const replaceOrphans = async (): Promise<void> => {
    replacing = true;
    for (const file of files) {
      const orphans = orphansOf(file);
      if (orphans.length === 0) files.delete(file);
      for (const { group } of orphans.filter(({ isActive }) => isActive)) {
        await replaceTab(file, group.viewColumn);
        games.at(vscode.Uri.parse(file))?.note("plain", RECONNECTED);
      }
    }
    replacing = false;
  };
  const schedule = (): void => {
    clearTimeout(timer);
    if (files.size > 0 && !replacing) timer = setTimeout(() => replaceOrphans().catch(reportFailure), GRACE_MS);
  };
  for (const file of files) if (gridTabsOf(file).length === 0) files.delete(file);
  schedule();
  return vscode.Disposable.from(vscode.window.tabGroups.onDidChangeTabs(schedule), {
    dispose: () => clearTimeout(timer),
  });
}

async function replaceTab(file: string, viewColumn: vscode.ViewColumn): Promise<void> {
  const { tabGroups } = vscode.window;
  const uri = vscode.Uri.parse(file);
  const preserveFocus = tabGroups.activeTabGroup.viewColumn !== viewColumn;
  const spareColumn = tabGroups.all.length + 1;
  const closeIn = (column: vscode.ViewColumn): Thenable<boolean> =>
    tabGroups.close(
      gridTabsOf(file).filter(({ group }) => group.viewColumn === column),
      true,
    );
  // An empty tab keeps the old tab's place, and keeps its group from closing.
  const placeholder = vscode.window.createWebviewPanel("hitori.reconnecting", "Reconnecting…", {
    viewColumn,
    preserveFocus,
  });
  try {
    // While another group shows the same grid, closing a tab neither asks to save nor drops the undo history.
    await openGrid(uri, { viewColumn: spareColumn, preserveFocus: true });
    await closeIn(viewColumn);
    await openGrid(uri, { viewColumn, preserveFocus });
    await closeIn(spareColumn);
  } finally {
    placeholder.dispose();
  }
}
