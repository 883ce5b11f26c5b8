import { checkedSize, type Found, tryReading } from "../exchange/format";
import { NEXT_PUZZLE, withNoteAsId } from "../exchange/plain";
import { foldRow, lettersAsNumbers, puzzleOfRows } from "../exchange/rows";
import { readValue } from "../items";
import { isPacked, type ParsedLine, parseLines, readHeader, spanOf } from "../lines";
import type { Problem, Span } from "../problem";
import { withHeaders } from "../read";
import { cellsIn, columnsOf, givesSize, type Row, readTable, SIZE } from "../table";
import { announces, type Block, cutIntoBlocks, exceedsNumbers, followsNextPuzzle, isTaken } from "./blocks";
import { stripMarkup } from "./markup";

export interface Grids {
  readonly found: Found[];
  /** The titles that stand above or before what other formats took. Each has the span of the line that it names. */
  readonly labels: (Span & { readonly title: string })[];
  /** The lines that have no part in any of that. */
  readonly leftOut: Span[];
}

const ONE_OR_TWO =
  "This may start another puzzle, or go on with the last. Delete the line above it, or write a title or a size there.";
const TOO_LONG_FOR_NUMBERS =
  "This grid is too long for its numbers to have a solution, so it may be several. Part them, or give its size above it.";
const ANSWER_LABEL = /^\W*(?:the )?(?:solution|answer|solved|lösung|解答|答え)s?(?: (?:to|of|for)\b.*|[\W\d]*)$/iu;
const LONGEST_TITLE = 80;

/** Reads the grids of a text. `amongOthers` says that other formats have found puzzles in it. */
export function readGrids(written: string, amongOthers: boolean): Grids {
  const text = stripMarkup(written);
  const lines = [...parseLines(text)];
  const used = new Set<ParsedLine>();
  const found: Found[] = [];
  const leftOut: Span[] = [];
  const blocks = cutIntoBlocks(lines);
  const isRow = new Uint8Array(lines.length);
  let free = 0;
  for (const block of blocks) {
    const before = lines.slice(free, block.first);
    const above = before.slice(before.findLastIndex(isTaken) + 1);
    const rows = lines.slice(block.first, block.end);
    const isNamed =
      [...above, rows[0], lines[block.end]].some(followsNextPuzzle) || above.some((line) => announces(line, block));
    if (!isNamed && !isGrid(rows, block.width, amongOthers)) continue;
    const heading = readHeading(text, above, rows[0], block, blocks.length === 1, lines[block.end]);
    for (const line of heading.lines) used.add(line);
    isRow.fill(1, block.first, block.end);
    for (const part of readBlock(text, block, rows, heading, lines[block.end])) found.push(part);
    free = block.end;
  }
  const labels = lines.flatMap((line, index) =>
    isTaken(line) ? findLabel(line, isRow[index - 1] ? undefined : lines[index - 1], used) : [],
  );
  for (const [index, line] of lines.entries())
    if (!isRow[index] && !used.has(line) && !isTaken(line) && /\p{L}|\d\D+\d/u.test(line.content))
      leftOut.push(spanOf(line));
  return { found, labels, leftOut };
}

/** A date or a score may look like a row, and two of them like a grid. */
function isGrid(rows: readonly ParsedLine[], width: number, amongOthers: boolean): boolean {
  if (rows.length > 2 && width > 2) return true;
  const numbers = rows.slice(0, 100).flatMap(({ cells }) => cells.map((cell) => readValue(cell).number ?? 0));
  const suiting = numbers.filter((number) => number > 0 && number <= Math.max(12, 2 * width)).length;
  if (rows.length > 1) return !amongOthers || (width > 3 && suiting === numbers.length);
  return width >= (isPacked(rows[0]) ? 8 : 3) && suiting > 0.8 * width;
}

/** What the lines above a grid say about it. */
interface Heading {
  /** The lines that the grid takes: its headers, its label and its size. */
  readonly lines: readonly ParsedLine[];
  readonly headers: readonly ParsedLine[];
  readonly comments: readonly ParsedLine[];
  readonly sizeLine?: ParsedLine;
  readonly nearest?: ParsedLine;
  readonly title?: string;
  readonly role: Found["role"];
}

const NO_HEADING: Heading = { lines: [], headers: [], comments: [], role: "unknown" };

