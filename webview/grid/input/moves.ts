import { givenCells } from "../../../src/engine/given";
import { type Cell, type Mark, type Move, UNDECIDED } from "../../../src/engine/grid";
import type { Edit } from "../../../src/play/edits";
import type { Play } from "../../../src/play/queries";
import { focusBoard } from "../../board/focus";
import { zoomAfter } from "../../board/zoom";
import { announce } from "../../controls/live-region";
import { host, run } from "../model/host";
import { puzzleOf, refusalOf } from "../model/puzzle";
import { sceneOf } from "../model/scene";
import { change, state } from "../model/state";

let serial = 0;

/** Tells the player if the board takes no edit now. The status line shows the same reason. */
export function refusesEdits(): boolean {
  const refusal = refusalOf(state);
  if (refusal) announce(refusal);
  return refusal !== undefined;
}

/** Paints an edit at once, and asks the extension to make it. Returns whether it did. */
export function send(edit: Edit): boolean {
  const puzzle = puzzleOf(state);
  if (!puzzle || refusesEdits()) return false;
  serial++;
  change({ pending: [...state.pending, { serial, edit }] });
  host.postMessage({ type: "edit", serial, width: puzzle.grid.width, edit });
  return true;
}

/** Leaves out the moves on cells that a picture gave as shaded. Only a setter may change those. */
export function withoutGiven(moves: readonly Move[]): Move[] {
  const puzzle = puzzleOf(state);
  const given = puzzle && !state.snapshot?.play.editing ? givenCells(puzzle) : [];
  return moves.filter(({ cell }) => !given.includes(cell));
}

/** The same mark again clears the cell. */
export const toggleMark = (present: Mark, mark: Mark): Mark => (present === mark ? UNDECIDED : mark);

/** Makes the moves as one undo step. */
export function play(moves: readonly Move[]): void {
  if (moves.length > 0) send({ kind: "marks", moves: [...moves] });
}

/** Checks the marks or, while the wrong ones are on show, rewinds. */
export function check(): void {
  run(state.snapshot?.advice?.kind === "mistakes" ? "rewind" : "check");
}

/** Moves the cursor to a cell that something else pointed at, and gives the board the keys. */
export function goTo(cell: Cell): void {
  if (puzzleOf(state)?.marks[cell] === undefined) return;
  change({ cursor: cell, cursorShown: true, anchor: undefined, typed: undefined });
  focusBoard();
}

export const canPause = ({ solved, frozen, editing }: Play): boolean => !solved && !frozen && !editing;

export function togglePause(): void {
  const play = state.snapshot?.play;
  if (play && (play.paused || canPause(play))) host.postMessage({ type: "pause", paused: !play.paused });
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

/** Returns to the file's own position if the board shows a preview, and says whether it did. */
export function leavePreview(): boolean {
  const { snapshot } = state;
  const puzzle = puzzleOf(state);
  if (!snapshot || !puzzle || !sceneOf(state, snapshot, puzzle).preview) return false;
  if (snapshot.advice?.kind === "report") change({ item: undefined, frame: undefined });
  else dismiss();
  return true;
}

export function zoom(steps: number): void {
  change({ zoom: zoomAfter(state.zoom, steps) });
}
