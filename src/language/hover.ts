import { BLANK, type Cell, MARK_NAMES, UNDECIDED } from "../engine/grid";
import { cellName, list } from "../engine/phrases";
import { Twins } from "../engine/twins";
import type { Span } from "../format/problem";
import type { Source } from "../format/read";
import { cellsIn } from "./analysis";

export interface CellHover {
  readonly cell: Cell;
  readonly text: string;
  readonly span: Span;
  readonly twins: readonly Span[];
}

/** Names the cell and its twins. It says only what the text shows, so it spoils nothing. */
export function hover(source: Source, offset: number): CellHover | undefined {
  const [cell] = cellsIn(source, { start: offset, end: offset });
  if (cell === undefined) return undefined;
  const { grid, marks } = source.puzzle;
  const twins = Twins.of(grid)
    .of(cell)
    .sort((a, b) => a - b);
  const content = `${grid.numbers[cell] === BLANK ? "blank" : grid.numbers[cell]}${marks[cell] === UNDECIDED ? "" : `, ${MARK_NAMES[marks[cell]]}`}`;
  const company =
    twins.length === 0
      ? "No twin in its row or column."
      : `Twin${twins.length > 1 ? "s" : ""}: ${list(twins.map((twin) => cellName(grid, twin)))}.`;
  return {
    cell,
    text: `${cellName(grid, cell)}: ${content}. ${company}`,
    span: source.cells[cell],
    twins: twins.map((twin) => source.cells[twin]),
  };
}
