import { neighboursOf } from "../geometry";
import { type Cell, CIRCLED, type Mark, opposite, SHADED } from "../grid";
import type { Position } from "../position";
import { bridgeReason } from "./bridge-reasons";
import { type BridgedLoop, describeLoop, loopClosedBy, type Span, spansOf } from "./bridges";
import { atShadableCells, firstTwo, shadableTwins } from "./clashes";
import { inFamily } from "./families";
import { narrate } from "./narration";
import type { Proof } from "./proof";
import { Prover } from "./prover";
import { type Deduction, inScope, type Reason, type Technique } from "./technique";

export const bridgeGap: Technique = {
  id: "bridge-gap",
  name: "Bridge Gap",
  ...inFamily("bridges"),
  effort: 50,
  summary: "Shading a cell would close a loop of walls and bridges. That cell is circled.",
  example: "2 1 (3) 1 4 / 3 (4) [2] (2) 1 / 1 5 (4) 5 3 / 4 (2) [4] (3) 5 / 5 3 (1) 4 2",
  find: findLoops(CIRCLED, (_, cell) => [cell]),
};

export const bridgeTwins: Technique = {
  id: "bridge-twins",
  name: "Bridge Twins",
  ...inFamily("bridges"),
  effort: 55,
  summary:
    "Keeping a cell would shade its twins, and they would close a loop of walls and bridges. The cell is shaded.",
  example: "4 (5) [3] (2) 3 / 5 3 (4) 5 1 / 1 4 (3) 5 2 / 3 (2) [4] (4) 1 / 5 4 (2) 1 4",
  find: findLoops(SHADED, (position, cell) => {
    // A lone twin that closes a loop is a Bridge Gap.
    const twins = shadableTwins(position, cell);
    return twins.length > 1 ? twins : [];
  }),
};

export const twinWall: Technique = {
  id: "twin-wall",
  name: "Wall of Twins",
  ...inFamily("bridges"),
  effort: 55,
  summary:
    "A mark would shade three or more twins at once, its own or those of its neighbours. If together they close a wall, the mark is wrong.",
  example: "[1] (4) 1 2 3 / (2) (3) 5 5 1 / (1) [1] (4) 5 2 / 4 (5) 3 1 3 / 4 (1) 3 2 5",
  find: (position, scope) => [
    ...findWallsOfTwins(CIRCLED)(position, scope),
    ...findWallsOfTwins(SHADED)(position, scope),
  ],
};

/** What Wall Pair and Wall Crossfire find with two twins is left to them. */
const findWallsOfTwins = (mark: Mark): Technique["find"] =>
  atShadableCells(mark, (position, cell) => {
    const supposed = mark === CIRCLED ? [cell] : [];
    const kept =
      mark === CIRCLED ? neighboursOf(position.geometry, cell).filter((one) => position.isOpen(one)) : [cell];
    const twins = [...new Set(kept.flatMap((one) => shadableTwins(position, one)))].filter((one) => one !== cell);
    const fit = (cells: readonly Cell[]): boolean => canAllBeShaded(position, [...supposed, ...cells]);
    if (twins.length < 3 || fit(twins) || firstTwo(twins, (a, b) => !fit([a, b]))) return undefined;
    return () => narrate(position, new Prover(position).refute({ cell, mark: opposite(mark) }, "basics") as Proof);
  });

function canAllBeShaded(position: Position, cells: readonly Cell[]): boolean {
  const start = position.checkpoint();
  const holds = cells.every((cell) => position.suppose(cell, SHADED));
  position.rewind(start);
  return holds;
}

/** The `find` of a technique that proves a mark because the other mark shades cells that close a loop. */
function findLoops(mark: Mark, shadedOtherwise: (position: Position, cell: Cell) => Cell[]): Technique["find"] {
  return (position, scope) => {
    let spans: Span[] | undefined;
    const deductions: Deduction[] = [];
    for (let cell = 0; cell < position.geometry.cells; cell++) {
      if (!inScope(position, scope, cell, mark)) continue;
      const shaded = shadedOtherwise(position, cell);
      spans ??= spansOf(position);
      const loop = shaded.length > 0 && loopClosedBy(position, spans, shaded, (found) => found);
      if (loop)
        deductions.push({
          moves: [{ cell, mark }],
          length: loop.length,
          explain: () => reasonFor(position, cell, mark, shaded, loop),
        });
    }
    if (scope.want !== "shortest") return deductions;
    const fewest = Math.min(...deductions.map(({ length = 0 }) => length));
    return deductions.filter(({ length }) => length === fewest);
  };
}

/** Of the cells that the other mark shades, the reason has only those that the loop passes through. */
function reasonFor(
  position: Position,
  cell: Cell,
  mark: Mark,
  shaded: readonly Cell[],
  spans: readonly Span[],
): Reason {
  const start = position.checkpoint();
  for (const other of shaded) if (position.isOpen(other)) position.suppose(other, SHADED);
  const loop: BridgedLoop = describeLoop(position, spans);
  position.rewind(start);
  return bridgeReason(
    position,
    { cell, mark },
    shaded.filter((other) => loop.shaded.includes(other)),
    loop,
  );
}
