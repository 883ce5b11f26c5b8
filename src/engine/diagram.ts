import { BLANK, CIRCLED, type Mark, type Puzzle, SHADED, UNDECIDED } from "./grid";

const MARK_BY_BRACKET: Readonly<Record<string, Mark | undefined>> = { "[": SHADED, "(": CIRCLED };

/** Reads a small position that is written in code. `/` or a line end ends a row, and cells look as in a file. */
export function parseDiagram(picture: string): Puzzle {
  const rows = picture
    .trim()
    .split(/\s*[/\n]\s*/)
    .map((row) => row.split(/\s+/));
  const cells = rows.flat();
  const numbers = cells.map((cell) => Number(/\d+/.exec(cell)?.[0] ?? BLANK));
  const marks = cells.map((cell) => MARK_BY_BRACKET[cell[0]] ?? UNDECIDED);
  return { grid: { width: rows[0].length, height: rows.length, numbers }, marks };
}
