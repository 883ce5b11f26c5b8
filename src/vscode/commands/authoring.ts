import type { Incomplete } from "../../engine/generator/fill";
import { BLANK, type Cell, cellsWhere, type Grid, type Puzzle, sameGrid, withLocks } from "../../engine/grid";
import { NO_SOLUTION } from "../../engine/hints";
import { count } from "../../engine/phrases";
import { freshSeed } from "../../engine/random";
import { changesAny, NO_REPAIR, type Repair } from "../../engine/repair/repair";
import { onlyNumbersAt } from "../../engine/solver/conflicts";
import { TIERS } from "../../engine/techniques/technique";
import { cellEdits } from "../../format/edit";
import { conversion } from "../../language/fixes";
import { revealGrid } from "../editors";
import type { Game } from "../game/game";
import { onlySolution } from "./coaching";
import { afterEdits, type GameCommand, onNumbers, onPuzzle } from "./command";
import { askTier } from "./prompts";

/** Does nothing if the numbers have changed since they were read. */
function writeNumbers(game: Game, from: Puzzle, grid: Grid, locked = from.locked): Promise<void> {
  return game.write("setter", (source) =>
    sameGrid(source.puzzle.grid, from.grid)
      ? cellEdits(source, withLocks({ ...source.puzzle, grid }, locked))
      : undefined,
  );
}

/** With nothing locked, the numbers in a grid that still has blanks are taken to be its theme. */
function themeCells({ grid, locked = [] }: Puzzle): Cell[] {
  const numbered = cellsWhere(grid, (cell) => grid.numbers[cell] !== BLANK);
  return locked.length === 0 && grid.numbers.includes(BLANK)
    ? numbered
    : numbered.filter((cell) => locked.includes(cell));
}

const fill = (job: "fillFromShading" | "fillBlanks"): GameCommand =>
  onNumbers(async (game, puzzle, ask, detail) => {
    const tier =
      [...TIERS, "any" as const].find((choice) => choice === detail) ??
      (await askTier(game.services.context.globalState, "Fill in the Numbers", true));
    if (!tier) return;
    const theme = job === "fillFromShading" ? themeCells(puzzle) : undefined;
    const grid = theme ? onlyNumbersAt(puzzle.grid, theme) : puzzle.grid;
    const result = await ask("Filling in the numbers", job, {
      grid,
      marks: puzzle.marks,
      tier: tier === "any" ? undefined : tier,
      seed: freshSeed(),
    });
    if (!("refusal" in result)) {
      await writeNumbers(game, puzzle, result.grid, theme);
    } else if ("completed" in result) {
      const { refusal, cells = [], completed } = result as Incomplete;
      game.advise({ kind: "incomplete", text: refusal, cells, completed });
    } else {
      game.advise({ kind: "note", tone: "bad", text: result.refusal, cells: result.cells });
    }
  });

export const AUTHORING = {
  toggleEditing: afterEdits(async (game) => {
    const editing = !game.editing;
    await game.setEditing(editing);
    if (editing) await revealGrid(game);
  }),

  /** Steps through no overlay, the first solution and, if there is one, the second. */
  showSolution: onPuzzle(async (game, { grid }, ask) => {
    const solutions = game.verdict?.solutions ?? (await ask("Solving", "solve", grid));
    if (solutions.length === 0) return game.note("bad", NO_SOLUTION);
    const next = (game.state.overlay ?? -1) + 1;
    game.dispatch({ type: "overlay", overlay: next < solutions.length ? next : null });
  }),

  repair: onNumbers(async (game, { grid, locked = [] }, ask) => {
    if ((await ask("Solving", "solve", grid)).length === 1)
      return game.note("good", "The solution is unique. There is nothing to repair.");
    const repairs = await ask("Looking for repairs", "repairs", grid);
    if (repairs.length === 0) return game.note("bad", NO_REPAIR);
    await revealGrid(game);
    const unlocks = (repair: Repair): number => Number(changesAny(repair, locked));
    game.advise({ kind: "repairs", repairs: repairs.toSorted((a, b) => unlocks(a) - unlocks(b)) });
  }),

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
    const blanked = cellsWhere(grid, (cell) => grid.numbers[cell] !== puzzle.grid.numbers[cell]).length;
    game.note(
      "good",
      blanked > 0
        ? `Blanked ${count(blanked, "number")}. The rest are needed or locked.`
        : "Every number is needed or locked.",
    );
  }),

  convert: (game) => game.change(() => ({ edits: conversion(game.analysis)[0]?.edits ?? [], cause: "setter" })),
} satisfies Record<string, GameCommand>;
