import { MAX_SIDE } from "../../engine/grid";
import { NEXT_PUZZLE } from "../exchange/plain";
import { foldRow } from "../exchange/rows";
import { isCell, readValue } from "../items";
import { hasGap, isPacked, isRow, type ParsedLine } from "../lines";
import { columnsOf, givesSize, resemblesRow, SIZE } from "../table";

/** Stands in for each character that another format has taken. */
export const TAKEN = "\0";

/** The lines from `first` up to `end`, which are the rows of one grid. */
export interface Block {
  readonly first: number;
  readonly end: number;
  readonly width: number;
  /** A row with a gap above it, at which the block may as well be two grids. */
  readonly doubt?: ParsedLine;
}

const heightOf = ({ first, end }: Block): number => end - first;
export const isTaken = ({ content }: ParsedLine): boolean => content.includes(TAKEN);
export const followsNextPuzzle = ({ gap }: ParsedLine): boolean =>
  gap.some(({ content }) => content.trim() === NEXT_PUZZLE);

/** Tells whether a line says that a grid of this size starts below it. */
export const announces = (line: ParsedLine, block: Block): boolean =>
  line.kind === "header"
    ? /^\s*(title|id)\s*:/i.test(line.content)
    : givesSize(line, { width: block.width, height: heightOf(block) });

const isSized = (lines: readonly ParsedLine[], block: Block): boolean =>
  block.first > 0 && givesSize(lines[block.first - 1], { width: block.width, height: heightOf(block) });

const SIZE_BY_SIZE = /^\s*\d{1,3} ?[x×] ?\d{1,3}:?[\s,;]*$/i;

/** A line with so few cells may be a size or a count. */
const isShort = (line: ParsedLine): boolean => line.cells.length < (isPacked(line) ? 4 : 3);

/**
 * Cuts lines into grids. Rows that follow each other evenly make a block, together with any damaged row
 * beside them. Blocks that are too flat to be puzzles are then joined.
 */
export function cutIntoBlocks(lines: readonly ParsedLine[]): Block[] {
  const wide = lines.map((line, index) => isRow(line) && !isShort(line) && !isSizeOrNumber(lines, index));
  const cut = (): Block[] =>
    [opensTable, completesSquare, continues].reduce((blocks, rule) => join(lines, blocks, rule), findRuns(lines, wide));
  let blocks = cut();
  const damaged = blocks.flatMap((block) => [-1, 1].flatMap((step) => findDamagedRow(lines, wide, block, step)));
  for (const index of damaged) wide[index] = true;
  if (damaged.length > 0) blocks = cut();
  return [...blocks, ...findNarrowBlocks(lines, wide)].sort((a, b) => a.first - b.first);
}

/**
 * A size such as 10x10 looks like a packed row, unless that is longer or shorter than its neighbours. A sheet pads a
 * size or a number to the width of the grid, so that it looks like a row with blanks above full ones.
 */
function isSizeOrNumber(lines: readonly ParsedLine[], index: number): boolean {
  const { cells, content } = lines[index];
  const isAlike = (line: ParsedLine | undefined): boolean =>
    !!line && isRow(line) && isPacked(line) && line.cells.length === cells.length;
  if (SIZE_BY_SIZE.test(content)) return !isAlike(lines[index - 1]) && !isAlike(lines[index + 1]);
  const isFull = (line: ParsedLine | undefined): boolean => line?.cells.slice(0, 3).filter(Boolean).length === 3;
  return cells[2] === "" && SIZE.test(content) && isFull(lines[index + 1]) && isFull(lines[index + 2]);
}

const blockOf = (lines: readonly ParsedLine[], first: number, end: number): Block => ({
  first,
  end,
  width: columnsOf(lines.slice(first, end)).width,
});

/** Two gaps are alike if this is the same for both. A comment counts only where nothing else parts the lines. */
const spacingOf = ({ gap }: ParsedLine): string =>
  gap.length === 0 ? "" : gap.flatMap(({ kind }) => (kind === "comment" ? [] : kind)).join() || "comment";

