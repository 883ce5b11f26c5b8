import { type Cell, CIRCLED, type Mark, NO_CELL, SHADED, UNDECIDED } from "../../../src/engine/grid";
import type { Snapshot } from "../../../src/messages/grid";
import {
  cellOf,
  cellsAlong,
  isSecondary,
  MIDDLE_BUTTON,
  type Point,
  pointOf,
  RIGHT_BUTTON,
} from "../../board/pointing";
import { host } from "../model/host";
import { puzzleOf } from "../model/puzzle";
import { change, state } from "../model/state";
import { askWhy, leavePreview, play, refusesEdits, toggleMark, withoutGiven } from "./moves";
import { endNumber } from "./typing";

/** With one button, a click turns each mark into the next. */
const CYCLE: Readonly<Record<Mark, Mark>> = { [UNDECIDED]: SHADED, [SHADED]: CIRCLED, [CIRCLED]: UNDECIDED };

/** A drag gives `mark` to the cells that have `over`, so it never paints over other work. A drag with neither selects. */
let drag: { at: Point; readonly mark?: Mark; readonly over?: Mark } | undefined;

function endDrag(): void {
  const { stroke } = state;
  drag = undefined;
  if (stroke.length === 0) return;
  change({ stroke: [] });
  play(stroke);
}

/** A second button, pressed while the first is down, gives no pointer event of its own but a mouse event. */
function press(event: MouseEvent, touch: boolean): void {
  endDrag();
  endNumber();
  const { snapshot } = state;
  const puzzle = puzzleOf(state);
  if (!snapshot || !puzzle) return;
  const at = pointOf(event, puzzle.grid);
  const cell = cellOf(puzzle.grid, at);
  if (event.button === MIDDLE_BUTTON) host.postMessage({ type: "undo" });
  if (event.button === MIDDLE_BUTTON || event.button > RIGHT_BUTTON || cell === NO_CELL) return;

  const { editing } = snapshot.play;
  const selects = editing && state.tool === "numbers" && !isSecondary(event);
  const anchor = selects && event.shiftKey ? (state.anchor ?? state.cursor) : undefined;
  change({ cursor: cell, cursorShown: false, anchor });
  const asksWhy = event.shiftKey && !editing;
  if (asksWhy) askWhy(cell);
  if (asksWhy || leavePreview()) return;
  if (selects) drag = { at };
  else if (!refusesEdits())
    startStroke(at, cell, puzzle.marks[cell], markFor(event, touch, snapshot, puzzle.marks[cell]));
}

function markFor(event: MouseEvent, touch: boolean, { play: { editing }, settings }: Snapshot, present: Mark): Mark {
  if (editing) return toggleMark(present, SHADED);
  if (isSecondary(event)) return toggleMark(present, CIRCLED);
  return touch || settings.oneButton ? CYCLE[present] : toggleMark(present, SHADED);
}

function startStroke(at: Point, cell: Cell, present: Mark, mark: Mark): void {
  drag = { at, mark, over: mark === UNDECIDED ? present : UNDECIDED };
  change({ stroke: withoutGiven([{ cell, mark }]) });
}

function move(event: PointerEvent): void {
  const puzzle = puzzleOf(state);
  if (!puzzle) return;
  const { grid, marks } = puzzle;
  const at = pointOf(event, grid);
  const cell = cellOf(grid, at);
  if (state.snapshot?.settings.highlightTwins && cell !== state.hover) change({ hover: cell, cursorShown: false });
  if (!drag) return;
  const { mark, over } = drag;
  if (mark !== undefined) {
    const reached = cellsAlong(grid, drag.at, at).filter((other) => marks[other] === over);
    const moves = withoutGiven(reached.map((other) => ({ cell: other, mark })));
    if (moves.length > 0) change({ stroke: [...state.stroke, ...moves] });
  } else if (cell !== NO_CELL && cell !== state.cursor) {
    change({ anchor: state.anchor ?? state.cursor, cursor: cell });
  }
  drag.at = at;
}

const isMouse = (event: PointerEvent): boolean => event.pointerType === "mouse";
let lastWasMouse = true;

export const POINTER_HANDLERS = {
  onPointerDown: (event: PointerEvent): void => {
    lastWasMouse = isMouse(event);
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    if (!lastWasMouse && event.isPrimary) press(event, true);
  },
  onMouseDown: (event: MouseEvent): void => {
    // The middle button would start scrolling.
    if (event.button === MIDDLE_BUTTON) event.preventDefault();
    (event.currentTarget as HTMLElement).focus({ preventScroll: true });
    if (lastWasMouse) press(event, false);
  },
  onPointerMove: move,
  onMouseUp: endDrag,
  onPointerUp: endDrag,
  // The browser has taken the touch over, to scroll a zoomed board.
  onPointerCancel: (): void => {
    drag = undefined;
    change({ stroke: [] });
  },
  onPointerLeave: (): void => {
    if (state.hover !== NO_CELL) change({ hover: NO_CELL });
  },
  onContextMenu: (event: MouseEvent): void => event.preventDefault(),
};
