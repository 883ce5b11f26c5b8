import { type Cell, CIRCLED, circle, NO_CELL, SHADED, shade } from "../grid";
import type { Position } from "../position";
import { atShadableCells, clash, firstTwo, linksBetween, shadableTwins, touch } from "./clashes";
import { inFamily } from "./families";
import { refute } from "./narration";
import type { Technique } from "./technique";

const findCircles = atShadableCells(CIRCLED, (position, cell, clashes) => {
  for (const { cell: other, via } of clashes().shadedAlongWith(cell)) {
    const twins = twinsKeptBy(position, cell, other);
    if (twins)
      return () => refute(position, [shade(cell), circle(via), shade(other), circle(twins[0]), shade(twins[1])]);
  }
  return undefined;
});

const findShadings = atShadableCells(SHADED, (position, cell) => {
  const both = firstTwo(shadableTwins(position, cell), (a, b) => twinsKeptBy(position, a, b, cell) !== undefined);
  const twins = both && twinsKeptBy(position, ...both, cell);
  return twins && (() => refute(position, [circle(cell), ...both.map(shade), circle(twins[0]), shade(twins[1])]));
});

export const twinGaps: Technique = {
  id: "twin-gaps",
  name: "Twin Gaps",
  ...inFamily("far-walls"),
  effort: 48,
  summary:
    "A mark leads to two shaded cells. If they leave two twins that must both stay, as gaps in a wall, the mark is wrong.",
  example: "3 5 2 4 3 / 2 4 5 1 1 / 5 4 1 5 2 / (1) 2 3 2 4 / [1] (1) 4 4 5",
  find: (position, scope) => [...findCircles(position, scope), ...findShadings(position, scope)],
};

/** Finds two twins that would stay if both cells were shaded. The second needs both, or a simpler technique applies. */
function twinsKeptBy(position: Position, a: Cell, b: Cell, except?: Cell): [Cell, Cell] | undefined {
  // A gap that needs both cells lies in a wall that runs through both, so exactly one link joins them.
  if (linksBetween(position, a, b) !== 1 || touch(position, a, b)) return undefined;
  const { walls } = position;
  const start = position.checkpoint();
  const firstCut = walls.cutCount;
  position.suppose(a, SHADED);
  position.suppose(b, SHADED);
  const kept: [Cell, Cell][] = [];
  for (const gap of walls.cuts.slice(firstCut, walls.cutCount)) {
    if (!position.isOpen(gap) || position.shadedNeighbour(gap) !== NO_CELL) continue;
    for (const twin of position.twins.of(gap)) {
      if (position.isOpen(twin) && !position.hasRoomToShade(twin)) kept.push([twin, gap]);
    }
  }
  position.rewind(start);
  return kept.find(
    ([twin, gap]) =>
      twin !== except &&
      gap !== except &&
      position.hasRoomToShade(twin) &&
      position.hasRoomToShade(gap) &&
      !clash(position, gap, a) &&
      !clash(position, gap, b),
  );
}
