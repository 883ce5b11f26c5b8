import type { Size } from "../../engine/grid";
import { NEXT_PUZZLE } from "../exchange/plain";
import { isCell, readValue } from "../items";
import { hasGap, isPacked, isRow, type ParsedLine, TAKEN } from "../lines";
import { columnsOf, givesSize, type Row, resemblesRow, SIZE } from "../table";

/** The rows of one grid, and the lines between those and the grid before. The last block of a text has no rows. */
export interface Block extends Size {
  above: ParsedLine[];
  readonly rows: ParsedLine[];
  readonly style?: Style;
  height: number;
  /** A row with a gap above it, at which the block may as well be two grids. */
  doubt?: ParsedLine;
}

/** A `narrow` row has two cells, or three if packed. A row of `signs` has no digit. */
type Style = "spaced" | "packed" | "narrow" | "signs";

const SIZE_BY_SIZE = /^\s*\d{1,3} ?[x×] ?\d{1,3}:?[\s,;]*$/i;

export const isTaken = ({ content }: ParsedLine): boolean => content.includes(TAKEN);
export const hasNextPuzzle = ({ gap }: ParsedLine): boolean =>
  gap.some(({ content }) => content.trim() === NEXT_PUZZLE);
export const isNaming = ({ content }: ParsedLine): boolean => /^\s*(title|id)\s*:/i.test(content);
export const isSized = (block: Block): boolean => block.above.some((line) => givesSize(line, block));

/** Gives the share of the cells that are no higher than this. A blank counts a little against, since it repeats nothing. */
export function shareOfSmall(rows: readonly Row[], highest: number): number {
  const numbers = rows
    .slice(0, 20)
    .flatMap(({ cells }) => cells.filter(Boolean).map((cell) => readValue(cell).number ?? 0));
  const blanks = numbers.filter((number) => number < 0).length;
  return numbers.filter((number) => number >= 0 && number <= highest).length / (numbers.length - 0.85 * blanks);
}

/** Far more than half of a line's cells stay, and each of those needs a number of its own. */
export function exceedsNumbers({ rows, width, height }: Block): boolean {
  const longer = Math.max(width, height);
  return width > 2 && longer >= Math.max(8, 1.75 * Math.min(width, height)) && shareOfSmall(rows, longer / 1.75) > 0.9;
}

/** Rows of one style that are evenly spaced make a block, with any damaged row beside them. Flat blocks are joined. */
export function cutIntoBlocks(lines: readonly ParsedLine[]): Block[] {
  const joinAll = (blocks: Block[]): Block[] => [opensTable, completesSquare, continues].reduce(join, blocks);
  const blocks = joinAll(findRuns(lines)).filter(({ above, rows }, index, all) => {
    // A row that is still alone is no block, though it may be a damaged row of the next.
    if (rows.length === 1) all[index + 1].above = [...above, ...rows, ...all[index + 1].above];
    return rows.length !== 1;
  });
  for (const [index, block] of blocks.slice(0, -1).entries()) {
    if (isSized(block) || block.style === "narrow") continue;
    // A sound first or last row may lie beyond the damaged one.
    if (takeDamagedRows(block, blocks[index + 1]) && block.height < block.width)
      takeDamagedRows(block, blocks[index + 1]);
  }
  return joinAll(blocks);
}

/** Returns whether it took any line from above or below the block. */
function takeDamagedRows(block: Block, { above: below, rows: [nextRow] }: Block): boolean {
  const { above, rows, height } = block;
  const top = countDamagedRows(block, above.slice(-3).reverse(), rows[0]);
  const foot = countDamagedRows(block, [...below.slice(0, 3), nextRow], below[0]);
  rows.unshift(...above.splice(above.length - top));
  block.height = rows.push(...below.splice(0, foot > below.length ? 0 : foot));
  return block.height > height;
}

function styleOf(line: ParsedLine, index: number, lines: readonly ParsedLine[]): Style | undefined {
  const { cells, content } = line;
  const narrow = isPacked(line) ? 3 : 2;
  if (!isRow(line) || cells.length < narrow || isSize(line, lines[index - 1], lines[index + 1], lines[index + 2]))
    return undefined;
  if (cells.length === narrow) return "narrow";
  if (!/\d/.test(content) && !cells.every(isCell)) return "signs";
  return isPacked(line) ? "packed" : "spaced";
}

/** A size or a number may look like a row: as 10x10, as a narrow line above a wider one, or padded by a sheet. */
function isSize(line: ParsedLine, above?: ParsedLine, ...below: (ParsedLine | undefined)[]): boolean {
  const { length } = line.cells;
  const [before, next, beyond] = [above, ...below].map((other) => (other && isRow(other) ? other.cells : []));
  if (SIZE_BY_SIZE.test(line.content)) return length < 4 || (before.length !== length && next.length !== length);
  if (length === (isPacked(line) ? 3 : 2)) return next.length > length && below[0]?.gap.length === 0;
  return line.cells[2] === "" && SIZE.test(line.content) && [next, beyond].every((row) => row[0] && row[1] && row[2]);
}

/** Two gaps are alike if this is the same for both. A comment counts only where nothing else parts the lines. */
const spacingOf = ({ gap }: ParsedLine): string =>
  gap.length === 0 ? "" : gap.flatMap(({ kind }) => (kind === "comment" ? [] : kind)).join() || "comment";

