import { rowsOf } from "../../engine/grid";
import { Unreadable } from "../problem";
import { readHitori } from "../read";
import { numberText, writeHitori } from "../write";
import { linesOf, type Reader, type Writer } from "./format";

export const hitoriWriter: Writer = {
  id: "hitori",
  name: ".hitori",
  extension: "hitori",
  holds: ["marks", "title", "author", "notes"],
  write: writeHitori,
};

/** No marks, since spreadsheets read `(6)` as −6, and no user text, which they might run as a formula. */
export const csvWriter: Writer = {
  id: "csv",
  name: "CSV",
  extension: "csv",
  holds: [],
  write: ({ grid }) =>
    rowsOf(grid, grid.numbers.map(numberText))
      .map((row) => `${row.join(",")}\n`)
      .join(""),
};

const SPACED_LETTERS = /^[\s,;|]*[a-z](?:[\s,;|]+[a-z])+[\s,;|]*$/i;
const PACKED_LETTERS = /^[A-Z]{2,}$/;
const LONGEST_ROW = 1000;

const isLetterRow = (line: string): boolean =>
  line.length < LONGEST_ROW && (SPACED_LETTERS.test(line) || PACKED_LETTERS.test(line));

/** A = 1, B = 2, and so on. */
export const lettersReader: Reader = {
  name: "a grid of letters",
  recognises: (text) => {
    const lines = linesOf(text).filter((line) => !line.startsWith("#"));
    const rows = lines.slice(lines.findIndex(isLetterRow));
    return rows.length > 1 && rows.every(isLetterRow);
  },
  read: (text) => {
    const asNumbers = (line: string): string =>
      line.replace(/[a-z]/gi, (letter) => `${Number.parseInt(letter, 36) - 9} `);
    const lines = text.split(/\r\n?|\n/).map((line) => (isLetterRow(line.trim()) ? asNumbers(line) : line));
    const { source, problems } = readHitori(lines.join("\n"));
    if (!source) throw new Unreadable(problems[0].code, problems[0].message);
    return [source.puzzle];
  },
};
