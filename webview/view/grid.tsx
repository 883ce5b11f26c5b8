import { Component, type JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { BLANK, type Cell, colOf, type Grid, rowOf, sizeName } from "../../src/engine/grid";
import { type CellStyles, classOf, hasTrait, labelOf } from "../cell-styles";
import { commitTyped } from "../input/editing";
import { focusGrid } from "../input/keyboard";
import { onWheel, POINTER_HANDLERS } from "../input/pointer";
import { memo } from "../memo";
import type { State } from "../state";

const cellId = (cell: Cell): string => `cell-${cell}`;

const alike = (a: CellStyles, b: CellStyles, cell: Cell): boolean =>
  a.traits[cell] === b.traits[cell] && a.links[cell] === b.links[cell] && a.grid.numbers[cell] === b.grid.numbers[cell];

interface RowProps {
  readonly styles: CellStyles;
  readonly row: number;
  /** A picture is not part of the ARIA grid. */
  readonly picture?: boolean;
}

/** Redraws only when one of its own cells changes, which keeps a move on 10,000 cells within a frame. */
class Row extends Component<RowProps> {
  override shouldComponentUpdate({ styles, row }: RowProps): boolean {
    const before = this.props.styles;
    const { width } = styles.grid;
    if (width !== before.grid.width) return true;
    for (let cell = row * width; cell < (row + 1) * width; cell++) if (!alike(before, styles, cell)) return true;
    return false;
  }

  override render({ styles, row, picture }: RowProps): JSX.Element {
    const { grid, traits, links } = styles;
    const cells = Array.from({ length: grid.width }, (_, col) => {
      const cell = row * grid.width + col;
      const aria = !picture && {
        role: "gridcell" as const,
        id: cellId(cell),
        "aria-label": labelOf(styles, cell),
        "aria-selected": hasTrait(traits[cell], "selected") || undefined,
      };
      return (
        <div key={col} class={classOf(traits[cell])} data-link={links[cell] || undefined} {...aria}>
          {grid.numbers[cell] === BLANK ? "" : grid.numbers[cell]}
        </div>
      );
    });
    return (
      <div class="row" role={picture ? undefined : "row"} style={{ "--row": row }}>
        {cells}
      </div>
    );
  }
}

const rowsOf = (styles: CellStyles, picture?: boolean): JSX.Element[] =>
  Array.from({ length: styles.grid.height }, (_, row) => <Row key={row} styles={styles} row={row} picture={picture} />);

const digitsOf = memo((grid: Grid) => String(grid.numbers.reduce((most, number) => Math.max(most, number), 0)).length);
const dimensions = (grid: Grid): Record<string, number> => ({
  "--cols": grid.width,
  "--rows": grid.height,
  "--digits": digitsOf(grid),
});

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

interface StageProps {
  readonly styles: CellStyles;
  readonly state: State;
  readonly editing: boolean;
  readonly readOnly: boolean;
  readonly celebrating: boolean;
}

/** Below this many cells a side, every row and column has room for its number. */
const SIDE_WITH_SPARSE_RULERS = 35;
const MOST_CELLS_TO_ANIMATE = 900;

export function Stage({ styles, state, editing, readOnly, celebrating }: StageProps): JSX.Element {
  const { grid, traits } = styles;
  const { cursor, cursorShown, zoom } = state;
  const pointed = traits.findIndex(
    (look) => hasTrait(look, "target") || hasTrait(look, "mistake") || hasTrait(look, "area"),
  );
  const reveal = (cell: Cell): void => {
    if (zoom > 1) document.getElementById(cellId(cell))?.scrollIntoView({ block: "nearest", inline: "nearest" });
  };
  useLayoutEffect(() => {
    if (document.hasFocus()) focusGrid();
  }, []);
  useLayoutEffect(() => reveal(cursor), [zoom, cursorShown || editing ? cursor : undefined]);
  useLayoutEffect(() => reveal(pointed), [pointed]);

  const current = cursorShown || editing ? cursor : pointed;
  const dense = Math.max(grid.width, grid.height) / zoom >= SIDE_WITH_SPARSE_RULERS;
  const classes = [
    "board",
    zoom > 1 && "zoomed",
    dense && "dense",
    celebrating && "celebrating",
    celebrating && traits.length <= MOST_CELLS_TO_ANIMATE && "rippling",
  ];
  return (
    <div class="stage">
      <div class="scroller" onWheel={onWheel}>
        <div class={classes.filter(Boolean).join(" ")} style={{ ...dimensions(grid), "--zoom": zoom }}>
          <Ruler axis="columns" length={grid.width} current={current < 0 ? -1 : colOf(grid, current)} />
          <Ruler axis="rows" length={grid.height} current={current < 0 ? -1 : rowOf(grid, current)} />
          {/* biome-ignore lint/a11y/useSemanticElements: a table of 10,000 cells lays out too slowly */}
          <div
            class="cells"
            role="grid"
            tabIndex={0}
            aria-label={`Hitori, ${sizeName(grid)}${editing ? ", Edit mode" : ""}. Press question mark for the keys.`}
            aria-activedescendant={cellId(cursor)}
            aria-multiselectable={editing}
            aria-readonly={readOnly}
            onBlur={commitTyped}
            {...POINTER_HANDLERS}
          >
            {rowsOf(styles)}
          </div>
          {dense && pointed >= 0 && (
            <div class="locator" style={{ "--row": rowOf(grid, pointed), "--col": colOf(grid, pointed) }} />
          )}
        </div>
      </div>
    </div>
  );
}

/** A small board that only illustrates. */
export function Picture({ styles, label }: { styles: CellStyles; label: string }): JSX.Element {
  return (
    <div class="picture" role="img" aria-label={label} style={dimensions(styles.grid)}>
      <div class="cells">{rowsOf(styles, true)}</div>
    </div>
  );
}
