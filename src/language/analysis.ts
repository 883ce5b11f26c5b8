import type { Cell } from "../engine/grid";
import { type Violation, violations } from "../engine/rules";
import { type Contents, readDocument } from "../format/collection/document";
import type { Span } from "../format/problem";
import type { Source } from "../format/read";

/** An analysis holds all that is known about one version of a text without solving it. */
export interface Analysis extends Contents {
  readonly text: string;
  readonly violations: readonly Violation[];
}

export function analyse(text: string): Analysis {
  const contents = readDocument(text);
  const puzzle = contents.source?.puzzle;
  return { ...contents, text, violations: puzzle ? violations(puzzle.grid, puzzle.marks) : [] };
}

/** Lists the cells that a selection covers, or that a cursor touches. */
export function cellsIn({ cells }: Source, { start, end }: Span): Cell[] {
  const found: Cell[] = [];
  cells.forEach((item, cell) => {
    if (start === end ? item.start <= start && start <= item.end : item.start < end && start < item.end)
      found.push(cell);
  });
  return start === end ? found.slice(-1) : found;
}

export function gridSpan({ table: { rows } }: Source): Span {
  return { start: rows[0].start, end: rows[rows.length - 1].lineEnd };
}
