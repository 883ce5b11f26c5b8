import * as vscode from "vscode";
import { MIN_GENERATED_SIDE } from "../../engine/generator/generate";
import { blankGrid, MIN_SIDE, type Puzzle } from "../../engine/grid";
import { inLibrary, LIBRARY_SIZE, libraryNumbers, libraryTier } from "../../engine/library";
import { freshSeed } from "../../engine/random";
import { unmarked } from "../../format/exchange/format";
import { writeHitori } from "../../format/write";
import { dayOf } from "../../play/calendar";
import { dailyPuzzle, libraryPuzzle, originOf } from "../../play/origin";
import { kindName, summarise } from "../../play/statistics";
import { openGrid } from "../editors";
import type { Game } from "../game/game";
import type { Games } from "../game/games";
import { caution } from "../notices";
import type { WindowCommand } from "./command";
import { askSize, askTier } from "./prompts";

/** Opens a game from the store as a preview, so that browsing the library leaves no trail of tabs. */
export async function play(games: Games, name: string, puzzle: Puzzle): Promise<void> {
  const uri = await games.services.gameStore.put(name, puzzle);
  await openGrid(uri, { preview: true });
  const game = games.at(uri);
  await game?.loaded;
  if (game?.editing) await game.setEditing(false);
}

/** If the command came from an empty file, puts the puzzle there. */
export async function fillEmptyFile(games: Games, from: unknown, puzzle: Puzzle): Promise<Game | undefined> {
  const game = from instanceof vscode.Uri ? games.at(from) : undefined;
  if (game?.analysis.text.trim() !== "") return undefined;
  await game.change(() => {
    const { text } = game.analysis;
    return {
      edits: text.trim() === "" ? [{ start: 0, end: text.length, text: writeHitori(puzzle) }] : [],
      cause: "setter",
    };
  });
  return game;
}

const playLibrary = (games: Games, number: number): Promise<void> =>
  play(games, `Library ${number}`, libraryPuzzle(number));

function libraryNumberAt(games: Games, from: unknown): number | undefined {
  const puzzle = (from instanceof vscode.Uri ? games.at(from) : games.active())?.source?.puzzle;
  return puzzle && originOf(puzzle).library;
}

async function unsolved({ services }: Games, numbers: readonly number[]): Promise<readonly number[]> {
  const { library } = summarise(await services.solves.all(), dayOf(new Date()));
  const open = numbers.filter((number) => !library.has(number));
  return open.length > 0 ? open : numbers;
}

export const STARTING = {
  daily: (games) => {
    const day = dayOf(new Date());
    return play(games, `Daily ${day}`, dailyPuzzle(day));
  },

  /** From the tier of the library puzzle in front, or else from the two easiest. */
  randomPuzzle: async (games, from) => {
    const current = libraryNumberAt(games, from);
    const numbers =
      current === undefined ? [...libraryNumbers(1), ...libraryNumbers(2)] : libraryNumbers(libraryTier(current));
    const choices = await unsolved(
      games,
      numbers.filter((number) => number !== current),
    );
    await playLibrary(games, choices[Math.floor(Math.random() * choices.length)]);
  },

  nextPuzzle: async (games, from) => {
    const current = libraryNumberAt(games, from);
    await playLibrary(
      games,
      current === undefined ? (await unsolved(games, libraryNumbers()))[0] : (current + 1) % LIBRARY_SIZE,
    );
  },

  goToPuzzle: async (games, number) => {
    const isNumber = (text: string): boolean => /^\s*\d+\s*$/.test(text) && inLibrary(Number(text));
    const prompt = `A number from 0 (easiest) to ${LIBRARY_SIZE - 1}`;
    const text =
      typeof number === "number"
        ? String(number)
        : await vscode.window.showInputBox({
            title: "Go to Library Puzzle",
            prompt,
            validateInput: (value) => (isNumber(value) ? undefined : prompt),
          });
    if (text !== undefined && isNumber(text)) await playLibrary(games, Number(text));
  },

  newPuzzle: async (games, from) => {
    const { context, workers } = games.services;
    const size = await askSize(context.globalState, "New Puzzle", MIN_GENERATED_SIDE);
    const tier = size && (await askTier(context.globalState, "New Puzzle", false));
    if (!size || typeof tier !== "number") return;
    const seed = freshSeed();
    const made = await workers.ask("Making a puzzle", "generate", { size, tier, seed });
    if ("refusal" in made) return void caution(made.refusal);
    const puzzle: Puzzle = { ...unmarked(made.grid), title: kindName(size, tier), notes: [["seed", seed]] };
    if (!(await fillEmptyFile(games, from, puzzle))) await play(games, `${kindName(size, tier)} ${seed}`, puzzle);
  },

  newBlankPuzzle: async (games, from) => {
    const size = await askSize(games.services.context.globalState, "New Blank Puzzle", MIN_SIDE);
    if (!size) return;
    const puzzle = unmarked(blankGrid(size));
    const filled = await fillEmptyFile(games, from, puzzle);
    const game =
      filled ??
      games.of(await vscode.workspace.openTextDocument(await games.services.gameStore.putDraft(writeHitori(puzzle))));
    // Started from the text, it is typed there. Edit mode would be on unseen.
    if (filled && !filled.gridVisible) return;
    await game.setEditing(true);
    if (!filled) await openGrid(game.document.uri);
  },
} satisfies Record<string, WindowCommand>;
