import { BLANK, longerSide, type Mark, type Puzzle, rowsOf, UNDECIDED, withLocks } from "../engine/grid";

export const BRACKETS: Readonly<Record<Mark, string>> = { 0: "  ", 1: "[]", 2: "()" };

export const numberText = (number: number): string => (number === BLANK ? "." : String(number));

/** Writes a cell as `4`, `[4]` or, if it is locked, `(4!)`. */
function cellText(number: number, mark: Mark, locked: boolean): string {
  const [open, close] = BRACKETS[mark];
  return `${open}${numberText(number)}${locked ? "!" : ""}${close}`.trim();
}

export function cellTexts(puzzle: Puzzle): string[] {
  const locked = new Set(withLocks(puzzle, puzzle.locked).locked);
  return puzzle.grid.numbers.map((number, cell) => cellText(number, puzzle.marks[cell], locked.has(cell)));
}

/** Aligns the rows, with room around each number, so that a move changes only that cell's two brackets. */
export function writeRows(puzzle: Puzzle): string[] {
  const { grid, marks } = puzzle;
  // Each cell has room for as many digits as the longer side has, so that typing a 10 shifts nothing.
  const digits = grid.numbers.reduce(
    (most, number) => Math.max(most, numberText(number).length),
    String(longerSide(grid)).length,
  );
  const texts = cellTexts(puzzle);
  const width = digits + (texts.some((text) => text.includes("!")) ? 3 : 2);
  const cells = texts.map((text, cell) => {
    const indent = digits - numberText(grid.numbers[cell]).length + Number(marks[cell] === UNDECIDED);
    return (" ".repeat(indent) + text).padEnd(width);
  });
  return rowsOf(grid, cells).map((row) => row.join(" ").trimEnd());
}

/** A header value cannot span lines, or hold what would read as damaged text. */
export const oneLine = (value: string): string => value.replace(/[\p{Cc}\p{Cs}\u2028\u2029\ufffd]+/gu, " ").trim();

export function writeHitori(puzzle: Puzzle): string {
  const headers = [["title", puzzle.title], ["author", puzzle.author], ...(puzzle.notes ?? [])]
    .filter(([, value]) => value)
    .map(([key, value]) => `${key}: ${oneLine(value as string)}`);
  return `${[...headers, ...(headers.length > 0 ? [""] : []), ...writeRows(puzzle)].join("\n")}\n`;
}
