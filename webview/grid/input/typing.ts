import { BLANK, cellAt, type Grid, longerSide, MAX_NUMBER, NO_CELL, rowOf } from "../../../src/engine/grid";
import { change, state } from "../model/state";
import { clearSelection, setNumbers } from "./selection";

// Every digit goes into the file at once. The page only remembers whether the next digit continues the same number.

function advance(grid: Grid): void {
  change({ cursor: Math.min(state.cursor + 1, grid.numbers.length - 1), anchor: undefined, justTyped: state.cursor });
}

/** Makes the next digit start a new number. */
export function endNumber(): void {
  if (state.typed) change({ typed: undefined });
}

function writeDigits(digits: string, free: boolean): void {
  setNumbers([state.cursor], digits === "" ? BLANK : Number(digits));
  change({ typed: { digits, free }, anchor: undefined, tried: undefined });
}

/** A number ends by itself once another digit would take it past the largest that the grid has use for. */
export function typeDigit(grid: Grid, digit: string): void {
  const free = state.typed?.free ?? false;
  const largest = free ? MAX_NUMBER : grid.numbers.reduce((most, number) => Math.max(most, number), longerSide(grid));
  if (state.typed?.digits && Number(state.typed.digits + digit) > largest) finishNumber(grid);
  const digits = String(Number((state.typed?.digits ?? "") + digit));
  writeDigits(digits, free);
  if (Number(digits) * 10 > largest || digits === "0") finishNumber(grid);
}

export function finishNumber(grid: Grid): void {
  if (state.typed?.digits) advance(grid);
  endNumber();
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
  setNumbers([state.cursor], BLANK);
  advance(grid);
}

/** Takes back what was typed last, as in text. Otherwise it blanks this cell or, on a blank, the one before. */
export function backspace(grid: Grid): void {
  const { typed, cursor, anchor, justTyped } = state;
  if (typed?.digits) {
    writeDigits(typed.digits.slice(0, -1), typed.free);
    return;
  }
  const stepsBack = anchor === undefined && grid.numbers[cursor] === BLANK;
  change({ cursor: justTyped ?? Math.max(0, cursor - Number(stepsBack)) });
  clearSelection(grid);
}
