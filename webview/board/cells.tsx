import { Component, type JSX } from "preact";
import { RING_RADIUS, SHADING_INSET } from "../../src/engine/drawing";
import { BLANK, type Cell, type Grid } from "../../src/engine/grid";
import { memo } from "../../src/engine/memo";
import { type CellStyles, classOf, hasTrait, labelOf } from "./cell-styles";

export const cellId = (cell: Cell): string => `cell-${cell}`;

const alike = (a: CellStyles, b: CellStyles, cell: Cell): boolean =>
  a.traits[cell] === b.traits[cell] && a.grid.numbers[cell] === b.grid.numbers[cell];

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
    const { grid, traits } = styles;
    const cells = Array.from({ length: grid.width }, (_, col) => {
      const cell = row * grid.width + col;
      const aria = !picture && {
        role: "gridcell" as const,
        id: cellId(cell),
        "aria-label": labelOf(styles, cell),
        "aria-selected": hasTrait(traits[cell], "selected") || undefined,
      };
      return (
        <div key={col} class={classOf(traits[cell])} {...aria}>
          {/* Orca reads a cell's text in place of its label, unless that text is hidden from it. */}
          {grid.numbers[cell] !== BLANK && <span aria-hidden="true">{grid.numbers[cell]}</span>}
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

export const rowsOf = (styles: CellStyles, picture?: boolean): JSX.Element[] =>
  Array.from({ length: styles.grid.height }, (_, row) => <Row key={row} styles={styles} row={row} picture={picture} />);

const digitsOf = memo((grid: Grid) => String(grid.numbers.reduce((most, number) => Math.max(most, number), 0)).length);
/** The style sheet draws the marks from these variables. */
export const SHAPES = { "--ring-radius": RING_RADIUS, "--shading-inset": SHADING_INSET };
/** Gives the variables from which the style sheet sizes a board. */
export const dimensions = (grid: Grid): Record<string, number> => ({
  "--cols": grid.width,
  "--rows": grid.height,
  "--digits": digitsOf(grid),
  ...SHAPES,
});

/** Draws the walls and the lines between twins. The sentences name them, so a screen reader can do without them. */
export function Lines({ grid, lines, allWalls }: CellStyles): JSX.Element | null {
  const { standing = "", closing = "", twins = "" } = lines ?? {};
  if (standing + closing + twins === "" && !allWalls) return null;
  return (
    <svg class="lines" viewBox={`0 0 ${grid.width} ${grid.height}`} aria-hidden="true">
      <g class={standing + closing === "" ? "all" : "all behind"}>
        {allWalls?.walls.map((path, colour) => (
          <path key={colour} d={path} style={{ "--colour": colour }} />
        ))}
        <path class="bridges" d={allWalls?.bridges} />
      </g>
      <path class="halo" d={twins} />
      <path class="twins" d={twins} />
      <path class="standing" d={standing} />
      <path class="closing" d={closing} />
    </svg>
  );
}
