import * as v from "valibot";
import * as vscode from "vscode";
import { MIN_GENERATED_SIDE } from "../../engine/generator/generate";
import { blankGrid, MIN_SIDE, type Puzzle, sizeName } from "../../engine/grid";
import { freshSeed } from "../../engine/random";
import { TIERS, type Tier } from "../../engine/tiers";
import { unmarked } from "../../format/exchange/format";
import { writeHitori } from "../../format/write";
import { kindName } from "../../play/statistics";
import { EntryPanel } from "../entry/panel";
import { openGrid } from "../game/editors";
import type { Game } from "../game/game";
import type { Games } from "../game/games";
import { caution } from "../notices";
import type { WindowCommand } from "./command";
import { askSize, askTier } from "./prompts";

/** Opens a game from the store as a preview, so that browsing the library leaves no trail of tabs. */
export async function play(games: Games, name: string, puzzle: Puzzle): Promise<Game | undefined> {
  const uri = await games.services.gameStore.put(name, puzzle);
  await openGrid(uri, { preview: true });
  const game = games.at(uri);
  await game?.loaded;
  if (game?.editing) await game.setEditing(false);
  return game;
}

/** Puts the puzzle into the file that the command came from, if that is empty, and returns that file's game. */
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

const side = v.pipe(v.number(), v.integer());
const Kind = v.object({ size: v.object({ width: side, height: side }), tier: v.picklist(TIERS) });
export type Kind = v.InferOutput<typeof Kind>;

/** Makes a puzzle and opens it. It goes into the file that the command came `from`, if that is empty. */
export async function playNew(games: Games, { size, tier }: Kind, from?: unknown): Promise<void> {
  const seed = freshSeed();
  const made = await games.services.workers.ask("Making a puzzle", "generate", { size, tier, seed });
  if ("refusal" in made) return void caution(made.refusal);
  const puzzle: Puzzle = { ...unmarked(made.grid), title: kindName(size, tier), notes: [["seed", seed]] };
  if (!(await fillEmptyFile(games, from, puzzle))) await play(games, kindName(size, tier), puzzle);
}

async function askKind(memory: vscode.Memento): Promise<Kind | undefined> {
  const size = await askSize(memory, "New Puzzle", MIN_GENERATED_SIDE);
  const tier = size && (await askTier("New Puzzle", memory.get<Tier>("tier", 1), false));
  if (!size || typeof tier !== "number") return undefined;
  await memory.update("tier", tier);
  return { size, tier };
}

/** Numbers that were entered before resume their game, which starts again if it would show the solution. */
async function playEntered(games: Games, puzzle: Puzzle): Promise<void> {
  const name = `Entered ${sizeName(puzzle.grid)}`;
  const wasFilled = await games.services.gameStore.isFilled(name, puzzle);
  const game = await play(games, name, puzzle);
  if (wasFilled) await game?.writeMarks("restart", () => puzzle.marks);
}

let entryPanel: EntryPanel | undefined;

function entryPanelOf(games: Games): EntryPanel {
  entryPanel ??= new EntryPanel(games.services, (puzzle) => playEntered(games, puzzle));
  return entryPanel;
}

export const restoreEntry = (games: Games): vscode.Disposable => entryPanelOf(games).watch();

export const STARTING = {
  /** Its argument may be a picture's URI, or "clipboard". */
  enterPuzzle: (games, source) => entryPanelOf(games).show(source),

  /** Asks for the size and the tier, unless its argument is `{ size, tier }`. */
  newPuzzle: async (games, argument) => {
    const kind = v.is(Kind, argument) ? argument : await askKind(games.services.context.globalState);
    if (kind) await playNew(games, kind, argument);
  },

  newBlankPuzzle: async (games, from) => {
    const size = await askSize(games.services.context.globalState, "New Blank Puzzle", MIN_SIDE);
    if (!size) return;
    const puzzle = unmarked(blankGrid(size));
    const filled = await fillEmptyFile(games, from, puzzle);
    const game =
      filled ??
      games.of(await vscode.workspace.openTextDocument(await games.services.gameStore.putDraft(writeHitori(puzzle))));
    // A setter who started from the text goes on typing there, where Edit mode would be on without showing.
    if (filled && !filled.gridVisible) return;
    await game.setEditing(true);
    if (!filled) await openGrid(game.document.uri);
  },
} satisfies Record<string, WindowCommand>;
