import type { JSX } from "preact";
import { closedWallPaths } from "../../src/engine/reasoning/wall-lines";
import type { CellStyles } from "./cell-styles";

/** Lines through the walls, over the cells. A hint's words name its walls, so a screen reader can do without them. */
export function WallLines({ grid, closedWalls = [], allWalls = [] }: CellStyles): JSX.Element | null {
  if (closedWalls.length + allWalls.length === 0) return null;
  const { standing, closing } = closedWallPaths(grid, closedWalls);
  return (
    <svg class="walls" viewBox={`0 0 ${grid.width} ${grid.height}`} aria-hidden="true">
      <g class={closedWalls.length > 0 ? "all behind" : "all"}>
        {allWalls.map((path, colour) => (
          <path key={colour} d={path} style={{ "--colour": colour }} />
        ))}
      </g>
      <path class="standing" d={standing} />
      <path class="closing" d={closing} />
    </svg>
  );
}
