import * as v from "valibot";
import * as vscode from "vscode";
import type { Incomplete } from "../../engine/generator/fill";
import { BLANK, changedCells, type Grid, type Puzzle, sameGrid, withLocks } from "../../engine/grid";
import { count } from "../../engine/phrases";
import { freshSeed } from "../../engine/random";
import { typedNumbers } from "../../engine/setting/typed-numbers";
import { onlyNumbersAt } from "../../engine/solver/conflicts";
import { cellEdits } from "../../format/edit";
import { FillOptions } from "../../messages/grid";
import type { Game } from "../game/game";
import { onlySolution } from "./coaching";
import { type GameCommand, onNumbers, onPuzzle } from "./command";
import { askTier } from "./prompts";

const lastFills = new WeakMap<Game, Grid>();

/** Does nothing if the numbers have changed since they were read. */
function writeNumbers(game: Game, from: Puzzle, grid: Grid, locked = from.locked): Promise<void> {
  return game.write("setter", (source) =>
    sameGrid(source.puzzle.grid, from.grid)
      ? cellEdits(source, withLocks({ ...source.puzzle, grid }, locked))
      : undefined,
  );
}

/** `detail` holds the options, or only a tier. */
async function optionsOf(game: Game, detail: unknown): Promise<FillOptions | undefined> {
  if (v.is(FillOptions, detail)) return detail;
  const tier = detail ?? (await askTier(game.services.context.globalState, "Fill in the Numbers", true));
  const options = { tier: tier === "any" ? undefined : tier };
  return tier && v.is(FillOptions, options) ? options : undefined;
}

async function mayReplaceAll(): Promise<boolean> {
  const detail = "The grid is full, and no number is locked. To keep some, select them and press L.";
  return Boolean(await vscode.window.showWarningMessage("Replace every number?", { modal: true, detail }, "Replace"));
}

/** A grid with blanks keeps every number. A full one is filled anew around the setter's own. */
const fill = (job: "fillFromShading" | "fillBlanks"): GameCommand =>
  onNumbers(async (game, puzzle, ask, detail) => {
    const options = await optionsOf(game, detail);
    const typed = typedNumbers(puzzle, lastFills.get(game));
    if (!options || !(typed || (await mayReplaceAll()))) return;
    const grid = puzzle.grid.numbers.includes(BLANK) ? puzzle.grid : onlyNumbersAt(puzzle.grid, typed ?? []);
    const result = await ask("Filling in the numbers", job, {
      ...options,
      grid,
      marks: puzzle.marks,
      seed: freshSeed(),
    });
    if (!("refusal" in result)) {
      lastFills.set(game, result.grid);
      await writeNumbers(game, puzzle, result.grid, typed);
    } else if ("completed" in result) {
      const { refusal, cells = [], completed } = result as Incomplete;
      game.advise({ kind: "incomplete", text: refusal, cells, completed });
    } else {
      game.advise({ kind: "note", tone: "bad", text: result.refusal, cells: result.cells });
    }
  });

export const FILLING = {
  fillFromShading: fill("fillFromShading"),
  fillBlanks: fill("fillBlanks"),

  completeShading: onPuzzle(async (game) => {
    const { advice } = game;
    if (advice?.kind === "incomplete") await game.writeMarks("setter", () => advice.completed);
  }),

  minimise: onNumbers(async (game, puzzle, ask) => {
    if (!(await onlySolution(game, puzzle, ask))) return;
    const grid = await ask("Minimising", "minimise", { grid: puzzle.grid, locked: puzzle.locked ?? [] });
    await writeNumbers(game, puzzle, grid);
    const blanked = changedCells(puzzle.grid, grid).length;
    game.note(
      "good",
      blanked > 0
        ? `Blanked ${count(blanked, "number")}. The rest are needed or locked.`
        : "Every number is needed or locked.",
    );
  }),
} satisfies Record<string, GameCommand>;