function findRuns(lines: readonly ParsedLine[]): Block[] {
  const styles = lines.map(styleOf);
  // A row of dots has the style of the signs beside it, so that a shading may directly follow its puzzle.
  const spread = (from: number, to: number): void => {
    const isDots = styles[from] === "signs" && styles[to] && !/\d/.test(lines[to].content);
    if (isDots && !hasGap(lines[Math.max(from, to)], "empty")) styles[to] = "signs";
  };
  for (let index = 1; index < lines.length; index++) spread(index - 1, index);
  for (let index = lines.length - 1; index > 0; index--) spread(index, index - 1);
  const follows = (index: number): boolean =>
    !!styles[index] && styles[index] === styles[index - 1] && !hasNextPuzzle(lines[index]);
  const touches = (index: number): boolean => follows(index) && lines[index].gap.length === 0;
  const runs: Block[] = [];
  let free = 0;
  for (let first = 0, end = 1; first < lines.length; first = end++) {
    if (!follows(first) && !follows(end)) continue;
    const spacing = follows(end) ? spacingOf(lines[end]) : "";
    while (follows(end) && spacingOf(lines[end]) === spacing && (spacing === "" || !touches(end + 1))) end++;
    const [above, rows] = [lines.slice(free, first), lines.slice(first, end)];
    runs.push({ above, rows, width: columnsOf(rows).width, height: rows.length, style: styles[first] });
    free = end;
  }
  return [...runs, { above: lines.slice(free), rows: [], width: 0, height: 0 }];
}

/**
 * Counts how many of the lines `beside` a block, nearest first, are a row of it that is damaged, broken across two
 * lines or cut short. `lower` is the line whose gap lies between the block and those.
 */
function countDamagedRows(block: Block, beside: readonly (ParsedLine | undefined)[], lower?: ParsedLine): number {
  const { rows, width, height } = block;
  const [line, next] = beside;
  if (!line || !lower || isTaken(line) || SIZE_BY_SIZE.test(line.content)) return 0;
  if (!["", "rule", spacingOf(rows[1] ?? lower)].includes(spacingOf(lower))) return 0;
  if (resemblesRow(line, rows, width)) return 1;
  const lengthOf = ({ cells }: ParsedLine): number => (isPacked(rows[0]) ? cells.join("") : cells).length;
  const isPart = (part?: ParsedLine): part is ParsedLine => !!part && isRow(part) && !SIZE_BY_SIZE.test(part.content);
  const [a, b = width, c = width] = beside.map((part) => (isPart(part) ? lengthOf(part) : Infinity));
  if (height === width || a >= width) return Number(height !== width && a === width && !isPacked(line));
  if (a + b === width && c >= width) return 2;
  // The input of a programming contest ends with a 0.
  const endsParagraph =
    line === lower && line.gap.length === 0 && !!next && (next.kind === "end" || hasGap(next, "empty"));
  return Number((endsParagraph || a === width - 1) && height < width && line.content.trim() !== "0");
}

type Rule = (upper: Block, lower: Block) => boolean;

/** A Markdown table has a rule below its first row. */
const opensTable: Rule = ({ height }, { above, rows }) =>
  height === 1 && above.length === 0 && spacingOf(rows[0]) === "rule";

/** Whatever lies between them, two pieces are one grid if they make a square, or if they are unequal and make less. */
const completesSquare: Rule = ({ width, height: a }, { width: other, height: b, above }) =>
  width === other && ((above.length < 2 && a + above.length + b === width) || (a !== b && a + b <= width));

/** With no words between them, two blocks are one grid if that is more like a square, or suits their highest number. */
const continues: Rule = ({ width, height: a, rows }, lower) => {
  const [b, [top]] = [lower.height, lower.rows];
  if (lower.above.length > 0) return false;
  if (top.gap.length === 0 || (b === 1 && !hasGap(top, "empty", "vacant"))) return true;
  if (width !== lower.width || (a === width && b === width) || a > 2 * width) return false;
  if (2 * Math.min(a, b) <= width || (a !== b && a + b < 1.5 * width)) return true;
  const numbers = [...rows, ...lower.rows].flatMap(({ cells }) => cells.map((cell) => readValue(cell).number ?? 0));
  return numbers.some((number) => number > Math.max(a, b, width)) && numbers.every((number) => number <= a + b);
};

function mayJoin(upper: Block, lower: Block): boolean {
  const { above, rows } = lower;
  // The two halves of a broken row look like a narrow grid.
  const isBrokenRow =
    lower.style === "narrow" && lower.height === 2 && 2 * lower.width === upper.width && upper.height !== upper.width;
  const separators = upper.rows.slice(-2).map(({ separator }) => separator);
  const isAlike =
    upper.height === 1 || lower.height === 1 || rows.some(({ separator }) => separators.includes(separator));
  if (!((upper.style === lower.style && isAlike) || isBrokenRow) || isSized(upper) || isSized(lower)) return false;
  // A block that is too wide for its numbers is several grids side by side, and so is complete.
  if (rows[0].gap.length > 0 && upper.height > 3 && upper.width > upper.height && exceedsNumbers(upper)) return false;
  return !hasNextPuzzle(rows[0]) && !above.some((line) => isTaken(line) || isNaming(line) || hasNextPuzzle(line));
}

function join(blocks: readonly Block[], rule: Rule): Block[] {
  const result: Block[] = [];
  for (const lower of blocks) {
    const upper = result.at(-1);
    if (!upper || lower.height === 0 || !rule(upper, lower) || !mayJoin(upper, lower)) {
      result.push(lower);
      continue;
    }
    const [width, top] = [upper.height === 1 ? lower.width : upper.width, lower.rows[0]];
    const isDoubtful = upper.height === width || lower.height === width || hasGap(top, "empty", "vacant");
    for (const row of [...lower.above, ...lower.rows]) upper.rows.push(row);
    const height = upper.rows.length;
    const doubt =
      upper.doubt ?? lower.doubt ?? (isDoubtful && rule !== opensTable && height !== width ? top : undefined);
    result[result.length - 1] = { ...upper, width, height, doubt };
  }
  return result;
}
