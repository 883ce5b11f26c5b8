import { BLANK, type Grid, MAX_NUMBER, MAX_SIDE, rowsOf } from "../engine/grid";
import { findDelimiter, narrow, readValue, splitCells } from "./items";
import { LINE_BREAK } from "./lines";
import { MAX_BYTES, quote, TOO_LONG, Unreadable } from "./problem";

const TOO_LARGE = `A grid has at most ${MAX_SIDE} cells a side.`;

/** Writes numbers as a spreadsheet takes them. In a single column a blank is a dot, since it would be an empty line. */
export function writeBlock(block: Grid): string {
  const blank = block.width === 1 ? "." : "";
  return rowsOf(block, block.numbers)
    .map((row) => `${row.map((number) => (number === BLANK ? blank : number)).join("\t")}\n`)
    .join("");
}

/** Unlike a puzzle, a pasted block may be a single row or cell, and keeps its empty edges. */
export function readBlock(text: string): Grid {
  if (text.length > MAX_BYTES) throw new Unreadable(TOO_LONG.code, TOO_LONG.message);
  const all = narrow(text).split(LINE_BREAK);
  // A spreadsheet's empty row has tabs. A line with nothing on it, above or below the block, is no row.
  const hasFields = (line: string): boolean => line.trim() !== "" || line.includes("\t");
  const lines = all.some(hasFields) ? all.slice(all.findIndex(hasFields), all.findLastIndex(hasFields) + 1) : [""];
  if (lines.length > MAX_SIDE) throw new Unreadable("too-large", TOO_LARGE);
  const packed = lines.length > 1 && lines.every((line) => /^[\d.?]{5,}$/.test(line));
  const rows = lines.map((line) => {
    const separator = line.includes("\t") ? "\t" : (findDelimiter(line) ?? " ");
    return splitCells(line, packed ? "" : separator).map((cell) => {
      const { number } = readValue(cell);
      if (number === undefined || number > MAX_NUMBER)
        throw new Unreadable("bad-cell", `${quote(cell)} is not a number from 0 to ${MAX_NUMBER}.`);
      return number;
    });
  });
  const width = Math.max(1, ...rows.map((row) => row.length));
  if (width > MAX_SIDE) throw new Unreadable("too-large", TOO_LARGE);
  return {
    width,
    height: rows.length,
    numbers: rows.flatMap((row) => Array.from({ length: width }, (_, col) => row[col] ?? BLANK)),
  };
}
