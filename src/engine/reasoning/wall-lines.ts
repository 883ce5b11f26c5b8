import { diagonalsOf, geometryOf } from "../geometry";
import { type Cell, cellAt, cellsWhere, colOf, type Marks, NO_CELL, rowOf, SHADED, type Size } from "../grid";
import type { ClosedWall } from "../techniques/closed-wall";

/** A place on the board, measured in cells from its top left corner. */
type Point = readonly [x: number, y: number];

/** A line keeps this far from the middle of each cell, so that its number can be read. */
const CLEARANCE = 0.33;
/** The border's colour, and five for the walls that stand free. */
const COLOURS = 6;
/** Walls this near each other are the ones that a player must tell apart. */
const NEAR = 2;

const middleOf = (size: Size, cell: Cell): Point => [colOf(size, cell) + 0.5, rowOf(size, cell) + 0.5];

/** Where an edge cell meets the border. */
function borderBy(size: Size, cell: Cell): Point | undefined {
  const outwards = (middle: number, length: number): number => {
    if (middle < 1) return 0;
    return middle > length - 1 ? length : middle;
  };
  const [x, y] = middleOf(size, cell);
  const point = [outwards(x, size.width), outwards(y, size.height)] as const;
  return point[0] === x && point[1] === y ? undefined : point;
}

/** The line within a cell towards a diagonal neighbour or the border, as SVG path data in cells. */
function spoke(size: Size, cell: Cell, next: Cell): string {
  const [x, y] = middleOf(size, cell);
  const [nextX, nextY] = middleOf(size, next);
  const [endX, endY] = next === NO_CELL ? (borderBy(size, cell) ?? [x, y]) : [(x + nextX) / 2, (y + nextY) / 2];
  const share = CLEARANCE / Math.hypot(endX - x, endY - y);
  const start = [x + (endX - x) * share, y + (endY - y) * share].map((value) => Number(value.toFixed(2)));
  return `M${start.join(" ")}L${endX} ${endY}`;
}

/** SVG path data in cells: the walls as far as they stand, and the stretches through their gaps. */
export function closedWallPaths(size: Size, walls: readonly ClosedWall[]): { standing: string; closing: string } {
  // Walls often share stretches.
  const [standing, closing] = [new Set<string>(), new Set<string>()];
  for (const { loop, gaps } of walls) {
    loop.forEach((cell, index) => {
      if (cell === NO_CELL) return;
      for (const next of [loop[(index + 1) % loop.length], loop.at(index - 1) ?? NO_CELL])
        (gaps.includes(cell) ? closing : standing).add(spoke(size, cell, next));
    });
  }
  return { standing: [...standing].join(""), closing: [...closing].join("") };
}

/** The groups of shaded cells that touch at corners, each beginning with its first cell in reading order. */
function shadedGroups(size: Size, marks: Marks): Cell[][] {
  const geometry = geometryOf(size);
  const left = new Set(cellsWhere(size, (cell) => marks[cell] === SHADED));
  const groups: Cell[][] = [];
  for (const first of left) {
    left.delete(first);
    const group = [first];
    for (const cell of group) group.push(...diagonalsOf(geometry, cell).filter((next) => left.delete(next)));
    groups.push(group);
  }
  return groups;
}

/** A colour that no wall nearby has yet. It starts from the wall's place, so that a move elsewhere seldom changes it. */
function freeColour(size: Size, wall: readonly Cell[], colourOf: Uint8Array): number {
  const taken = new Set<number>();
  for (const cell of wall) {
    for (let down = -NEAR; down <= NEAR; down++) {
      for (let right = -NEAR; right <= NEAR; right++)
        taken.add(colourOf[cellAt(size, rowOf(size, cell) + down, colOf(size, cell) + right)]);
    }
  }
  const colours = Array.from({ length: COLOURS - 1 }, (_, index) => 1 + ((wall[0] + index) % (COLOURS - 1)));
  return colours.find((colour) => !taken.has(colour)) ?? colours[0];
}

/** All the walls as SVG path data in cells, one path a colour. The first has those that reach the border. */
export function allWallPaths(size: Size, marks: Marks): string[] {
  const geometry = geometryOf(size);
  const paths = new Array<string>(COLOURS).fill("");
  const colourOf = new Uint8Array(marks.length);
  for (const wall of shadedGroups(size, marks)) {
    const atBorder = wall.some((cell) => borderBy(size, cell));
    if (!atBorder && wall.length === 1) continue;
    const colour = atBorder ? 0 : freeColour(size, wall, colourOf);
    for (const cell of wall) {
      colourOf[cell] = colour;
      const onward = diagonalsOf(geometry, cell).filter((next) => marks[next] === SHADED);
      if (borderBy(size, cell)) onward.push(NO_CELL);
      paths[colour] += onward.map((next) => spoke(size, cell, next)).join("");
    }
  }
  return paths;
}
