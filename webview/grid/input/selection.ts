import { BLANK, blankGrid, type Cell, colOf, type Grid, type NumberChange, noMarks } from "../../../src/engine/grid";
import { writeBlock } from "../../../src/format/block";
import { announce } from "../../controls/live-region";
import { puzzleOf, selectionOf } from "../model/puzzle";
import { change, state } from "../model/state";
import { send } from "./moves";

/** Writes numbers as the setter's own, so that they are locked in a grid that has locks. */
export function sendTyped(changes: readonly NumberChange[]): void {
  send({ kind: "numbers", changes: [...changes], typed: true });
}

export function setNumbers(cells: readonly Cell[], to: number): void {
  sendTyped(cells.map((cell) => ({ cell, to })));
}

export function clearSelection(grid: Grid): void {
  change({ typed: undefined });
  setNumbers(selectionOf(state, grid), BLANK);
}

export function toggleLock(grid: Grid): void {
  const locked = new Set(puzzleOf(state)?.locked);
  const cells = selectionOf(state, grid).filter((cell) => grid.numbers[cell] !== BLANK);
  const unlock = cells.every((cell) => locked.has(cell));
  for (const cell of cells) locked[unlock ? "delete" : "add"](cell);
  if (cells.length === 0) announce("A blank cannot be locked.");
  else if (send({ kind: "locks", cells: [...locked] })) announce(unlock ? "Unlocked." : "Locked.");
}

/** The plain text of a copied block has only numbers, for spreadsheets. Its marks and locks travel under this type. */
const MARKS_AND_LOCKS = "application/x-hitori-block";

const clipboardIsForBoard = (): boolean =>
  Boolean(state.snapshot?.play.editing) && !(document.activeElement instanceof HTMLInputElement);

export function copySelection(event: ClipboardEvent): void {
  const puzzle = puzzleOf(state);
  if (!puzzle || !clipboardIsForBoard()) return;
  event.preventDefault();
  const { grid } = puzzle;
  const cells = selectionOf(state, grid);
  const width = colOf(grid, cells[cells.length - 1]) - colOf(grid, cells[0]) + 1;
  const block = { width, height: cells.length / width, numbers: cells.map((cell) => grid.numbers[cell]) };
  const isLocked = new Set(puzzle.locked);
  const marks = cells.map((cell) => puzzle.marks[cell]);
  const locked = cells.flatMap((cell, index) => (isLocked.has(cell) ? index : []));
  event.clipboardData?.setData("text/plain", writeBlock(block));
  event.clipboardData?.setData(MARKS_AND_LOCKS, JSON.stringify({ marks, locked }));
  change({ typed: undefined });
  if (event.type === "cut")
    send({ kind: "paste", at: cells[0], text: writeBlock(blankGrid(block)), marks: noMarks(block) });
}

export function pasteAtCursor(event: ClipboardEvent): void {
  const puzzle = puzzleOf(state);
  const text = event.clipboardData?.getData("text/plain");
  if (!puzzle || !text || !clipboardIsForBoard()) return;
  event.preventDefault();
  const { marks, locked } = JSON.parse(event.clipboardData?.getData(MARKS_AND_LOCKS) || "{}");
  change({ typed: undefined });
  send({ kind: "paste", at: selectionOf(state, puzzle.grid)[0], text, marks, locked });
}
