import { type Frame, lineOf, numbersAt, plainText, regionAt, type Sentence, say, type WallLink } from "./argument";
import { diagonalsOf, geometryOf, neighboursOf } from "./geometry";
import {
  type Cell,
  CIRCLED,
  cellsWhere,
  colOf,
  type Grid,
  type Marks,
  NO_CELL,
  rowOf,
  SHADED,
  type Size,
  UNDECIDED,
} from "./grid";
import { ringOf, Twins } from "./twins";

/** Each rule completes "Shade cells so that…", and is keyed by what breaking it is called. */
export const RULES = {
  "repeated-number": "no number repeats among the unshaded cells of a row or column",
  "adjacent-shaded": "no two shaded cells share an edge",
  disconnected: "the unshaded cells form one region",
} as const;
export type Rule = keyof typeof RULES;

export interface Violation {
  readonly rule: Rule;
  /** These are the equal numbers, the two shaded cells, or the cells cut off. */
  readonly cells: readonly Cell[];
}

/** Lists the rules that the marks break. Repeats among undecided cells are the puzzle, not a violation. */
export function violations(grid: Grid, marks: Marks): Violation[] {
  // Each search is skipped without its mark, so that opening a large puzzle costs no more than reading it.
  return [
    ...(marks.includes(CIRCLED) ? repeats(grid, (cell) => marks[cell] === CIRCLED) : []),
    ...(marks.includes(SHADED) ? shadingViolations(grid, marks) : []),
  ];
}

export function shadingViolations(size: Size, marks: Marks): Violation[] {
  const geometry = geometryOf(size);
  const found: Violation[] = [];
  for (const cell of cellsWhere(size, (cell) => marks[cell] === SHADED)) {
    for (const other of neighboursOf(geometry, cell)) {
      if (other > cell && marks[other] === SHADED) found.push({ rule: "adjacent-shaded", cells: [cell, other] });
    }
  }
  return found.concat(cutOffRegions(size, marks).map((cells) => ({ rule: "disconnected", cells })));
}

/** Lists the numbers that still repeat among the cells not shaded. */
export function remainingRepeats(grid: Grid, marks: Marks): Violation[] {
  return repeats(grid, (cell) => marks[cell] !== SHADED);
}

/** Undecided cells count as circled, unless every cell has to be marked. */
export function isSolved(grid: Grid, marks: Marks, everyCellMarked = false): boolean {
  if (everyCellMarked && marks.includes(UNDECIDED)) return false;
  return remainingRepeats(grid, marks).length === 0 && shadingViolations(grid, marks).length === 0;
}

function violationSentence(grid: Grid, { rule, cells }: Violation): Sentence {
  switch (rule) {
    case "repeated-number": {
      const line = lineOf(grid, cells[0], cells[1]);
      return cells.length > 2
        ? say`The ${numbersAt(grid, cells)} all stay in one ${line}.`
        : say`The ${numbersAt(grid, cells, "two")} both stay in one ${line}.`;
    }
    case "adjacent-shaded":
      return say`The shaded ${cells} share an edge.`;
    case "disconnected":
      return say`Shaded cells cut ${regionAt(cells)} off from the rest.`;
  }
}

export const describeViolation = (grid: Grid, violation: Violation): string =>
  plainText(grid, violationSentence(grid, violation));

/** Shows a broken rule. `marks` are those that break it. */
export const violationFrame = (grid: Grid, marks: Marks, violation: Violation): Frame => ({
  sentence: violationSentence(grid, violation),
  broken: violation.cells,
  ...(violation.rule === "repeated-number" && { twins: [violation.cells] }),
  ...(violation.rule === "disconnected" && { walls: wallsAround(grid, marks, violation.cells) }),
});

/** Links the shaded cells that enclose a region, to each other and to the border. */
export function wallsAround(size: Size, marks: ArrayLike<number>, region: readonly Cell[]): WallLink[] {
  const geometry = geometryOf(size);
  const inside = new Set(region);
  const facesIn = (cell: Cell): Cell[] => neighboursOf(geometry, cell).filter((side) => inside.has(side));
  const runAlongEdge = (a: Cell, b: Cell): boolean =>
    rowOf(size, a) === rowOf(size, b)
      ? rowOf(size, a) % (size.height - 1) === 0
      : colOf(size, a) % (size.width - 1) === 0;
  const around = new Set(
    region.flatMap((cell) => neighboursOf(geometry, cell)).filter((cell) => marks[cell] === SHADED),
  );
  const links: WallLink[] = [];
  // A link is part of the enclosure if the region lies on just one side of it.
  for (const cell of around) {
    const sides = facesIn(cell);
    for (const next of diagonalsOf(geometry, cell)) {
      if (next > cell && around.has(next) && facesIn(next).filter((side) => sides.includes(side)).length === 1)
        links.push([cell, next]);
    }
    if (sides.filter((side) => runAlongEdge(cell, side)).length === 1) links.push([cell, NO_CELL]);
  }
  return links;
}

function repeats(grid: Grid, counts: (cell: Cell) => boolean): Violation[] {
  const twins = Twins.of(grid);
  const found: Violation[] = [];
  for (const ring of [twins.inRow, twins.inCol]) {
    for (let last = 0; last < ring.length; last++) {
      // Only the last twin of a ring points backwards.
      if (ring[last] >= last) continue;
      const cells = [...ringOf(ring, last), last].filter(counts);
      if (cells.length > 1) found.push({ rule: "repeated-number", cells });
    }
  }
  return found;
}

/** Lists every region of unshaded cells but the largest. It floods, since `Walls` cannot take shaded cells that touch. */
function cutOffRegions(size: Size, marks: ArrayLike<number>): Cell[][] {
  const { cells, nowhere, neighbours } = geometryOf(size);
  const seen = new Uint8Array(cells + 2);
  seen[nowhere] = 1;
  const regions: Cell[][] = [];
  for (let start = 0; start < cells; start++) {
    if (seen[start] || marks[start] === SHADED) continue;
    seen[start] = 1;
    const region = [start];
    for (let next = 0; next < region.length; next++) {
      for (let slot = region[next] * 4, end = slot + 4; slot < end; slot++) {
        const neighbour = neighbours[slot];
        if (seen[neighbour] || marks[neighbour] === SHADED) continue;
        seen[neighbour] = 1;
        region.push(neighbour);
      }
    }
    regions.push(region);
  }
  return regions
    .sort((a, b) => b.length - a.length)
    .slice(1)
    .map((region) => region.sort((a, b) => a - b));
}
