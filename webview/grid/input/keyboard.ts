import { type Cell, type Grid, type Mark, type Puzzle, SHADED } from "../../../src/engine/grid";
import { capitalise } from "../../../src/engine/phrases";
import { focusBoard, isOnBoard } from "../../board/focus";
import { cursorAfter, isCombination, keysOf, MARK_KEYS } from "../../board/keys";
import { describeLine, describeSurroundings } from "../../board/reading";
import { announce } from "../../controls/live-region";
import { run } from "../model/host";
import { puzzleOf, selectionOf, violationsOf } from "../model/puzzle";
import { stepFrame } from "../model/scene";
import { change, state } from "../model/state";
import { askWhy, check, dismiss, leavePreview, play, toggleMark, togglePause, withoutGiven, zoom } from "./moves";
import { clearSelection, toggleLock } from "./selection";
import { backspace, endNumber, finishNumber, nextRow, startFreeNumber, typeBlank, typeDigit } from "./typing";

export interface Shortcut {
  /** The names are those of `KeyboardEvent.key`, with letters in lower case. */
  readonly keys: readonly string[];
  readonly does: string;
  /** The shortcut changes cells, so it needs the focus on the grid and the file's own position in view. */
  readonly onCells?: boolean;
  /** Holding the key down does it once. */
  readonly single?: boolean;
  act(puzzle: Puzzle, key: string): void;
}

function mark({ grid, marks }: Puzzle, wanted: Mark): void {
  endNumber();
  const to = toggleMark(marks[state.cursor], wanted);
  const moves = selectionOf(state, grid).flatMap((cell) => (marks[cell] === to ? [] : { cell, mark: to }));
  if (withoutGiven(moves).length < moves.length) announce("This cell is given as shaded.");
  else play(moves);
}

function lock(grid: Grid): void {
  endNumber();
  toggleLock(grid);
}

function continueWith(): void {
  endNumber();
  run("continueWith");
}

/** VS Code's own F8 works only in a text editor, so the grid has its own. */
function goToNextFault({ grid, marks }: Puzzle): void {
  const { verdict } = state.snapshot ?? {};
  const broken = violationsOf(grid, marks).map(({ cells }) => cells[0]);
  const cells = [...broken, ...(verdict?.conflict?.cells ?? verdict?.ambiguous ?? [])].sort((a, b) => a - b);
  if (cells.length > 0) moveCursor(cells.find((cell) => cell > state.cursor) ?? cells[0], false);
  focusBoard();
}

// Undo and redo are not here: keys reach the workbench as well, which does both.
export const SHORTCUTS: Readonly<Record<"play" | "edit" | "always", readonly Shortcut[]>> = {
  play: [
    ...MARK_KEYS.map((each): Shortcut => ({ ...each, onCells: true, act: (puzzle) => mark(puzzle, each.mark) })),
    { keys: ["h"], does: "Hint, and again to make the move", single: true, act: () => run("hint") },
    { keys: ["n"], does: "Nudge: only where to look", act: () => run("nudge") },
    { keys: ["e"], does: "Explain the hint, without making its move", act: () => run("explainHint") },
    { keys: ["w"], does: "Why? on this cell", act: () => askWhy(state.cursor) },
    { keys: ["m"], does: "All moves from here", act: () => run("allMoves") },
    { keys: ["k"], does: "Check, and again to rewind", single: true, act: check },
    { keys: ["t"], does: "Start a trial", single: true, act: () => run("startTrial") },
    { keys: ["y"], does: "Keep the trial", single: true, act: () => run("keepTrial") },
    { keys: ["d"], does: "Drop the trial", single: true, act: () => run("dropTrial") },
    { keys: ["p"], does: "Pause or resume", single: true, act: togglePause },
  ],
  edit: [
    { keys: [..."0123456789"], does: "Type a number", onCells: true, act: ({ grid }, key) => typeDigit(grid, key) },
    { keys: [" ", ","], does: "End a number early", onCells: true, act: ({ grid }) => finishNumber(grid) },
    { keys: ["Enter"], does: "Go to the next row", onCells: true, act: ({ grid }) => nextRow(grid) },
    { keys: ["n"], does: "Start a number of any size", onCells: true, act: ({ grid }) => startFreeNumber(grid) },
    { keys: ["."], does: "Type a blank", onCells: true, act: ({ grid }) => typeBlank(grid) },
    { keys: ["Delete"], does: "Blank the selection", onCells: true, act: ({ grid }) => clearSelection(grid) },
    { keys: ["Backspace"], does: "Take back a digit or a number", onCells: true, act: ({ grid }) => backspace(grid) },
    { keys: ["s"], does: "Shade the selection", onCells: true, act: (puzzle) => mark(puzzle, SHADED) },
    { keys: ["l"], does: "Lock the selection's numbers", onCells: true, act: ({ grid }) => lock(grid) },
    { keys: ["c"], does: "Continue with a family", single: true, act: continueWith },
  ],
  always: [
    { keys: ["[", "]"], does: "Step through a reason", act: (_, key) => stepFrame(key === "]" ? 1 : -1) },
    {
      keys: ["+", "-", "="],
      does: "Zoom in, zoom out, fit",
      act: (_, key) => zoom({ "+": 1, "-": -1 }[key] ?? 0),
    },
    { keys: ["r"], does: "Read out the row", act: (puzzle) => announce(describeLine(puzzle, state.cursor, "row")) },
    {
      keys: ["v"],
      does: "Read out the column",
      act: (puzzle) => announce(describeLine(puzzle, state.cursor, "column")),
    },
    {
      keys: ["a"],
      does: "Read out the twins and neighbours",
      act: (puzzle) => announce(describeSurroundings(puzzle, state.cursor)),
    },
    { keys: ["F8"], does: "Go to the next fault", act: goToNextFault },
    { keys: ["F2"], does: "Edit mode on or off", act: () => toggleEditing() },
    { keys: ["Escape"], does: "Dismiss", act: dismiss },
    { keys: ["?"], does: "Rules and shortcuts", act: () => change({ card: "rules" }) },
  ],
};

