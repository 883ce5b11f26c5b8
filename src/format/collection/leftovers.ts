import { checkedSize, type Found, type Reader, tryReading } from "../exchange/format";
import { foldRow, puzzleOfRows } from "../exchange/rows";

/** The digits of a whole grid in one run, or its packed rows with a sign between them. */
const ONE_LINE =
  /(?<![\w/:.-])(?:\d{25,81}|(?:\d{4,9}[/;|, ]){3,8}\d{4,9}|(?:\d(?:[ ,]\d){3,8} ?[/;] ?){3,8}\d(?:[ ,]\d){3,8})(?![\w/])/g;

/** Reads the square grids that stand anywhere in a line, such as in a field of a sheet or after a label. */
export const readOneLiners: Reader = (text) =>
  Array.from(text.matchAll(ONE_LINE)).flatMap(({ 0: written, index: start }) => {
    const span = { start, end: start + written.length };
    const rows = foldRow({ ...span, cells: written.match(/\d/g) ?? [] });
    const lengths = written.split(/[/;]/.test(written) ? /[/;]/ : /[|, ]/).map((row) => row.replace(/\D/g, "").length);
    if (!rows || (lengths.length > 1 && lengths.some((length) => length !== rows.length))) return [];
    return tryReading("a grid on one line", span, () => puzzleOfRows(checkedSize(rows.length, rows.length), rows));
  });

/** One long word, as in the ID of a large puzzle, or many digits with little between them. */
const RUN = /[\da-z]{98,10200}|\d(?:\s{0,40}(?:[^\d\s\0]\s{0,40}){0,5}\d){22,30000}/g;
const MESSAGE =
  "This has about as many numbers as a puzzle, but was not read as one. Look for a comment, or a lost or stray sign.";

/** Finds what must be puzzles, in a text from which all that could be read is struck out. */
export function findLeftovers(text: string): Found[] {
  return Array.from(text.matchAll(RUN))
    .filter(([run]) =>
      [/\d+/g, /\d/g, /[\da-z]/g].some((cell, index) =>
        fillsGrid((run.match(cell) ?? []).map((digits) => Number.parseInt(digits, index === 0 ? 10 : 36))),
      ),
    )
    .map(({ 0: { length }, index }) => {
      const span = { start: index, end: index + length };
      return { ...span, problems: [{ code: "no-grid", message: MESSAGE, span }] };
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
