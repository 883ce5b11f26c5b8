import * as vscode from "vscode";
import { type Cell, hasMarks, type Marks, type Puzzle, withMoves } from "../../engine/grid";
import { cellName } from "../../engine/phrases";
import type { Obstacle, Standstill } from "../../engine/reasoning/hints";
import { describeNoHint, NO_SOLUTION, SEVERAL_SOLUTIONS } from "../../engine/reasoning/hints";
import { cellsIn } from "../../language/analysis";
import type { HintStage } from "../../play/advice";
import type { Help } from "../../play/help";
import { historyOf } from "../../play/queries";
import { revealGrid } from "../game/editors";
import type { Game } from "../game/game";
import { settings } from "../settings";
import { type Ask, type GameCommand, onPuzzle } from "./command";

const SOLVED = "The puzzle is solved.";

/** Says why there is no move to give. Pointing at mistakes is a Check, whichever command asked. */
function sayWhyNot(game: Game, { grid }: Puzzle, reason: Obstacle | Standstill): void {
  const text = describeNoHint(grid, reason);
  if (reason.kind === "mistakes") {
    const { cells } = reason;
    game.dispatch({ type: "help", help: { help: "check", cells } });
    game.advise({ kind: "mistakes", cells, text, rewinds: historyOf(game.state)?.marksBefore(cells) !== undefined });
  } else game.note(reason.kind === "no-solution" ? "bad" : "plain", text);
}

const countHint = (game: Game, help: Help): void => game.dispatch({ type: "help", help });

/** Shows the next hint at this stage. */
async function showHint(game: Game, puzzle: Puzzle, ask: Ask, stage: HintStage): Promise<void> {
  if (game.advice?.kind === "hint") return game.advise({ ...game.advice, stage });
  if (game.state.solved && game.verdict?.solutions.length === 1) return game.note("good", SOLVED);
  const hint = await ask("Looking for a hint", "hint", {
    puzzle,
    lastMove: historyOf(game.state)?.lastMove,
    order: settings().hintOrder,
    everyCell: settings().requireEveryCell,
  });
  if (hint.kind !== "step") return sayWhyNot(game, puzzle, hint);
  countHint(game, { help: "hint", cells: hint.step.moves.map(({ cell }) => cell), technique: hint.step.technique });
  game.advise({ kind: "hint", step: hint.step, stage });
}

async function makeHintedMove(game: Game): Promise<void> {
  const { advice } = game;
  if (advice?.kind === "hint") await game.writeMarks("hint", ({ marks }) => withMoves(marks, advice.step.moves));
}

async function rewind(game: Game, puzzle: Puzzle, ask: Ask, mistakes: readonly Cell[]): Promise<void> {
  const earlier = historyOf(game.state)?.marksBefore(mistakes) ?? puzzle.marks;
  // That position may hold a mistake that the player has since put right.
  const marks = await ask("Checking", "withoutMistakes", { grid: puzzle.grid, marks: earlier });
  await game.writeMarks("rewind", () => marks);
  game.note(
    "good",
    earlier === puzzle.marks ? "The wrong marks are cleared." : "Back to just before the first mistake.",
  );
}

/** The one solution, or else a note that says why there is not. */
export async function onlySolution(game: Game, puzzle: Puzzle, ask: Ask): Promise<Marks | undefined> {
  const solutions = game.verdict?.solutions ?? (await ask("Solving", "solve", puzzle.grid));
  if (solutions.length !== 1) game.note("bad", solutions.length === 0 ? NO_SOLUTION : SEVERAL_SOLUTIONS);
  return solutions.length === 1 ? solutions[0] : undefined;
}

function cellUnderCursor({ document, source }: Game): Cell | undefined {
  const editor = vscode.window.activeTextEditor;
  if (!source || editor?.document !== document) return undefined;
  const offset = document.offsetAt(editor.selection.active);
  return cellsIn(source, { start: offset, end: offset })[0];
}

export const COACHING = {
  hint: onPuzzle((game, puzzle, ask) =>
    game.advice?.kind === "hint" && game.advice.stage !== "nudge"
      ? makeHintedMove(game)
      : showHint(game, puzzle, ask, "cell"),
  ),
  nudge: onPuzzle((game, puzzle, ask) => showHint(game, puzzle, ask, "nudge")),
  explainHint: onPuzzle((game, puzzle, ask) => showHint(game, puzzle, ask, "reason")),
  applyHint: onPuzzle(async (game, puzzle, ask) => {
    await showHint(game, puzzle, ask, "reason");
    await makeHintedMove(game);
  }),

  /** While it shows mistakes, it rewinds, unless `mayRewind` is false. */
  check: onPuzzle(async (game, puzzle, ask, mayRewind) => {
    if (game.advice?.kind === "mistakes" && mayRewind !== false) return rewind(game, puzzle, ask, game.advice.cells);
    const obstacle = await ask("Checking", "obstacle", puzzle);
    if (obstacle) return sayWhyNot(game, puzzle, obstacle);
    if (hasMarks(puzzle.marks)) game.dispatch({ type: "help", help: { help: "check", cells: [] } });
    game.note("good", game.state.solved ? SOLVED : "Right so far.");
  }),

  allMoves: onPuzzle(async (game, puzzle, ask) => {
    const open = await ask("Listing the moves", "openMoves", puzzle);
    if (open.kind !== "moves") return sayWhyNot(game, puzzle, open);
    countHint(game, { help: "moves", cells: [] });
    await revealGrid(game);
    game.advise(open);
  }),

  why: onPuzzle(async (game, puzzle, ask, detail) => {
    const grid = [...game.grids].find(({ active }) => active);
    if (typeof detail !== "number" && grid) return grid.send({ type: "askWhy" });
    const cell = typeof detail === "number" ? detail : cellUnderCursor(game);
    if (cell === undefined || puzzle.marks[cell] === undefined)
      return game.note("plain", "Put the cursor on a cell first.");
    const why = await ask("Working out why", "why", { puzzle, cell });
    if (why.kind === "no-solution") return sayWhyNot(game, puzzle, why);
    if (why.kind === "free")
      return game.note(
        "plain",
        `Nothing decides ${cellName(puzzle.grid, cell)}: one solution shades it and another does not.`,
      );
    countHint(game, { help: "why", cells: [cell], technique: why.steps.at(-1)?.technique });
    game.advise(why);
  }),

  solve: onPuzzle(async (game, puzzle, ask) => {
    const solution = await onlySolution(game, puzzle, ask);
    if (!solution) return;
    await game.writeMarks("solve", () => solution);
    game.noteSolutionShown();
  }),

  grade: onPuzzle(async (game, puzzle, ask) => {
    const solution = await onlySolution(game, puzzle, ask);
    if (!solution) return;
    const report = await ask("Grading", "report", { grid: puzzle.grid, solution });
    await revealGrid(game);
    game.advise({ kind: "report", report });
  }),
} satisfies Record<string, GameCommand>;
