import { CIRCLED, cellsWhere, type Marks, SHADED, UNDECIDED } from "../../../src/engine/grid";
import type { SoFar } from "../../../src/engine/setting/so-far";
import type { Snapshot } from "../../../src/messages/grid";
import { type CellStyles, hasTrait, paint } from "../../board/cell-styles";
import { puzzleOf, selectionOf } from "./puzzle";
import type { State } from "./state";

/** Past this share of the cells, pointing at those that differ between solutions would only be noise. */
const MOST_AMBIGUOUS = 1 / 4;

export function paintSoFar(styles: CellStyles, soFar: SoFar, marks: Marks): void {
  const unmarked = cellsWhere(
    styles.grid,
    (cell) => marks[cell] === UNDECIDED && !hasTrait(styles.traits[cell], "ghost"),
  );
  paint(
    styles,
    "forced-shaded",
    unmarked.filter((cell) => soFar.forced[cell] === SHADED),
  );
  paint(
    styles,
    "forced-circled",
    unmarked.filter((cell) => soFar.forced[cell] === CIRCLED),
  );
  paint(
    styles,
    "harder",
    unmarked.filter((cell) => soFar.forced[cell] !== soFar.marks[cell]),
  );
}

export function editStyles(styles: CellStyles, state: State, { verdict }: Snapshot): CellStyles {
  const { grid } = styles;
  const { cursor, typed } = state;
  const ambiguous = verdict?.ambiguous ?? [];
  if (state.tool === "numbers" && ambiguous.length <= grid.numbers.length * MOST_AMBIGUOUS)
    paint(styles, "ambiguous", ambiguous);
  paint(styles, "locked", puzzleOf(state)?.locked);
  if (state.anchor !== undefined) paint(styles, "selected", selectionOf(state, grid));
  if (typed) paint(styles, "typing", [cursor]);
  return styles;
}
