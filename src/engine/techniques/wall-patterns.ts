import { CIRCLED, circle, SHADED, shade } from "../grid";
import { areTwins, inOneLine } from "../twins";
import { atShadableCells, clash, closeWall, firstTwo, shadableTwins, touch, type Via } from "./clashes";
import { inFamily } from "./families";
import { refute } from "./narration";
import type { Technique } from "./technique";

// Each of these is a classic technique with "touches" widened to "clashes with". What the classic finds is left to it.

export const wallSandwich: Technique = {
  id: "wall-sandwich",
  name: "Wall Sandwich",
  ...inFamily("walls"),
  effort: 26,
  summary: "A cell that clashes with each of two twins is circled, since one of the two is shaded.",
  example: "2 4 (1) 5 3 / 1 (3) [2] (4) 2 / 3 5 (4) 1 5",
  find: atShadableCells(CIRCLED, (position, cell, clashes) => {
    const twins = firstTwo(
      clashes().of(cell),
      (a, b) => areTwins(position.grid, a, b) && !(touch(position, cell, a) && touch(position, cell, b)),
    );
    return twins && (() => refute(position, [shade(cell), circle(twins[0]), shade(twins[1])]));
  }),
};

export const wallPair: Technique = {
  id: "wall-pair",
  name: "Wall Pair",
  ...inFamily("walls"),
  effort: 28,
  summary: "If two twins of a cell would close a wall together, one of them stays. So the cell is shaded.",
  example: "3 4 1 2 5 / 2 5 3 1 4 / 4 (3) 1 (5) 2 / (1) [3] (5) [3] (3) / 5 (2) 1 (4) 6",
  find: atShadableCells(SHADED, (position, cell) => {
    const twins = firstTwo(
      shadableTwins(position, cell),
      (a, b) => !touch(position, a, b) && closeWall(position, a, b),
    );
    return twins && (() => refute(position, [circle(cell), ...twins.map(shade)]));
  }),
};

export const wallCrossfire: Technique = {
  id: "wall-crossfire",
  name: "Wall Crossfire",
  ...inFamily("far-walls"),
  effort: 40,
  summary:
    "Shading a cell keeps the cells that it clashes with, which shades their twins. If two of those twins touch or close a wall, the first cell is circled.",
  example: "3 5 (4) 2 6 / 2 1 6 5 (4) / 1 6 2 (3) [4] / 4 3 1 2 (5) / 6 2 3 5 1",
  find: atShadableCells(CIRCLED, (position, cell, clashes) => {
    const shaded = clashes().shadedAlongWith(cell);
    if (shaded.length < 2) return undefined;
    const isClassic = (a: Via, b: Via): boolean =>
      touch(position, a.cell, b.cell) && touch(position, cell, a.via) && touch(position, cell, b.via);
    const start = position.checkpoint();
    position.suppose(cell, SHADED);
    const twins = firstTwo(shaded, (a, b) => a.cell !== b.cell && clash(position, a.cell, b.cell) && !isClassic(a, b));
    position.rewind(start);
    return (
      twins && (() => refute(position, [shade(cell), ...twins.flatMap(({ via, cell }) => [circle(via), shade(cell)])]))
    );
  }),
};

export const wallPincer: Technique = {
  id: "wall-pincer",
  name: "Wall Pincer",
  ...inFamily("far-walls"),
  effort: 44,
  summary:
    "Keeping a cell would shade two of its twins, and keep the cells that they clash with. If that repeats a number, the cell is shaded.",
  example: "1 4 2 3 4 / 2 1 (3) 4 5 / 4 (5) [3] (2) 6 / 6 4 (5) 3 1 / 5 (2) [2] (1) 3",
  find: atShadableCells(SHADED, (position, cell, clashes) => {
    const { grid } = position;
    const twins = shadableTwins(position, cell);
    if (twins.length < 2) return undefined;
    const kept: Via[] = [];
    for (const via of twins) {
      for (const other of clashes().of(via))
        if (other !== cell && !twins.includes(other)) kept.push({ cell: other, via });
    }
    const isClassic = (a: Via, b: Via): boolean =>
      [a, b].every((one) => touch(position, one.cell, one.via) && inOneLine(grid, one.cell, cell)) &&
      inOneLine(grid, a.via, b.via);
    const others = firstTwo(kept, (a, b) => a.via !== b.via && areTwins(grid, a.cell, b.cell) && !isClassic(a, b));
    if (!others) return undefined;
    // A closed wall is easier to see than a cell that has to stay open, so the argument ends on one if it can.
    const [first, second] = touch(position, others[0].cell, others[0].via) ? others : others.toReversed();
    const last = touch(position, second.cell, second.via) ? circle(second.cell) : shade(second.cell);
    return () => refute(position, [circle(cell), shade(first.via), shade(second.via), circle(first.cell), last]);
  }),
};
