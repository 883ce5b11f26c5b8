import { MAX_SIDE, type Size } from "../engine/grid";

/** "12x8" is 12 columns of 8 rows, and "9" is 9x9. The result is undefined unless each side is `least` or more. */
export function readSize(text: string, least: number): Size | undefined {
  const [, cols, rows = cols] = /^\s*(\d+)(?:\s*[x×]\s*(\d+))?\s*$/i.exec(text) ?? [];
  const size = { width: Number(cols), height: Number(rows) };
  return Math.min(size.width, size.height) >= least && Math.max(size.width, size.height) <= MAX_SIDE ? size : undefined;
}
