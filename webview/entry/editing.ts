import {
  BLANK,
  type Cell,
  CIRCLED,
  cellAt,
  colOf,
  longerSide,
  MAX_NUMBER,
  type Mark,
  NO_CELL,
  noMarks,
  rowOf,
  SHADED,
  type Size,
  UNDECIDED,
  withChanges,
  withNumbers,
} from "../../src/engine/grid";
import { type Entry, emptyCells, hiddenCells } from "../../src/picture/judge";
import { isOnBoard } from "../board/focus";
import { cursorAfter, isCombination, keysOf } from "../board/keys";
import { edit, emptyEntry, host, state, undo, update } from "./state";

const ENDED = { typed: undefined, anySize: false };

export const moveTo = (cursor: Cell): void => update({ cursor, ...ENDED });
const advance = (): void => moveTo(Math.min(state.cursor + 1, state.entry.marks.length - 1));

/** A cell that the player has typed in is no longer in doubt. */
function setNumber(to: number): void {
  const { entry, cursor } = state;
  const doubts = entry.doubts.filter((cell) => cell !== cursor);
  edit({ entry: { ...entry, grid: withChanges(entry.grid, [{ cell: cursor, to }]), doubts } });
}

/** A number ends by itself once another digit would take it past the largest that the grid has use for. */
function typeDigit(digit: string): void {
  const { grid, doubts } = state.entry;
  const sure = grid.numbers.filter((_, cell) => cell !== state.cursor && !doubts.includes(cell));
  const largest = state.anySize ? MAX_NUMBER : Math.max(longerSide(grid), ...sure);
  if (state.typed && Number(state.typed + digit) > largest) advance();
  const typed = (state.typed ?? "") + digit;
  setNumber(Number(typed));
  if (Number(typed) * 10 > largest || typed === "0") advance();
  else update({ typed });
}

function endNumber(): void {
  if (state.typed) advance();
}

/** Blanks this cell or, as in text, the one before if this one is blank. */
function backspace(): void {
  if (state.entry.grid.numbers[state.cursor] === BLANK) moveTo(Math.max(0, state.cursor - 1));
  setNumber(BLANK);
}

/** Shading an empty cell says that its number is hidden, so the typing goes on in the next. */
function toggleMark(mark: Mark): void {
  const { entry, cursor } = state;
  const marks = entry.marks.with(cursor, entry.marks[cursor] === mark ? UNDECIDED : mark);
  const hides = marks[cursor] === SHADED && entry.grid.numbers[cursor] === BLANK;
  edit({ entry: { ...entry, marks, doubts: entry.doubts.filter((cell) => !hides || cell !== cursor) } });
  if (hides) advance();
}

/** Keeps the shading of hidden numbers, without which the puzzle cannot be solved. */
export function clearMarks(): void {
  const marks = noMarks(state.entry.grid);
  for (const cell of hiddenCells(state.entry)) marks[cell] = SHADED;
  edit({ entry: { ...state.entry, marks } });
}

export const startOver = (): void => edit({ entry: emptyEntry(state.entry.grid), picture: undefined, cursor: 0 });

export function resize(size: Size): void {
  const { entry, picture } = state;
  const sources = noMarks(size).map((_, cell) => cellAt(entry.grid, rowOf(size, cell), colOf(size, cell)));
  const resized: Entry = {
    grid: withNumbers(
      size,
      sources.map((source) => entry.grid.numbers[source] ?? BLANK),
    ),
    marks: sources.map((source) => entry.marks[source] ?? UNDECIDED),
    doubts: entry.doubts.map((cell) => sources.indexOf(cell)).filter((cell) => cell !== NO_CELL),
  };
  edit({ entry: resized, picture: picture && { ...picture, places: undefined }, cursor: 0 });
}

/** Goes round the cells that may be wrong, or else those that are empty. */
export function goToNextDoubt(): void {
  const doubts = [...new Set([...(state.finding?.suspects ?? []), ...state.entry.doubts])];
  const empty = emptyCells(state.entry);
  const next = doubts[(doubts.indexOf(state.cursor) + 1) % doubts.length];
  moveTo(next ?? empty.find((cell) => cell >= state.cursor) ?? empty[0] ?? state.cursor);
}

export const start = (anyway: boolean): void => host.postMessage({ type: "start", anyway });

/** People press Enter at the end of each row, so it starts nothing while a cell is empty. */
function enter(): void {
  endNumber();
  if (emptyCells(state.entry).length === 0) start(false);
}

function typeBlank(): void {
  endNumber();
  setNumber(BLANK);
  advance();
}

const ACTIONS: Readonly<Record<string, () => void>> = {
  ...Object.fromEntries([..."0123456789"].map((digit) => [digit, () => typeDigit(digit)])),
  " ": endNumber,
  ",": endNumber,
  ".": typeBlank,
  n: () => {
    endNumber();
    update({ anySize: true });
  },
  Enter: enter,
  Backspace: backspace,
  Delete: () => setNumber(BLANK),
  s: () => toggleMark(SHADED),
  c: () => toggleMark(CIRCLED),
  d: goToNextDoubt,
};

export function onKey(event: KeyboardEvent): void {
  const keys = keysOf(event);
  const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && keys.includes("z");
  if (isUndo && !(event.target instanceof HTMLInputElement)) {
    // The browser and VS Code would each also undo the last typing in a size field.
    event.preventDefault();
    event.stopPropagation();
    undo();
  }
  if (!isOnBoard(event)) return;
  const cursor = cursorAfter(event, state.entry.grid, state.cursor);
  const action = isCombination(event) ? undefined : keys.map((key) => ACTIONS[key]).find(Boolean);
  if (cursor === undefined && !action) return;
  event.preventDefault();
  if (cursor === undefined) action?.();
  else moveTo(cursor);
}
