import * as vscode from "vscode";
import type { Game } from "./game/game";
import { tell } from "./notices";

export const GRID_EDITOR = "hitori.grid";
const TEXT_EDITOR = "default";

const openWith = (uri: vscode.Uri, editor: string, options: vscode.TextDocumentShowOptions): Thenable<unknown> =>
  vscode.commands.executeCommand("vscode.openWith", uri, editor, { preview: false, ...options });

/** VS Code empties an untitled file whenever it makes a custom editor for it, so that has to be saved first. */
export async function openGrid(uri: vscode.Uri, options: vscode.TextDocumentShowOptions = {}): Promise<void> {
  if (uri.scheme !== "untitled") return void (await openWith(uri, GRID_EDITOR, options));
  tell("Save this file to see it in the grid.", "Save").then(async (pressed) => {
    const saved = pressed && (await vscode.workspace.saveAs(uri));
    if (saved) await openGrid(saved, options);
  });
}
export const openText = (uri: vscode.Uri, options: vscode.TextDocumentShowOptions = {}): Thenable<unknown> =>
  openWith(uri, TEXT_EDITOR, options);

/** For what only a grid can show. */
export async function revealGrid(game: Game): Promise<void> {
  if (!game.gridVisible) await openGrid(game.document.uri, { viewColumn: vscode.ViewColumn.Beside });
}

export async function showCard(game: Game, card: string): Promise<void> {
  await revealGrid(game);
  [...game.grids].find((grid) => grid.visible)?.send({ type: "card", card });
}

export function tabsOf(uri: vscode.Uri): vscode.Tab[] {
  return vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .filter(
      ({ input }) =>
        (input instanceof vscode.TabInputCustom || input instanceof vscode.TabInputText) &&
        input.uri.toString() === uri.toString(),
    );
}