function readHeading(
  text: string,
  above: readonly ParsedLine[],
  top: ParsedLine,
  block: Block,
  alone: boolean,
  next: ParsedLine,
): Heading {
  const opensParagraph = ({ gap }: ParsedLine): boolean => gap.some(({ kind }) => kind === "empty");
  const paragraph = above.slice(Math.max(0, above.findLastIndex(opensParagraph)));
  // A line such as "Easy:" is a label, and one such as "Answer: r1c2" belongs to the puzzle before it.
  const headers = above.filter((line) => {
    const header = line.kind === "header" ? readHeader(text, line) : undefined;
    return header?.value && !ANSWER_LABEL.test(header.key) && !header.value.startsWith("//");
  });
  const sizeLine = findSizeLine(above, block, alone);
  const isTitled = headers.some(({ content }) => /^\s*title\s*:/i.test(content));
  const label = isTitled ? undefined : paragraph.find((line) => readLabel(line) !== undefined);
  const comments = [...above, top].flatMap(({ gap }) => gap.filter(({ kind }) => kind === "comment"));
  const says = (line: ParsedLine): boolean =>
    ANSWER_LABEL.test(line.content.slice(0, 99).replace(/^\s*title\s*:/i, ""));
  const isAnswer = [...paragraph, ...comments.slice(-1)].some(says);
  const role = headers.some((line) => announces(line, block)) ? "puzzle" : "unknown";
  return {
    lines: [...headers, ...[label, sizeLine].filter((line) => line !== undefined)],
    headers,
    comments: comments.filter(({ content }) => content.trim() !== NEXT_PUZZLE),
    sizeLine,
    nearest: paragraph.at(-1),
    title: label && readLabel(label, text),
    role: [...above, top, next].some(followsNextPuzzle) ? "puzzle" : (isAnswer && "answer") || role,
  };
}

function findSizeLine(
  above: readonly ParsedLine[],
  { width, first, end }: Block,
  alone: boolean,
): ParsedLine | undefined {
  const sizes = above.filter(({ content }) => SIZE.test(content));
  const matching = sizes.findLast((line) => givesSize(line, { width, height: end - first }));
  const numbers = sizes.map(({ content }) => Number(content.replace(/[,;\s]+$/, "")));
  if (matching || (numbers.includes(width) && numbers.includes(end - first))) return matching;
  // A lone number that is not the width counts or numbers the puzzles.
  return sizes.findLast(
    (_, index) => Number.isNaN(numbers[index]) || numbers[index] === width || (alone && numbers[index] !== 1),
  );
}

/** Gives a line without its decoration, if it is words or a date, and no line of a program. */
function readLabel({ kind, content, start, lineEnd }: ParsedLine, text?: string): string | undefined {
  if (content.length > 4 * LONGEST_TITLE || (kind === "header" && !/:\s*$/.test(content))) return undefined;
  const title = (text?.slice(start, lineEnd) ?? content).replace(/^[\s,;|"*=_[-]+|[\s,;|"*=_:：\]-]+$/g, "");
  const isWords = /\p{L}{2}|\d{4}/u.test(title) && !/^(?:title|author|grid|rows|puzzle|problem)$/i.test(title);
  const isCode = /[=<>{}@]|["'`[(]$/.test(title) || /=\s*\S{0,3}\s*$/.test(content.replace(/==+/g, ""));
  return isWords && !isCode && kind !== "numbers" && title.length <= LONGEST_TITLE ? title : undefined;
}

