import { diagonalsOf, geometryOf } from "./geometry";
import { type Cell, colOf, type Marks, NO_CELL, rowOf, SHADED, type Size } from "./grid";
import type { ClosedWall } from "./techniques/closed-wall";

/** A place on the board, measured in cells from its top left corner. */
type Point = readonly [x: number, y: number];

/** The line keeps this far from the middle of a gap, so that its number can be read. */
const GAP_CLEARANCE = 0.3;

const middleOf = (size: Size, cell: Cell): Point => [colOf(size, cell) + 0.5, rowOf(size, cell) + 0.5];

/** Where an edge cell meets the border. For any other cell, its own middle. */
function borderBy(size: Size, cell: Cell): Point {
  const outwards = (middle: number, length: number): number => {
    if (middle < 1) return 0;
    return middle > length - 1 ? length : middle;
  };
  const [x, y] = middleOf(size, cell);
  return [outwards(x, size.width), outwards(y, size.height)];
}

function towards([x, y]: Point, [toX, toY]: Point, distance: number): Point {
  const share = distance / Math.hypot(toX - x, toY - y);
  return [x + (toX - x) * share, y + (toY - y) * share];
}

const line = (from: Point, to: Point): string =>
  `M${[from, to].map((point) => point.map((value) => Number(value.toFixed(2))).join(" ")).join("L")}`;

/** SVG path data in cells: the walls as far as they stand, and the stretches through their gaps. */
export function closedWallPaths(size: Size, walls: readonly ClosedWall[]): { standing: string; closing: string } {
  // Walls often share stretches, and a line that is drawn twice loses its dashes.
  const [standing, closing] = [new Set<string>(), new Set<string>()];
  for (const { loop, gaps } of walls) {
    loop.forEach((cell, index) => {
      if (cell === NO_CELL) return;
      const middle = middleOf(size, cell);
      for (const next of [loop[(index + 1) % loop.length], loop.at(index - 1) ?? NO_CELL]) {
        const end = next === NO_CELL ? borderBy(size, cell) : towards(middle, middleOf(size, next), Math.SQRT1_2);
        if (gaps.includes(cell)) closing.add(line(towards(middle, end, GAP_CLEARANCE), end));
        else standing.add(line(middle, end));
      }
    });
  }
  return { standing: [...standing].join(""), closing: [...closing].join("") };
}

export interface WallPath {
  /** Its first cell in reading order. */
  readonly first: Cell;
  /** All walls that reach the border are one wall with it. */
  readonly atBorder: boolean;
  /** SVG path data, in cells. */
  readonly path: string;
}

/** Every run of shaded cells that touch at corners or reach the border. */
export function wallPaths(size: Size, marks: Marks): WallPath[] {
  const geometry = geometryOf(size);
  const seen = new Set<Cell>();
  const paths: WallPath[] = [];
  marks.forEach((mark, first) => {
    if (mark !== SHADED || seen.has(first)) return;
    const cells = new Set([first]);
    const [links, ends] = [[] as string[], [] as string[]];
    for (const cell of cells) {
      seen.add(cell);
      const [middle, border] = [middleOf(size, cell), borderBy(size, cell)];
      if (border[0] !== middle[0] || border[1] !== middle[1]) ends.push(line(middle, border));
      for (const next of diagonalsOf(geometry, cell)) {
        if (marks[next] !== SHADED || seen.has(next)) continue;
        cells.add(next);
        links.push(line(middle, middleOf(size, next)));
      }
    }
    if (links.length + ends.length > 0)
      paths.push({ first, atBorder: ends.length > 0, path: [...links, ...ends].join("") });
  });
  return paths;
}
