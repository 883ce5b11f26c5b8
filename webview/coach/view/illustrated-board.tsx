import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Illustration } from "../../../src/coach/reasons";
import type { Frame } from "../../../src/engine/argument";
import {
  type Cell,
  CIRCLED,
  type Grid,
  type Mark,
  NO_CELL,
  type Puzzle,
  SHADED,
  sizeName,
} from "../../../src/engine/grid";
import { Board } from "../../board/board";
import { paint, positionStyles } from "../../board/cell-styles";
import { focusBoard, isOnBoard } from "../../board/focus";
import { cursorAfter, MARK_KEYS } from "../../board/keys";
import { cellOf, isSecondary, MIDDLE_BUTTON, pointOf } from "../../board/pointing";
import { describeLine, describeSurroundings } from "../../board/reading";
import { pointedIn } from "../../board/scrolling";
import { ArgumentView, frameAt, placeAfter } from "../../controls/argument";
import { announce } from "../../controls/live-region";
import { state } from "../model/host";
import { act, useKeys } from "../model/keys";

/** Steps through an illustration. It gives the frame in turn for the board, and the sentences for the panel. */
export function useIllustration(
  grid: Grid,
  { marks, frames, opensAt }: Illustration,
): { figure?: Frame; sentences?: JSX.Element } {
  const [chosen, setChosen] = useState<{ frames: Illustration["frames"]; at: number }>();
  const at = chosen?.frames === frames ? chosen.at : opensAt;
  const go = (to: number): void => setChosen({ frames, at: to });
  const step = (by: number) => (): void => go(placeAfter(frames, at, by));
  useKeys((event) => frames.length > 0 && act(event, { "[": step(-1), "]": step(1) }));
  if (frames.length === 0) return {};
  const sentences = <ArgumentView grid={grid} marks={marks} argument={frames} at={at} go={go} />;
  return { figure: frameAt(frames, at), sentences };
}

interface IllustratedBoardProps extends Puzzle {
  readonly figure?: Frame;
  /** A left click or a tap makes this mark. A right click circles. */
  readonly tool?: Mark;
  readonly celebrating?: boolean;
  /** Without this, the board can only be read. */
  onMark?(cell: Cell, mark: Mark): void;
}

/** Shows the shared board with a cursor of its own, and the grid's clicks and keys for one cell at a time. */
export function IllustratedBoard({
  grid,
  marks,
  figure,
  tool = SHADED,
  celebrating,
  onMark,
}: IllustratedBoardProps): JSX.Element {
  const [place, setPlace] = useState({ cell: 0, shown: false });
  const cursor = Math.min(place.cell, marks.length - 1);
  const { waiting, click } = useOneButton(onMark);
  const styles = positionStyles({ grid, marks: waiting === NO_CELL ? marks : marks.with(waiting, SHADED), figure });
  if (place.shown) paint(styles, "cursor", [cursor]);

  const markCursor = (mark: Mark) => (): void => {
    setPlace({ cell: cursor, shown: true });
    onMark?.(cursor, mark);
  };
  const actions = Object.fromEntries(MARK_KEYS.flatMap(({ mark, keys }) => keys.map((key) => [key, markCursor(mark)])));
  const readings = {
    r: () => announce(describeLine({ grid, marks }, cursor, "row")),
    v: () => announce(describeLine({ grid, marks }, cursor, "column")),
    a: () => announce(describeSurroundings({ grid, marks }, cursor)),
  };
  useKeys((event) => {
    if (!isOnBoard(event)) return false;
    const cell = cursorAfter(event, grid, cursor);
    if (cell !== undefined) setPlace({ cell, shown: true });
    if (act(event, readings)) return true;
    // Here Enter only goes on, so that pressing it once too often cannot mark the next board.
    const mayMark = onMark !== undefined && !event.repeat && event.key !== "Enter";
    return cell !== undefined || (mayMark && act(event, actions));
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
  const pointed = useMemo(() => pointedIn(figure), [figure]);
  return (
    <Board
      styles={styles}
      label={`Hitori ${sizeName(grid)}`}
      cursor={cursor}
      followCursor={place.shown}
      pointed={pointed}
      readOnly={!onMark}
      celebrating={celebrating}
      handlers={handlers}
    />
  );
}

/** This is the usual limit of a double click. */
const SECOND_CLICK_MS = 500;

/**
 * In one-button mode a circle takes two clicks, and the first must not be judged as a shading.
 * So a shading is `waiting` until no second click has come.
 */
function useOneButton(onMark?: (cell: Cell, mark: Mark) => void): {
  waiting: Cell;
  click(cell: Cell, mark: Mark): void;
} {
  const [waiting, setWaiting] = useState(NO_CELL);
  const latest = useRef(onMark);
  latest.current = onMark;
  const judge = (cell: Cell, mark: Mark): void => {
    setWaiting(NO_CELL);
    latest.current?.(cell, mark);
  };
  useEffect(() => {
    if (waiting === NO_CELL) return;
    const timer = setTimeout(() => judge(waiting, SHADED), SECOND_CLICK_MS);
    return () => clearTimeout(timer);
  }, [waiting]);

  const click = (cell: Cell, mark: Mark): void => {
    if (waiting !== NO_CELL) judge(waiting, waiting === cell ? CIRCLED : SHADED);
    if (waiting === cell || !latest.current) return;
    if (state.oneButton && mark === SHADED) setWaiting(cell);
    else judge(cell, mark);
  };
  return { waiting, click };
}