/** A link has a title if it is alone on its line below a label, or if a label and a colon stand before it. */
function findLabel(line: ParsedLine, above: ParsedLine | undefined, used: Set<ParsedLine>): Grids["labels"] {
  const [, prefix] = /^\s*(\p{L}[\p{L}\d #.-]{0,60}:\s+)?[^\s,;\0]{0,200}\0+[^\s,;\0]{0,9}\s*$/u.exec(
    line.content.slice(0, 50_000),
  ) ?? [null, null];
  if (prefix === null) return [];
  const label = prefix ? { ...line, content: prefix } : above;
  const title = label && !isTaken(label) ? readLabel(label) : undefined;
  if (!label || !title) return [];
  used.add(label);
  return [{ start: line.start, end: line.lineEnd, title }];
}

/** A block is usually one grid. It may also be a grid on one line, or several that touch. */
function readBlock(
  text: string,
  block: Block,
  rows: readonly ParsedLine[],
  heading: Heading,
  next: ParsedLine,
): Found[] {
  const { width, doubt } = block;
  const span = { start: rows[0].start, end: rows[rows.length - 1].end };
  const folded = width >= 4 * rows.length && foldRow({ ...span, cells: rows.flatMap(({ cells }) => cells) });
  if (folded && (rows.length === 1 || folded.length > 4))
    return [{ ...readRows(folded, heading.title), foreign: "a grid on one line" }];
  const { sizeLine, role } = heading;
  const isSized = sizeLine !== undefined && givesSize(sizeLine, { width, height: rows.length });
  const isTooLong = !isSized && role !== "puzzle" && exceedsNumbers(rows, width);
  const beside = isSized ? [] : splitSideBySide(rows, width, isTooLong);
  if (beside.length > 1) return beside.map((part) => readRows(part));
  if (isTooLong && width > 3 && rows.length % width === 0)
    return Array.from({ length: rows.length / width }, (_, index) =>
      readGrid(text, rows.slice(index * width, (index + 1) * width), index === 0 ? heading : NO_HEADING),
    );
  const found = readGrid(text, rows, heading, next);
  const refuse = (problem: Problem): Found[] => [
    { ...found, puzzle: undefined, problems: [problem], cells: rows.map(({ cells }) => cells) },
  ];
  if (rows.length === 1) return refuse({ code: "too-small", message: "This row belongs to no grid.", span });
  if (found.puzzle && doubt && !isSized)
    return refuse({ code: "ambiguous-grid", message: ONE_OR_TWO, span: spanOf(doubt) });
  return found.puzzle && isTooLong ? refuse({ code: "several-grids", message: TOO_LONG_FOR_NUMBERS, span }) : [found];
}

/** Grids beside each other are parted by an empty column, or touch as squares. Each must be about square. */
function splitSideBySide(rows: readonly ParsedLine[], width: number, mayTouch: boolean): Row[][] {
  if (width < 1.5 * rows.length || rows.length < 3) return [];
  const used = rows[0].cells.map((_, col) => (rows.some(({ cells }) => cells[col]) ? "x" : " ")).join("");
  const touch = mayTouch && rows.length > 3 && !used.trim().includes(" ") && width % rows.length === 0;
  const ranges = Array.from(used.matchAll(new RegExp(touch ? `x{${rows.length}}` : "x+", "g")));
  if (
    !ranges.every(([{ length }]) => 2 * length > rows.length) ||
    rows.some(({ cells }) => cells.slice(used.length).some(Boolean))
  )
    return [];
  if (touch && rows.some(({ cells }) => cells.length !== used.length)) return [];
  return ranges.map(({ 0: { length }, index }) => {
    const part = rows.map(({ start, end, cells }) => ({ start, end, cells: cells.slice(index, index + length) }));
    return part.slice(0, part.findLastIndex(({ cells }) => cells.some(Boolean)) + 1);
  });
}

/** Reads rows that are not whole lines. */
function readRows(rows: readonly Row[], title?: string): Found {
  const span = { start: rows[0].start, end: rows[rows.length - 1].end };
  const found = tryReading("", span, () => ({
    ...puzzleOfRows(checkedSize(columnsOf(rows).fields, rows.length), rows),
    title,
  }));
  return {
    ...found,
    foreign: undefined,
    role: "unknown",
    cells: found.puzzle ? undefined : rows.map(({ cells }) => cells),
  };
}

function readGrid(text: string, rows: readonly ParsedLine[], heading: Heading, next?: ParsedLine): Found {
  const { headers, comments, sizeLine, title, role } = heading;
  const lettered = lettersAsNumbers(rows);
  const { puzzle, problems, columns } = readTable(text, lettered ?? rows, sizeLine, heading.nearest);
  const [start, end] = [rows[0].start, rows[rows.length - 1].lineEnd];
  // The comments below a grid are its own, unless the next grid follows them directly.
  const gap = next?.gap ?? [];
  const last = gap.findIndex(({ kind }) => kind !== "comment");
  const below = next?.kind === "end" ? gap.filter(({ kind }) => kind === "comment") : gap.slice(0, Math.max(0, last));
  const written = (line: ParsedLine): string => text.slice(line.start, line.lineEnd);
  const opening = [
    ...(title ? [`title: ${title}`] : []),
    ...[...headers, ...comments].sort((a, b) => a.start - b.start).map(written),
    ...(title || headers.length > 0 ? [""] : []),
    ...(sizeLine ? [sizeLine.content.trim().replace(SIZE, (_, a, __, b = a) => `${a}x${b}`)] : []),
  ];
  return {
    start: Math.min(start, ...heading.lines.slice(0, 1).map((line) => line.start), comments[0]?.start ?? start),
    end,
    puzzle:
      puzzle &&
      withNoteAsId(
        withHeaders(
          puzzle,
          headers.map((line) => readHeader(text, line)),
          title,
        ),
      ),
    problems: problems.map(({ code, message, span }) =>
      code === "several-grids" ? { code: "ambiguous-grid", message: ONE_OR_TWO, span } : { code, message, span },
    ),
    foreign: /^@\d/.test(next?.content ?? "") ? "a TU Delft .singles file" : lettered && puzzle && "a grid of letters",
    ownText: lettered ? undefined : `${[...opening, text.slice(start, end), ...below.map(written)].join("\n")}\n`,
    cells: puzzle
      ? undefined
      : (lettered ?? rows).map((row) => (row.cells.length === columns.fields ? cellsIn(row, columns) : row.cells)),
    role,
  };
}
