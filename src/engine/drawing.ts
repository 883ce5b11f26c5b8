import { cellsOfSentence, type Figure, type Frame, type WallLink } from "./argument";
import { diagonalsOf, geometryOf } from "./geometry";
import {
  type Cell,
  cellAt,
  cellsWhere,
  colOf,
  type Mark,
  type Marks,
  type Move,
  NO_CELL,
  rowOf,
  SHADED,
  type Size,
} from "./grid";

// The pages and the SVG pictures both take their shapes from here. Every length is in cells.

/** A circled cell's ring has this radius. */
export const RING_RADIUS = 0.4;
/** A shading that is not on the board yet stands back this far from the edges of its cell. */
export const SHADING_INSET = 0.11;

/** A role is what a cell does in a figure. A cell can have several roles. */
export type Role =
  | "area"
  | "pocket"
  | "match"
  | "subject"
  | "known"
  | "one-shaded"
  | "ghost"
  | "supposed"
  | "concluded"
  | "mistake"
  | "disconnected"
  | "named";

export interface CellLook {
  readonly mark: Mark;
  readonly roles: readonly Role[];
}

/** Gives the look of each cell that a figure speaks of. A ghost is a mark that holds only under a supposition. */
export function cellLooks(marks: Marks, figure: Figure & Partial<Frame>): Map<Cell, CellLook> {
  const looks = new Map<Cell, CellLook>();
  const add = (role: Role, items: readonly (Cell | Move)[] = []): void => {
    for (const item of items) {
      const cell = typeof item === "number" ? item : item.cell;
      const { mark, roles } = looks.get(cell) ?? { mark: marks[cell], roles: [] };
      looks.set(cell, { mark: typeof item === "number" ? mark : item.mark, roles: [...roles, role] });
    }
  };
  add("area", figure.area);
  add("pocket", figure.pocket);
  add("match", figure.twins?.flat());
  add("subject", figure.subject);
  add("known", figure.known);
  add("one-shaded", figure.oneShaded?.flat());
  add("ghost", [...(figure.supposed ?? []), ...(figure.follows ?? [])]);
  add("supposed", figure.supposed);
  add("concluded", figure.concluded);
  // The unshaded cells behind a wall look as they do when a player cuts them off.
  for (const cell of figure.broken ?? []) {
    const isCutOff = figure.walls?.length && !figure.twins?.flat().includes(cell);
    add(isCutOff && (looks.get(cell)?.mark ?? marks[cell]) !== SHADED ? "disconnected" : "mistake", [cell]);
  }
  add("named", cellsOfSentence(figure.sentence?.filter((part) => typeof part !== "string" && !part.isRegion) ?? []));
  return looks;
}

/** A point is a place on the board, measured in cells from its top left corner. */
type Point = readonly [x: number, y: number];

/** A line keeps this far from the middle of each cell, so that its number can be read. */
const CLEARANCE = 0.33;
/** The border has one colour, and the walls that stand free share the other five. */
const COLOURS = 6;
/** Walls this near each other are the ones that a player must tell apart. */
const NEAR = 2;

const middleOf = (size: Size, cell: Cell): Point => [colOf(size, cell) + 0.5, rowOf(size, cell) + 0.5];

/** Gives the point at which an edge cell meets the border. */
function borderBy(size: Size, cell: Cell): Point | undefined {
  const outwards = (middle: number, length: number): number => {
    if (middle < 1) return 0;
    return middle > length - 1 ? length : middle;
  };
  const [x, y] = middleOf(size, cell);
  const point = [outwards(x, size.width), outwards(y, size.height)] as const;
  return point[0] === x && point[1] === y ? undefined : point;
}

/** Draws the line within a cell towards a diagonal neighbour or the border, as SVG path data in cells. */
function spoke(size: Size, cell: Cell, next: Cell): string {
  const [x, y] = middleOf(size, cell);
  const [nextX, nextY] = middleOf(size, next);
  const [endX, endY] = next === NO_CELL ? (borderBy(size, cell) ?? [x, y]) : [(x + nextX) / 2, (y + nextY) / 2];
  const share = CLEARANCE / Math.hypot(endX - x, endY - y);
  const start = [x + (endX - x) * share, y + (endY - y) * share].map((value) => Number(value.toFixed(2)));
  return `M${start.join(" ")}L${endX} ${endY}`;
}

const spokes = (size: Size, links: readonly WallLink[], isDrawn: (cell: Cell) => boolean): string => {
  const ends = links.flatMap(([a, b]): WallLink[] => [
    [a, b],
    [b, a],
  ]);
  const drawn = ends.filter(([cell]) => cell !== NO_CELL && isDrawn(cell));
  return [...new Set(drawn.map(([cell, next]) => spoke(size, cell, next)))].join("");
};

/** A bracket runs along the top of a row or the left of a column, where it crosses no number. */
function twinBracket(size: Size, twins: readonly Cell[]): string {
  const inRow = rowOf(size, twins[0]) === rowOf(size, twins[1]);
  const edge = (inRow ? rowOf : colOf)(size, twins[0]);
  const places = twins.map((cell) => (inRow ? colOf : rowOf)(size, cell) + 0.5).sort((a, b) => a - b);
  const point = (along: number, depth: number): string =>
    (inRow ? [along, edge + depth] : [edge + depth, along]).map((value) => Number(value.toFixed(2))).join(" ");
  const [tip, line] = edge === 0 ? [0.22, 0.1] : [0.18, 0.02];
  const arch = (from: number, to: number): string =>
    `M${point(from, tip)}Q${point(from, line)} ${point(from + tip, line)}L${point(to - tip, line)}Q${point(to, line)} ${point(to, tip)}`;
  return places
    .slice(1)
    .map((to, index) => arch(places[index], to))
    .join("");
}

/** Each of a figure's lines is SVG path data. */
export interface FigureLines {
  /** These parts of the walls run through cells that are shaded in this figure. */
  readonly standing: string;
  /** These parts of the walls run through cells that are not shaded, such as the twins of a bridge. */
  readonly closing: string;
  readonly twins: string;
}

export function figureLines(size: Size, marks: Marks, figure: Figure): FigureLines {
  const { walls = [], twins = [] } = figure;
  const looks = cellLooks(marks, figure);
  const stands = (cell: Cell): boolean => (looks.get(cell)?.mark ?? marks[cell]) === SHADED;
  return {
    standing: spokes(size, walls, stands),
    closing: spokes(size, walls, (cell) => !stands(cell)),
    twins: twins.map((group) => twinBracket(size, group)).join(""),
  };
}

/** Gives SVG path data for bridges. Each twin has a line to each corner at which it touches a wall. */
export function bridgePath(
  size: Size,
  bridges: readonly { twins: readonly Cell[]; links: readonly WallLink[] }[],
): string {
  return bridges.map(({ twins, links }) => spokes(size, links, (cell) => twins.includes(cell))).join("");
}

/** Lists the groups of shaded cells that touch at corners, each beginning with its first cell in reading order. */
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

/**
 * Picks a colour that no wall nearby has yet. It starts from the wall's place, so that a move elsewhere seldom changes
 * it.
 */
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

/** Draws all the walls as SVG path data in cells, one path a colour. The first has those that reach the border. */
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
