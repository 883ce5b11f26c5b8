import { BLANK, cellAt, type Grid, longerSide, MAX_NUMBER, NO_CELL, rowOf } from "../../../src/engine/grid";
import { cellName } from "../../../src/engine/phrases";
import { change, state } from "../model/state";
import { clearSelection, editedGrid, setNumbers } from "./selection";

function advance(grid: Grid): void {
  change({ cursor: Math.min(state.cursor + 1, grid.numbers.length - 1), anchor: undefined, justTyped: state.cursor });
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
  change({ typed: { digits, free }, anchor: undefined, tried: undefined });
  if (Number(digits) * 10 > largest || digits === "0") finishNumber(grid);
}

export function finishNumber(grid: Grid): void {
  if (commitTyped()) advance(grid);
}

export function startFreeNumber(grid: Grid): void {
  finishNumber(grid);
  change({ typed: { digits: "", free: true }, anchor: undefined });
}

/** Goes to the row below the one being typed. After a full row the cursor is there already. */
export function nextRow(grid: Grid): void {
  finishNumber(grid);
  const below = cellAt(grid, rowOf(grid, state.justTyped ?? state.cursor) + 1, 0);
  if (below !== NO_CELL) change({ cursor: below, anchor: undefined });
}

export function typeBlank(grid: Grid): void {
  finishNumber(grid);
  setNumbers(grid, [state.cursor], BLANK);
  advance(grid);
}

/** As in text, it takes back what was typed last. Else it clears this cell, or on a blank the one before. */
export function backspace(grid: Grid): void {
  const { typed, cursor, anchor, justTyped } = state;
  if (typed?.digits) {
    change({ typed: { ...typed, digits: typed.digits.slice(0, -1) } });
    return;
  }
  const stepsBack = anchor === undefined && grid.numbers[cursor] === BLANK;
  change({ cursor: justTyped ?? Math.max(0, cursor - Number(stepsBack)) });
  clearSelection(grid);
}