/** Finds the rows that touch, or that all have the same gap between them. */
function findRuns(lines: readonly ParsedLine[], wide: readonly boolean[]): Block[] {
  const parts = findSignRows(lines, wide);
  // A damaged row goes with any neighbour, since its look cannot be trusted.
  const styleOf = (line: ParsedLine): boolean | undefined =>
    isRow(line) && !isShort(line) ? isPacked(line) : undefined;
  const follows = lines.map((line, index) => {
    if (!wide[index] || !wide[index - 1] || parts[index] !== parts[index - 1] || followsNextPuzzle(line)) return false;
    const above = lines[index - 1];
    const styles = [styleOf(above), styleOf(line)];
    return (styles[0] === styles[1] || styles.includes(undefined)) && !foldRow(line) && !foldRow(above);
  });
  const touches = (index: number): boolean => follows[index] && lines[index].gap.length === 0;
  const runs: Block[] = [];
  for (let first = 0, end = 1; first < lines.length; first = end++) {
    if (!wide[first]) continue;
    const spacing = follows[end] ? spacingOf(lines[end]) : "";
    while (follows[end] && spacingOf(lines[end]) === spacing && (spacing === "" || !touches(end + 1))) end++;
    runs.push(blockOf(lines, first, end));
  }
  return runs;
}

/**
 * A shading may directly follow its puzzle, and a line of letters may head it. So rows without a digit are
 * told apart, unless they are all blanks, or one alone at the foot of a grid or in its middle.
 */
function findSignRows(lines: readonly ParsedLine[], wide: readonly boolean[]): boolean[] {
  const result = lines.map(() => false);
  for (let first = 0, end = 0; first < lines.length; first = Math.max(end, first + 1)) {
    const touches = (index: number): boolean => wide[index] && !hasGap(lines[index], "empty", "vacant");
    for (end = first; wide[end] && !/\d/.test(lines[end].content) && (end === first || touches(end)); ) end++;
    const rows = lines.slice(first, end);
    const isInside = rows.length === 1 && wide[first - 1] && touches(first);
    if (!isInside && rows.some(({ cells }) => !cells.every(isCell)) && (rows.length > 1 || touches(end)))
      result.fill(true, first, end);
  }
  return result;
}

/** Gives the index of the line above (`step` −1) or below a block if that is a damaged row, or of two lines that make one. */
function findDamagedRow(lines: readonly ParsedLine[], wide: readonly boolean[], block: Block, step: number): number[] {
  const { first, end, width } = block;
  const [at, lower] = step < 0 ? [first - 1, first] : [end, end];
  const line = lines[at];
  if (!line || wide[at] || isTaken(line) || announces(line, block) || isSized(lines, block) || foldRow(lines[first]))
    return [];
  const rows = lines.slice(first, end);
  if (!["", "rule", spacingOf(rows[1] ?? lines[lower])].includes(spacingOf(lines[lower]))) return [];
  if (!SIZE_BY_SIZE.test(line.content) && resemblesRow(line, rows, width)) return [at];
  return rows.length === width || rows.length < 2 ? [] : findBrokenRow(lines, block, at, step);
}

/** A grid that is not square may lack a row which is spaced wrongly, broken across two lines, or cut short. */
function findBrokenRow(lines: readonly ParsedLine[], block: Block, at: number, step: number): number[] {
  const { first, width } = block;
  const [line, next, beyond] = [lines[at], lines[at + step], lines[at + 2 * step]];
  const lengthOf = (part: ParsedLine | undefined): number =>
    part && isRow(part) && !SIZE_BY_SIZE.test(part.content)
      ? (isPacked(lines[first]) ? part.cells.join("") : part.cells).length
      : Infinity;
  if (lengthOf(line) >= width) return lengthOf(line) === width && !isPacked(line) ? [at] : [];
  if (lengthOf(line) + lengthOf(next) === width && lengthOf(beyond) >= width) return [at, at + step];
  // The last row of a paragraph may be cut short, but the input of a programming contest ends with a 0.
  const endsParagraph = step > 0 && line.gap.length === 0 && (next.kind === "end" || hasGap(next, "empty"));
  return endsParagraph && heightOf(block) < width && line.content.trim() !== "0" ? [at] : [];
}

