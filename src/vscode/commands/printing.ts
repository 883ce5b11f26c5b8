import * as vscode from "vscode";
import type { Puzzle } from "../../engine/grid";
import { libraryNumbers } from "../../engine/library";
import { count } from "../../engine/phrases";
import { freshSeed, Random } from "../../engine/random";
import { readAny } from "../../format/exchange/formats";
import { Unreadable } from "../../format/problem";
import { libraryPuzzle } from "../../play/origin";
import type { Games } from "../game/games";
import { caution, tell, withoutIcons } from "../notices";
import { baseName, readPuzzleFile, stemOf, writeText } from "../storage/files";
import type { WindowCommand } from "./command";
import { askWhereToSave } from "./exporting";
import { askTier } from "./prompts";
import { puzzleFiles } from "./workspace";

const TITLE = "Print a Booklet";
const FROM_LIBRARY = 12;

async function fromFiles(games: Games, files: readonly vscode.Uri[]): Promise<Puzzle[]> {
  const puzzles: Puzzle[] = [];
  const skipped: string[] = [];
  for (const file of files) {
    const text: string =
      games.at(file)?.analysis.text ??
      (await readPuzzleFile(file).catch((error) => (error instanceof Unreadable ? "" : Promise.reject<string>(error))));
    const found = readAny(text).puzzles;
    if (found.length === 0) skipped.push(baseName(file));
    for (const puzzle of found) puzzles.push({ ...puzzle, title: puzzle.title ?? String(puzzle.id ?? stemOf(file)) });
  }
  if (skipped.length > 0) caution(`Left out, since no puzzle can be read there: ${skipped.join(", ")}`);
  return puzzles;
}

async function fromWorkspace(games: Games, files: readonly vscode.Uri[]): Promise<Puzzle[]> {
  const items = files.map((file) => ({
    file,
    label: withoutIcons(vscode.workspace.asRelativePath(file)),
    picked: true,
  }));
  const picked = await vscode.window.showQuickPick(items, { title: TITLE, canPickMany: true });
  return fromFiles(games, picked?.map(({ file }) => file) ?? []);
}

async function fromLibrary({ services }: Games): Promise<Puzzle[]> {
  const tier = await askTier(services.context.globalState, TITLE, true);
  if (!tier) return [];
  const numbers = new Random(freshSeed()).shuffle(libraryNumbers(tier === "any" ? undefined : tier));
  return numbers
    .slice(0, FROM_LIBRARY)
    .sort((a, b) => a - b)
    .map(libraryPuzzle);
}

export const print: WindowCommand = async (games) => {
  const current = games.active();
  const files = await puzzleFiles();
  const sources = [
    ...(current?.source ? [{ label: "This puzzle", gather: () => fromFiles(games, [current.document.uri]) }] : []),
    ...(files.length > 0 ? [{ label: "Puzzles in the workspace…", gather: () => fromWorkspace(games, files) }] : []),
    { label: `${FROM_LIBRARY} puzzles from the library…`, gather: () => fromLibrary(games) },
    {
      label: "Files…",
      gather: async () =>
        fromFiles(games, (await vscode.window.showOpenDialog({ title: TITLE, canSelectMany: true })) ?? []),
    },
  ];
  const puzzles = (await (await vscode.window.showQuickPick(sources, { title: TITLE }))?.gather()) ?? [];
  const file = puzzles.length > 0 ? await askWhereToSave("booklet", "html") : undefined;
  if (!file) return;
  await writeText(file, await games.services.workers.ask("Laying out the booklet", "booklet", puzzles));
  // Only a local file can be handed to the browser.
  const local = file.scheme === "file" && vscode.env.remoteName === undefined;
  tell(
    `Saved ${count(puzzles.length, "puzzle")} in ${baseName(file)}. Open it in a browser to print.`,
    ...(local ? ["Open"] : []),
  ).then((button) => button !== undefined && vscode.env.openExternal(file));
};
