import { attempt, checkedSize, type Found } from "../exchange/format";
import { withNoteAsId } from "../exchange/plain";
import { foldedRows, lettersAsNumbers, puzzleOfRows, type Row } from "../exchange/rows";
import { DATE } from "../items";
import { locator, type Problem, quoted } from "../problem";
import { readHitori } from "../read";
import { isDamagedRow, SIZE } from "../table";
import { announces, type Block, blocksOf, givesSize, isFolded, widthOf } from "./blocks";
import { type SortedLine, sortedLines } from "./line-kinds";

const ONE_OR_TWO =
  "This may start another puzzle, or go on with the last. Delete the line above it, or write a title or a size there.";
const LONGEST_TITLE = 80;

/** The grids of a text. Each is cut out with the lines that belong to it, and read as a `.hitori` file. */
export function readGrids(text: string): Found[] {
  const lines = sortedLines(text);
  const blocks = blocksOf(lines);
  let free = 0;
  return blocks.flatMap((block, index) => {
    const before = lines.slice(free, block.first);
    const above = before.slice(before.findLastIndex(({ kind }) => kind === "taken") + 1);
    const below = linesBelow(block, lines.slice(block.last + 1, blocks[index + 1]?.first), !blocks[index + 1]);
    free = block.last + 1 + below.length;
    if (isFolded(block.rows[0])) return readFolded(block.rows[0]);
    const body = lines.slice(block.first, block.last + 1);
    const parts = sideBySide(block);
    if (parts.length > 1) return parts.map((part) => readBlock(part, [], part.rows));
    const found = readBlock(block, preamble(block, above, blocks.length === 1), [...body, ...below]);
    return /^@\d/.test(lines[free]?.text ?? "") ? { ...found, foreign: "a TU Delft .singles file" } : found;
  });
}

function readFolded(line: SortedLine): Found {
  const rows = foldedRows(line) as Row[];
  return attempt("a grid on one line", line, () => puzzleOfRows(checkedSize(rows.length, rows.length), rows));
}

/** Whether a line that was not taken for a row must be one, so that leaving it out would lose it. */
function isLostRow({ kind, text }: SortedLine, { width, rows }: Block): boolean {
  if (!["label", "row", "short"].includes(kind) || DATE.test(text)) return false;
  if (isDamagedRow(text, { width, height: rows.length })) return true;
  const incomplete = rows.length < width;
  if (incomplete && (text.match(/\b[a-z]\b/gi)?.length ?? 0) >= Math.max(3, width - 1)) return true;
  if (!rows[0].packed || /\d ?[x×] ?\d/.test(text)) return incomplete && kind === "row";
  const [digits, asLong] = [text.replace(/\D/g, "").length, text.trim().length === width];
  return incomplete ? digits >= Math.max(4, width - 1) || (asLong && !/\s/.test(text.trim())) : asLong && digits > 3;
}

/** What goes with a grid of the lines below it: a damaged last row, and comments that no other grid follows. */
function linesBelow(block: Block, after: readonly SortedLine[], isLast: boolean): SortedLine[] {
  // If the rows have lines between them, so has a damaged last row.
  const spaced = block.rows.length < block.width && ["empty", "rule"].includes(after[0]?.kind);
  const [next, beyond] = after.slice(spaced ? block.spacing : 0);
  const endsParagraph = beyond ? beyond.kind === "empty" : isLast;
  const cutShort = next?.kind === "short" && endsParagraph && block.rows.length < block.width;
  if (next && (cutShort || isLostRow(next, block))) return after.slice(0, after.indexOf(next) + 1);
  const end = after.findIndex(({ kind }) => kind !== "comment" && !(isLast && (kind === "header" || kind === "empty")));
  if (end < 0) return isLast ? [...after] : [];
  return isLast || after[end].kind === "empty" ? after.slice(0, end) : [];
}

/** What goes with a grid of the lines above it: headers, comments, its size and a title. Counts and other text do not. */
function preamble(block: Block, above: readonly SortedLine[], alone: boolean): SortedLine[] {
  const size = sizeLineOf(block, above, alone);
  const last = above.findLastIndex(({ kind }) => kind !== "empty");
  const paragraph = above.slice(above.slice(0, Math.max(0, last)).findLastIndex(({ kind }) => kind === "empty") + 1);
  const lost = paragraph.find((line) => line !== size && isLostRow(line, block));
  const hasTitle = above.some(({ text }) => /^\s*title\s*:/i.test(text));
  const caption = hasTitle ? undefined : paragraph.find((line) => line !== lost && titleIn(line) !== undefined);
  const kept = above.flatMap((line) => {
    if (line === caption) return { ...line, text: `title: ${titleIn(line)}` };
    return line === size || line === lost || ["header", "comment", "empty"].includes(line.kind) ? line : [];
  });
  const first = kept.findIndex(({ kind }) => kind !== "empty");
  return first < 0 ? [] : kept.slice(first);
}

