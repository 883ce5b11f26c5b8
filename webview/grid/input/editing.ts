import { BLANK, type Cell, colOf, type Grid, longerSide, MAX_NUMBER, rowOf } from "../../../src/engine/grid";
import { cellName } from "../../../src/engine/phrases";
import { writeBlock } from "../../../src/format/block";
import { puzzleOf, selectionOf } from "../puzzle";
import { change, state } from "../state";
import { send } from "./moves";

/** The grid, if Edit mode is on. */
const editedGrid = (): Grid | undefined => (state.snapshot?.play.editing ? puzzleOf(state)?.grid : undefined);

function setNumbers(grid: Grid, cells: readonly Cell[], to: number): void {
  const changes = cells.filter((cell) => grid.numbers[cell] !== to).map((cell) => ({ cell, to }));
  if (changes.length > 0) send({ kind: "numbers", changes });
}

function advance(grid: Grid): void {
  change({ cursor: Math.min(state.cursor + 1, grid.numbers.length - 1), anchor: undefined });
}

/** Writes the digits typed so far. False if there were none. */
export function commitTyped(): boolean {
  const { typed, cursor } = state;
  const grid = editedGrid();
  if (!typed || !grid) return false;
  change({ typed: undefined });
  if (typed.digits === "") return false;
  setNumbers(grid, [cursor], Number(typed.digits));
  change({ announcement: `${cellName(grid, cursor)} is ${typed.digits}` });
  return true;
}

/** A number ends by itself once another digit would take it past the largest that the grid has use for. */
export function typeDigit(grid: Grid, digit: string): void {
  const free = state.typed?.free ?? false;
  const largest = free ? MAX_NUMBER : grid.numbers.reduce((most, number) => Math.max(most, number), longerSide(grid));
  if (state.typed?.digits && Number(state.typed.digits + digit) > largest) finishNumber(grid);
  const digits = String(Number((state.typed?.digits ?? "") + digit));
  change({ typed: { digits, free }, anchor: undefined });
  if (Number(digits) * 10 > largest || digits === "0") finishNumber(grid);
}

export function finishNumber(grid: Grid): void {
  if (commitTyped()) advance(grid);
}

/** Enter ends a number, or starts one of any size. */
export function enter(grid: Grid): void {
  if (state.typed) finishNumber(grid);
  else change({ typed: { digits: "", free: true }, anchor: undefined });
}

export function typeBlank(grid: Grid): void {
  finishNumber(grid);
  setNumbers(grid, [state.cursor], BLANK);
  advance(grid);
}

export function clearSelection(grid: Grid): void {
  change({ typed: undefined });
  setNumbers(grid, selectionOf(state, grid), BLANK);
}

/** As in text: takes back a digit, or clears this cell, or on a blank steps back and clears that one. */
export function backspace(grid: Grid): void {
  const { typed, cursor, anchor } = state;
  if (typed?.digits) {
    change({ typed: { ...typed, digits: typed.digits.slice(0, -1) } });
    return;
  }
  if (anchor === undefined && grid.numbers[cursor] === BLANK) change({ cursor: Math.max(0, cursor - 1) });
  clearSelection(grid);
}

export function toggleLock(grid: Grid): void {
  commitTyped();
  const locked = puzzleOf(state)?.locked ?? [];
  const cells = selectionOf(state, grid);
  const unlock = cells.every((cell) => locked.includes(cell));
  send({
    kind: "locks",
    cells: unlock ? locked.filter((cell) => !cells.includes(cell)) : [...new Set([...locked, ...cells])],
  });
  change({ announcement: unlock ? "Unlocked" : "Locked" });
}

/** Inserts one row or column beside the selection, or deletes those that it covers. */
export function splice(grid: Grid, axis: "rows" | "columns", where: "before" | "after" | "delete"): void {
  const indexOf = axis === "rows" ? rowOf : colOf;
  const ends = [indexOf(grid, state.cursor), indexOf(grid, state.anchor ?? state.cursor)];
  const [first, last] = [Math.min(...ends), Math.max(...ends)];
  const deleting = where === "delete";
  send({
    kind: "splice",
    axis,
    at: where === "after" ? last + 1 : first,
    remove: deleting ? last - first + 1 : 0,
    insert: deleting ? 0 : 1,
  });
}

const inTextField = (): boolean => document.activeElement instanceof HTMLInputElement;

export function copySelection(event: ClipboardEvent): void {
  commitTyped();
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
