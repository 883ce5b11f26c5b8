import type { Found, Reader } from "../exchange/format";
import { foldRow, readRows } from "../exchange/rows";
import { problemAt } from "../problem";

/** A grid is one run of digits, or its rows with a sign between them, or a line of nothing but its numbers. */
const ONE_LINE =
  /(?<![\w/:.-])(?:\d{25,81}|(?:\d{4,9}[/;|, ]){3,8}\d{4,9}|(?:\d(?:[ ,]\d){3,8} ?[/;] ?){3,8}\d(?:[ ,]\d){3,8})(?![\w/])|^[ \t]{0,9}(?:\d{16}|\d{1,3}(?:[ \t,;]{1,3}\d{1,3}){15,9999})(?=[ \t,;]{0,9}$)/gm;

/** Reads the square grids that are written on one line, such as in a field of a sheet or after a label. */
export const readOneLiners: Reader = (text) =>
  Array.from(text.matchAll(ONE_LINE)).flatMap(({ 0: written, index: start }) => {
    const span = { start, end: start + written.length };
    const words = written.match(/\d+/g) ?? [];
    const rows = foldRow({ ...span, cells: words.length < 16 ? [...words.join("")] : words });
    const isEven = words.length === 1 || words.length >= 16 || words.every(({ length }) => length === rows?.length);
    return rows && isEven ? { ...readRows("a grid on one line", span, rows), role: undefined } : [];
  });

/** One long word, as in the ID of a large puzzle, or many digits with little between them. */
const RUN = /[\da-z]{98,10200}|\d(?:\s{0,40}(?:[^\d\s\0]\s{0,40}){0,5}\d){22,30000}/g;
const MESSAGE =
  "This has about as many numbers as a puzzle, but was not read as one. Look for a comment, or a lost or stray sign.";

/** Finds what must be puzzles, in a text from which all that could be read is struck out. */
export function findLeftovers(text: string): Found[] {
  return Array.from(text.matchAll(RUN)).flatMap(({ 0: run, index: start }) => {
    const span = { start, end: start + run.length };
    // Its cells may be whole numbers, single digits, or digits and letters.
    const read = (cell: RegExp, radix: number): number[] =>
      (run.match(cell) ?? []).map((digits) => Number.parseInt(digits, radix));
    const isGrid = fillsGrid(read(/\d+/g, 10)) || fillsGrid(read(/\d/g, 10)) || fillsGrid(read(/[\da-z]/g, 36));
    return isGrid ? { ...span, problems: [problemAt("no-grid", MESSAGE, span)] } : [];
  });
}

/** A list of shaded cells has too few numbers for their range, and a shading has too few different ones. */
function fillsGrid(numbers: readonly number[]): boolean {
  const side = numbers.map((number) => number || Infinity).sort((a, b) => a - b)[Math.floor(0.9 * numbers.length)];
  return (
    side > 3 &&
    numbers.length >= Math.max(23, 0.75 * side * side) &&
    new Set(numbers.filter((number) => number <= side)).size >= side - 1
  );
}
