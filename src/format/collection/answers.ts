import { BLANK, CIRCLED, longerSide, SHADED, type Size } from "../../engine/grid";
import type { Found } from "../exchange/format";
import { readValue, type Value } from "../items";
import { quoted } from "../problem";
import { mostCommon } from "../table";

/** A grid's numbers without the cells that it shows as shaded. Those are `HIDDEN`. */
interface Remainder extends Size {
  readonly rows: readonly (readonly number[])[];
}

const HIDDEN = -2;
/** One slip in an answer leaves at most this many faults: a twin in its row, and one in its column. */
const FAULTS_OF_A_SLIP = 2;
/** An answer is compared with the nearest puzzles first, and a text gets about this many comparisons in all. */
const MOST_COMPARISONS = 10_000_000;

/**
 * Leaves out the answers, wherever they stand. A grid is an answer if it is a bare shading, or if it repeats the
 * numbers of a puzzle with its shaded cells marked or replaced. One that nearly does so is refused.
 */
export function skipAnswers(all: readonly Found[]): { found: Found[]; answers: number } {
  const suspects = new Set(all.filter(mayBeAnswer));
  const puzzles = all.filter((found) => !suspects.has(found));
  const reach = Math.ceil(MOST_COMPARISONS / (suspects.size + 1));
  const found: Found[] = [];
  let [previous, answered] = [-1, -1];
  for (const item of all) {
    if (!suspects.has(item)) {
      previous++;
      found.push(item);
      continue;
    }
    const remainder = isShading(item) ? undefined : remainderOf(item);
    const index = remainder && findRepeated(remainder, puzzles, [previous, answered + 1], reach);
    answered = index ?? answered;
    const verdict =
      remainder && index !== undefined ? judgeRepeat(item, remainder, puzzles[index]) : judgeAlone(item, puzzles);
    if (verdict === "keep") found.push(item);
    else if (verdict !== "skip")
      found.push({
        ...item,
        puzzle: undefined,
        ownText: undefined,
        problems: [{ code: "no-grid", message: verdict.refusal, span: { start: item.start, end: item.end } }],
      });
  }
  return { found, answers: all.length - found.length };
}

type Verdict = "keep" | "skip" | { readonly refusal: string };

function mayBeAnswer(found: Found): boolean {
  const { role, puzzle } = found;
  if (role === undefined || role === "puzzle") return false;
  if (role === "answer" || puzzle?.grid.width === 2) return true;
  if (puzzle?.grid.numbers.every((number, cell) => number > 0 && !puzzle.marks[cell])) return false;
  if (isShading(found)) return true;
  const remainder = remainderOf(found);
  const hidden = remainder.rows.reduce((sum, row) => sum + row.filter((number) => number === HIDDEN).length, 0);
  // In a ragged grid the columns are out of line, so that their twins prove nothing.
  const isRagged = remainder.rows.some(({ length }) => length !== remainder.width);
  return hidden > (puzzle ? 0 : 1) && countFaults(remainder) <= (isRagged ? remainder.width + 1 : FAULTS_OF_A_SLIP);
}

function valuesOf({ puzzle, cells = [] }: Found): Value[][] {
  if (!puzzle) return cells.slice(0, 101).map((row) => row.slice(0, 101).map(readValue));
  const { width, height, numbers } = puzzle.grid;
  const valueAt = (cell: number): Value => ({ number: numbers[cell], mark: puzzle.marks[cell] });
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, col) => valueAt(row * width + col)),
  );
}

/** A shaded cell is in square brackets, or is a 0, a blank or a sign. Failing those, it is circled where most are not, or the reverse. */
function remainderOf(found: Found): Remainder {
  const values = valuesOf(found);
  const all = ([] as Value[]).concat(...values);
  const isShaded = ({ number = 0, mark }: Value): boolean => number <= 0 || mark === SHADED;
  const mostlyCircled = 2 * all.filter(({ mark }) => mark === CIRCLED).length > all.length;
  const isHidden = all.some(isShaded) ? isShaded : ({ mark }: Value): boolean => (mark === CIRCLED) !== mostlyCircled;
  const rows = values.map((row) => row.map((value) => (isHidden(value) ? HIDDEN : (value.number as number))));
  return { rows, width: mostCommon(rows.map(({ length }) => length)), height: rows.length };
}

/** Counts the numbers that repeat in a line, and the hidden cells that touch. */
function countFaults({ rows }: Remainder): number {
  let faults = 0;
  for (const [r, row] of rows.entries())
    for (const [c, number] of row.entries())
      faults +=
        number === HIDDEN
          ? Number(row[c - 1] === HIDDEN) + Number(rows[r - 1]?.[c] === HIDDEN)
          : Number(row.indexOf(number) < c) + Number(rows.findIndex((other) => other[c] === number) < r);
  return faults;
}

