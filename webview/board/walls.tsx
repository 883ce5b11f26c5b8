import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { type Cell, cellsWhere, colOf, rowOf } from "../../src/engine/grid";
import { closedWallPaths } from "../../src/engine/reasoning/wall-lines";
import type { CellStyles } from "./cell-styles";

/** The side of the corner of a cell that holds its number in a chain. */
const LINK_SIDE = 0.36;

/** The whole board but those corners, so that no line runs over a number. */
function clipAroundLinks({ grid, links }: CellStyles): string {
  const corner = (cell: Cell): string =>
    `M${colOf(grid, cell)} ${rowOf(grid, cell)}h${LINK_SIDE}v${LINK_SIDE}h${-LINK_SIDE}z`;
  const corners = cellsWhere(grid, (cell) => links[cell] > 0).map(corner);
  return `M0 0h${grid.width}v${grid.height}H0z${corners.join("")}`;
}

/** Lines through the walls, over the cells. A hint's words name its walls, so a screen reader can do without them. */
export function WallLines(styles: CellStyles): JSX.Element | null {
  const { grid, closedWalls = [], allWalls = [] } = styles;
  const clip = useId();
  if (closedWalls.length + allWalls.length === 0) return null;
  const { standing, closing } = closedWallPaths(grid, closedWalls);
  return (
    <svg class="walls" viewBox={`0 0 ${grid.width} ${grid.height}`} aria-hidden="true">
      <g class={closedWalls.length > 0 ? "all behind" : "all"}>
        {allWalls.map((path, colour) => (
          <path key={colour} d={path} style={{ "--colour": colour }} />
        ))}
      </g>
      {closedWalls.length > 0 && (
        <g clip-path={`url(#${clip})`}>
          <clipPath id={clip}>
            <path d={clipAroundLinks(styles)} clip-rule="evenodd" />
          </clipPath>
          <path class="standing" d={standing} />
          <path class="closing" d={closing} />
        </g>
      )}
    </svg>
  );
}
