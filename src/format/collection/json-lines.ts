import { BLANK, MAX_NUMBER, withNumbers } from "../../engine/grid";
import { type NamedPuzzle, unmarked } from "../exchange/format";
import { parseJson } from "../exchange/json";
import { sizeProblem } from "../problem";

const LINES_TO_JUDGE_BY = 100;
const OPENING = /^(\{|\[\s*\[)/;

/** Tells whether a line is one whole value. A row of numbers alone does not count. */
export const isJsonLine = (line: string): boolean => OPENING.test(line.trim()) && parseJson(line) !== undefined;

/** Tells whether most of the first lines look like whole values. Each line is then a puzzle or an error. */
export function isJsonLines(text: string): boolean {
  const lines = text
    .trimStart()
    .split("\n", LINES_TO_JUDGE_BY)
    .filter((line) => !isSkippedLine(line));
  const values = lines.filter((line) => OPENING.test(line.trim()) && !line.trimEnd().endsWith(","));
  return lines.length > 1 && 2 * values.length > lines.length && values.some(isJsonLine);
}

export const isSkippedLine = (line: string): boolean => /^($|#|\/\/|```)/.test(line.trim());

const DESCRIPTIONS = ["title", "name", "author", "marks"];

/** Reads only a faultless `{id, grid}`, and quickly, since scripts send those by the thousand. */
export function plainPuzzleOf(value: unknown): NamedPuzzle | undefined {
  const fields = (value ?? {}) as Record<string, unknown>;
  const { id, grid: rows } = fields;
  if (!Array.isArray(rows) || DESCRIPTIONS.some((key) => key in fields)) return undefined;
  const size = { width: rows[0]?.length, height: rows.length };
  if (!rows.every((row) => Array.isArray(row) && row.length === size.width) || sizeProblem(size)) return undefined;
  const cells = ([] as unknown[]).concat(...rows);
  const isCell = (cell: unknown): boolean =>
    cell === null || (typeof cell === "number" && Number.isInteger(cell) && cell >= 0 && cell <= MAX_NUMBER);
  if (!cells.every(isCell)) return undefined;
  const numbers = cells.map((cell) => (cell === null ? BLANK : Math.abs(cell as number)));
  return {
    ...unmarked(withNumbers(size, numbers)),
    id: typeof id === "string" || typeof id === "number" ? id : undefined,
  };
}
