import * as vscode from "vscode";
import { FileNames, readFile, stemFor } from "../../format/collection/files";
import type { Found } from "../../format/exchange/format";
import { hitoriWriter } from "../../format/exchange/plain";
import { collectionOf, isSkippedFolder } from "../../format/folder";
import { COLLECTION_TOO_LONG, MAX_COLLECTION_BYTES, Unreadable } from "../../format/problem";
import { baseName, readText, unlessMissing } from "../storage/files";

const { fs } = vscode.workspace;

async function filesUnder(folder: vscode.Uri): Promise<vscode.Uri[]> {
  const entries = (await unlessMissing(fs.readDirectory(folder))) ?? [];
  const groups = entries.map(([name, type]) => {
    const uri = vscode.Uri.joinPath(folder, name);
    if (type & vscode.FileType.File) return [uri];
    // A link to a folder is not followed, since it may lead in a circle.
    return type === vscode.FileType.Directory && !isSkippedFolder(name) ? filesUnder(uri) : [];
  });
  return (await Promise.all(groups)).flat();
}

export const puzzleFilesIn = async (folder: vscode.Uri): Promise<vscode.Uri[]> =>
  collectionOf(await filesUnder(folder), ({ path }) => path);

/** Throws `Unreadable`, without reading it, if the file is past the limit. */
export async function readPuzzleText(file: vscode.Uri): Promise<string> {
  if ((await fs.stat(file)).size <= MAX_COLLECTION_BYTES) return readText(file);
  throw new Unreadable(COLLECTION_TOO_LONG.code, COLLECTION_TOO_LONG.message);
}

export async function readPuzzles(file: vscode.Uri): Promise<readonly Found[]> {
  try {
    return readFile(baseName(file), await readPuzzleText(file));
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return [{ start: 0, end: 0, problems: [error] }];
  }
}

export interface NewFile {
  readonly uri: vscode.Uri;
  readonly text: string;
}

/** Writes one part of a collection as a `.hitori` text. A grid keeps its comments, and what cannot be read stays as it was written. */
export const textOfPart = (whole: string, { ownText, puzzle, start, end }: Found): string =>
  ownText ?? (puzzle ? hitoriWriter.write(puzzle) : `${whole.slice(start, end)}\n`);

/** Plans a file for each part of a text, under a name that the folder does not have yet. */
export async function newFilesFor(
  whole: string,
  parts: readonly Found[],
  folder: vscode.Uri,
  origin: string,
): Promise<NewFile[]> {
  const entries = (await unlessMissing(fs.readDirectory(folder))) ?? [];
  const names = new FileNames(entries.map(([name]) => name));
  return parts.map((part, index) => ({
    uri: vscode.Uri.joinPath(folder, names.next(stemFor(part.puzzle?.id ?? part.id, origin, index + 1), "hitori")),
    text: textOfPart(whole, part),
  }));
}

export async function askForFolder(title: string, openLabel: string): Promise<vscode.Uri | undefined> {
  const defaultUri = vscode.workspace.workspaceFolders?.[0]?.uri;
  const kind = { canSelectFolders: true, canSelectFiles: false };
  return (await vscode.window.showOpenDialog({ title, openLabel, defaultUri, ...kind }))?.[0];
}
