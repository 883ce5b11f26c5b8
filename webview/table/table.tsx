// biome-ignore-all lint/a11y/useSemanticElements: Only the rows in view exist, which a <table> cannot lay out.
// biome-ignore-all lint/a11y/useFocusableInteractive: The grid keeps the focus, and names its active row.
// biome-ignore-all lint/a11y/useKeyWithClickEvents: The grid takes the keys for its rows.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../../src/engine/grid";
import { CELLS, HEADINGS } from "./cells";
import { COLUMNS, type Column, type Order, type Row } from "./rows";

const ROW_HEIGHT = 68;
/** This many rows are drawn beyond those in view, so that scrolling shows no gap. */
const SPARE_ROWS = 6;

/** The page keeps its view while it is hidden. */
export interface View {
  readonly order: Order;
  readonly scrollTop: number;
  /** The keys act on the row with this place. */
  readonly current?: string;
}

interface TableProps {
  /** The rows come sorted as the view says. */
  readonly rows: readonly Row[];
  readonly view: View;
  change(view: Partial<View>): void;
  open(row: Row): void;
}

/** Draws only the rows in view, so that a folder of any size scrolls and sorts at once. */
export function Table({ rows, view, change, open }: TableProps): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const [height, setHeight] = useState(innerHeight);
  useLayoutEffect(() => {
    const resized = (): void => setHeight(innerHeight);
    addEventListener("resize", resized);
    scroller.current?.focus({ preventScroll: true });
    return () => removeEventListener("resize", resized);
  }, []);

  useLayoutEffect(() => void scroller.current?.scrollTo({ top: view.scrollTop }), [view.order]);

  const inView = Math.ceil(height / ROW_HEIGHT);
  const top = Math.min(Math.floor(view.scrollTop / ROW_HEIGHT), rows.length - inView);
  const first = Math.max(0, top - SPARE_ROWS);
  const shown = rows.slice(first, first + inView + 2 * SPARE_ROWS);
  const current = rows.findIndex(({ place }) => place === view.current);

  const onKeyDown = (event: KeyboardEvent): void => {
    const element = scroller.current;
    if (!element || event.target !== element || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Enter" && current >= 0) open(rows[current]);
    const page = Math.max(1, inView - 3);
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, End: Infinity, Home: -Infinity }[
      event.key
    ];
    if (step === undefined) return;
    event.preventDefault();
    const next = clamp(current + step, 0, rows.length - 1);
    const headings = element.firstElementChild?.clientHeight ?? 0;
    const lowest = (next + 1) * ROW_HEIGHT + headings - element.clientHeight;
    element.scrollTop = Math.min(next * ROW_HEIGHT, Math.max(element.scrollTop, lowest));
    change({ current: rows[next].place, scrollTop: element.scrollTop });
  };
  const sortBy = (column: Column): void =>
    change({ order: { column, descending: column === view.order.column && !view.order.descending }, scrollTop: 0 });

  return (
    <div
      ref={scroller}
      class="table"
      role="grid"
      aria-label="Puzzles"
      aria-rowcount={rows.length + 1}
      aria-activedescendant={current >= first && current < first + shown.length ? `row-${current}` : undefined}
      tabIndex={0}
      style={{ "--row-height": `${ROW_HEIGHT}px` }}
      onScroll={({ currentTarget: { scrollTop } }) => change({ scrollTop })}
      onKeyDown={onKeyDown}
    >
      <Headings order={view.order} sortBy={sortBy} />
      <div role="rowgroup" style={{ height: `${rows.length * ROW_HEIGHT}px`, paddingTop: `${first * ROW_HEIGHT}px` }}>
        {shown.map((row, offset) => (
          <div
            key={`${row.path} ${row.index}`}
            id={`row-${first + offset}`}
            role="row"
            aria-rowindex={first + offset + 2}
            aria-selected={first + offset === current}
            onClick={() => {
              change({ current: row.place });
              open(row);
            }}
          >
            {COLUMNS.map((column) => (
              <div key={column} role="gridcell" class={column}>
                {CELLS[column](row)}
              </div>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}

function Headings({ order, sortBy }: { order: Order; sortBy(column: Column): void }): JSX.Element {
  const direction = order.descending ? "descending" : "ascending";
  return (
    <div role="row" class="headings" aria-rowindex={1}>
      {COLUMNS.map((column) => (
        <div
          key={column}
          role="columnheader"
          class={column}
          aria-sort={column === order.column ? direction : undefined}
        >
          <button type="button" class="quiet" onClick={() => sortBy(column)}>
            {HEADINGS[column]}
          </button>
        </div>
      ))}
    </div>
  );
}
