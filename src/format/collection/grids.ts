import { checkedSize, type Found, tryReading } from "../exchange/format";
import { withNoteAsId } from "../exchange/plain";
import { foldedRows, lettersAsNumbers, puzzleOfRows, type Row } from "../exchange/rows";
import { locator, type Problem } from "../problem";
import { notARow, readHitori } from "../read";
import { announces, areSquares, type Block, blocksOf, isFolded, widthOf } from "./blocks";
import { type SortedLine, sortedLines } from "./line-kinds";
import { linesAbove, linesBelow } from "./surroundings";

const ONE_OR_TWO =
  "This may start another puzzle, or go on with the last. Delete the line above it, or write a title or a size there.";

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
    const wrapped = asOneLine(block);
    if (wrapped) return readFolded(wrapped);
    const found = readBlock(block, linesAbove(block, above, blocks.length === 1), [...body, ...below]);
    return /^@\d/.test(lines[free]?.text ?? "") ? { ...found, foreign: "a TU Delft .singles file" } : found;
  });
}

/** A puzzle on one line that was wrapped. Its lines are too long for their numbers to be rows with a solution. */
function asOneLine({ rows, width }: Block): SortedLine | undefined {
  if (width < 4 * rows.length) return undefined;
  const line = { ...rows[0], end: rows[rows.length - 1].end, cells: rows.flatMap(({ cells }) => cells) };
  return line.cells.length >= 25 && isFolded(line) ? line : undefined;
}

function readFolded(line: SortedLine): Found {
  const rows = foldedRows(line) as Row[];
  return tryReading("a grid on one line", line, () => puzzleOfRows(checkedSize(rows.length, rows.length), rows));
}

/** Grids may stand beside each other, in a sheet with an empty column between. Each must be about square. */
function sideBySide(block: Block): Block[] {
  const { rows } = block;
  const touch = areSquares(rows, rows.length, block.width);
  if (!touch && !rows[0].cells.includes("")) return [block];
  const used = rows[0].cells.map((_, col) => (rows.some(({ cells }) => cells[col]) ? "x" : " ")).join("");
  const columns = new RegExp(touch ? `x{${rows.length}}` : "x+", "g");
  const ranges = Array.from(used.matchAll(columns), ({ index, 0: { length } }) => [index, index + length]);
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

function readBlock(block: Block, above: readonly SortedLine[], body: readonly SortedLine[]): Found {
  const lettered = lettersAsNumbers(block.rows);
  const numbered = new Map(lettered?.map((row, index) => [block.rows[index], withCells(row, row.cells)]));
  const lines = [...above, ...body.map((line) => numbered.get(line) ?? line)];
  const joined = lines.map(({ text }) => text).join("\n");
  const ownText = `${joined.slice(0, joined.search(/(?<!\n)\n*$/))}\n`;
  const reading = readHitori(ownText);
  // Titles have become headers by now, so a line that is taken for one is a row that cannot be read.
  const lost = reading.source?.table.captions.find(({ content }) => lettered || /\d/.test(content));
  const { source, problems } = lost ? { source: undefined, problems: [notARow(ownText, lost)] } : reading;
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
