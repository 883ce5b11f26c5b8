import {
  CIRCLED,
  cellAt,
  colOf,
  type Grid,
  type Mark,
  type Puzzle,
  rowOf,
  SHADED,
  UNDECIDED,
} from "../../src/engine/grid";
import { capitalised } from "../../src/engine/phrases";
import { puzzleOf, selectionOf } from "../board";
import { run } from "../host";
import { framesOf, sceneOf } from "../scene";
import { change, state } from "../state";
import {
  backspace,
  clearSelection,
  commitTyped,
  enter,
  finishNumber,
  toggleLock,
  typeBlank,
  typeDigit,
} from "./editing";
import { askWhy, dismiss, leavePreview, play, toggled, zoom } from "./moves";

export interface Shortcut {
  /** As `KeyboardEvent.key` has them, letters in lower case. */
  readonly keys: readonly string[];
  readonly does: string;
  /** It changes cells, so it needs the focus on the grid and the file's own position in view. */
  readonly onCells?: boolean;
  act(puzzle: Puzzle, key: string): void;
}

function mark({ grid, marks }: Puzzle, wanted: Mark): void {
  commitTyped();
  const to = toggled(marks[state.cursor], wanted);
  play(
    selectionOf(state, grid)
      .filter((cell) => marks[cell] !== to)
      .map((cell) => ({ cell, mark: to })),
  );
}

export function stepChain(puzzle: Puzzle, by: number): void {
  const chain = state.snapshot && sceneOf(state, state.snapshot, puzzle).chain;
  if (!chain) return;
  const frames = framesOf(chain);
  const frame = Math.max(0, Math.min(frames.length - 1, (state.frame ?? (by > 0 ? -1 : frames.length - 1)) + by));
  change({ frame, announcement: frames[frame].text });
}

// Undo and redo are not here: keys reach the workbench as well, which does both.
export const SHORTCUTS: Readonly<Record<"play" | "edit" | "always", readonly Shortcut[]>> = {
  play: [
    { keys: ["s", "Enter"], does: "Shade", onCells: true, act: (puzzle) => mark(puzzle, SHADED) },
    { keys: ["c", " "], does: "Circle", onCells: true, act: (puzzle) => mark(puzzle, CIRCLED) },
    { keys: ["Delete", "Backspace"], does: "Clear", onCells: true, act: (puzzle) => mark(puzzle, UNDECIDED) },
    { keys: ["h"], does: "Hint, and again to make the move", act: () => run("hint") },
    { keys: ["n"], does: "Nudge: only where to look", act: () => run("nudge") },
    { keys: ["e"], does: "Explain the hint", act: () => run("explainHint") },
    { keys: ["w"], does: "Why? on this cell", act: () => askWhy(state.cursor) },
    { keys: ["m"], does: "All moves from here", act: () => run("allMoves") },
    { keys: ["k"], does: "Check, and again to rewind", act: () => run("check") },
    { keys: ["t"], does: "Start a trial", act: () => run("startTrial") },
    { keys: ["y"], does: "Keep the trial", act: () => run("keepTrial") },
    { keys: ["d"], does: "Drop the trial", act: () => run("dropTrial") },
  ],
  edit: [
    { keys: [..."0123456789"], does: "Type a number", onCells: true, act: ({ grid }, key) => typeDigit(grid, key) },
    { keys: [" ", ","], does: "End a number early", onCells: true, act: ({ grid }) => finishNumber(grid) },
    { keys: ["Enter"], does: "Start or end a number of any size", onCells: true, act: ({ grid }) => enter(grid) },
    { keys: ["."], does: "Type a blank", onCells: true, act: ({ grid }) => typeBlank(grid) },
    { keys: ["Delete"], does: "Blank the selection", onCells: true, act: ({ grid }) => clearSelection(grid) },
    { keys: ["Backspace"], does: "Take back a digit or a number", onCells: true, act: ({ grid }) => backspace(grid) },
    { keys: ["s"], does: "Shade the selection", onCells: true, act: (puzzle) => mark(puzzle, SHADED) },
    { keys: ["l"], does: "Lock the selection's numbers", onCells: true, act: ({ grid }) => toggleLock(grid) },
  ],
  always: [
    { keys: ["[", "]"], does: "Step through a chain", act: (puzzle, key) => stepChain(puzzle, key === "]" ? 1 : -1) },
    {
      keys: ["+", "-", "="],
      does: "Zoom in, zoom out, fit",
      act: (_, key) => zoom(key === "+" ? 1 : key === "-" ? -1 : 0),
    },
    { keys: ["F2"], does: "Edit mode on or off", act: () => toggleEditing() },
    { keys: ["Escape"], does: "Dismiss", act: dismiss },
    { keys: ["?"], does: "Rules and shortcuts", act: () => change({ card: "rules" }) },
  ],
};

