import {
  type Cell,
  cellsWhere,
  changedCells,
  type Mark,
  type Puzzle,
  sameGrid,
  sameValues,
  withLocks,
  withNumbers,
} from "../engine/grid";
import { applyEdits, cellEdits, gridEdits, markEdits } from "./edit";
import { readHitori, type Source } from "./read";

/** Two versions of a text, joined. Wherever they disagree it has ours, so swapping them gives the other choice. */
export interface Merge {
  readonly text: string;
  /** The cells that both sides changed, in different ways. */
  readonly disputed: readonly Cell[];
  /** Both sides changed the same headers or comments, in different ways. */
  readonly wordsDisputed: boolean;
}

/**
 * Takes each cell, and the lines around the grid, from the side that changed them since
 * `base`. The result is undefined if both sides changed the text and the three are not versions of one puzzle.
 */
export function mergeByCell(base: string, ours: string, theirs: string): Merge | undefined {
  if (ours === base || ours === theirs) return { text: theirs, disputed: [], wordsDisputed: false };
  if (theirs === base) return { text: ours, disputed: [], wordsDisputed: false };
  const sources = [base, ours, theirs].flatMap((text) => readHitori(text).source ?? []);
  const sizes = new Set(sources.map(({ puzzle: { grid } }) => `${grid.width} ${grid.height}`));
  if (sources.length < 3 || sizes.size > 1) return undefined;

  const cells = mergeCells(sources.map((source) => source.puzzle));
  if (!cells) return undefined;
  const { puzzle, disputed } = cells;
  // With the same rows written into all three, they differ only in their headers and comments.
  const [baseWords, ourWords, theirWords] = sources.map((source) => applyEdits(source.text, gridEdits(source, puzzle)));
  const words = mergeLines(baseWords, ourWords, theirWords) ?? ourWords;
  const wordsDisputed = words === ourWords && theirWords !== ourWords && theirWords !== baseWords;
  return { text: words === ourWords ? withCells(sources[1], puzzle) : words, disputed, wordsDisputed };
}

interface CellState {
  readonly number: number;
  readonly mark: Mark;
  readonly locked: boolean;
}

function cellStatesOf({ grid, marks, locked }: Puzzle): CellState[] {
  const locks = new Set(locked);
  return marks.map((mark, cell) => ({ number: grid.numbers[cell], mark, locked: locks.has(cell) }));
}

const sameCell = (a: CellState, b: CellState): boolean =>
  a.number === b.number && a.mark === b.mark && a.locked === b.locked;

/** A mark or a lock is about a number, so a cell is merged as a whole. */
function mergeCells(versions: readonly Puzzle[]): { puzzle: Puzzle; disputed: Cell[] } | undefined {
  const [{ grid }, ...sides] = versions;
  const [base, ours, theirs] = versions.map(cellStatesOf);
  const bothChanged = [ours, theirs].every((side) => side.some((state, cell) => !sameCell(state, base[cell])));
  // A side that has changed most of the numbers has another puzzle, on which the other side's moves mean nothing.
  const replaced = sides.some((side) => changedCells(grid, side.grid).length > base.length / 2);
  if (bothChanged && replaced && !sameGrid(sides[0].grid, sides[1].grid)) return undefined;
  const cells = ours.map((state, cell) => (sameCell(state, base[cell]) ? theirs[cell] : state));
  const merged = {
    grid: withNumbers(
      grid,
      cells.map(({ number }) => number),
    ),
    marks: cells.map(({ mark }) => mark),
  };
  return {
    puzzle: withLocks(
      merged,
      cellsWhere(grid, (cell) => cells[cell].locked),
    ),
    disputed: cellsWhere(grid, (cell) => !sameCell(theirs[cell], base[cell]) && !sameCell(theirs[cell], cells[cell])),
  };
}

/** Keeps the layout of the text as far as the new cells allow. */
function withCells(source: Source, puzzle: Puzzle): string {
  const { grid, locked = [] } = source.puzzle;
  const onlyMarks = sameGrid(grid, puzzle.grid) && sameValues(locked, puzzle.locked ?? []);
  return applyEdits(source.text, onlyMarks ? markEdits(source, puzzle.marks) : cellEdits(source, puzzle));
}

/** Each side's change is taken as one run of lines. The result is undefined if the two runs overlap. */
function mergeLines(base: string, ours: string, theirs: string): string | undefined {
  if (ours === theirs) return ours;
  const lines = base.split("\n");
  const [first, second] = [ours, theirs]
    .filter((text) => text !== base)
    .map((text) => changedRun(lines, text.split("\n")))
    .sort((a, b) => a.start - b.start || a.end - b.end);
  if (second && (second.start < first.end || second.start === first.start)) return undefined;
  for (const run of second ? [second, first] : [first]) lines.splice(run.start, run.end - run.start, ...run.lines);
  return lines.join("\n");
}

function changedRun(
  before: readonly string[],
  after: readonly string[],
): { start: number; end: number; lines: string[] } {
  const shorter = Math.min(before.length, after.length);
  let [start, tail] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { start, end: before.length - tail, lines: after.slice(start, after.length - tail) };
}
