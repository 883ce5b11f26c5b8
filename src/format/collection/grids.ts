import { rowsOf } from "../../engine/grid";
import type { Found } from "../exchange/format";
import { NEXT_PUZZLE, withNoteAsId } from "../exchange/plain";
import { foldRow, lettersAsNumbers, readRows } from "../exchange/rows";
import { hasGap, isPacked, type ParsedLine, parseLines, readHeader, spanOf, TAKEN } from "../lines";
import { byPlace, problemAt } from "../problem";
import { withHeaders } from "../read";
import { cellsIn, givesSize, type Row, readTable, SIZE } from "../table";
import {
  type Block,
  cutIntoBlocks,
  exceedsNumbers,
  hasNextPuzzle,
  isNaming,
  isSized,
  isTaken,
  shareOfSmall,
} from "./blocks";
import { stripMarkup } from "./markup";

const ONE_OR_TWO = problemAt(
  "ambiguous-grid",
  "This may start another puzzle, or go on with the last. Delete the line above it, or write a title or a size there.",
);
const TOO_LONG = "This grid is too long for its numbers, so it may be several. Part them, or give its size above it.";
const ANSWER_LABEL =
  /^\W*(?:title: *)?(?:the )?(?:solution|answer|solved|shaded|lösung|解答|答え)s?(?: (?:to|of|for)\b.*|[\W\d]*)$/iu;
