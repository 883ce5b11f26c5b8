import { filled, type Item, isEmpty } from "./items";
import { type Line, spanOf } from "./lines";
import type { Problem } from "./problem";

function countsUpward(items: readonly Item[]): boolean {
  const first = items[0]?.number;
  return (
    items.length > 1 && (first === 0 || first === 1) && items.every(({ number }, index) => number === first + index)
  );
}

/** A data frame is saved under 0, 1, 2… Without that row the grid is square, and has no 0. */
export function columnNumberProblems([first, ...rest]: readonly Line[]): Problem[] {
  const isZero = ({ number }: Item): boolean => number === 0;
  if (rest.length < 4 || rest.length !== first.items.length || !isZero(first.items[0])) return [];
  if (!countsUpward(first.items) || rest.some(({ items }) => items.some(isZero))) return [];
  const message =
    "This line looks like the numbers of the columns. Delete it or, if it is a row, give the size above it.";
  return [{ code: "ambiguous-grid", message, span: spanOf(first) }];
}

/** Numbers or letters along the top, with numbers down the side. */
export function labelProblems(rows: readonly Line[], caption: Line | undefined): Problem[] {
  if (rows.length < 2) return [];
  const side = rows.map(({ items }) => items[0]);
  const numbered = isEmpty(side[0]) && countsUpward(rows[0].items.slice(1)) && countsUpward(side.slice(1));
  const letters = filled(caption?.items ?? []);
  const lettered =
    letters.length > 0 &&
    letters.length === rows[0].items.length - 1 &&
    letters.every(({ start, end }) => end - start <= 2) &&
    countsUpward(side);
  if (!numbered && !lettered) return [];
  const advice = numbered
    ? 'Delete them or, if they are cells, write "." in the corner.'
    : "Delete them, or this line if the first column holds cells.";
  return [
    {
      code: "ambiguous-grid",
      message: `This line and the first column look like labels. ${advice}`,
      span: spanOf(numbered ? rows[0] : (caption as Line)),
    },
  ];
}
