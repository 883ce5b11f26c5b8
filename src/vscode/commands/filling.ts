import * as v from "valibot";
import * as vscode from "vscode";
import type { Refusal } from "../../engine/generator/construction";
import type { Incomplete } from "../../engine/generator/fill";
import { givenCells, withStandIns } from "../../engine/given";
import {
  BLANK,
  changedCells,
  type Grid,
  type Marks,
  noMarks,
  type Puzzle,
  SHADED,
  sameGrid,
  sameValues,
} from "../../engine/grid";
import { count } from "../../engine/phrases";
import { freshSeed } from "../../engine/random";
import { typedNumbers } from "../../engine/setting/typed-numbers";
import { onlyNumbersAt } from "../../engine/solver/conflicts";
import { setterEdits } from "../../play/edits";
import { SetterOptions } from "../../play/record";
import { isComplete } from "../../play/result";
import type { Game } from "../game/game";
import { type Ask, type GameCommand, onPuzzle } from "./command";
import { onlySolution } from "./hints";
import { askTier } from "./prompts";

const fills = new WeakMap<Game, readonly Grid[]>();

/** Returns false, and writes nothing, if the setter has changed a number or a lock since `from` was read. */
async function writeNumbers(game: Game, from: Puzzle, to: Pick<Puzzle, "grid"> & Partial<Puzzle>): Promise<boolean> {
  let unchanged = false;
  await game.write("setter", (source) => {
    const { puzzle } = source;
    unchanged = sameGrid(puzzle.grid, from.grid) && sameValues(puzzle.locked ?? [], from.locked ?? []);
    if (!unchanged) return undefined;
    const after = { ...puzzle, ...to };
    // A cell that stayed on the list would hide its number, and refuse any other mark, once a player shaded it.
    const standIns = givenCells(after).filter((cell) => after.grid.numbers[cell] === puzzle.grid.numbers[cell]);
    return setterEdits(source, withStandIns(after, standIns));
  });
  return unchanged;
}

/** `detail` may give the options, or only a tier. Otherwise Edit mode has them in its panel, and the text asks. */
async function optionsOf(game: Game, detail: unknown): Promise<SetterOptions | undefined> {
  const chosen = game.state.record.setterOptions ?? {};
  if (v.is(SetterOptions, detail)) return detail;
  if (detail === undefined && game.editing && game.gridVisible) return chosen;
  const tier = detail ?? (await askTier("Fill in the Numbers", chosen.tier ?? "any", true));
  const options = { ...chosen, tier: tier === "any" ? undefined : tier };
  if (!tier || !v.is(SetterOptions, options)) return undefined;
  game.dispatch({ type: "setterOptions", options });
  return options;
}

async function mayReplaceAll(): Promise<boolean> {
  const detail =
    "The grid is full, and no number is locked. To keep some, press L on them in the grid, or write them as 4! in the text.";
  return Boolean(await vscode.window.showWarningMessage("Replace every number?", { modal: true, detail }, "Replace"));
}

/** With nothing painted, a sound puzzle's own solution is the shading, so that it can be filled again. */
async function shadingOf({ grid, marks }: Puzzle, ask: Ask): Promise<Marks> {
  const solutions = marks.includes(SHADED) ? [] : await ask("Solving", "solve", grid);
  return solutions.length === 1 ? solutions[0] : marks;
}

/** A painted shading that has become the whole solution is cleared, or the saved file would give the answer away. */
async function writeFill(game: Game, from: Puzzle, filled: Puzzle): Promise<void> {
  const complete = isComplete(filled, false);
  if (!(await writeNumbers(game, from, complete ? { ...filled, marks: noMarks(from.grid) } : filled))) return;
  fills.set(game, [...(fills.get(game) ?? []), filled.grid]);
  if (complete && from.marks.includes(SHADED))
    game.note("good", "Your shading is now the solution. It is cleared, so that the file gives nothing away.");
}

function sayWhyNotFilled(game: Game, result: Refusal | Incomplete): void {
  const { refusal, sentence: text = [refusal], cells = [] } = result;
  if ("completed" in result) game.advise({ kind: "incomplete", text, cells, completed: result.completed });
  else game.advise({ kind: "note", tone: "bad", text, cells });
}

/** A grid with blanks keeps every number. A full one is filled anew around the setter's own. */
const fill = (job: "fillFromShading" | "fillBlanks"): GameCommand =>
  onPuzzle(async (game, puzzle, ask, detail) => {
    const options = await optionsOf(game, detail);
    const typed = typedNumbers(puzzle, fills.get(game) ?? [], game.openedGrid);
    if (!options || !(typed || (await mayReplaceAll()))) return;
    const grid = puzzle.grid.numbers.includes(BLANK) ? puzzle.grid : onlyNumbersAt(puzzle.grid, typed ?? []);
    const shading = job === "fillFromShading" ? await shadingOf(puzzle, ask) : puzzle.marks;
    const result = await ask("Filling in the numbers", job, { ...options, grid, marks: shading, seed: freshSeed() });
    if ("refusal" in result) sayWhyNotFilled(game, result);
    else await writeFill(game, puzzle, { grid: result.grid, marks: result.marks, locked: typed ?? puzzle.locked });
  });

export const FILLING = {
  fillFromShading: fill("fillFromShading"),
  fillBlanks: fill("fillBlanks"),

  completeShading: onPuzzle(async (game) => {
    const { advice } = game;
    if (advice?.kind === "incomplete") await game.writeMarks("setter", () => advice.completed);
  }),

  minimise: onPuzzle(async (game, puzzle, ask) => {
    if (!(await onlySolution(game, puzzle, ask))) return;
    const grid = await ask("Minimising", "minimise", { grid: puzzle.grid, locked: puzzle.locked ?? [] });
    if (!(await writeNumbers(game, puzzle, { grid }))) return;
    const blanked = changedCells(puzzle.grid, grid).length;
    game.note(
      "good",
      blanked > 0
        ? `Blanked ${count(blanked, "number")}. The rest are needed or locked.`
        : "Every number is needed or locked.",
    );
  }),
} satisfies Record<string, GameCommand>;
