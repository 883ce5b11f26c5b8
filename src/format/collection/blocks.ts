import { foldedRows } from "../exchange/rows";
import { isDamagedRow, mostCommon, SIZE } from "../table";
import type { SortedLine } from "./line-kinds";

/** Rows that belong to one grid, and where they stand among the lines. */
export interface Block {
  readonly first: number;
  last: number;
  readonly rows: SortedLine[];
  /** The commonest number of cells, without the empty outer columns of a sheet. */
  readonly width: number;
  /** The fewest lines that lay between two parts that were joined. */
  spacing?: number;
}

const SMALLEST_JOINED_SQUARE = 5;

/** A sheet pads each row to the width of its widest grid. */
export const widthOf = ({ cells }: SortedLine): number => cells.findLastIndex(Boolean) - cells.findIndex(Boolean) + 1;

/** A puzzle on one line. */
export const isFolded = (line: SortedLine): boolean => foldedRows(line) !== undefined;

/**
 * Cuts lines into grids. Every line that is no row makes a cut. Then neighbours are joined again if they
 * look like parts of one grid, and reading them as one shows what is wrong between them.
 */
export function blocksOf(lines: readonly SortedLine[]): Block[] {
  const steps = [completesSquare, continuesPastLines, continuesPastGap, completesSquare, areFragments];
  const runs = withBrokenRows(lines, runsOf(lines).flatMap(unstacked));
  const blocks = steps.reduce((parts, continues) => joined(lines, parts, continues), runs);
  // Among puzzles on one line each, a long line that does not fold is a broken one.
  const longestLabel = blocks.some(({ rows }) => isFolded(rows[0])) ? 14 : Infinity;
  return blocks.filter(
    ({ rows }) =>
      (rows.length > 1 || rows[0].cells.length > longestLabel) && !rows.every(({ cells }) => cells[0] === "#"),
  );
}

function runsOf(lines: readonly SortedLine[]): Block[] {
  const alike = (a: SortedLine, b: SortedLine | undefined): boolean =>
    a.kind === b?.kind &&
    a.packed === b.packed &&
    (a.kind === "short" ? a.cells.length === b.cells.length : !isFolded(a) && !isFolded(b));
  const runs: Block[] = [];
  for (let first = 0, last = 0; first < lines.length; first = ++last) {
    const { kind, packed, cells } = lines[first];
    if (kind !== "row" && kind !== "short") continue;
    while (alike(lines[last], lines[last + 1])) last++;
    // Short lines straight above a wider grid are its number and its size.
    const narrow = last > first && cells.length > (packed ? 2 : 1) && lines[last + 1]?.kind !== "row";
    last = first + lengthBeforeShading(lines.slice(first, last + 1)) - 1;
    const rows = lines.slice(first, last + 1);
    if (kind === "row" || narrow) runs.push({ first, last, rows, width: mostCommon(rows.map(widthOf)) });
  }
  return runs;
}

/** A shading may follow its puzzle with no line between. It is then the second half, and has no digit. */
function lengthBeforeShading(rows: readonly SortedLine[]): number {
  const half = rows.findIndex(({ text }) => !/\d/.test(text));
  const rest = rows.slice(half).map(({ text }) => text);
  return 2 * half === rows.length && /^\D*$/.test(rest.join("")) && /[^\s,;|.?-]/.test(rest.join(""))
    ? half
    : rows.length;
}

/**
 * Whether these cells are squares of this side with nothing between them. As one grid they could have no
 * solution: a line twice as long as its highest number needs more than every other cell shaded.
 */
export const areSquares = (rows: readonly SortedLine[], side: number, length: number): boolean =>
  side >= SMALLEST_JOINED_SQUARE &&
  length > side &&
  length % side === 0 &&
  rows.every(({ cells }) => cells.length * rows.length === side * length) &&
  rows.every(({ cells }) => cells.every((cell) => Number(cell) >= 1 && Number(cell) <= side));

function unstacked(run: Block): Block[] {
  const { first, rows, width } = run;
  if (!areSquares(rows, width, rows.length)) return [run];
  return Array.from({ length: rows.length / width }, (_, index) => {
    const top = index * width;
    return { first: first + top, last: first + top + width - 1, rows: rows.slice(top, top + width), width };
  });
}

