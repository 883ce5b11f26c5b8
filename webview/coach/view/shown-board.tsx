import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { type Cell, CIRCLED, type Mark, NO_CELL, type Puzzle, SHADED, sizeName } from "../../../src/engine/grid";
import type { Emphasis } from "../../../src/engine/reasoning/emphasis";
import { Board } from "../../board/board";
import { paint, positionStyles } from "../../board/cell-styles";
import { focusBoard, isOnBoard } from "../../board/focus";
import { cursorAfter, MARK_KEYS } from "../../board/keys";
import { cellOf, isSecondary, MIDDLE_BUTTON, pointOf } from "../../board/pointing";
import { act, useKeys } from "../model/keys";
import { useOneButton } from "../model/one-button";

interface ShownBoardProps extends Puzzle {
  readonly emphasis: Emphasis;
  /** What a screen reader says of the board, after its size. */
  readonly label: string;
  /** The mark that a left click or a tap makes. A right click circles. */
  readonly tool?: Mark;
  readonly celebrating?: boolean;
  /** Without this, the board can only be read. */
  onMark?(cell: Cell, mark: Mark): void;
}

/** The shared board with a cursor of its own, and the grid's clicks and keys for one cell at a time. */
export function ShownBoard({
  grid,
  marks,
  emphasis,
  label,
  tool = SHADED,
  celebrating,
  onMark,
}: ShownBoardProps): JSX.Element {
  const [place, setPlace] = useState({ cell: 0, shown: false });
  const cursor = Math.min(place.cell, marks.length - 1);
  const { waiting, click } = useOneButton(onMark);
  const styles = positionStyles({ grid, marks: waiting === NO_CELL ? marks : marks.with(waiting, SHADED), emphasis });
  if (place.shown) paint(styles, "cursor", [cursor]);

  const markCursor = (mark: Mark) => (): void => {
    setPlace({ cell: cursor, shown: true });
    onMark?.(cursor, mark);
  };
  const actions = Object.fromEntries(MARK_KEYS.flatMap(({ mark, keys }) => keys.map((key) => [key, markCursor(mark)])));
  useKeys((event) => {
    if (!isOnBoard(event)) return false;
    const cell = cursorAfter(event, grid, cursor);
    if (cell !== undefined) setPlace({ cell, shown: true });
    return cell !== undefined || (onMark !== undefined && !event.repeat && act(event, actions));
  });

  const markPointed = (event: MouseEvent): void => {
    const cell = cellOf(grid, pointOf(event, grid));
    if (cell === NO_CELL || event.button === MIDDLE_BUTTON) return;
    focusBoard();
    setPlace({ cell, shown: false });
    click(cell, isSecondary(event) ? CIRCLED : tool);
  };
  // A touch may be the start of a scroll, so it marks only once it has proved to be a tap.
  const touch = useRef(false);
  const handlers = {
    onPointerDown: (event: PointerEvent): void => {
      touch.current = event.pointerType === "touch";
      if (!touch.current) markPointed(event);
    },
    onClick: (event: MouseEvent): void => void (touch.current && markPointed(event)),
    onContextMenu: (event: Event): void => event.preventDefault(),
  };
  const pointed = useMemo(() => emphasis.targets ?? emphasis.mistakes ?? emphasis.area, [emphasis]);
  return (
    <Board
      styles={styles}
      label={`Hitori ${sizeName(grid)}. ${label}`}
      cursor={cursor}
      followCursor={place.shown}
      pointed={pointed}
      readOnly={!onMark}
      celebrating={celebrating}
      handlers={handlers}
    />
  );
}
