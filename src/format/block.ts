import { BLANK, type Grid, MAX_NUMBER, MAX_SIDE, rowsOf } from "../engine/grid";
import { characters, delimiterIn, fields, narrowed, words } from "./items";
import { MAX_BYTES, quoted, TOO_LONG, Unreadable } from "./problem";

/** Numbers for the clipboard, as a spreadsheet takes them. */
export function writeBlock(block: Grid): string {
  return rowsOf(block, block.numbers)
    .map((row) => `${row.map((number) => (number === BLANK ? "" : number)).join("\t")}\n`)
    .join("");
}

/** Unlike a puzzle, a pasted block may be a single row or cell, and keeps its empty edges. */
export function readBlock(text: string): Grid {
  if (text.length > MAX_BYTES) throw new Unreadable(TOO_LONG.code, TOO_LONG.message);
  const lines = narrowed(text)
    .replace(/(\r\n?|\n)$/, "")
    .split(/\r\n?|\n/, MAX_SIDE + 1);
  const packed = lines.length > 1 && lines.every((line) => /^[\d.?]{5,}$/.test(line));
  const rows = lines.map((line) => {
    const delimiter = line.includes("\t") ? "\t" : delimiterIn(line);
    const items = delimiter ? fields(line, 0, delimiter) : packed ? characters(line, 0) : words(line, 0);
    return items.map(({ number, start, end }) => {
      if (number === undefined || number > MAX_NUMBER)
        throw new Unreadable("bad-cell", `${quoted(line.slice(start, end))} is not a number from 0 to ${MAX_NUMBER}.`);
      return number;
    });
  });
  const width = Math.max(1, ...rows.map((row) => row.length));
  if (width > MAX_SIDE) throw new Unreadable("too-large", `A grid has at most ${MAX_SIDE} cells a side.`);
  return {
    width,
    height: rows.length,
    numbers: rows.flatMap((row) => Array.from({ length: width }, (_, col) => row[col] ?? BLANK)),
  };
}
