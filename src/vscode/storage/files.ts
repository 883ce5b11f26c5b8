import * as v from "valibot";
import * as vscode from "vscode";
import { freshSeed } from "../../engine/random";
import { parseJson } from "../../format/exchange/json";
import { MAX_BYTES, TOO_LONG, Unreadable } from "../../format/problem";

const { fs } = vscode.workspace;

export const baseName = (uri: vscode.Uri): string => uri.path.slice(uri.path.lastIndexOf("/") + 1);
export const stemOf = (uri: vscode.Uri): string => baseName(uri).replace(/\.[^.]*$/, "");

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

/** Throws `Unreadable`, without reading it, if the file is past the limit. */
export async function readPuzzleFile(uri: vscode.Uri): Promise<string> {
  if ((await fs.stat(uri)).size > MAX_BYTES) throw new Unreadable(TOO_LONG.code, TOO_LONG.message);
  return readText(uri);
}

export async function filesIn(folder: vscode.Uri, extension: string): Promise<vscode.Uri[]> {
  const entries = (await unlessMissing(fs.readDirectory(folder))) ?? [];
  return entries.filter(([name]) => name.endsWith(extension)).map(([name]) => vscode.Uri.joinPath(folder, name));
}

/**
 * Undefined if the file is missing or does not fit the schema. In that case it is damaged or from a
 * later release, and is renamed so that nothing overwrites it.
 */
export async function readStored<Schema extends v.GenericSchema>(
  uri: vscode.Uri,
  schema: Schema,
): Promise<v.InferOutput<Schema> | undefined> {
  const text = await unlessMissing(readText(uri));
  if (text === undefined) return undefined;
  const parsed = v.safeParse(schema, parseJson(text));
  if (parsed.success) return parsed.output;
  await unlessMissing(fs.rename(uri, uri.with({ path: `${uri.path}.${freshSeed()}.damaged` })));
  return undefined;
}

/** By way of another name, so that neither a crash nor another window meets half a file. */
export async function writeStored(uri: vscode.Uri, value: unknown): Promise<void> {
  const draft = uri.with({ path: `${uri.path}.${freshSeed()}.draft` });
  await writeText(draft, JSON.stringify(value));
  await fs.rename(draft, uri, { overwrite: true });
}
