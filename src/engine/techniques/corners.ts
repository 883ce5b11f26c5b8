import { type Cell, CIRCLED, circle, type Mark, type Move, opposite, shade, UNDECIDED } from "../grid";
import { inFamily } from "./families";
import { refuteAtOnce } from "./narration";
import { type Deduction, type Reason, type Technique, withinScope } from "./technique";
import { cornerViews, type View } from "./view";

/**
 * These are the four cells at a corner:
 *
 *     corner  beside
 *     below   inner
 *
 * Every corner technique rests on one fact: shading both `beside` and `below` cuts the corner off.
 */
interface Corner {
  readonly corner: Cell;
  readonly beside: Cell;
  readonly below: Cell;
  readonly inner: Cell;
}

/** Each list begins with a mark that a cell cannot have, and goes on with the marks that would follow from it. */
type Refutations = readonly (readonly Move[])[];

function atCorners(match: (cells: Corner, view: View) => Refutations | false, cornerMark?: Mark): Technique["find"] {
  return (position, scope) => {
    const deductions: Deduction[] = [];
    for (const view of position.fact(cornerViews)) {
      const corner = view.at(0, 0);
      if (cornerMark !== undefined && position.marks[corner] !== cornerMark) continue;
      const refuted = match({ corner, beside: view.at(0, 1), below: view.at(1, 0), inner: view.at(1, 1) }, view);
      if (!refuted) continue;
      const moves = refuted.map(([{ cell, mark }]) => ({ cell, mark: opposite(mark) }));
      const explain = (): Reason => {
        const open = moves.filter(({ cell }) => position.isOpen(cell));
        return refuteAtOnce(position, refuted[moves.indexOf(open[0])], open);
      };
      deductions.push({ moves, explain });
    }
    return withinScope(position, scope, deductions);
  };
}

export const corner0: Technique = {
  id: "corner-0",
  name: "Corner Square",
  classicName: "Corner 0",
  ...inFamily("corners"),
  effort: 6,
  summary:
    "Of four equal numbers in a corner, the corner cell and the one diagonal to it are shaded. The other diagonal would cut the corner off.",
  example: "3 3 1 / 3 3 2 / 1 2 4",
  find: atCorners(
    ({ corner, beside, below, inner }, view) =>
      view.same(corner, beside) &&
      view.same(corner, below) &&
      view.same(corner, inner) &&
      [corner, inner].map((kept) => [circle(kept), shade(beside), shade(below)]),
  ),
};

export const corner1: Technique = {
  id: "corner-1",
  name: "Corner Triple",
  classicName: "Corner 1",
  ...inFamily("corners"),
  effort: 6,
  summary: "A corner cell that equals both its neighbours is shaded. Keeping it would shade them both and cut it off.",
  example: "4 4 1 / 4 3 2 / 1 2 3",
  find: atCorners(
    ({ corner, beside, below }, view) =>
      view.same(corner, beside) && view.same(corner, below) && [[circle(corner), shade(beside), shade(below)]],
  ),
};

export const corner2: Technique = {
  id: "corner-2",
  name: "Two Corner Pairs",
  classicName: "Corner 2",
  ...inFamily("corners"),
  effort: 8,
  summary:
    "Of two pairs side by side in a corner, the corner cell and the one diagonal to it are shaded. The other diagonal would cut the corner off.",
  example: "3 3 1 / 4 4 2 / 1 2 3",
  find: atCorners(
    ({ corner, beside, below, inner }, view) =>
      view.same(corner, beside) &&
      view.same(below, inner) && [
        [circle(corner), shade(beside), circle(inner), shade(below)],
        [circle(inner), shade(below), circle(corner), shade(beside)],
      ],
  ),
};

function pairBesideCorner({ beside, below, inner }: Corner, view: View): Refutations | false {
  return view.same(beside, inner) && [[shade(below), circle(inner), shade(beside)]];
}

export const corner3: Technique = {
  id: "corner-3",
  name: "Corner Pair",
  classicName: "Corner 3",
  ...inFamily("corners"),
  effort: 9,
  summary:
    "A pair runs inwards from beside a circled corner. The corner's other neighbour is circled, or the corner would have no way out.",
  neverNeeded: "No puzzle needs `corner-3`, since `corner-5` or `linkage-0` always makes its move first.",
  example: "(1) 2 3 / 3 2 4 / 4 1 2",
  find: atCorners(pairBesideCorner, CIRCLED),
};

export const corner4: Technique = {
  id: "corner-4",
  name: "Corner Triple",
  classicName: "Corner 4",
  ...inFamily("corners"),
  effort: 8,
  summary:
    "Three equal numbers wrap around a corner cell. Its two neighbours are circled: shading one would shade the other and cut the corner off.",
  example: "3 1 2 / 1 1 4 / 2 4 3",
  find: atCorners(
    ({ beside, below, inner }, view) =>
      view.same(inner, beside) &&
      view.same(inner, below) && [
        [shade(beside), circle(inner), shade(below)],
        [shade(below), circle(inner), shade(beside)],
      ],
  ),
};

export const corner5: Technique = {
  id: "corner-5",
  name: "Corner Pair",
  classicName: "Corner 5",
  ...inFamily("corners"),
  effort: 10,
  summary:
    "A pair runs inwards from beside an undecided corner. The corner's other neighbour is circled: shading it would keep the corner and cut it off.",
  example: "1 4 3 / 3 4 2 / 2 1 4",
  find: atCorners(pairBesideCorner, UNDECIDED),
};

export const corner6: Technique = {
  id: "corner-6",
  name: "Corner Pair",
  classicName: "Corner 6",
  ...inFamily("corners"),
  effort: 9,
  summary:
    "A pair runs along the edge from a corner. The corner's other neighbour is circled: shading it would keep the corner and cut it off.",
  example: "4 1 3 / 4 3 2 / 1 2 4",
  find: atCorners(
    ({ corner, beside, below }, view) => view.same(corner, below) && [[shade(beside), circle(corner), shade(below)]],
  ),
};
