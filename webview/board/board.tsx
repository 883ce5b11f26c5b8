import { type ComponentChildren, type DOMAttributes, Fragment, type JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Cell, colOf, NO_CELL, rowOf } from "../../src/engine/grid";
import type { CellStyles } from "./cell-styles";
import { cellId, dimensions, Lines, rowsOf } from "./cells";
import { focusBoard } from "./focus";
import { reveal, useOverflowClass } from "./scrolling";
import { useZoom } from "./zoom";

interface BoardProps {
  readonly styles: CellStyles;
  readonly label: string;
  readonly cursor: Cell;
  /** The keyboard put the cursor there, so it is kept in view. */
  readonly followCursor?: boolean;
  /** Each new array brings its cells into view. The most important cell comes first. */
  readonly pointed?: readonly Cell[];
  readonly zoom?: number;
  readonly readOnly?: boolean;
  readonly multiselectable?: boolean;
  readonly celebrating?: boolean;
  readonly handlers?: DOMAttributes<HTMLDivElement>;
  /** The board draws these over its cells. */
  readonly children?: ComponentChildren;
  onZoom?(steps: number): void;
}

const MOST_CELLS_TO_ANIMATE = 900;

/** Shows a board that fits the size of its parent, and scrolls where its numbers would become too small. */
export function Board(props: BoardProps): JSX.Element {
  const { styles, cursor, followCursor, pointed, zoom = 1, celebrating } = props;
  const { grid } = styles;
  const scroller = useRef<HTMLDivElement>(null);
  const onWheel = useZoom(scroller, zoom, props.onZoom);
  const dialogsClosed = useDialogsClosed();
  useOverflowClass(scroller);
  useLayoutEffect(() => {
    if (document.hasFocus()) focusBoard();
  }, []);
  useLayoutEffect(
    () => reveal(scroller.current as HTMLElement, grid, followCursor ? [cursor] : []),
    [cursor, followCursor],
  );
  useLayoutEffect(() => reveal(scroller.current as HTMLElement, grid, pointed ?? []), [pointed]);

  const current = followCursor ? cursor : (pointed?.[0] ?? NO_CELL);
  const rippling = celebrating && grid.numbers.length <= MOST_CELLS_TO_ANIMATE;
  return (
    <div class="stage">
      <div class="scroller" ref={scroller} onWheel={onWheel}>
        <div
          class={["board", celebrating && "celebrating", rippling && "rippling"].filter(Boolean).join(" ")}
          style={{ ...dimensions(grid), "--zoom": zoom }}
          onPointerDown={suspendSelecting}
        >
          <Ruler axis="columns" length={grid.width} current={colOf(grid, current)} />
          <Ruler axis="rows" length={grid.height} current={rowOf(grid, current)} />
          {/* biome-ignore lint/a11y/useSemanticElements: a table of 10,000 cells lays out too slowly */}
          <div
            class="cells"
            role="grid"
            tabIndex={0}
            aria-label={props.label}
            aria-activedescendant={cellId(cursor)}
            aria-multiselectable={props.multiselectable}
            aria-readonly={props.readOnly}
            {...props.handlers}
          >
            <Fragment key={dialogsClosed}>{rowsOf(styles)}</Fragment>
            <Lines {...styles} />
          </div>
          {props.children}
        </div>
      </div>
    </div>
  );
}

/**
 * Counts the dialogs that have closed, after each of which the rows are made anew. A modal dialog takes the board out
 * of the accessibility tree, and when the same elements return, Orca is silent on cells that it had read before.
 */
function useDialogsClosed(): number {
  const [closed, setClosed] = useState(0);
  useLayoutEffect(() => {
    const count = (): void => setClosed((before) => before + 1);
    document.addEventListener("close", count, true);
    return () => document.removeEventListener("close", count, true);
  }, []);
  return closed;
}

/** WebKit selects the text beside the board when a drag leaves it, although the board itself cannot be selected. */
function suspendSelecting(): void {
  const prevent = (event: Event): void => event.preventDefault();
  document.addEventListener("selectstart", prevent);
  document.addEventListener("pointerup", () => document.removeEventListener("selectstart", prevent), { once: true });
}

function Ruler({ axis, length, current }: { axis: string; length: number; current: number }): JSX.Element {
  return (
    <div class={`ruler ${axis}`} aria-hidden="true">
      {Array.from({ length }, (_, index) => index + 1).map((number) => (
        <span key={number} class={number === current + 1 ? "current" : undefined}>
          {number}
        </span>
      ))}
    </div>
  );
}
