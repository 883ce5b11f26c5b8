import { CIRCLED, NO_CELL } from "../grid";
import { inFamily } from "./families";
import { type Deduction, shapes, type Technique } from "./technique";
import { pairInRow, stackedPairViews, type View } from "./view";

/** A shape around a pair, which lies at (0, 0) and (0, 1). */
function atPairs(match: (view: View) => Deduction | undefined): Technique["find"] {
  return shapes((position) => position.fact(stackedPairViews).flatMap((view) => match(view) ?? []));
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
  find: atPairs((view) => {
    const end = view.at(0, -1);
    if (view.at(-1, 0) !== NO_CELL || end === NO_CELL || !pairInRow(view, 1)) return undefined;
    const [near, far, innerNear, innerFar] = [view.at(0, 0), view.at(0, 1), view.at(1, 0), view.at(1, 1)];
    return {
      moves: [{ cell: end, mark: CIRCLED }],
      explain: () => ({
        text: `Pairs of ${view.number(near)}s and ${view.number(innerNear)}s lie along the edge. Shading ${view.name(end)} would keep ${view.name(near)}, then shade ${view.name(far)} and ${view.name(innerNear)}, which walls ${view.name(near)} in. So ${view.name(end)} stays.`,
        matches: [near, far, innerNear, innerFar],
        access: [near],
      }),
    };
  }),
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
  find: atPairs((view) => {
    const end = view.at(0, -1);
    if (end === NO_CELL || !pairInRow(view, -1) || !pairInRow(view, 1)) return undefined;
    const near = view.at(0, 0);
    return {
      moves: [{ cell: end, mark: CIRCLED }],
      explain: () => ({
        text: `Three pairs lie side by side. Shading ${view.name(end)} would keep ${view.name(near)}, then shade ${view.name(view.at(0, 1))}, ${view.name(view.at(-1, 0))} and ${view.name(view.at(1, 0))}, which walls ${view.name(near)} in. So ${view.name(end)} stays.`,
        matches: [-1, 0, 1].flatMap((row) => [view.at(row, 0), view.at(row, 1)]),
        access: [near],
      }),
    };
  }),
};
