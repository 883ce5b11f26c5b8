import { parseJson } from "../exchange/json";

const LINES_TO_JUDGE_BY = 100;

/** A whole value on one line. A row of numbers alone is not one. */
export const isJsonLine = (line: string): boolean => /^(\{|\[\s*\[)/.test(line.trim()) && parseJson(line) !== undefined;

/** Whether half of its first lines are whole values. Each line is then a puzzle or an error, and no label. */
export function isJsonLines(text: string): boolean {
  const lines = text
    .trimStart()
    .split("\n", LINES_TO_JUDGE_BY)
    .filter((line) => !isSkippedLine(line));
  return (
    lines.length > 1 &&
    2 * lines.filter(isJsonLine).length >= lines.length &&
    lines.every((line) => !/^[\d ]{5}/.test(line))
  );
}

export const isSkippedLine = (line: string): boolean => /^($|#|\/\/|```)/.test(line.trim());
