import type { Found } from "../exchange/format";

/** Below this side, dates, times and scores could pass for a grid. */
const SMALLEST_SIDE = 5;
/** One long word, as in the ID of a large puzzle, or many digits with little between them. */
const RUN = /[\da-z]{98,10200}|\d(?:[^\d\0]{0,4}\d){22,30000}/g;
const MESSAGE = "This has about as many numbers as a puzzle, but cannot be read as one. Look for a lost or stray sign.";

/** What must be damaged puzzles, in a text from which all that could be read is struck out. */
export function readLeftovers(text: string): Found[] {
  return Array.from(text.matchAll(RUN))
    .filter(([run]) => readingsOf(run).some(fillsSquare))
    .map(({ 0: { length }, index }) => {
      const span = { start: index, end: index + length };
      return { ...span, problems: [{ code: "no-grid", message: MESSAGE, span }] };
    });
}

/** Its cells may be whole numbers, single digits, or digits and letters. */
const readingsOf = (run: string): number[][] => [
  Array.from(run.matchAll(/\d+/g), Number),
  Array.from(run.matchAll(/\d/g), Number),
  Array.from(run.matchAll(/[\da-z]/g), ([digit]) => Number.parseInt(digit, 36)),
];

/** A list of shaded cells has too few numbers for their range, and a shading has too few different ones. */
function fillsSquare(numbers: readonly number[]): boolean {
  const side = Math.round(Math.sqrt(numbers.length));
  const fitting = numbers.filter((number) => number >= 1 && number <= side);
  const needed = Math.max(side * side - 2, 0.9 * numbers.length);
  return side >= SMALLEST_SIDE && fitting.length >= needed && new Set(fitting).size >= side - 1;
}
