import { BLANK, colOf, type Grid, longerSide, type Mark, rowOf, SHADED, UNDECIDED } from "../../engine/grid";
import { isSolved } from "../../engine/rules";
import type { Found } from "../exchange/format";
import { itemAt } from "../items";
import { quoted } from "../problem";

type Cells = readonly (readonly string[])[];

const isCell = (cell: string): boolean => itemAt(cell, 0).number !== undefined;

/**
 * Leaves out the solutions that follow their puzzles, one by one or all at the end. A solution with no
 * puzzle above it is refused.
 */
export function withoutSolutions(all: readonly Found[]): Found[] {
  const kept: Found[] = [];
  let unanswered = 0;
  for (const found of all) {
    const { cells } = found;
    const answered = [kept.length - 1, unanswered].find((index) => cells && answers(found, cells, kept[index]));
    const refusal = cells && answered === undefined ? describeSolution(cells) : undefined;
    if (answered !== undefined) unanswered = answered === unanswered ? answered + 1 : unanswered;
    else if (refusal === undefined) kept.push(found);
    else
      kept.push({
        ...found,
        puzzle: undefined,
        ownText: undefined,
        problems: [{ code: "no-grid", message: refusal, span: found }],
      });
  }
  return kept;
}

function answers(found: Found, cells: Cells, earlier: Found | undefined): boolean {
  if (!earlier) return false;
  const grid = earlier.puzzle?.grid;
  // The solution of an unreadable puzzle needs no second error.
  if (!grid) return !(earlier.cells && describeSolution(earlier.cells)) && describeSolution(cells) !== undefined;
  if (isShading(cells)) return true;
  if (cells[0].length === 2 && grid.width > 2) return !found.announced && arePlaces(cells, grid);
  return repeatsWithShading(found, cells, grid);
}

/** Two symbols, such as X and O or 1 and 0, and perhaps dots. */
function isShading(cells: Cells): boolean {
  const symbols = new Set<string>();
  for (const row of cells) for (const cell of row) if (symbols.add(cell).size > 3) return false;
  if (cells.length < 3 || cells[0].length < 3) return false;
  if (symbols.size === 3 && !symbols.delete(".")) return false;
  return ![...symbols].every(isCell) || (symbols.has("0") && symbols.has("1") && cells.length > 3);
}

/** A row and a column on each line. */
const arePlaces = (cells: Cells, grid: Grid): boolean =>
  cells.every((row) => row.length === 2 && row.every((cell) => Number(cell) <= longerSide(grid)));

/** The same numbers again, with the shaded cells marked or replaced. */
function repeatsWithShading({ puzzle, announced }: Found, cells: Cells, grid: Grid): boolean {
  if (cells.length !== grid.height || cells.some((row) => row.length !== grid.width)) return false;
  const shading: Mark[] = [];
  for (let cell = 0; cell < grid.numbers.length; cell++) {
    const text = cells[rowOf(grid, cell)][colOf(grid, cell)];
    const { number = BLANK, mark } = puzzle
      ? { number: puzzle.grid.numbers[cell], mark: puzzle.marks[cell] }
      : itemAt(text, 0);
    if (number > 0 && number !== grid.numbers[cell]) return false;
    shading.push(number !== grid.numbers[cell] || mark === SHADED ? SHADED : UNDECIDED);
  }
  if (!puzzle) return shading.filter((mark) => mark === SHADED).length > 1;
  // What reads as a puzzle may be one: a draft of the last, or a position in it.
  return (!announced || puzzle.grid.numbers.includes(0)) && shading.includes(SHADED) && isSolved(grid, shading);
}

function describeSolution(cells: Cells): string | undefined {
  if (isShading(cells)) return "This is a shading with no numbers: a solution, not a puzzle.";
  const others = cells.flatMap((row) => row.filter((cell) => !/^\d+$/.test(cell)));
  const [symbol] = others;
  if (others.length < 3 || !/^[xX#*█■●]+$/.test(symbol) || !others.every((cell) => cell === symbol)) return undefined;
  return `${quoted(symbol)} stands for shaded cells whose numbers are gone. This is a solution, not a puzzle.`;
}
