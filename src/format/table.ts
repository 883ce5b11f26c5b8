import { MAX_SIDE, type Size } from "../engine/grid";
import { count } from "../engine/phrases";
import { columnNumberProblems, labelProblems } from "./axis-labels";
import { filled, type Item, isEmpty, isRow, shareOfCells } from "./items";
import { type Line, spanOf } from "./lines";
import type { Fix, Problem } from "./problem";

/** The lines of a file by their part in it. */
export interface Table {
  /** Free text above the grid. The first line of it is the title. */
  readonly captions: readonly Line[];
  readonly sizeLine?: Line;
  /** With the empty outer rows and columns dropped. */
  readonly rows: readonly Line[];
  readonly width: number;
  readonly problems: readonly Problem[];
}

export const SIZE = /^(\d{1,3})(?:(\s*[x×*]\s*|[\s,;]+)(\d{1,3}))?[\s,;]*$/i;

const isVacant = (line: Line): boolean => line.items.every(isEmpty);

export function tabulate(lines: readonly Line[]): Table {
  const { captions, sizeLine, body } = withoutPreamble(lines);
  const { rows, width, ragged } = squared(body.filter((line) => !isVacant(line)));
  const second = secondGrid(body);
  const problems: Problem[] = second
    ? [{ code: "several-grids", message: "A second grid starts here. A file holds one puzzle.", span: spanOf(second) }]
    : [...labelProblems(rows, captions.at(-1)), ...vacantRowProblems(body), ...ragged];
  if (sizeLine && problems.length === 0 && rows.length > 0)
    problems.push(...sizeLineProblems(sizeLine, width, rows.length));
  if (!sizeLine && problems.length === 0) problems.push(...columnNumberProblems(rows));
  return { captions, sizeLine, rows, width, problems };
}

function withoutPreamble(lines: readonly Line[]): Pick<Table, "captions" | "sizeLine"> & { body: Line[] } {
  const rows = lines.filter((line) => isRow(line.items) && !isVacant(line));
  const usual = mostCommon(rows.map(({ items }) => items.length));
  const size = { width: mostCommon(rows.map(({ items }) => filled(items).length)), height: rows.length };
  const opensGrid = ({ items, content }: Line): boolean =>
    isRow(items) || (shareOfCells(items) === 0.5 && filled(items).length === usual) || isDamagedRow(content, size);
  const captions: Line[] = [];
  let sizeLine: Line | undefined;
  let first = 0;
  for (; first < lines.length; first++) {
    const line = lines[first];
    if (isVacant(line)) continue;
    if (!sizeLine && isSizeLine(line, usual)) sizeLine = line;
    else if (opensGrid(line) && !isExclamation(line)) break;
    else captions.push(line);
  }
  return { captions, sizeLine, body: lines.slice(first, lines.findLastIndex((line) => !isVacant(line)) + 1) };
}

/**
 * Whether a line beside a grid holds so many numbers that it is a row with something astray, and no
 * title. One number fewer will do if the grid is short of a square.
 */
export function isDamagedRow(line: string, { width, height }: Size): boolean {
  const spaced = line.match(/(?<![\p{L}\d]|\d[-.:])\d{1,4}(?![\p{L}\d]|[-.:]\d)/gu)?.length ?? 0;
  const packed = /^\s*(\d+)/.exec(line)?.[1].length ?? 0;
  const needed = height < width ? width - 1 : width;
  return height > 0 && (spaced >= Math.max(3, needed) || (packed > 4 && packed === width));
}

/** A title such as "2026!" is no row of locked numbers. */
const isExclamation = ({ items }: Line): boolean => items.length === 1 && items[0].locked === true;

function isSizeLine(line: Line, usualItems: number): boolean {
  const size = SIZE.exec(line.content.trim());
  return size !== null && (/[x×*]/i.test(size[2] ?? "") || line.items.length !== usualItems);
}

function sizeLineProblems(line: Line, width: number, height: number): Problem[] {
  const size = SIZE.exec(line.content.trim()) as RegExpExecArray;
  const [a, b] = [Number(size[1]), Number(size[3] ?? size[1])];
  if ((a === width && b === height) || (a === height && b === width)) return [];
  const message = `This line gives the size as ${a}×${b}, but the grid has ${count(height, "row")} of ${count(width, "cell")}.`;
  const span = spanOf(line);
  return [
    {
      code: "size-mismatch",
      message,
      span,
      fix: { title: `Change the size to ${width}x${height}`, edits: [{ ...span, text: `${width}x${height}` }] },
    },
  ];
}

/** Ties go to the larger, since a cell is more often left out than added. */
export function mostCommon(values: readonly number[]): number {
  const tally = new Map<number, number>();
  for (const value of values) tally.set(value, (tally.get(value) ?? 0) + 1);
  return [...tally].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

/** Drops the outer columns that are empty throughout, and finds the rows of another length. */
function squared(lines: readonly Line[]): { rows: Line[]; width: number; ragged: Problem[] } {
  const usual = mostCommon(lines.map(({ items }) => items.length));
  const endOf = (items: readonly Item[]): number => items.findLastIndex((item) => !isEmpty(item)) + 1;
  const regular = lines.filter(({ items }) => items.length === usual);
  const end = regular.reduce((most, { items }) => Math.max(most, endOf(items)), 0);
  const start = regular.reduce(
    (least, { items }) =>
      Math.min(
        least,
        items.findIndex((item) => !isEmpty(item)),
      ),
    end,
  );
  const width = end - start;
  const ragged: Problem[] = [];
  const rows = lines.map((line) => {
    const { items } = line;
    // A row may differ by a trailing delimiter, but not by a cell.
    if (items.length === usual || (endOf(items) === end && items.slice(0, start).every(isEmpty)))
      return { ...line, items: items.slice(start, end) };
    const length = line.delimited ? Math.max(items.length - (usual - width), filled(items).length) : items.length;
    if (shareOfCells(items) >= 0.5) {
      const message = `This row has ${count(length, "cell")}, but most rows have ${width}.`;
      ragged.push({ code: "ragged-row", message, span: spanOf(line), fix: lengthFix(line, width - length) });
    }
    return line;
  });
  return { rows, width, ragged };
}

function lengthFix({ items, content, start }: Line, missing: number): Fix | undefined {
  const cells = filled(items);
  if (cells.length < 2 || missing === 0 || cells.length + missing < 1) return undefined;
  const { end } = cells[cells.length - 1];
  if (missing < 0)
    return {
      title: `Remove the last ${count(-missing, "cell")}`,
      edits: [{ start: cells[cells.length - 1 + missing].end, end, text: "" }],
    };
  const separator = content.slice(items[0].end - start, items[1].start - start);
  return {
    title: `Add ${count(missing, "blank")} at the end`,
    edits: [{ start: end, end, text: `${separator}.`.repeat(Math.min(missing, MAX_SIDE)) }],
  };
}

function secondGrid(lines: readonly Line[]): Line | undefined {
  const blocks: Line[][] = [];
  for (const line of lines) {
    if (blocks.length === 0 || line.after) blocks.push([]);
    if (isRow(line.items)) blocks[blocks.length - 1].push(line);
  }
  // Headers come first, so one between two rows opens another puzzle.
  return blocks.filter((block) => block.length > 1)[1]?.[0] ?? lines.slice(1).find(({ after }) => after === "header");
}

function vacantRowProblems(lines: readonly Line[]): Problem[] {
  const message = 'This row has only empty fields. Write "." in them if it is a row of blanks, or else delete it.';
  return lines.filter(isVacant).map((line) => ({ code: "ambiguous-grid", message, span: line }));
}