/** As people read them. The digits are a range. */
export function keyNames({ keys }: Shortcut): string[] {
  if (keys.length > 3) return [`${keys[0]}–${keys.at(-1)}`];
  return keys.map((key) => (key === " " ? "Space" : capitalised(key)));
}

export function toggleEditing(): void {
  commitTyped();
  run("toggleEditing");
}

const PAGE = 10;
const FAR = 1000;
const STEPS: Readonly<Record<string, readonly [down: number, right: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-PAGE, 0],
  PageDown: [PAGE, 0],
  Home: [0, -FAR],
  End: [0, FAR],
};

function moveCursor(grid: Grid, [down, right]: readonly [number, number], selecting: boolean): void {
  commitTyped();
  const { cursor, anchor } = state;
  const within = (index: number, length: number): number => Math.max(0, Math.min(length - 1, index));
  change({
    cursor: cellAt(
      grid,
      within(rowOf(grid, cursor) + down, grid.height),
      within(colOf(grid, cursor) + right, grid.width),
    ),
    anchor: selecting ? (anchor ?? cursor) : undefined,
    cursorShown: true,
  });
}

const gridElement = (): HTMLElement | null => document.querySelector('[role="grid"]');

export function focusGrid(): void {
  gridElement()?.focus({ preventScroll: true });
}

/** True if the key was ours. */
function handle(event: KeyboardEvent, puzzle: Puzzle, editing: boolean): boolean {
  const { grid } = puzzle;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const onGrid = event.target === gridElement() || event.target === document.body;
  // On many keyboards, brackets need AltGr, which Windows reports as Ctrl and Alt.
  if ((event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph")) {
    if (!onGrid || event.altKey) return false;
    if (key === "Home" || key === "End") moveCursor(grid, [STEPS[key][1], STEPS[key][1]], editing && event.shiftKey);
    else if (key === "a" && editing) change({ anchor: grid.numbers.length - 1, cursor: 0, typed: undefined });
    else {
      // So that a save or an undo includes the number being typed.
      if (key.length === 1) commitTyped();
      return false;
    }
    return true;
  }
  if (onGrid && key in STEPS) {
    moveCursor(grid, STEPS[key], editing && event.shiftKey);
    return true;
  }
  const shortcut = [...SHORTCUTS[editing ? "edit" : "play"], ...SHORTCUTS.always].find(({ keys }) =>
    keys.includes(key),
  );
  if (!shortcut || (shortcut.onCells && !onGrid)) return false;
  if (shortcut.onCells) change({ cursorShown: true });
  if (!shortcut.onCells || !leavePreview()) shortcut.act(puzzle, key);
  if (key === "Escape") focusGrid();
  return true;
}

export function onKeyDown(event: KeyboardEvent): void {
  const puzzle = puzzleOf(state);
  if (!puzzle || (event.target as Element).closest("input, select, dialog, [role=menu]") || event.defaultPrevented)
    return;
  if (handle(event, puzzle, state.snapshot?.play.editing ?? false)) event.preventDefault();
}
