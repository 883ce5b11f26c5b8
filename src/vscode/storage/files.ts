import * as vscode from "vscode";
import type { Files } from "../../storage/files";

const { fs } = vscode.workspace;

export const baseName = (uri: vscode.Uri): string => uri.path.slice(uri.path.lastIndexOf("/") + 1);
export const stemOf = (uri: vscode.Uri): string => baseName(uri).replace(/\.[^.]*$/, "");

export const isUnder = (uri: vscode.Uri, folder: vscode.Uri): boolean =>
  `${uri}/`.startsWith(`${folder}`.replace(/\/?$/, "/"));

export async function unlessMissing<T>(work: Thenable<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof vscode.FileSystemError && error.code === "FileNotFound") return undefined;
    throw error;
  }
}

export const readText = async (uri: vscode.Uri): Promise<string> => new TextDecoder().decode(await fs.readFile(uri));
export const writeText = async (uri: vscode.Uri, text: string): Promise<void> =>
  fs.writeFile(uri, new TextEncoder().encode(text));

export async function filesIn(folder: vscode.Uri, extension: string): Promise<vscode.Uri[]> {
  const entries = (await unlessMissing(fs.readDirectory(folder))) ?? [];
  return entries.filter(([name]) => name.endsWith(extension)).map(([name]) => vscode.Uri.joinPath(folder, name));
}

/** Gives the stores of `src/storage` their access to a folder. */
export function storageFiles(root: vscode.Uri): Files {
  const at = (path: string): vscode.Uri => vscode.Uri.joinPath(root, path);
  return {
    read: (path) => unlessMissing(readText(at(path))),
    write: (path, text) => writeText(at(path), text),
    remove: (path) => unlessMissing(fs.delete(at(path), { recursive: true })),
    list: async (folder) => (await filesIn(at(folder), "")).map(baseName),
  };
}