/** Looks outward from each of the likely places in turn. */
function findRepeated(
  remainder: Remainder,
  puzzles: readonly Found[],
  likely: readonly number[],
  reach: number,
): number | undefined {
  let near: number | undefined;
  for (let distance = 0; 4 * distance < reach && distance <= puzzles.length; distance++)
    for (const index of likely.flatMap((place) => [place + distance, place - distance])) {
      const wrong = puzzles[index] ? countWrongRows(remainder, puzzles[index]) : undefined;
      if (wrong === 0) return index;
      if (wrong !== undefined) near ??= index;
    }
  return near;
}

/** This is undefined if more rows differ than one slip explains. A lost or a broken row shifts those below it. */
function countWrongRows({ rows, width }: Remainder, { puzzle, cells = [] }: Found): number | undefined {
  const height = puzzle?.grid.height ?? cells.length;
  if (Math.abs(height - rows.length) > 1 || (puzzle && puzzle.grid.width !== width)) return undefined;
  const numberAt = (r: number, c: number): number | undefined =>
    puzzle ? puzzle.grid.numbers[r * width + c] : readValue(cells[r]?.[c] ?? "?!").number;
  const agrees = (row: readonly number[], r: number): boolean =>
    row.length === width && row.every((number, c) => number === HIDDEN || number === numberAt(r, c));
  let wrong = Math.abs(height - rows.length);
  for (const [r, row] of rows.entries())
    if (
      !agrees(row, r) &&
      !agrees(row, r + height - rows.length) &&
      ++wrong > (height === rows.length ? Number(height > 3) : 3)
    )
      return undefined;
  return wrong < rows.length - 1 ? wrong : undefined;
}

function judgeRepeat(item: Found, remainder: Remainder, puzzle: Found): Verdict {
  // If either of the two cannot be read, the fault is in sight or does no harm.
  if (!item.puzzle || !puzzle.puzzle) return "skip";
  if (countWrongRows(remainder, puzzle) === 0 && (item.role === "answer" || countFaults(remainder) === 0))
    return "skip";
  if (item.role !== "answer" && remainder.width < 4) return "keep";
  return {
    refusal:
      'This is nearly the solution of another puzzle here, so one of the two has a slip. If it is a puzzle of its own, write "title:" and a title above it.',
  };
}

function judgeAlone(item: Found, puzzles: readonly Found[]): Verdict {
  const { puzzle, role, cells = [] } = item;
  if (isShading(item))
    return puzzles.length > 0 ? "skip" : { refusal: "This is a shading with no numbers: a solution, not a puzzle." };
  // Two columns are a list of rows and columns, if they stay inside a wider puzzle.
  const { width = 0, numbers = [] } = puzzle?.grid ?? {};
  const holds = ({ puzzle: other }: Found): boolean =>
    !other || (other.grid.width > 2 && numbers.every((number) => number >= 0 && number <= longerSide(other.grid)));
  if (width === 2 && !/^\d+x\d+$/m.test(item.ownText ?? "") && puzzles.some(holds)) return "skip";
  const signs = puzzle
    ? numbers.filter((number) => number === 0).map(String)
    : cells.flat().filter((cell) => readValue(cell).number === undefined);
  // A puzzle may have 0 among its numbers, but then others repeat too.
  const isSolution =
    !puzzle || (numbers.every((number) => number <= longerSide(puzzle.grid)) && countFaults(remainderOf(item)) === 0);
  if (signs.length > 2 && isSolution && signs.every((sign) => sign === signs[0]))
    return {
      refusal: `${quoted(signs[0])} stands for shaded cells whose numbers are gone. This is a solution, not a puzzle.`,
    };
  return role === "answer" && puzzle && puzzles.length > 0
    ? { refusal: "This is called an answer, but it repeats no puzzle here." }
    : "keep";
}

/** A shading has two symbols, such as X and O or 1 and 0, and perhaps dots. A few slips do not make it a puzzle. */
function isShading(found: Found): boolean {
  const { puzzle, cells = [] } = found;
  const all = puzzle
    ? puzzle.grid.numbers.map((number) => (number === BLANK ? "." : String(number)))
    : cells.slice(0, 100).flat();
  const tally = new Map<string, number>();
  for (const cell of all) if (!/^[.-]?$/.test(cell)) tally.set(cell, (tally.get(cell) ?? 0) + 1);
  const [[a, first] = ["", 0], [b, second] = ["", 0], ...others] = [...tally].sort((x, y) => y[1] - x[1]);
  if (all.length < 8 || others.reduce((sum, [, times]) => sum + times, 0) > all.length / 12) return false;
  const isSign = (symbol: string): boolean => readValue(symbol).number === undefined;
  return (
    (isSign(a) && first > 1) ||
    (isSign(b) && second > 1) ||
    (all.length > 15 && second > 1 && [a, b].sort().join() === "0,1")
  );
}
