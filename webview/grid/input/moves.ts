import { type Cell, MARK_NAMES, type Mark, type Move, UNDECIDED } from "../../../src/engine/grid";
import { cellNames } from "../../../src/engine/phrases";
import type { Edit } from "../../../src/play/edits";
import { focusBoard } from "../../board/focus";
import { zoomed } from "../../board/zoom";
import { host } from "../model/host";
import { puzzleOf } from "../model/puzzle";
import { sceneOf } from "../model/scene";
import { change, state } from "../model/state";

let serial = 0;

/** Paints an edit at once, and asks the extension to make it. */
export function send(edit: Edit): void {
  const puzzle = puzzleOf(state);
  if (!puzzle || state.snapshot?.readOnly) return;
  serial++;
  change({ pending: [...state.pending, { serial, edit }] });
  host.postMessage({ type: "edit", serial, width: puzzle.grid.width, edit });
}

/** The same mark again clears the cell. */
export const toggled = (present: Mark, mark: Mark): Mark => (present === mark ? UNDECIDED : mark);

/** One undo step. */
export function play(moves: readonly Move[]): void {
  const puzzle = puzzleOf(state);
  if (!puzzle || moves.length === 0 || state.snapshot?.readOnly) return;
  send({ kind: "marks", moves: [...moves] });
  change({
    announcement: `${cellNames(
      puzzle.grid,
      moves.map(({ cell }) => cell),
    )} ${MARK_NAMES[moves[0].mark]}`,
  });
}

/** Rewinds only while the grid says that it will. */
export function check(): void {
  host.postMessage({ type: "check", rewind: state.snapshot?.advice?.kind === "mistakes" });
}

/** Moves the cursor to a cell that something else pointed at, and gives the board the keys. */
export function goTo(cell: Cell): void {
  if (puzzleOf(state)?.marks[cell] === undefined) return;
  change({ cursor: cell, cursorShown: true, anchor: undefined, typed: undefined });
  focusBoard();
}

export function askWhy(cell: Cell): void {
  host.postMessage({ type: "why", cell });
}

export function dismiss(): void {
  change({
    item: undefined,
    frame: undefined,
    conflictShown: false,
    pathStep: undefined,
    anchor: undefined,
    typed: undefined,
  });
  if (state.snapshot?.advice) host.postMessage({ type: "dismiss" });
}

/** A click or key on a preview returns to the file's own position. True if it did. */
export function leavePreview(): boolean {
  const { snapshot } = state;
  const puzzle = puzzleOf(state);
  if (!snapshot || !puzzle || !sceneOf(state, snapshot, puzzle).preview) return false;
  if (snapshot.advice?.kind === "report") change({ item: undefined, frame: undefined });
  else dismiss();
  return true;
}

export function zoom(steps: number): void {
  change({ zoom: zoomed(state.zoom, steps) });
}
