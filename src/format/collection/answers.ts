import { BLANK, CIRCLED, type Grid, hasMarks, longerSide, rowsOf, SHADED } from "../../engine/grid";
import type { Found } from "../exchange/format";
import { hasThreeNumbers, isPlain } from "../exchange/plain";
import { isCell, readValue } from "../items";
import { problemAt, quote } from "../problem";
import { mostCommon } from "../table";

/** The rows of a grid, with 0 for each cell that it shows as shaded. */
type Shown = readonly (readonly number[])[];

const SLIP =
  'This is nearly the solution of another puzzle here, so one of the two has a slip. If it is a puzzle of its own, write "title:" and a title above it.';
/** An answer is compared with the nearest puzzles first, and a text gets about this many comparisons in all. */
const MOST_COMPARISONS = 10_000_000;

/**
 * Leaves out the answers, wherever they stand. A grid is an answer if it is a bare shading, or if it repeats the
 * numbers of a puzzle with its shaded cells marked or replaced. One that nearly does so is refused.
 */
export function skipAnswers(all: readonly Found[]): Found[] {
  const suspects = new Set(all.filter(mayBeAnswer));
  const puzzles = all.filter((found) => !suspects.has(found));
  const reach = Math.min(puzzles.length, MOST_COMPARISONS / (2 * suspects.size));
  let answered = 0;
  return all.flatMap((found) => {
    if (!suspects.has(found)) return found;
    if (isShading(found))
      return puzzles.length > 0 ? [] : refuse(found, "This is a shading with no numbers: a solution, not a puzzle.");
    const shown = shownBy(found);
    const match = findRepeated(shown, puzzles, answered, reach);
    if (!match) return judgeAlone(found, shown, puzzles);
    answered = match.index;
    return judgeRepeat(found, shown, puzzles[answered], match.isExact);
  });
}

function refuse({ start, end, foreign, id, role }: Found, message: string): Found {
  return { start, end, foreign, id, role, problems: [problemAt("no-grid", message, { start, end })] };
}

function mayBeAnswer(found: Found): boolean {
  const { role, puzzle } = found;
  if (role === undefined || role === "puzzle") return false;
  if (role === "answer" || puzzle?.grid.width === 2 || (puzzle && isShadingInNumbers(puzzle.grid))) return true;
  if (puzzle && isPlain(puzzle)) return false;
  if (isShading(found)) return true;
  const shown = shownBy(found);
  // One slip leaves a twin in its row and one in its column. In a ragged grid it puts a whole row out of line.
  const slip = shown.some(({ length }) => length !== shown[0].length) ? shown[0].length + 2 : 2;
  return shown.flat().filter((number) => number === 0).length > (puzzle ? 0 : 1) && countFaults(shown) <= slip;
}

/** A shading has two or three signs, or 0 and 1, and no other number but by a slip. */
function isShading({ puzzle, cells = [] }: Found): boolean {
  if (puzzle && isShadingInNumbers(puzzle.grid)) return true;
  const all = puzzle?.grid.numbers.map(String) ?? cells.slice(0, 100).flat();
  const signs = puzzle ? [] : all.filter((cell) => !isCell(cell));
  const times = (test: (number: number) => boolean): number =>
    all.filter((cell) => test(readValue(cell).number ?? -1)).length;
  if (all.length < 8 || times((number) => number > 1) > all.length / 12) return false;
  if (signs.length > 1) return new Set(signs).size < 4;
  return all.length > 15 && times((number) => number === 0) > 1 && times((number) => number === 1) > 1;
}

/** No puzzle of 16 cells or more can be solved with only two numbers. They are a shading if the rarer never touch. */
function isShadingInNumbers({ width, numbers }: Grid): boolean {
  if (numbers.length < 16 || hasThreeNumbers(numbers) || numbers.includes(BLANK)) return false;
  const usual = mostCommon(numbers);
  const shaded = new Set([...numbers.keys()].filter((cell) => numbers[cell] !== usual));
  const touches = (cell: number): boolean => shaded.has(cell + width) || (cell % width > 0 && shaded.has(cell - 1));
  return shaded.size > 1 && 5 * shaded.size <= 2 * numbers.length && ![...shaded].some(touches);
}

/**
 * A shaded cell is in square brackets, or is a blank or a sign. Failing those, it alone is circled or alone is not.
 * Failing that, its number is too high for the grid, as 99 is.
 */
