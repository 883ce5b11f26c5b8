import assert from "node:assert/strict";
import * as vscode from "vscode";
import { puzzleOf } from "./playing";

export const { executeCommand } = vscode.commands;

const inWorkspace = (name) => vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name);

export async function writeFile(name, text) {
  await vscode.workspace.fs.writeFile(inWorkspace(name), new TextEncoder().encode(text));
  return inWorkspace(name);
}

/** A new file in a text editor. */
export async function openText(text) {
  const document = await vscode.workspace.openTextDocument(await writeFile(`${crypto.randomUUID()}.hitori`, text));
  await vscode.window.showTextDocument(document);
  return document;
}

/** The tests share the extension's `vscode` object, so they see its error notifications. One that is expected is taken out. */
globalThis.errorsShown ??= [];
export const { errorsShown } = globalThis;
vscode.window.showErrorMessage = async (text) => void errorsShown.push(text);

export async function closeAll() {
  while (vscode.window.tabGroups.activeTabGroup.activeTab)
    await executeCommand("workbench.action.revertAndCloseActiveEditor");
  assert.deepEqual(errorsShown.splice(0), []);
}

export const puzzleIn = (document) => puzzleOf(document.getText());
export const codesOf = (uri) => [...new Set(vscode.languages.getDiagnostics(uri).map(({ code }) => code.value))];
export const activeInput = () => vscode.window.tabGroups.activeTabGroup.activeTab?.input;

export const actionsAt = (document, range) => executeCommand("vscode.executeCodeActionProvider", document.uri, range);

export async function applyAction(document, range, title) {
  const { edit, command } = (await actionsAt(document, range)).find((action) => title.test(action.title));
  await (edit ? vscode.workspace.applyEdit(edit) : executeCommand(command.command, ...command.arguments));
}

export const lensesOf = async (document) =>
  (await executeCommand("vscode.executeCodeLensProvider", document.uri))
    .map(({ command }) => command.title)
    .join(" | ");
