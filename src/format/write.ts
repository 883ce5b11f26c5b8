import { BLANK, type Mark, type Puzzle, rowsOf } from "../engine/grid";

export const BRACKETS: Readonly<Record<Mark, string>> = { 0: "  ", 1: "[]", 2: "()" };

export const numberText = (number: number): string => (number === BLANK ? "." : String(number));

/** Aligned, with room around each number, so that a move changes only that cell's two brackets. */
export function writeRows({ grid, marks }: Puzzle): string[] {
  const texts = grid.numbers.map(numberText);
  // Room for the longer side's digits, so that typing the first of them shifts nothing.
  const digits = texts.reduce(
    (most, text) => Math.max(most, text.length),
    String(Math.max(grid.width, grid.height)).length,
  );
  const cells = texts.map((text, cell) =>
    `${BRACKETS[marks[cell]][0]}${text}${BRACKETS[marks[cell]][1]}`.padStart(digits + 2),
  );
  return rowsOf(grid, cells).map((row) => row.join(" ").trimEnd());
}

/** A header value cannot span lines. */
export const oneLine = (value: string): string => value.replace(/[\p{Cc}\u2028\u2029]+/gu, " ").trim();

export function writeHitori(puzzle: Puzzle): string {
  const headers = [["title", puzzle.title], ["author", puzzle.author], ...(puzzle.notes ?? [])]
    .filter(([, value]) => value)
    .map(([key, value]) => `${key}: ${oneLine(value as string)}`);
  return `${[...headers, ...(headers.length > 0 ? [""] : []), ...writeRows(puzzle)].join("\n")}\n`;
}