/** Names a shortcut's keys for people, with the digits as a range. */
export function keyNames({ keys }: Shortcut): string[] {
  if (keys.length > 3) return [`${keys[0]}–${keys.at(-1)}`];
  return keys.map((key) => (key === " " ? "Space" : capitalise(key)));
}

export function toggleEditing(): void {
  endNumber();
  run("toggleEditing");
}

function moveCursor(to: Cell, selecting: boolean): void {
  endNumber();
  change({ cursor: to, anchor: selecting ? (state.anchor ?? state.cursor) : undefined, cursorShown: true });
}

/** Handles a key with Ctrl or Alt held. This and the two handlers below return whether they used the key. */
function handleCombination(event: KeyboardEvent, { grid }: Puzzle, editing: boolean): boolean {
  const selectsAll = editing && !event.altKey && keysOf(event).includes("a") && isOnBoard(event);
  if (selectsAll) change({ anchor: grid.numbers.length - 1, cursor: 0, typed: undefined });
  // After an undo, the digits typed so far may no longer be in the cell.
  else if (event.key.length === 1) endNumber();
  return selectsAll;
}

function handleShortcut(event: KeyboardEvent, puzzle: Puzzle, editing: boolean): boolean {
  const shortcuts = [...SHORTCUTS[editing ? "edit" : "play"], ...SHORTCUTS.always];
  const key = keysOf(event).find((name) => shortcuts.some(({ keys }) => keys.includes(name))) ?? "";
  const shortcut = shortcuts.find(({ keys }) => keys.includes(key));
  if (!shortcut || (shortcut.onCells && !isOnBoard(event))) return false;
  if (shortcut.single && event.repeat) return true;
  if (shortcut.onCells) change({ cursorShown: true });
  if (!shortcut.onCells || !leavePreview()) shortcut.act(puzzle, key);
  if (key === "Escape") focusBoard();
  return true;
}

function handle(event: KeyboardEvent, puzzle: Puzzle, editing: boolean): boolean {
  const to = isOnBoard(event) ? cursorAfter(event, puzzle.grid, state.cursor) : undefined;
  if (to === undefined) return (isCombination(event) ? handleCombination : handleShortcut)(event, puzzle, editing);
  moveCursor(to, editing && event.shiftKey);
  return true;
}

export function onKeyDown(event: KeyboardEvent): void {
  const puzzle = puzzleOf(state);
  if (!puzzle || (event.target as Element).closest("input, select, dialog, [role=menu]") || event.defaultPrevented)
    return;
  if (state.snapshot?.play.paused && !keysOf(event).includes("p")) return;
  if (handle(event, puzzle, state.snapshot?.play.editing ?? false)) event.preventDefault();
}