/** A first or last row that is broken across two lines goes with its grid, whose reader then reports it. */
function withBrokenRows(lines: readonly SortedLine[], runs: readonly Block[]): Block[] {
  const result: Block[] = [];
  for (const run of runs) {
    if (run.last <= (result.at(-1)?.last ?? -1)) continue;
    const { first, last, rows, width } = run;
    const isBrokenRow = (at: number, beyond: number): boolean => {
      const parts = lines.slice(Math.max(at, 0), Math.max(at + 2, 0));
      const isPart = (line: SortedLine): boolean => isRowLike(line) && !givesSize(line, run);
      const cells = parts.flatMap((line) => line.cells).filter(Boolean);
      return parts.length === 2 && parts.every(isPart) && cells.length === width && !isRowLike(lines[beyond]);
    };
    if (rows.length < 3 || !isShortOfSquare(run)) result.push(run);
    else if (isBrokenRow(last + 1, last + 3))
      result.push({ ...run, last: last + 2, rows: lines.slice(first, last + 3) });
    else if (isBrokenRow(first - 2, first - 3))
      result.push({ ...run, first: first - 2, rows: lines.slice(first - 2, last + 1) });
    else result.push(run);
  }
  return result;
}

const isRowLike = (line: SortedLine | undefined): boolean => line?.kind === "row" || line?.kind === "short";

type Continues = (above: Block, below: Block, between: readonly SortedLine[]) => boolean;

function joined(lines: readonly SortedLine[], blocks: readonly Block[], continues: Continues): Block[] {
  const result: Block[] = [];
  for (const below of blocks) {
    const above = result.at(-1);
    const between = above ? lines.slice(above.last + 1, below.first) : [];
    if (above && mayJoin(above, below, between) && continues(above, below, between)) {
      for (const row of below.rows) above.rows.push(row);
      Object.assign(above, { last: below.last, spacing: Math.min(above.spacing ?? Infinity, between.length) });
    } else result.push(below);
  }
  return result;
}

function mayJoin(above: Block, below: Block, between: readonly SortedLine[]): boolean {
  const [top, bottom] = [above.rows[0], below.rows[0]];
  const opensPuzzle = (line: SortedLine): boolean => line.kind === "taken" || announces(line, below);
  return top.packed === bottom.packed && !isFolded(top) && !isFolded(bottom) && !between.some(opensPuzzle);
}

/** Whether a line says that this block is a puzzle of its own. */
export const announces = (line: SortedLine, block: Block): boolean =>
  line.kind === "header" ? /^\s*(title|id)\s*:/i.test(line.text) : givesSize(line, block);

export function givesSize({ text }: SortedLine, { width, rows: { length } }: Block): boolean {
  const [, a, , b = a] = SIZE.exec(text.trim()) ?? [];
  return (Number(a) === width && Number(b) === length) || (Number(a) === length && Number(b) === width);
}

const only = (lines: readonly SortedLine[], ...kinds: SortedLine["kind"][]): boolean =>
  lines.every(({ kind }) => kinds.includes(kind));

/** Puzzles are about square. Two blocks are two puzzles only if together they would be far too tall. */
function arePartsOfOne(above: Block, below: Block): boolean {
  const [a, b, width] = [above.rows.length, below.rows.length, above.width];
  return width === below.width && (2 * Math.min(a, b) <= width || (a !== b && a + b < 1.5 * width));
}

const isShortOfSquare = ({ rows, width }: Block): boolean => rows.length < width;

/** An empty line has strayed into a grid, or one of its rows is too damaged to look like one. */
const completesSquare: Continues = (above, below, between) => {
  const damaged = between.filter(({ kind }) => kind !== "empty");
  const height = above.rows.length + damaged.length + below.rows.length;
  return damaged.length < 2 && only(damaged, "label", "short") && above.width === below.width && height === above.width;
};

/** Whatever lies between them, two unequal blocks that are too flat for a square even together. */
const areFragments: Continues = ({ width, rows: { length: a } }, { width: other, rows: { length: b } }) =>
  width === other && a !== b && a + b <= width;

const continuesPastLines: Continues = (above, below, between) => {
  if (between.some(({ kind }) => kind === "empty" || kind === "header")) return false;
  const onlyFrame = only(between, "rule", "comment");
  if (onlyFrame && (above.rows.length === 1 || below.rows.length === 1)) return true;
  const [lone, other] = above.rows.length === 1 ? [above, below] : [below, above];
  if (lone.rows.length === 1 && lone.width !== other.width) return false;
  return arePartsOfOne(above, below) && (onlyFrame || isShortOfSquare(above));
};

const continuesPastGap: Continues = (above, below, between) => {
  if (!between.some(({ kind }) => kind === "empty")) return false;
  if (below.rows.length > 1)
    return only(between, "empty", "vacant") && isShortOfSquare(above) && arePartsOfOne(above, below);
  // Rows with an empty line after each. A wider gap ends the grid.
  const text = between.filter(({ kind }) => kind !== "empty" && kind !== "comment");
  const size = { width: above.width, height: above.rows.length };
  if (text.length > 0) return isShortOfSquare(above) && text.length === 1 && isDamagedRow(text[0].text, size);
  if (above.rows.length === 1 || above.spacing === between.length) return true;
  return above.width === below.width && between.length < (above.spacing ?? Infinity);
};
