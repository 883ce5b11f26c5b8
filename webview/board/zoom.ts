import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp } from "../../src/engine/grid";

const ZOOM_STEP = 1.25;
const MOST_ZOOM = 6;

/** A zoom of 1 fits the board to its pane, and 0 steps return to that. */
export const zoomAfter = (zoom: number, steps: number): number =>
  steps === 0 ? 1 : clamp(zoom * ZOOM_STEP ** steps, 1, MOST_ZOOM);

/** An anchor is a point on the screen that a zoom keeps still, with the board's box before the zoom. */
interface Anchor {
  readonly x: number;
  readonly y: number;
  readonly before: DOMRect;
}

const boxOfCells = (scroller: HTMLElement): DOMRect =>
  (scroller.querySelector(".cells") as Element).getBoundingClientRect();

/** Picks the keyboard cursor if it is in view, or else the middle of the pane. */
function defaultAnchor(scroller: HTMLElement): Anchor {
  const pane = scroller.getBoundingClientRect();
  const cursor = scroller.querySelector(".cursor")?.getBoundingClientRect();
  const inView =
    cursor &&
    cursor.top > pane.top &&
    cursor.bottom < pane.bottom &&
    cursor.left > pane.left &&
    cursor.right < pane.right;
  const { x, y, width, height } = inView ? cursor : pane;
  return { x: x + width / 2, y: y + height / 2, before: boxOfCells(scroller) };
}

/** Puts the same spot of the board back under the anchor. Margins make up for what scrolling cannot reach. */
function restore(scroller: HTMLElement, { x, y, before }: Anchor): void {
  const board = scroller.firstElementChild as HTMLElement;
  const [pane, outer, cells] = [scroller.getBoundingClientRect(), board.getBoundingClientRect(), boxOfCells(scroller)];
  const scale = cells.width / before.width;
  const left = x - (x - before.left) * scale - (cells.left - outer.left) - pane.left;
  const top = y - (y - before.top) * scale - (cells.top - outer.top) - pane.top;
  const margins = [top, scroller.clientWidth - left - outer.width, scroller.clientHeight - top - outer.height, left];
  board.style.margin = margins.map((margin) => `${Math.max(0, margin)}px`).join(" ");
  scroller.scrollTo(-left, -top);
}

/** Keeps one spot of the board still while the zoom changes. Returns the handler for Ctrl+wheel. */
export function useZoom(
  scroller: RefObject<HTMLElement | null>,
  zoom: number,
  onZoom: ((steps: number) => void) | undefined,
): (event: WheelEvent) => void {
  const drawn = useRef(zoom);
  const anchor = useRef<Anchor | undefined>(undefined);
  if (zoom !== drawn.current && scroller.current) anchor.current ??= defaultAnchor(scroller.current);
  useLayoutEffect(() => {
    const element = scroller.current;
    if (element && anchor.current && zoom !== drawn.current) {
      if (zoom > 1 || element.classList.contains("scrolls")) restore(element, anchor.current);
      if (zoom === 1) (element.firstElementChild as HTMLElement).style.margin = "";
    }
    [drawn.current, anchor.current] = [zoom, undefined];
  });
  return (event) => {
    if (!onZoom || !scroller.current || (!event.ctrlKey && !event.metaKey)) return;
    event.preventDefault();
    anchor.current = { x: event.clientX, y: event.clientY, before: boxOfCells(scroller.current) };
    if (event.deltaY !== 0) onZoom(-clamp(event.deltaY / 50, -1, 1));
  };
}
