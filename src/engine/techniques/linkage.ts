import { neighboursOf } from "../geometry";
import { type Cell, CIRCLED, circle, MAX_SIDE, NO_CELL, SHADED, shade } from "../grid";
import type { Position } from "../position";
import { inFamily } from "./families";
import { refuteAtOnce } from "./narration";
import { type Deduction, inScope, type Scope, type Technique } from "./technique";

export const linkage0: Technique = {
  id: "linkage-0",
  name: "Last Way Out",
  classicName: "Linkage 0",
  ...inFamily("way-out"),
  effort: 5,
  summary: "A circled cell has one way out left. That cell is circled.",
  example: "[1] (2) [1] (3) / (2) 3 (4) 1 / 3 1 2 4",
  find: (position, scope) => cutCells(position, scope, (cell) => deadEndAt(position, cell) !== NO_CELL),
};

export const linkage1: Technique = {
  id: "linkage-1",
  name: "Wall Gap",
  classicName: "Linkage 1",
  ...inFamily("wall-gap"),
  effort: 8,
  summary: "A group of circled cells has one way to the rest of the board. That cell is circled.",
  example: "(1) (2) (4) [1] (3) / (2) (4) 3 (5) 1 / (3) [3] (1) 2 4 / [3] (1) 5 4 2 / (4) 5 2 3 6",
  find: (position, scope) => cutCells(position, scope, (cell) => kindOfCut(position, cell) === linkage1),
};

export const linkage2: Technique = {
  id: "linkage-2",
  name: "Wall Gap",
  classicName: "Linkage 2",
  ...inFamily("wall-gap"),
  effort: 11,
  summary: "Shading a cell would complete a diagonal wall that splits the board. That cell is circled.",
  example: "1 3 (2) [2] (4) / 2 (1) 4 (3) 5 / (3) [3] (5) 4 1 / [3] (4) 1 5 2 / (4) 5 3 1 6",
  find: (position, scope) => cutCells(position, scope, (cell) => kindOfCut(position, cell) === linkage2),
};

function cutCells(position: Position, scope: Scope, accept: (cell: Cell) => boolean): Deduction[] {
  const { cuts, cutCount } = position.walls;
  const deductions: Deduction[] = [];
  const offer = (cell: Cell): void => {
    if (inScope(position, scope, cell, CIRCLED) && accept(cell))
      deductions.push({ moves: [circle(cell)], explain: () => refuteAtOnce(position, [shade(cell)]) });
  };
  for (let index = 0; index < cutCount; index++) {
    const cell = cuts[index];
    if (position.isOpen(cell) && position.shadedNeighbour(cell) === NO_CELL) offer(cell);
  }
  // The list above leaves out the cells beside a shaded one. After Next to Shaded there are none.
  for (const shaded of position.unsettled(SHADED)) {
    for (const { cell } of position.consequences(shaded))
      if (position.walls.meetAround(position.grid, cell)) offer(cell);
  }
  return deductions;
}

function kindOfCut(position: Position, cut: Cell): Technique {
  if (deadEndAt(position, cut) !== NO_CELL) return linkage0;
  return circledGroupAt(position, cut) ? linkage1 : linkage2;
}

/** Finds a circled neighbour whose only way out is the cut, or gives `NO_CELL`. */
export function deadEndAt({ geometry, marks }: Position, cut: Cell): Cell {
  const { neighbours, nowhere } = geometry;
  for (let slot = cut * 4; slot < cut * 4 + 4; slot++) {
    const side = neighbours[slot];
    if (side === nowhere || marks[side] !== CIRCLED) continue;
    let exits = 0;
    for (let next = side * 4; next < side * 4 + 4; next++) {
      if (neighbours[next] !== nowhere && marks[neighbours[next]] !== SHADED) exits++;
    }
    if (exits === 1) return side;
  }
  return NO_CELL;
}

/** Finds the smallest part of the board beyond the cut that is circled throughout. */
function circledGroupAt(position: Position, cut: Cell): Cell[] | undefined {
  let smallest: Cell[] | undefined;
  for (const side of neighboursOf(position.geometry, cut)) {
    const group = circledRegion(position, side, cut, smallest?.length ?? Infinity);
    if (group) smallest = group;
  }
  return smallest?.sort((a, b) => a - b);
}

// Each search marks its cells with a new count, so one table serves them all and never needs clearing.
const visited = { at: new Float64Array(MAX_SIDE * MAX_SIDE), count: 0 };

function circledRegion(position: Position, start: Cell, cut: Cell, limit: number): Cell[] | undefined {
  const { marks } = position;
  const { neighbours, nowhere } = position.geometry;
  const visit = ++visited.count;
  visited.at[cut] = visited.at[start] = visit;
  const region = [start];
  for (const cell of region) {
    if (marks[cell] !== CIRCLED || region.length >= limit) return undefined;
    for (let slot = cell * 4; slot < cell * 4 + 4; slot++) {
      const next = neighbours[slot];
      if (next === nowhere || marks[next] === SHADED || visited.at[next] === visit) continue;
      visited.at[next] = visit;
      region.push(next);
    }
  }
  return region;
}