function shownBy({ puzzle, cells = [] }: Found): Shown {
  const values = puzzle
    ? rowsOf(
        puzzle.grid,
        puzzle.grid.numbers.map((number, cell) => ({ number, mark: puzzle.marks[cell] })),
      )
    : cells.slice(0, 101).map((row) => row.slice(0, 101).map(readValue));
  const rows = values.map((row) => row.map(({ number = 0, mark }) => (mark === SHADED ? 0 : Math.max(0, number))));
  if (rows.some((row) => row.includes(0))) return rows;
  if (puzzle && !hasMarks(puzzle.marks))
    return rows.map((row) => row.map((number) => (number > longerSide(puzzle.grid) ? 0 : number)));
  const usual = mostCommon(values.flat().map(({ mark }) => Number(mark === CIRCLED)));
  return rows.map((row, r) => row.map((number, c) => (Number(values[r][c].mark === CIRCLED) === usual ? number : 0)));
}

/** Counts the numbers that repeat in a line, and the shaded cells that touch. */
function countFaults(rows: Shown): number {
  let faults = 0;
  for (const [r, row] of rows.entries())
    for (const [c, number] of row.entries())
      if (number === 0) faults += Number(row[c - 1] === 0) + Number(rows[r - 1]?.[c] === 0);
      else faults += Number(row.indexOf(number) < c) + Number(rows.findIndex((other) => other[c] === number) < r);
  return faults;
}

/** Looks outward from the puzzle that was answered last. */
function findRepeated(shown: Shown, puzzles: readonly Found[], from: number, reach: number) {
  let near: { index: number; isExact: boolean } | undefined;
  for (let step = 0; step <= 2 * reach; step++) {
    const index = step % 2 === 0 ? from - step / 2 : from + (step + 1) / 2;
    const wrong = index >= 0 && index < puzzles.length ? countWrongRows(shown, puzzles[index]) : Infinity;
    if (wrong === 0) return { index, isExact: true };
    if (wrong < shown.length - 1) near ??= { index, isExact: false };
  }
  return near;
}

/** Gives Infinity if more rows differ than one slip explains. A lost or a broken row shifts those below it. */
function countWrongRows(shown: Shown, { puzzle, cells = [] }: Found): number {
  const { width = 0, height = cells.length, numbers = [] } = puzzle?.grid ?? ({} as Partial<Grid>);
  const shift = height - shown.length;
  const numberAt = (r: number, c: number): number | undefined =>
    puzzle ? numbers[r * width + c] : readValue(cells[r]?.[c] ?? "").number;
  const agrees = (row: readonly number[], r: number): boolean =>
    (!puzzle || row.length === width) && row.every((number, c) => number === 0 || number === numberAt(r, c));
  const most = shift === 0 ? Number(height > 3) : 3;
  let wrong = Math.abs(shift) > 1 ? Infinity : Math.abs(shift);
  for (let r = 0; r < shown.length && wrong <= most; r++)
    if (!agrees(shown[r], r) && !agrees(shown[r], r + shift)) wrong++;
  return wrong > most ? Infinity : wrong;
}

function judgeRepeat(found: Found, shown: Shown, original: Found, isExact: boolean): Found | Found[] {
  // If either of the two cannot be read, its fault is reported already or does no harm.
  if (!found.puzzle || !original.puzzle || (isExact && (found.role === "answer" || countFaults(shown) === 0)))
    return [];
  return found.role === "answer" || shown[0].length > 3 ? refuse(found, SLIP) : found;
}

/** Judges what looks like an answer but repeats no puzzle. */
function judgeAlone(found: Found, shown: Shown, puzzles: readonly Found[]): Found | Found[] {
  const { puzzle, role, cells = [], ownText = "" } = found;
  const fitsIn = (grid?: Grid): boolean =>
    !grid || (grid.width > 2 && shown.flat().every((number) => number <= longerSide(grid)));
  // Two columns with no size above them list the shaded cells of a wider puzzle.
  if (
    puzzle?.grid.width === 2 &&
    !/^\d+x\d+$/m.test(ownText) &&
    puzzles.slice(0, 1000).some((other) => fitsIn(other.puzzle?.grid))
  )
    return [];
  // A puzzle may have 0 among its numbers, but then others repeat too.
  const signs =
    puzzle?.grid.numbers.filter((number) => number === 0).map(String) ?? cells.flat().filter((cell) => !isCell(cell));
  if (signs.length > 2 && new Set(signs).size === 1 && fitsIn(puzzle?.grid) && (!puzzle || countFaults(shown) === 0))
    return refuse(
      found,
      `${quote(signs[0])} stands for shaded cells whose numbers are gone. This is a solution, not a puzzle.`,
    );
  return role === "answer" && puzzle && puzzles.length > 0
    ? refuse(found, "This is called an answer, but it repeats no puzzle here.")
    : found;
}