function sizeLineOf(block: Block, above: readonly SortedLine[], alone: boolean): SortedLine | undefined {
  const sizes = above.filter(({ kind, text }) => kind !== "row" && SIZE.test(text.trim()));
  const matching = sizes.findLast((line) => givesSize(line, block));
  const numbers = sizes.map(({ text }) => Number(text));
  if (matching || (numbers.includes(block.width) && numbers.includes(block.rows.length))) return matching;
  // A lone number that is not the width counts or numbers the puzzles.
  const number = numbers.at(-1);
  return Number.isNaN(number) || number === block.width || (alone && number !== 1) ? sizes.at(-1) : undefined;
}

/** A label without its decoration, if it is words or a date and no line of a program. */
function titleIn({ kind, text }: SortedLine): string | undefined {
  if (kind !== "label" || text.length > 4 * LONGEST_TITLE) return undefined;
  const title = text.replace(/^[\s,;|"*=_[-]+|[\s,;|"*=_:\]-]+$/g, "");
  const isWords =
    /\p{L}{2}|\d{4}/u.test(title) &&
    !/[=<>{}@]|["'`[(]$/.test(title) &&
    !/=\s*\S{0,3}\s*$/.test(text.replace(/==+/g, ""));
  return isWords && title.length <= LONGEST_TITLE ? title : undefined;
}

/** A sheet may hold grids beside each other, with an empty column between. Each must be about square. */
function sideBySide(block: Block): Block[] {
  const { rows } = block;
  if (!rows[0].cells.includes("")) return [block];
  const used = rows[0].cells.map((_, col) => (rows.some(({ cells }) => cells[col]) ? "x" : " ")).join("");
  const ranges = Array.from(used.matchAll(/x+/g), ({ index, 0: { length } }) => [index, index + length]);
  if (!ranges.every(([from, to]) => 2 * (to - from) > rows.length) || block.width < 1.5 * rows.length) return [block];
  return ranges.map(([from, to]) => {
    const part = rows.map((row) => withCells(row, row.cells.slice(from, to)));
    return {
      ...block,
      width: to - from,
      rows: part.slice(0, part.findLastIndex((row) => row.cells.some(Boolean)) + 1),
    };
  });
}

const withCells = (line: SortedLine, cells: readonly string[]): SortedLine => ({
  ...line,
  cells,
  text: cells.join(","),
});

/** Titles have become headers by now, so a line that the grid's reader takes for one is a row that it cannot read. */
function lostRow({ start, end, text }: SortedLine, lines: readonly SortedLine[]): Found {
  const message = `${quoted(text.trim())} is not a row of cells. Start the line with # if it is a comment.`;
  return {
    start: lines[0].start,
    end: lines[lines.length - 1].end,
    problems: [{ code: "bad-cell", message, span: { start, end } }],
  };
}

function readBlock(block: Block, above: readonly SortedLine[], body: readonly SortedLine[]): Found {
  const lettered = lettersAsNumbers(block.rows);
  const numbered = new Map(lettered?.map((row, index) => [block.rows[index], withCells(row, row.cells)]));
  const lines = [...above, ...body.map((line) => numbered.get(line) ?? line)];
  const ownText = `${lines
    .map(({ text }) => text)
    .join("\n")
    .replace(/\n+$/, "")}\n`;
  const { source, problems } = readHitori(ownText);
  const lost = source?.table.captions.find(({ content }) => lettered || /\d/.test(content));
  if (lost) return lostRow(lines[locator(ownText)(lost.start).line - 1], lines);
  const locate = locator(problems.length > 0 ? ownText : "");
  const inWhole = (offset: number): number => {
    const { line, col } = locate(offset);
    const { start, end } = lines[Math.min(line, lines.length) - 1];
    return Math.min(start + col - 1, end);
  };
  const placed = ({ code, message, span }: Problem): Problem => ({
    ...(code === "several-grids" ? { code: "ambiguous-grid", message: ONE_OR_TWO } : { code, message }),
    span: span ? { start: inWhole(span.start), end: inWhole(span.end) } : { start: body[0].start, end: body[0].end },
  });
  const left = Math.min(...block.rows.slice(0, 100).map(({ cells }) => cells.findIndex(Boolean)));
  return {
    start: lines[0].start,
    end: lines[lines.length - 1].end,
    puzzle: source && withNoteAsId(source.puzzle),
    problems: problems.map(placed),
    foreign: lettered && "a grid of letters",
    ownText: lettered ? undefined : ownText,
    cells: block.rows.map((row) => row.cells.slice(left, left + Math.max(block.width, widthOf(row)))),
    announced: above.some((line) => announces(line, block)),
  };
}
