import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { cellsOfSentence, type Figure, type Frame } from "../../src/engine/argument";
import { type Cell, cellsOf, clamp, colOf, rowOf, type Size } from "../../src/engine/grid";

/**
 * How far to scroll along one axis so that these rows, or columns, are in view: all of them if they fit, and
 * else the first. One whose middle shows is in view, so that nothing scrolls for the cell under the pointer.
 */
function scrollNeeded(indexes: readonly number[], origin: number, side: number, from: number, to: number): number {
  const all = [Math.min(...indexes), Math.max(...indexes)];
  const [first, last] = (all[1] - all[0] + 1) * side <= to - from ? all : [indexes[0], indexes[0]];
  const [start, end] = [origin + first * side, origin + (last + 1) * side];
  const context = clamp((to - from - (end - start)) / 2, 0, side);
  if (start + side / 2 < from) return start - context - from;
  return end - side / 2 > to ? end + context - to : 0;
}

/** Gives the cells that a figure needs in view, most important first. */
export function pointedIn(figure: Figure & Partial<Frame> = {}): Cell[] {
  const { sentence = [], subject = [], broken = [], area = [], concluded = [] } = figure;
  return [...cellsOfSentence(sentence), ...subject, ...broken, ...area, ...cellsOf(concluded)];
}

/** Scrolls only if one of the cells is out of view. The first matters most. */
export function reveal(scroller: HTMLElement, size: Size, cells: readonly Cell[]): void {
  if (cells.length === 0) return;
  const boxOf = (selector: string): DOMRect => (scroller.querySelector(selector) as Element).getBoundingClientRect();
  const [pane, board] = [scroller.getBoundingClientRect(), boxOf(".cells")];
  const side = board.width / size.width;
  const [cols, rows] = [colOf, rowOf].map((indexOf) => cells.map((cell) => indexOf(size, cell)));
  // The rulers stay in view, and cover the cells that pass under them.
  const [left, top] = [pane.left + boxOf(".ruler.rows").width, pane.top + boxOf(".ruler.columns").height];
  scroller.scrollBy(
    scrollNeeded(cols, board.left, side, left, pane.left + scroller.clientWidth),
    scrollNeeded(rows, board.top, side, top, pane.top + scroller.clientHeight),
  );
}

/** Gives the scroller the class `scrolls` while the board overflows it. A touch then pans, rather than paints. */
export function useOverflowClass(scroller: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const element = scroller.current as HTMLElement;
    const observer = new ResizeObserver(() =>
      element.classList.toggle(
        "scrolls",
        element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight,
      ),
    );
    for (const observed of [element, ...element.children]) observer.observe(observed);
    return () => observer.disconnect();
  }, []);
}
