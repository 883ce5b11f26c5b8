import * as vscode from "vscode";
import { type Puzzle, sizeName } from "../../engine/grid";
import { hash } from "../../engine/random";
import { timeToBeat } from "../../format/exchange/challenge";
import { readAny } from "../../format/exchange/formats";
import { locator, Unreadable } from "../../format/problem";
import { writeHitori } from "../../format/write";
import type { Games } from "../game/games";
import { caution, withoutIcons } from "../notices";
import { readPuzzleFile } from "../storage/files";
import type { WindowCommand } from "./command";
import { fillEmptyFile, play } from "./starting";

export async function importText(games: Games, text: string, into?: unknown): Promise<void> {
  const { puzzles, problems } = readAny(text);
  if (problems.length > 0) {
    const [{ message, span }] = problems;
    return void caution(`Nothing was imported. ${span ? `Line ${locator(text)(span.start).line}: ` : ""}${message}`);
  }
  const puzzle = puzzles.length === 1 ? puzzles[0] : await pickOne(puzzles);
  if (!puzzle || (await fillEmptyFile(games, into, puzzle))) return;
  // Named by content, so that importing the same puzzle again resumes it.
  await play(
    games,
    `${timeToBeat(puzzle) === undefined ? "Imported" : "Challenge"} ${sizeName(puzzle.grid)} ${hash(writeHitori(puzzle)).toString(36)}`,
    puzzle,
  );
}

async function pickOne(puzzles: readonly (Puzzle & { id?: string | number })[]): Promise<Puzzle | undefined> {
  const items = puzzles.map((puzzle, index) => ({
    puzzle,
    label: withoutIcons(`${index + 1}. ${puzzle.title ?? puzzle.id ?? ""}`),
    description: sizeName(puzzle.grid),
  }));
  return (await vscode.window.showQuickPick(items, { title: "Which puzzle?" }))?.puzzle;
}

const importFromClipboard: WindowCommand = async (games, into) =>
  importText(games, await vscode.env.clipboard.readText(), into);

const importFromFile: WindowCommand = async (games, into) => {
  const [file] = (await vscode.window.showOpenDialog({ title: "Import a Puzzle", openLabel: "Import" })) ?? [];
  if (!file) return;
  try {
    await importText(games, await readPuzzleFile(file), into);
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
        detail: "A puzz.link or challenge link, a Singles game ID, spreadsheet cells or plain text",
        run: importFromClipboard,
      },
      {
        label: "$(file) From a File…",
        detail: "pzprv3, janko.at, a Singles save file, CSV, JSON and more",
        run: importFromFile,
      },
    ];
    await (await vscode.window.showQuickPick(items, { title: "Import a Puzzle" }))?.run(games, into);
  },
} satisfies Record<string, WindowCommand>;
