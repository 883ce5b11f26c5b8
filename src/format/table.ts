import { clamp, MAX_NUMBER, MAX_SIDE, type Marks, noMarks, type Puzzle, type Size, withLocks } from "../engine/grid";
import { count } from "../engine/phrases";
import { type Item, isCell, locateCells, readValue, shareOfCells } from "./items";
import { DATE, hasGap, isDelimited, isPacked, type ParsedLine, spanOf } from "./lines";
import { type Fix, type Problem, problemAt, quote, type Span, sizeProblem } from "./problem";

/** A row of any format, split into its cells as they are written. */
export interface Row extends Span {
  readonly cells: readonly string[];
}

/** The columns that a grid takes, without the empty ones that a sheet or a frame has around it. */
export interface Columns {
  readonly left: number;
  readonly width: number;
  /** How many fields most of its rows have. */
  readonly fields: number;
}

export const SIZE = /^\s*(\d{1,3})(?:(\s*[x×*]\s*|[\s,;]+)(\d{1,3}))?[\s,;]*$/i;
export const NO_GRID = problemAt("no-grid", "There is no grid here. Write rows of numbers, such as 1 2 3.");
export const SECOND_GRID = problemAt("several-grids", "A second grid starts here. A file holds one puzzle.");

/** Ties go to the larger, since a cell is more often left out than added. */
export function mostCommon(values: readonly number[]): number {
  const tally = new Map<number, number>();
  for (const value of values) tally.set(value, (tally.get(value) ?? 0) + 1);
  return [...tally].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

const endOf = ({ cells }: Row): number => cells.findLastIndex(Boolean) + 1;
export const itemsOf = ({ content, separator, start }: ParsedLine): Item[] => locateCells(content, separator, start);

export function columnsOf(rows: readonly Row[]): Columns {
  const fields = mostCommon(rows.map(({ cells }) => cells.length));
  let [left, end] = [fields, 0];
  for (const row of rows)
    if (row.cells.length === fields && endOf(row) > 0)
      [left, end] = [Math.min(left, row.cells.findIndex(Boolean)), Math.max(end, endOf(row))];
  return { left, width: Math.max(0, end - left), fields };
}

/** A row may differ from the others by a trailing delimiter, but not by a cell. */
const fits = (row: Row, { left, width, fields }: Columns): boolean =>
  row.cells.length === fields || (endOf(row) === left + width && !row.cells.slice(0, left).some(Boolean));

export function cellsIn(row: Row, columns: Columns): readonly string[] {
  if (!fits(row, columns)) return row.cells.filter(Boolean);
  return row.cells.length === columns.width ? row.cells : row.cells.slice(columns.left, columns.left + columns.width);
}

/** Tells whether a line gives this size, either way round. */
export function givesSize({ content }: ParsedLine, { width, height }: Size): boolean {
  const [, a, , b = a] = SIZE.exec(content) ?? [];
  return (Number(a) === width && Number(b) === height) || (Number(a) === height && Number(b) === width);
}

/**
 * Tells whether a line beside these rows has so many cells that it is a damaged row, and no title. One cell
 * fewer will do if the grid seems to lack a row.
 */
export function resemblesRow(line: ParsedLine, rows: readonly ParsedLine[], width: number): boolean {
  const { content, cells } = line;
  if (rows.length === 0 || line.kind === "header" || cells.length === 0 || DATE.test(content)) return false;
  const packed = isPacked(rows[0]);
  if (isPacked(line) === packed && cells.filter(Boolean).length === width && shareOfCells(cells) > 0.5) return true;
  const signs = new Set(rows.slice(0, MAX_SIDE).flatMap((row) => row.cells));
  const lacksRow = rows.length < width || (packed && (rows.length > width || signs.size > width));
  const needed = Math.max(3, lacksRow ? width - 1 : width);
  const countSigns = (parts: readonly string[]): number => parts.filter((part) => signs.has(part)).length;
  const numbers = content.match(/(?<![\p{L}\d]|\d[-.:])\d{1,4}(?![\p{L}\d]|[-.:]\d)/gu)?.length ?? 0;
  if (numbers + countSigns(content.match(/\b[a-z]\b/gi) ?? []) >= needed) return true;
  const runs = lacksRow ? [content.replace(/\s/g, ""), ...content.split(/\s+/)] : content.trim().split(/\s/, 1);
  return (packed || lacksRow) && runs.some((run) => run.length <= width + 2 && countSigns([...run]) >= needed);
}

let undecided: Marks = [];

/** Unmarked puzzles of one size share their marks, since a file may hold many thousands. */
export function sharedNoMarks(size: Size): Marks {
  if (undecided.length !== size.width * size.height) undecided = noMarks(size);
  return undecided;
}

/** Every cell must be readable. */
export function puzzleOfCells({ width, height }: Size, rows: readonly Pick<Row, "cells">[]): Puzzle {
  const values = ([] as string[]).concat(...rows.map(({ cells }) => cells)).map(readValue);
  const grid = { width, height, numbers: values.map(({ number }) => number as number) };
  const puzzle = values.some(({ mark }) => mark)
    ? { grid, marks: values.map(({ mark }) => mark) }
    : { grid, marks: sharedNoMarks(grid) };
  const locked = values.some((value) => value.locked) && [...values.keys()].filter((cell) => values[cell].locked);
  return locked ? withLocks(puzzle, locked) : puzzle;
}

export const isBadCell = (cell: string): boolean => (readValue(cell).number ?? Infinity) > MAX_NUMBER;

/** Reads the rows of one grid. `above` is the nearest line of words above them, which may label the columns. */
export function readTable(text: string, rows: readonly ParsedLine[], sizeLine?: ParsedLine, above?: ParsedLine) {
  const columns = columnsOf(rows);
  const size = { width: columns.width, height: rows.length };
  const refuse = (problems: Problem[]) => ({ puzzle: undefined, problems, columns });
  // Counting the cells of a notation that we do not read would name a fault that it does not have.
  const sound = rows.filter((row) => fits(row, columns) && shareOfCells(row.cells) >= 0.5).length;
  const isNotation = size.width < 2 || 2 * rows.filter(({ cells }) => cells.every(isCell)).length < rows.length;
  if (2 * sound < rows.length || (isNotation && (sound < 0.8 * rows.length || (sound === 1 && size.width > 1))))
    return refuse([{ ...NO_GRID, span: spanOf(rows[0]) }]);
  const second = findSecondGrid(rows);
  if (second) return refuse([{ ...SECOND_GRID, span: spanOf(second) }]);
  const misfit = sizeProblem(size);
  if (misfit?.code === "too-large")
    return refuse([{ ...misfit, span: spanOf(rows[size.width > MAX_SIDE ? 0 : MAX_SIDE]) }]);
  const problems = findLabels(rows, columns, sizeLine, above);
  for (const row of rows) problems.push(...findVacantRows(row, rows[0]), ...findRowProblems(text, row, columns));
  if (problems.length > 0) return refuse(problems);
  if (sizeLine && !givesSize(sizeLine, size)) return refuse([sizeMismatch(sizeLine, size)]);
  if (misfit) return refuse([{ ...misfit, span: spanOf(rows[0]) }]);
  const cells = rows.map((row) => ({ cells: cellsIn(row, columns) }));
  return { puzzle: puzzleOfCells(size, cells), problems, columns };
}

/** Empty lines may stand between rows, but not between two groups of rows. */
function findSecondGrid(rows: readonly ParsedLine[]): ParsedLine | undefined {
  const groups: ParsedLine[][] = [];
  for (const row of rows) {
    if (groups.length === 0 || hasGap(row, "empty") || (hasGap(row, "vacant") && !isDelimited(row))) groups.push([]);
    if (row.kind === "numbers") groups[groups.length - 1].push(row);
  }
  return groups.filter((group) => group.length > 1)[1]?.[0];
}

function findVacantRows({ gap }: ParsedLine, first: ParsedLine): Problem[] {
  const message = 'This row has only empty fields. Write "." in them if it is a row of blanks, or else delete it.';
  return (gap === first.gap ? [] : gap)
    .filter(({ kind, separator }) => kind === "vacant" && (separator !== "\t" || first.separator === "\t"))
    .map(({ start, end }) => ({ code: "ambiguous-grid", message, span: { start, end } }));
}

function findRowProblems(text: string, row: ParsedLine, columns: Columns): Problem[] {
  const { cells } = row;
  if (fits(row, columns) && !cells.some(isBadCell)) return [];
  const span = spanOf(row);
  const written = ({ start, end }: Span): string => quote(text.slice(start, end));
  const advice = "Start the line with # if it is a comment.";
  if (cells.length === 0 || shareOfCells(cells) < 0.5)
    return [problemAt("bad-cell", `${written(span)} is not a row of cells. ${advice}`, span)];
  const items = itemsOf(row);
  const problems = items.slice(0, 2 * MAX_SIDE).flatMap(({ start, end, number }, index) => {
    const rule = number
      ? `Numbers go up to ${MAX_NUMBER}.`
      : 'Write a number or ".", as [3] if shaded or (3) if circled.';
    return isBadCell(cells[index])
      ? problemAt("bad-cell", `${written({ start, end })} is not a cell. ${rule}`, { start, end })
      : [];
  });
  if (fits(row, columns)) return problems;
  const length = Math.max(cells.length - (columns.fields - columns.width), cells.filter(Boolean).length);
  const ragged = problemAt(
    "ragged-row",
    `This row has ${count(length, "cell")}, but most rows have ${columns.width}.`,
    span,
  );
  problems.push({ ...ragged, fix: fixLength(text, items, columns.width - length) });
  return problems.sort((a, b) => (a.span?.start ?? 0) - (b.span?.start ?? 0));
}

function fixLength(text: string, items: readonly Item[], missing: number): Fix | undefined {
  const cells = items.filter(({ start, end }) => start < end);
  if (cells.length < 2 || missing === 0 || cells.length + missing < 1) return undefined;
  const { end } = cells[cells.length - 1];
  const start = missing < 0 ? cells[cells.length - 1 + missing].end : end;
  const blanks = `${text.slice(items[0].end, items[1].start)}.`.repeat(clamp(missing, 0, MAX_SIDE));
  const title =
    missing < 0 ? `Remove the last ${count(-missing, "cell")}` : `Add ${count(missing, "blank")} at the end`;
  return { title, edits: [{ start, end, text: blanks }] };
}

function sizeMismatch(line: ParsedLine, { width, height }: Size): Problem {
  const [, a, , b = a] = SIZE.exec(line.content) as RegExpExecArray;
  const [span, text] = [spanOf(line), `${width}x${height}`];
  const message = `This line gives the size as ${a}×${b}, but the grid has ${count(height, "row")} of ${count(width, "cell")}.`;
  return {
    code: "size-mismatch",
    message,
    span,
    fix: { title: `Change the size to ${text}`, edits: [{ ...span, text }] },
  };
}

function countsUpward(cells: readonly string[]): boolean {
  const numbers = cells.map((cell) => readValue(cell).number);
  return cells.length > 1 && [0, 1].some((first) => numbers.every((number, index) => number === first + index));
}

/** A table may number its columns, and its rows too. Read as cells, those labels would make a false puzzle. */
function findLabels(
  rows: readonly ParsedLine[],
  columns: Columns,
  sizeLine?: ParsedLine,
  above?: ParsedLine,
): Problem[] {
  const refuse = (line: ParsedLine, message: string): Problem[] => [problemAt("ambiguous-grid", message, spanOf(line))];
  const top = cellsIn(rows[0], columns);
  const side = rows.map(({ cells }) => cells[columns.left] ?? "");
  const both = "This line and the first column look like labels. Delete them";
  if (top[0] === "" && countsUpward(top.slice(1)) && countsUpward(side.slice(1)))
    return refuse(rows[0], `${both} or, if they are cells, write "." in the corner.`);
  const letters = above?.cells.filter(Boolean) ?? [];
  if (
    above &&
    above !== sizeLine &&
    letters.length === top.length - 1 &&
    letters.every(({ length }) => length <= 2) &&
    countsUpward(side)
  )
    return refuse(above, `${both}, or this line if the first column holds cells.`);
  // A data frame is saved under 0, 1, 2…, and a table may have 1, 2, 3… above a rule. The rest is square, and has no 0.
  const isHeading = rows.length > 4 && rows.length === top.length + 1 && (top[0] === "0" || hasGap(rows[1], "rule"));
  const isFrame = isHeading && !sizeLine && countsUpward(top);
  if (!isFrame || rows.slice(1).some(({ cells }) => cells.some((cell) => readValue(cell).number === 0))) return [];
  const advice = "Delete it or, if it is a row, give the size above it.";
  return refuse(rows[0], `This line looks like the numbers of the columns. ${advice}`);
}