/** Finds the grids that are two cells wide, or three if packed. A list of coordinates looks like one too. */
function findNarrowBlocks(lines: readonly ParsedLine[], wide: readonly boolean[]): Block[] {
  const widthAt = (index: number): number => {
    const line = lines[index];
    return !wide[index] &&
      isRow(line) &&
      line.cells.length === (isPacked(line) ? 3 : 2) &&
      !SIZE_BY_SIZE.test(line.content)
      ? line.cells.length
      : 0;
  };
  const blocks: Block[] = [];
  for (let first = 0, end = 1; first < lines.length; first = end++) {
    const width = widthAt(first);
    if (width === 0) continue;
    while (widthAt(end) === width && !hasGap(lines[end], "empty", "vacant", "comment")) end++;
    // The short lines directly above a wider grid end with its size, and may start with its number.
    const last = wide[end] && lines[end].gap.length === 0 ? end - 1 : end;
    if (last - first > 1) blocks.push({ first, end: last, width });
  }
  return blocks;
}

type Rule = (lines: readonly ParsedLine[], above: Block, below: Block) => boolean;

/** A Markdown table has a rule below its first row. */
const opensTable: Rule = (lines, above, below) =>
  heightOf(above) === 1 && above.end === below.first && spacingOf(lines[below.first]) === "rule";

/** Whatever lies between them, two pieces are one grid if they make a square, or if they are unequal and make less. */
const completesSquare: Rule = (_, above, below) => {
  const [a, b, between, { width }] = [heightOf(above), heightOf(below), below.first - above.end, above];
  return width === below.width && ((between < 2 && a + between + b === width) || (a !== b && a + b <= width));
};

/**
 * Puzzles are about square, and have no number above their longer side. With no words between them, two blocks
 * are one grid if that fits them better.
 */
const continues: Rule = (lines, above, below) => {
  const [a, b, { width }] = [heightOf(above), heightOf(below), above];
  if (above.end < below.first) return false;
  if (b === 1 && !hasGap(lines[below.first], "empty", "vacant")) return true;
  if (width !== below.width || (a === width && b === width) || a > MAX_SIDE) return false;
  if (2 * Math.min(a, b) <= width || (a !== b && a + b < 1.5 * width)) return true;
  const numbers = lines
    .slice(above.first, below.end)
    .flatMap(({ cells }) => cells.map((cell) => readValue(cell).number ?? 0));
  return numbers.some((number) => number > Math.max(a, b, width)) && numbers.every((number) => number <= a + b);
};

function join(lines: readonly ParsedLine[], blocks: readonly Block[], rule: Rule): Block[] {
  const result: Block[] = [];
  for (const below of blocks) {
    const above = result.at(-1);
    const top = lines[below.first];
    if (!above || !rule(lines, above, below) || !mayJoin(lines, above, below)) {
      result.push(below);
      continue;
    }
    const width = heightOf(above) === 1 ? below.width : above.width;
    const wasSquare = [above, below].some((block) => heightOf(block) === width);
    const isSure =
      rule === opensTable || below.end - above.first === width || !(wasSquare || hasGap(top, "empty", "vacant"));
    result[result.length - 1] = {
      ...above,
      end: below.end,
      width,
      doubt: above.doubt ?? below.doubt ?? (isSure ? undefined : top),
    };
  }
  return result;
}

function mayJoin(lines: readonly ParsedLine[], above: Block, below: Block): boolean {
  const [upper, lower] = [lines[above.end - 1], lines[below.first]];
  const between = lines.slice(above.end, below.first);
  const hasDigits = ({ first, end }: Block): boolean =>
    lines.slice(first, Math.min(end, first + 9)).some(({ content }) => /\d/.test(content));
  if (isPacked(upper) !== isPacked(lower) || foldRow(upper) || foldRow(lower) || hasDigits(above) !== hasDigits(below))
    return false;
  if (isSized(lines, above)) return false;
  return (
    ![...between, lower].some(followsNextPuzzle) && !between.some((line) => isTaken(line) || announces(line, below))
  );
}

/**
 * Tells whether rows are too many, or too long, for their numbers. A line of a puzzle has a different number in
 * each cell that stays, and far more than half of its cells stay.
 */
export function exceedsNumbers(rows: readonly ParsedLine[], width: number): boolean {
  const [shorter, longer] = [Math.min(width, rows.length), Math.max(width, rows.length)];
  if (longer < 1.75 * shorter || longer < 8 || shorter < 2 || width < 3) return false;
  let [low, all] = [0, 0];
  for (const { cells } of rows.slice(0, 100))
    for (const cell of cells) {
      if (cell === "") continue;
      const { number = 0 } = readValue(cell);
      all += number < 0 ? 0.25 : 1;
      low += Number(number >= 0 && 1.75 * number <= longer);
    }
  return low > 0.9 * all;
}
