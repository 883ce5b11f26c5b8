import * as vscode from "vscode";
import { type Puzzle, sizeName } from "../../engine/grid";
import { count } from "../../engine/phrases";
import { describeAccount } from "../../format/collection/account";
import { accountFor } from "../../format/collection/collection";
import { fileStem } from "../../format/collection/files";
import { timeToBeat } from "../../format/exchange/challenge";
import type { Found } from "../../format/exchange/format";
import { locator, Unreadable } from "../../format/problem";
import { askForFolder, newFilesFor, readPuzzleText } from "../collection/files";
import type { Games } from "../game/games";
import { caution, tell, withoutIcons } from "../notices";
import { stemOf, writeText } from "../storage/files";
import type { WindowCommand } from "./command";
import { fillEmptyFile, play } from "./starting";

/** `origin` names the files, if the user saves all the puzzles. */
export async function importText(games: Games, text: string, into?: unknown, origin = "puzzle"): Promise<void> {
  const account = accountFor(text);
  const parts = account.found;
  const locate = locator(text);
  const summary = describeAccount(account, (offset) => locate(offset).line);
  const faultOf = ({ problems: [{ message, span }] }: Found): string =>
    span ? `Line ${locate(span.start).line}: ${message}` : message;
  const isChoice = parts.length > 1 && parts.some(({ puzzle }) => puzzle);
  const choice = isChoice ? await pickAmong(parts, summary, locate, faultOf) : parts[0];
  if (choice === "all") {
    const faults = parts.filter(({ puzzle }) => !puzzle);
    const saved = await saveAll(text, parts, origin, true);
    if (saved && faults.length > 0)
      caution(`Left out ${count(faults.length, "unreadable puzzle")}. ${faultOf(faults[0])}`);
  } else if (choice?.puzzle) {
    if (!(await fillEmptyFile(games, into, choice.puzzle))) await playImported(games, choice.puzzle);
    if (summary && !isChoice) tell(summary);
  } else if (choice) caution(`Nothing was imported. ${faultOf(choice)}`);
}

/** Importing the same puzzle again resumes it, since the store knows a game by its numbers. */
export function playImported(games: Games, puzzle: Puzzle): Promise<unknown> {
  const size = sizeName(puzzle.grid);
  if (timeToBeat(puzzle) !== undefined) return play(games, `Challenge ${size}`, puzzle);
  return play(games, puzzle.title ? fileStem(puzzle.title) : `Imported ${size}`, puzzle);
}

async function pickAmong(
  parts: readonly Found[],
  summary: string | undefined,
  locate: (offset: number) => { line: number },
  faultOf: (part: Found) => string,
): Promise<Found | "all" | undefined> {
  const itemFor = (part: Found, index: number): vscode.QuickPickItem & { choice: Found } => {
    const { puzzle, id = puzzle?.id } = part;
    const name = withoutIcons(`${index + 1}. ${puzzle?.title ?? id ?? (puzzle ? "Untitled" : "Unreadable")}`);
    if (!puzzle) return { choice: part, label: `${name} $(error)`, description: withoutIcons(faultOf(part)) };
    const facts = [sizeName(puzzle.grid), puzzle.author, `line ${locate(part.start).line}`];
    return { choice: part, label: name, description: withoutIcons(facts.filter(Boolean).join(" · ")) };
  };
  const readable = parts.filter(({ puzzle }) => puzzle).length;
  const items: (vscode.QuickPickItem & { choice?: Found | "all" })[] = [
    { choice: "all", label: `$(folder) Save ${count(readable, "puzzle")} into a folder…`, detail: summary },
    { label: "Or play one", kind: vscode.QuickPickItemKind.Separator },
    ...parts.map(itemFor),
  ];
  return (await vscode.window.showQuickPick(items, { title: "Import", matchOnDescription: true }))?.choice;
}

/** Gives false if the user chose no folder. Each file has the number of its part in the list, even if others are left out. */
export async function saveAll(
  text: string,
  parts: readonly Found[],
  origin: string,
  onlyReadable = false,
): Promise<boolean> {
  const isSaved = ({ puzzle }: Found): boolean => puzzle !== undefined || !onlyReadable;
  const folder = await askForFolder(`Save ${count(parts.filter(isSaved).length, "Puzzle")} into a Folder`, "Save Here");
  if (!folder) return false;
  await vscode.window.withProgress({ location: vscode.ProgressLocation.Window, title: "Saving puzzles" }, async () => {
    for (const [index, file] of (await newFilesFor(text, parts, folder, origin)).entries())
      if (isSaved(parts[index])) await writeText(file.uri, file.text);
  });
  await vscode.commands.executeCommand("hitori.checkFolder", folder);
  return true;
}

const importFromClipboard: WindowCommand = async (games, into) => {
  const text = await vscode.env.clipboard.readText();
  // A clipboard that has no text may hold a picture, which only a page can read.
  return text === ""
    ? vscode.commands.executeCommand("hitori.enterPuzzle", "clipboard")
    : importText(games, text, into);
};

const importFromFile: WindowCommand = async (games, into) => {
  const [file] = (await vscode.window.showOpenDialog({ title: "Import Puzzles", openLabel: "Import" })) ?? [];
  if (!file) return;
  if (/\.(png|jpe?g|gif|webp)$/i.test(file.path))
    return void (await vscode.commands.executeCommand("hitori.enterPuzzle", file));
  try {
    await importText(games, await readPuzzleText(file), into, stemOf(file));
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    caution(`Nothing was imported. ${error.message}`);
  }
};

export const IMPORTING = {
  importFromClipboard,
  importFromFile,
  importPuzzle: async (games, into) => {
    const items = [
      {
        label: "$(clippy) From the Clipboard",
        detail: "A puzz.link or challenge link, a Singles game ID, spreadsheet cells, plain text or a screenshot",
        run: importFromClipboard,
      },
      {
        label: "$(file) From a File…",
        detail: "One puzzle or many: text, CSV, JSON, pzprv3, janko.at, a program's lists or a screenshot",
        run: importFromFile,
      },
    ];
    await (await vscode.window.showQuickPick(items, { title: "Import a Puzzle" }))?.run(games, into);
  },
} satisfies Record<string, WindowCommand>;
