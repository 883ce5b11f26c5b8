import * as vscode from "vscode";
import type { Span, TextEdit } from "../../format/problem";
import type { Game } from "./game";

export const GRID_EDITOR = "hitori.grid";
const TEXT_EDITOR = "default";

const openWith = (uri: vscode.Uri, editor: string, options: vscode.TextDocumentShowOptions): Thenable<unknown> =>
  vscode.commands.executeCommand("vscode.openWith", uri, editor, { preview: false, ...options });

export const openGrid = (uri: vscode.Uri, options: vscode.TextDocumentShowOptions = {}): Thenable<unknown> =>
  openWith(uri, GRID_EDITOR, options);
export const openText = (uri: vscode.Uri, options: vscode.TextDocumentShowOptions = {}): Thenable<unknown> =>
  openWith(uri, TEXT_EDITOR, options);

/** Opens a grid beside the text if none is in view, for something that only a grid can show. */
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

export const rangeOf = (document: vscode.TextDocument, { start, end }: Span): vscode.Range =>
  new vscode.Range(document.positionAt(start), document.positionAt(end));

export function workspaceEdit(document: vscode.TextDocument, edits: readonly TextEdit[]): vscode.WorkspaceEdit {
  const edit = new vscode.WorkspaceEdit();
  for (const change of edits) edit.replace(document.uri, rangeOf(document, change), change.text);
  return edit;
}
