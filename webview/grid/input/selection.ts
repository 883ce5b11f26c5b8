import { BLANK, type Cell, colOf, type Grid, type NumberChange } from "../../../src/engine/grid";
import { writeBlock } from "../../../src/format/block";
import { puzzleOf, selectionOf } from "../model/puzzle";
import { change, state } from "../model/state";
import { send } from "./moves";

/** The grid, if Edit mode is on. */
export const editedGrid = (): Grid | undefined => (state.snapshot?.play.editing ? puzzleOf(state)?.grid : undefined);

/** Where there are locks, Fill replaces what has none. So a number that the setter adds gets one. */
export function sendTyped(changes: readonly NumberChange[]): void {
  if (changes.length > 0)
    send({ kind: "numbers", changes: [...changes], lock: Boolean(puzzleOf(state)?.locked?.length) });
}

export function setNumbers(grid: Grid, cells: readonly Cell[], to: number): void {
  sendTyped(cells.filter((cell) => grid.numbers[cell] !== to).map((cell) => ({ cell, to })));
}

export function clearSelection(grid: Grid): void {
  change({ typed: undefined });
  setNumbers(grid, selectionOf(state, grid), BLANK);
}

export function toggleLock(grid: Grid): void {
  const locked = puzzleOf(state)?.locked ?? [];
  const cells = selectionOf(state, grid);
  const unlock = cells.every((cell) => locked.includes(cell));
  send({
    kind: "locks",
    cells: unlock ? locked.filter((cell) => !cells.includes(cell)) : [...new Set([...locked, ...cells])],
  });
  change({ announcement: unlock ? "Unlocked" : "Locked" });
}

const inTextField = (): boolean => document.activeElement instanceof HTMLInputElement;

export function copySelection(event: ClipboardEvent): void {
  const grid = editedGrid();
  if (!grid || inTextField()) return;
  const cells = selectionOf(state, grid);
  const width = colOf(grid, cells[cells.length - 1]) - colOf(grid, cells[0]) + 1;
  event.clipboardData?.setData(
    "text/plain",
    writeBlock({ width, height: cells.length / width, numbers: cells.map((cell) => grid.numbers[cell]) }),
  );
  event.preventDefault();
  if (event.type === "cut") clearSelection(grid);
}

export function pasteAtCursor(event: ClipboardEvent): void {
  const grid = editedGrid();
  const text = event.clipboardData?.getData("text/plain");
  if (!grid || !text || inTextField()) return;
  event.preventDefault();
  change({ typed: undefined });
  send({ kind: "paste", at: selectionOf(state, grid)[0], text });
}