/** A link has a title if it is alone on its line below a label, or if a label and a colon stand before it. */
const LONE_LINK = /^\s*(\p{L}[\p{L}\d #.-]{0,60}:\s+)?[^\s,;\0]{0,200}\0+[^\s,;\0]{0,9}\s*$/u;
/** Lines that other formats took whole count as one, since a file may have 200,000 of them. */
const TAKEN_LINES = /^\0[\0\r\n]*\0$/gm;
const LONGEST_TITLE = 80;

/** Reads the grids of a text in which other formats have struck out what they read, and accounts for its other lines. */
export function readGrids(written: string, amongOthers: boolean) {
  const text = stripMarkup(written.replace(TAKEN_LINES, ({ length }) => TAKEN.repeat(length)));
  const blocks = cutIntoBlocks([...parseLines(text)]);
  const unused = new Set(blocks.flatMap(({ above }) => above));
  const titles = new Map(
    blocks.flatMap(({ above }) => above.flatMap((line, at) => findTitle(line, above[at - 1], unused))),
  );
  const found = blocks.slice(0, -1).flatMap((whole, index) => {
    const block = { ...whole, above: whole.above.slice(whole.above.findLastIndex(isTaken) + 1) };
    const next = blocks[index + 1].above[0] ?? blocks[index + 1].rows[0];
    const heading = readHeading(text, block, next, blocks.length === 2);
    if (amongOthers && mayBeDates(block) && heading.role !== "puzzle") {
      for (const row of block.rows) unused.add(row);
      return [];
    }
    for (const line of heading.lines) unused.delete(line);
    return readBlock(text, block, heading, next);
  });
  const lines = [...unused].filter((line) => !isTaken(line)).sort(byPlace);
  for (const span of lines.filter(isStrayRow).map(spanOf))
    found.push({ ...span, problems: [problemAt("too-small", "This row belongs to no grid.", span)] });
  return {
    found,
    titles,
    leftOut: lines.filter((line) => /\p{L}|\d\D+\d/u.test(line.content) && !isStrayRow(line)).map(spanOf),
  };
}

/** Gives the title of what another format took from this line, together with the start of the line. */
function findTitle(line: ParsedLine, above: ParsedLine | undefined, unused: Set<ParsedLine>): [number, string][] {
  const link = isTaken(line) && LONE_LINK.exec(line.content.slice(0, 50_000));
  const label = link && (link[1] ? { ...line, content: link[1] } : above);
  const title = label && readLabel(label);
  if (title) unused.delete(label);
  return title ? [[line.start, title]] : [];
}

/** Among other formats, two rows or two columns may be dates or times. */
const mayBeDates = (block: Block): boolean =>
  (block.width < 3 || (block.height < 3 && (block.width < 4 || shareOfSmall(block.rows, 2 * block.width) < 1))) &&
  !isSized(block);

const isStrayRow = (line: ParsedLine): boolean =>
  line.kind === "numbers" &&
  line.cells.length > (isPacked(line) ? 7 : 2) &&
  shareOfSmall([line], 2 * line.cells.length + 6) > 0.8;

/** What the lines above a grid say about it. `lines` are those that it takes: its headers, its label and its size. */
interface Heading extends Pick<Found, "role"> {
  readonly lines: readonly ParsedLine[];
  readonly headers: readonly ParsedLine[];
  readonly sizeLine?: ParsedLine;
  readonly title?: string;
}

const NO_HEADING: Heading = { lines: [], headers: [], role: "unknown" };

function readHeading(text: string, block: Block, next: ParsedLine, alone: boolean): Heading {
  const { above, rows, width, height } = block;
  const top = above.findLastIndex((line) => hasGap(line, "empty"));
  const paragraph = above.slice(Math.max(0, top));
  const saysAnswer = (words: string): boolean => ANSWER_LABEL.test(words.slice(0, 99));
  // A line such as "Easy:" is a label, and one such as "Answer: r1c2" belongs to the puzzle before it.
  const hasValue = (content: string): boolean =>
    /:(?!\/\/)\s*\S/.test(content) && !saysAnswer(content.split(":", 1)[0]);
  const headers = above.filter(({ kind, content }) => kind === "header" && hasValue(content));
  const isTitled = headers.some(({ content }) => /^\s*title/i.test(content));
  const label = paragraph.find((line) => !isTitled && readLabel(line));
  // The size may take two lines. A lone number that is not the width counts or numbers the puzzles.
  const sizes = above.filter(({ content }) => SIZE.test(content));
  const numbers = sizes.map(({ content }) => Number(content.replace(/[,;\s]+$/, "")));
  const isSize = (number: number): boolean => Number.isNaN(number) || number === width || (alone && number !== 1);
  const misfit = numbers.includes(width) && numbers.includes(height) ? undefined : sizes[numbers.findLastIndex(isSize)];
  const sizeLine = sizes.findLast((line) => givesSize(line, block)) ?? misfit;
  const isAnswer = [...paragraph, ...rows[0].gap.slice(-1)].some(({ content }) => saysAnswer(content));
  const isPuzzle = [...above, rows[0], next].some(hasNextPuzzle) || (!isAnswer && headers.some(isNaming));
  const lines = [...headers, label, sizeLine].filter((line) => line !== undefined);
  const role = (isPuzzle && "puzzle") || (isAnswer ? "answer" : "unknown");
  const title = label && readLabel({ ...label, content: text.slice(label.start, label.lineEnd) });
  return { lines, headers, sizeLine, role, title };
}

/** Gives a line without its decoration, if it is words or a date, and no line of a program. */
function readLabel({ kind, content }: ParsedLine): string | undefined {
  if (content.length > 4 * LONGEST_TITLE || kind === "numbers" || (kind === "header" && !/[:：]\s*$/.test(content)))
    return undefined;
  const title = content.replace(/^[\s,;|"*=_[-]+|[\s,;|"*=_:：\]-]+$/g, "");
  const isWords = /\p{L}{2}|\d{4}/u.test(title) && !/^(?:title|author|grid|rows|puzzle|problem)$/i.test(title);
  const isCode = /[=<>{}@\0]|["'`[(]$/.test(title) || /=\s*\S{0,3}\s*$/.test(content.replace(/==+/g, ""));
  return isWords && !isCode && title.length <= LONGEST_TITLE ? title : undefined;
}

/** A block is usually one grid. It may also be several that touch, or a grid on one line that was wrapped. */
function readBlock(text: string, block: Block, heading: Heading, next: ParsedLine): Found[] {
  const { rows, width, height, doubt } = block;
  const span = { start: rows[0].start, end: rows[height - 1].end };
  const found = readGrid(text, block, heading, next);
  if (isSized(block)) return [found];
  const folded = width >= 4 * height && width > 9 && foldRow({ ...span, cells: rows.flatMap(({ cells }) => cells) });
  if (folded) return [readRows("a grid on one line", span, folded)];
  const isTooLong = heading.role !== "puzzle" && exceedsNumbers(block);
  const beside = splitSideBySide(block, isTooLong && width % height === 0);
  if (beside.length > 1) return beside.map((part) => readRows(undefined, span, part));
  if (isTooLong && width > 3 && height % width === 0)
    return rowsOf({ width, height: height / width }, rows).map((square, index) =>
      index === 0
        ? readGrid(text, { ...block, rows: square }, heading)
        : readGrid(text, { above: [], rows: square }, NO_HEADING),
    );
  if (!found.puzzle || (!doubt && !isTooLong)) return [found];
  const problem = doubt ? { ...ONE_OR_TWO, span: spanOf(doubt) } : problemAt("several-grids", TOO_LONG, span);
  return [{ ...found, puzzle: undefined, problems: [problem], cells: rows.map(({ cells }) => cells) }];
}

/** Grids beside each other are parted by an empty column, or touch as squares. Each must be about square. */
function splitSideBySide({ rows, width, height }: Block, mayTouch: boolean): Row[][] {
  const { length: fields } = rows[0].cells;
  if (width < 1.5 * height || height < 3 || rows.some(({ cells }) => cells.slice(fields).some(Boolean))) return [];
  const used = rows[0].cells.map((_, col) => (rows.some(({ cells }) => cells[col]) ? "x" : " ")).join("");
  const touch = mayTouch && !used.trim().includes(" ") && rows.every(({ cells }) => cells.length === fields);
  const ranges = Array.from(used.matchAll(new RegExp(touch ? `x{${height}}` : "x+", "g")));
  if (!ranges.every(([{ length }]) => 2 * length > height)) return [];
  return ranges.map(({ 0: { length }, index }) => {
    const part = rows.map(({ start, end, cells }) => ({ start, end, cells: cells.slice(index, index + length) }));
    return part.slice(0, part.findLastIndex(({ cells }) => cells.some(Boolean)) + 1);
  });
}

/** A `.hitori` file has no letters for numbers, and either all of its rows are packed or none is. */
const suitsHitoriFile = (rows: readonly ParsedLine[], lettered?: readonly Row[]): boolean =>
  !lettered && new Set(rows.map(isPacked)).size === 1;

function readGrid(
  text: string,
  { above, rows }: Pick<Block, "above" | "rows">,
  heading: Heading,
  next?: ParsedLine,
): Found {
  const { headers, sizeLine, title, role } = heading;
  const lettered = lettersAsNumbers(rows);
  const { puzzle, problems, columns } = readTable(text, lettered ?? rows, sizeLine, above.at(-1));
  const [start, end] = [rows[0].start, rows[rows.length - 1].lineEnd];
  // The comments above a grid are its own, and so are those that end the text.
  const commentsIn = (line?: ParsedLine): ParsedLine[] =>
    line?.gap.filter(({ kind, content }) => kind === "comment" && content.trim() !== NEXT_PUZZLE) ?? [];
  const comments = [...above, rows[0]].flatMap(commentsIn);
  const copy = ({ start, lineEnd }: ParsedLine): string => text.slice(start, lineEnd);
  const head = [...(title ? [`title: ${title}`] : []), ...[...headers, ...comments].sort(byPlace).map(copy)];
  if (title || headers.length > 0) head.push("");
  if (sizeLine) head.push(sizeLine.content.replace(SIZE, (_, a, __, b = a) => `${a}x${b}`));
  const foot = commentsIn(next?.kind === "end" ? next : undefined).map(copy);
  const values = headers.map((line) => readHeader(text, line));
  return {
    start: Math.min(start, heading.lines[0]?.start ?? start, comments[0]?.start ?? start),
    end,
    puzzle: puzzle && withNoteAsId(withHeaders(puzzle, values, title)),
    problems: problems
      .filter(({ code }, index) => index < 20 || code !== "bad-cell")
      .map((problem) => (problem.code === "several-grids" ? { ...ONE_OR_TWO, span: problem.span } : problem)),
    foreign: /^@\d/.test(next?.content ?? "") ? "a TU Delft .singles file" : lettered && puzzle && "a grid of letters",
    ownText: suitsHitoriFile(rows, lettered) ? [...head, text.slice(start, end), ...foot, ""].join("\n") : undefined,
    cells: puzzle ? undefined : (lettered ?? rows).map((row) => cellsIn(row, columns)),
    role,
  };
}
