import { geometryOf, neighboursOf } from "./geometry";
import { type Cell, CIRCLED, cellsWhere, type Grid, type Marks, SHADED, type Size, UNDECIDED } from "./grid";
import { cellName, cellNames, lineName, regionName } from "./phrases";
import { ringOf, Twins } from "./twins";

/** Each completes "Shade cells so that…", and is keyed by what breaking it is called. */
export const RULES = {
  "repeated-number": "no number repeats among the unshaded cells of a row or column",
  "adjacent-shaded": "no two shaded cells share an edge",
  disconnected: "the unshaded cells form one region",
} as const;
export type Rule = keyof typeof RULES;

export interface Violation {
  readonly rule: Rule;
  /** The equal numbers, the two shaded cells, or the cells cut off. */
  readonly cells: readonly Cell[];
}

/** The rules that the marks break. Repeats among undecided cells are the puzzle, not a violation. */
export function violations(grid: Grid, marks: Marks): Violation[] {
  // Opening a large puzzle then costs no more than reading it.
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

/** The numbers that still repeat among the cells not shaded. */
export function remainingRepeats(grid: Grid, marks: Marks): Violation[] {
  return repeats(grid, (cell) => marks[cell] !== SHADED);
}

/** Undecided cells count as circled, unless every cell has to be marked. */
export function isSolved(grid: Grid, marks: Marks, everyCellMarked = false): boolean {
  if (everyCellMarked && marks.includes(UNDECIDED)) return false;
  return remainingRepeats(grid, marks).length === 0 && shadingViolations(grid, marks).length === 0;
}

export function describeViolation(grid: Grid, { rule, cells }: Violation): string {
  switch (rule) {
    case "repeated-number":
      return `The number ${grid.numbers[cells[0]]} repeats in ${lineName(grid, cells[0], cells[1])}: ${cellNames(grid, cells)} are ${cells.length > 2 ? "all" : "both"} unshaded.`;
    case "adjacent-shaded":
      return `${cellName(grid, cells[0])} and ${cellName(grid, cells[1])} are both shaded and share an edge.`;
    case "disconnected":
      return `The shaded cells cut ${regionName(grid, cells)} off from the rest.`;
  }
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

/** Every region of cells not shaded but the largest. A flood fill, since shaded cells may touch here. */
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
