import { type Cell, circle, NO_CELL, shade } from "../grid";
import type { Position } from "../position";
import { inFamily } from "./families";
import { refute } from "./narration";
import { type Deduction, shapes, type Technique } from "./technique";
import { pairInRow, stackedPairViews, type View } from "./view";

/** Makes the `find` of a shape around a pair at (0, 0) and (0, 1). `rowsBeside` gives the rows of its other pairs. */
function atPairs(rowsBeside: (view: View) => readonly number[] | undefined): Technique["find"] {
  return shapes((position) =>
    position.fact(stackedPairViews).flatMap((view) => {
      const [end, rows] = [view.at(0, -1), rowsBeside(view)];
      return end !== NO_CELL && rows?.every((row) => pairInRow(view, row)) ? keepEnd(position, view, end, rows) : [];
    }),
  );
}

/** Shading the end keeps the near cell of the pair. The pairs are then shaded in a zigzag, which walls that cell in. */
function keepEnd(position: Position, view: View, end: Cell, rows: readonly number[]): Deduction {
  const beside = rows.flatMap((row) => [circle(view.at(row, 1)), shade(view.at(row, 0))]);
  return {
    moves: [circle(end)],
    explain: () => refute(position, [shade(end), circle(view.at(0, 0)), shade(view.at(0, 1)), ...beside]),
  };
}

export const edge0: Technique = {
  id: "edge-0",
  name: "Stacked Pairs",
  classicName: "Edge 0",
  ...inFamily("stacked-pairs"),
  effort: 18,
  summary:
    "Two pairs lie side by side along an edge. The edge cell at either end is circled: shading it would wall in the cell next to it.",
  example: "1 3 4 / 2 5 1 / 2 5 3 / 4 1 2",
  find: atPairs((view) => (view.at(-1, 0) === NO_CELL ? [1] : undefined)),
};

export const edge1: Technique = {
  id: "edge-1",
  name: "Stacked Pairs",
  classicName: "Edge 1",
  ...inFamily("stacked-pairs"),
  effort: 20,
  summary:
    "Three pairs lie side by side. The cell at either end of the middle pair is circled: shading it would wall in the cell next to it.",
  example: "4 1 2 3 5 / 5 1 2 3 4 / 2 3 4 5 1",
  find: atPairs(() => [-1, 1]),
};
