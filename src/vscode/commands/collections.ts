import * as vscode from "vscode";
import { canSplit } from "../../language/fixes";
import { newFilesFor, textOfPart } from "../collection/files";
import type { Tables } from "../collection/tables";
import { tell } from "../notices";
import { baseName, stemOf } from "../storage/files";
import type { GameCommand, WindowCommand } from "./command";
import { saveAll } from "./importing";

/** The file keeps its first puzzle, and each other gets a file beside it. One undo takes it all back. */
export const split: GameCommand = async ({ document, analysis, services }) => {
  const { uri } = document;
  const { text, parts = [] } = analysis;
  if (!canSplit(analysis)) return;
  if (document.isUntitled || services.gameStore.holds(uri)) return void (await saveAll(text, parts, "puzzle"));
  const folder = vscode.Uri.joinPath(uri, "..");
  const [, ...files] = await newFilesFor(text, parts, folder, stemOf(uri));
  if (document.getText() !== text) return;
  const edit = new vscode.WorkspaceEdit();
  // The new files come first, so that a failure leaves the puzzles where they were.
  for (const file of files) edit.createFile(file.uri, { contents: new TextEncoder().encode(file.text) });
  edit.replace(uri, new vscode.Range(0, 0, document.lineCount, 0), textOfPart(text, parts[0]));
  if (!(await vscode.workspace.applyEdit(edit))) throw new Error("The new files could not be written.");
  tell(`Split into ${parts.length} files. ${baseName(uri)} keeps the first puzzle.`, "Check the Folder").then(
    (button) => button && vscode.commands.executeCommand("hitori.checkFolder", folder),
  );
};

const workspaceRoots = (): vscode.Uri[] => vscode.workspace.workspaceFolders?.map(({ uri }) => uri) ?? [];

export const folderCommands = (tables: Tables) =>
  ({
    /** The folder of the argument, or else the workspace, or else one that the user picks. */
    checkFolder: (_, folder) => {
      const roots = folder instanceof vscode.Uri ? [folder] : workspaceRoots();
      return roots.length > 0 ? tables.show(roots) : tables.choose();
    },
  }) satisfies Record<string, WindowCommand>;
