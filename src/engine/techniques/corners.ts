import { type Cell, CIRCLED, type Mark, type Move, SHADED, UNDECIDED } from "../grid";
import { inFamily } from "./families";
import { type Deduction, type Technique, withinScope } from "./technique";
import { cornerViews, type View } from "./view";

/**
 * The four cells at a corner:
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

interface CornerShape {
  readonly moves: readonly Move[];
  readonly matches: readonly Cell[];
  text(): string;
}

function atCorners(match: (cells: Corner, view: View) => CornerShape | false, cornerMark?: Mark): Technique["find"] {
  return (position, scope) => {
    const deductions: Deduction[] = [];
    for (const view of position.fact(cornerViews)) {
      const corner = view.at(0, 0);
      if (cornerMark !== undefined && position.marks[corner] !== cornerMark) continue;
      const shape = match({ corner, beside: view.at(0, 1), below: view.at(1, 0), inner: view.at(1, 1) }, view);
      if (!shape) continue;
      const { moves, matches, text } = shape;
      deductions.push({ moves, explain: () => ({ text: text(), matches, access: [corner] }) });
    }
    return withinScope(position, scope, deductions);
  };
}

const shade = (...cells: Cell[]): Move[] => cells.map((cell) => ({ cell, mark: SHADED }));
const circle = (...cells: Cell[]): Move[] => cells.map((cell) => ({ cell, mark: CIRCLED }));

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
      view.same(corner, inner) && {
        moves: shade(corner, inner),
        matches: [beside, below],
        text: () =>
          `Four ${view.number(corner)}s fill the corner, so one diagonal of them is shaded. ${view.name(beside)} with ${view.name(below)} would cut the corner off, so it is ${view.name(corner)} with ${view.name(inner)}.`,
      },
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
      view.same(corner, beside) &&
      view.same(corner, below) && {
        moves: shade(corner),
        matches: [beside, below],
        text: () =>
          `Keeping the ${view.number(corner)} at ${view.name(corner)} would shade both ${view.number(corner)}s beside it and cut it off. So it must be shaded.`,
      },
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
      view.same(below, inner) && {
        moves: shade(corner, inner),
        matches: [beside, below],
        text: () =>
          `The pair of ${view.number(corner)}s and the pair of ${view.number(inner)}s in the corner each lose one cell, on a diagonal. ${view.name(beside)} with ${view.name(below)} would cut the corner off, so ${view.name(corner)} and ${view.name(inner)} are shaded.`,
      },
  ),
};

function pairBesideCorner({ corner, beside, below, inner }: Corner, view: View): CornerShape | false {
  return (
    view.same(beside, inner) && {
      moves: circle(below),
      matches: [beside, inner],
      text: () =>
        `Shading ${view.name(below)} would keep the ${view.number(inner)} at ${view.name(inner)} and shade its twin ${view.name(beside)}. That cuts off the corner ${view.name(corner)}, so ${view.name(below)} stays.`,
    }
  );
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
    ({ corner, beside, below, inner }, view) =>
      view.same(inner, beside) &&
      view.same(inner, below) && {
        moves: circle(beside, below),
        matches: [inner],
        text: () =>
          `Three ${view.number(inner)}s wrap around ${view.name(corner)}. Shading ${view.name(beside)} or ${view.name(below)} would keep ${view.name(inner)} and shade the other, cutting the corner off. So both stay.`,
      },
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
    ({ corner, beside, below }, view) =>
      view.same(corner, below) && {
        moves: circle(beside),
        matches: [corner, below],
        text: () =>
          `Shading ${view.name(beside)} would keep the ${view.number(corner)} at ${view.name(corner)} and shade its twin ${view.name(below)}. That cuts the corner off, so ${view.name(beside)} stays.`,
      },
  ),
};
