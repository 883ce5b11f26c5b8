import { type Cell, CIRCLED, type Mark, type Move, opposite, SHADED, shade } from "../grid";
import type { Position } from "../position";
import { loopClosedBy, type Span, spansOf } from "./bridge-search";
import { describeLoop } from "./bridges";
import { atShadableCells, cellsToTry, firstTwo, shadableTwins } from "./clashes";
import { inFamily } from "./families";
import { narrate, refute } from "./narration";
import type { Proof } from "./proof";
import { Prover } from "./prover";
import type { Deduction, Reason, Technique } from "./technique";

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
  example: "4 (5) [3] (2) 3 / 5 (3) (4) 5 1 / (1) 4 (3) 5 (2) / (3) (2) [4] (4) 1 / 5 4 (2) (1) 4",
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
  example: "[1] (4) 1 2 3 / (2) (3) 5 5 (1) / (1) [1] (4) 5 (2) / 4 (5) 3 (1) 3 / 4 (1) 3 2 (5)",
  find: (position, scope) => [...findWallCircles(position, scope), ...findWallShadings(position, scope)],
};

/** Makes the `find` of a technique that proves a mark because the other mark shades cells that close a loop. */
function findLoops(mark: Mark, shadedOtherwise: (position: Position, cell: Cell) => Cell[]): Technique["find"] {
  return (position, scope) => {
    const deductions: Deduction[] = [];
    for (const cell of cellsToTry(position, scope, mark)) {
      const shaded = shadedOtherwise(position, cell);
      if (shaded.length === 0) continue;
      const loop = loopClosedBy(position, position.factOfMarks(spansOf), shaded, (found) => found);
      if (!loop) continue;
      const explain = (): Reason => loopReason(position, { cell, mark: opposite(mark) }, shaded, loop);
      deductions.push({ moves: [{ cell, mark }], length: loop.length, explain });
    }
    if (scope.want !== "shortest") return deductions;
    const fewest = Math.min(...deductions.map(({ length = 0 }) => length));
    return deductions.filter(({ length }) => length === fewest);
  };
}

/** Of the cells that the supposed mark shades, the reason has only those that the loop passes through. */
function loopReason(position: Position, supposed: Move, shaded: readonly Cell[], spans: readonly Span[]): Reason {
  const start = position.checkpoint();
  const open = shaded.filter((cell) => position.isOpen(cell));
  for (const cell of open) position.suppose(cell, SHADED);
  const loop = describeLoop(position, spans);
  position.rewind(start);
  const needed = open.filter((cell) => cell !== supposed.cell && loop.shaded.includes(cell));
  return refute(position, [supposed, ...needed.map(shade)], loop);
}

const FEWEST_IN_WALL = 3;

const findWallCircles = atShadableCells(CIRCLED, (position, cell) => {
  const { neighbours } = position.geometry;
  const found: Cell[] = [];
  for (let slot = cell * 4; slot < cell * 4 + 4; slot++)
    if (position.isOpen(neighbours[slot])) shadableTwins(position, neighbours[slot], found);
  if (found.length < FEWEST_IN_WALL) return undefined;
  const twins = found.filter((twin, index) => twin !== cell && found.indexOf(twin) === index);
  return closeWallTogether(position, [cell], twins) ? () => wallReason(position, { cell, mark: SHADED }) : undefined;
});

const findWallShadings = atShadableCells(SHADED, (position, cell) =>
  closeWallTogether(position, [], shadableTwins(position, cell))
    ? () => wallReason(position, { cell, mark: CIRCLED })
    : undefined,
);

/** Tells whether it takes three or more twins to close a wall. What two do is left to Wall Pair and Wall Crossfire. */
function closeWallTogether(position: Position, supposed: readonly Cell[], twins: readonly Cell[]): boolean {
  if (twins.length < FEWEST_IN_WALL || canBeShaded(position, supposed.concat(twins))) return false;
  return !firstTwo(twins, (a, b) => !canBeShaded(position, [...supposed, a, b]));
}

function canBeShaded(position: Position, cells: readonly Cell[]): boolean {
  const start = position.checkpoint();
  const holds = cells.every((cell) => position.suppose(cell, SHADED));
  position.rewind(start);
  return holds;
}

const wallReason = (position: Position, supposed: Move): Reason =>
  narrate(position, new Prover(position).refute(supposed, "basics") as Proof);
