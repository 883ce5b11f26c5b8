import * as vscode from "vscode";
import { givenCells } from "../../engine/given";
import { type Cell, cellsOf, hasMarks, type Marks, movesBetween, type Puzzle, withMoves } from "../../engine/grid";
import type { Obstacle, Standstill } from "../../engine/reasoning/hints";
import { describeNoHint, NO_SOLUTION, noHintFrame, SEVERAL_SOLUTIONS } from "../../engine/reasoning/hints";
import { cellsIn } from "../../language/analysis";
import type { Advice, HintStage } from "../../play/advice";
import type { Stamp } from "../../play/clock";
import type { Help } from "../../play/help";
import { historyOf } from "../../play/queries";
import type { Game } from "../game/game";
import { settings } from "../settings";
import { type Ask, type GameCommand, onPuzzle } from "./command";

const SOLVED = "The puzzle is solved.";

/** Says why there is no move to give. Pointing at mistakes is help, which is logged as the kind that was asked for. */
function sayWhyNot(game: Game, { grid }: Puzzle, reason: Obstacle | Standstill, help: Help["help"]): void {
  if (reason.kind === "mistakes") {
    const { cells } = reason;
    logHelp(game, { help, cells });
    const rewinds = historyOf(game.state)?.marksBefore(cells) !== undefined;
    game.advise({ kind: "mistakes", cells, frame: noHintFrame(reason), rewinds });
  } else game.note(reason.kind === "no-solution" ? "bad" : "plain", describeNoHint(grid, reason));
}

const logHelp = (game: Game, help: Help): void => game.dispatch({ type: "help", help });

/** Gives the hint on show, if its move is still to be made. */
const openHint = ({ advice }: Game): Extract<Advice, { kind: "hint" }> | undefined =>
  advice?.kind === "hint" && advice.stage !== "made" ? advice : undefined;

async function showHint(game: Game, puzzle: Puzzle, ask: Ask, stage: HintStage): Promise<void> {
  const open = openHint(game);
  if (open) return game.advise(open.stage === stage ? open : { ...open, stage });
  if (game.state.solved && game.verdict?.solutions.length === 1) return game.note("good", SOLVED);
  const { hintOrder: order, requireEveryCell: everyCell } = settings();
  const lastMove = historyOf(game.state)?.lastMove;
  const hint = await ask("Looking for a hint", "hint", { puzzle, lastMove, order, everyCell });
  if (hint.kind !== "step") return sayWhyNot(game, puzzle, hint, "hint");
  const { step } = hint;
  logHelp(game, { help: "hint", cells: cellsOf(step.moves), technique: step.technique });
  game.advise({ kind: "hint", step, stage, classic: order === "classic" });
}

async function makeHintedMove(game: Game, stamp: Stamp): Promise<void> {
  const hint = openHint(game);
  if (hint) await game.writeMarks("hint", ({ marks }) => withMoves(marks, hint.step.moves), { stamp });
}

async function check(game: Game, puzzle: Puzzle, ask: Ask): Promise<void> {
  const obstacle = await ask("Checking", "obstacle", puzzle);
  if (obstacle) return sayWhyNot(game, puzzle, obstacle, "check");
  if (hasMarks(puzzle.marks)) logHelp(game, { help: "check", cells: [] });
  game.note("good", game.state.solved ? SOLVED : "Right so far.");
}

async function rewind(game: Game, puzzle: Puzzle, ask: Ask): Promise<void> {
  if (game.advice?.kind !== "mistakes") await check(game, puzzle, ask);
  if (game.advice?.kind !== "mistakes") return;
  // Check leaves out the wrong marks that follow from another, but any of them may have been made first.
  const wrong = cellsOf(movesBetween(puzzle.marks, await ask("Checking", "withoutMistakes", puzzle)));
  const earlier = historyOf(game.state)?.marksBefore(wrong) ?? puzzle.marks;
  // That position may hold a mistake that the player has since put right.
  const marks = await ask("Checking", "withoutMistakes", { grid: puzzle.grid, marks: earlier });
  await game.writeMarks("rewind", () => marks);
  game.note(
    "good",
    earlier === puzzle.marks ? "The wrong marks are cleared." : "Back to just before the first mistake.",
  );
}

/** Gives the one solution, or else shows a note that says why there is none. */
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

export const HINTS = {
  hint: onPuzzle((game, puzzle, ask, _, stamp) =>
    openHint(game)?.stage === "reason" ? makeHintedMove(game, stamp) : showHint(game, puzzle, ask, "reason"),
  ),
  nudge: onPuzzle((game, puzzle, ask) => showHint(game, puzzle, ask, "nudge")),
  explainHint: onPuzzle((game, puzzle, ask) => showHint(game, puzzle, ask, "reason")),
  applyHint: onPuzzle(async (game, puzzle, ask, _, stamp) => {
    await showHint(game, puzzle, ask, "reason");
    await makeHintedMove(game, stamp);
  }),

  check: onPuzzle(check),
  rewind: onPuzzle(rewind),

  allMoves: onPuzzle(async (game, puzzle, ask) => {
    const open = await ask("Listing the moves", "openMoves", puzzle);
    if (open.kind !== "moves") return sayWhyNot(game, puzzle, open, "hint");
    logHelp(game, { help: "moves", cells: [] });
    game.advise(open);
  }),

  why: onPuzzle(async (game, puzzle, ask, detail) => {
    const grid = [...game.grids].find(({ active }) => active);
    if (typeof detail !== "number" && grid) return grid.send({ type: "askWhy" });
    const cell = typeof detail === "number" ? detail : cellUnderCursor(game);
    if (cell === undefined || puzzle.marks[cell] === undefined)
      return game.note("plain", "Put the cursor on a cell first.");
    const explain = (text: string): void => game.advise({ kind: "note", tone: "plain", text, cells: [cell] });
    if (givenCells(puzzle).includes(cell)) return explain("This cell was shaded in the picture, so it is given.");
    const why = await ask("Working out why", "why", { puzzle, cell });
    if (why.kind === "no-solution") return sayWhyNot(game, puzzle, why, "why");
    if (why.kind === "free") return explain("Nothing decides this cell: one solution shades it and another does not.");
    logHelp(game, { help: "why", cells: [cell], technique: why.technique });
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
    game.advise({ kind: "report", report });
  }),
} satisfies Record<string, GameCommand>;
