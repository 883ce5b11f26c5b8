import { type Cell, type Grid, type Marks, type Puzzle, rowsOf, sameValues, UNDECIDED } from "../engine/grid";
import type { Item } from "./items";
import { LINE_BREAK, type Line, spanOf } from "./lines";
import type { Span, TextEdit } from "./problem";
import { headerOf, type Source } from "./read";
import { BRACKETS, cellTexts, oneLine, writeRows } from "./write";

/** The edits must not overlap. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = "";
  let copied = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += text.slice(copied, edit.start) + edit.text;
    copied = edit.end;
  }
  return result + text.slice(copied);
}

const contains = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;

/** Gives a stretch of the text after those of the edits that lie inside it. */
function editedSlice(text: string, span: Span, edits: readonly TextEdit[]): string {
  const shifted = edits
    .filter((edit) => contains(span, edit))
    .map((edit) => ({ start: edit.start - span.start, end: edit.end - span.start, text: edit.text }));
  return applyEdits(text.slice(span.start, span.end), shifted);
}

/** Gives where the next line starts, if only white space follows the span on its line. */
export const lineAfter = (text: string, { end }: Span): number =>
  end + (/^[^\S\r\n]*(\r\n?|\n)?/.exec(text.slice(end))?.[0].length ?? 0);

const lineEndOf = (text: string): string => /\r\n?|\n/.exec(text)?.[0] ?? "\n";

/** Joins the edits of each row into one, since an editor is slow to apply thousands. */
function editsByRow({ text, table }: Source, editsOf: (row: Line, first: Cell) => TextEdit[]): TextEdit[] {
  return table.rows.flatMap((row, index) => {
    const edits = editsOf(row, index * table.width);
    if (edits.length === 0) return [];
    const [start, end] = [edits[0].start, edits[edits.length - 1].end];
    return [{ start, end, text: editedSlice(text, { start, end }, edits) }];
  });
}

/** Changes the marks and nothing else. Only packed rows are spread out. */
export function markEdits(source: Source, marks: Marks): TextEdit[] {
  const { text, puzzle } = source;
  if (sameValues(marks, puzzle.marks)) return [];
  if (source.packed) return gridEdits(source, { ...puzzle, marks });
  return editsByRow(source, (row, first) => {
    if (row.items.every(({ mark }, col) => mark === marks[first + col])) return [];
    const roomy = hasRoomForBrackets(text, row);
    return row.items.flatMap((item, col) =>
      item.mark === marks[first + col] ? [] : [markEdit(text, item, BRACKETS[marks[first + col]], roomy)],
    );
  });
}

/** Tells whether each bare cell of the row has a space on both sides that a bracket can take. */
function hasRoomForBrackets(text: string, { items, start, delimited }: Line): boolean {
  const room = (item: Item | undefined): number => Number(item?.mark === UNDECIDED);
  return (
    !delimited &&
    items.every((item, col) => {
      const gap = text.slice(col === 0 ? start : items[col - 1].end, item.start);
      return /^ *$/.test(gap) && gap.length >= room(item) + (col === 0 ? 0 : 1 + room(items[col - 1]));
    })
  );
}

function markEdit(text: string, item: Item, [open, close]: string, roomy: boolean): TextEdit {
  const bare = item.mark === UNDECIDED;
  const number = text.slice(item.start, item.end).replace(/[[\]()*\s]/g, "") || ".";
  if (!roomy) return { start: item.start, end: item.end, text: `${open}${number}${close}`.trim() };
  const spaceFollows = text[item.end] === " ";
  return {
    start: item.start - Number(bare),
    end: item.end + Number(bare && spaceFollows && text[item.end + 1] === " "),
    text: `${open}${number}${close === " " && !spaceFollows ? "" : close}`,
  };
}

/** A changed number keeps its lock, and a blank loses it. */
export const numberEdits = (source: Source, grid: Grid): TextEdit[] => cellEdits(source, { ...source.puzzle, grid });

/** Makes just these cells the locked ones. */
export const lockEdits = (source: Source, locked: readonly Cell[]): TextEdit[] =>
  cellEdits(source, { ...source.puzzle, locked });

/**
 * Turns the text into another puzzle of its size. Cells change in place if they are delimited, or each
 * takes the room of the old one. Otherwise the rows are aligned anew.
 */
export function cellEdits(source: Source, puzzle: Puzzle): TextEdit[] {
  const [before, after] = [cellTexts(source.puzzle), cellTexts(puzzle)];
  const edits = editsByRow(source, ({ items }, first) =>
    items.flatMap(({ start, end }, col) =>
      before[first + col] === after[first + col] ? [] : [{ start, end, text: after[first + col] }],
    ),
  );
  const fits = source.cells.every(
    ({ start, end }, cell) => before[cell] === after[cell] || after[cell].length === end - start,
  );
  return fits || source.table.rows.every((row) => row.delimited) ? edits : gridEdits(source, puzzle);
}

/** This matches a rule such as `|---|:-:|` or `+---+---+`, and the empty heading of a Markdown table. */
const RULE = /^([ \t]{0,99}[|+]|)((?:[ :=-]{1,99}[|+]){1,200}?[ :=-]{1,99})([|+][ \t]*|)$/gm;

/**
 * Aligns the rows, with spaces in place of any delimiter. A table's rules go with its bars. Format Document and
 * `hitori format` both call this.
 */
export function formatEdits(source: Source): TextEdit[] {
  const { text, puzzle } = source;
  const deletions = findRules(source).map(({ 0: line, index: start }) => ({
    start,
    end: lineAfter(text, { start, end: start + line.length }),
    text: "",
  }));
  return rowEdits(source, puzzle, writeRows(puzzle), undefined, deletions);
}

function findRules({ text, table: { rows } }: Source): RegExpExecArray[] {
  if (!text.slice(rows[0].start, rows[0].end).includes("|")) return [];
  return Array.from(text.matchAll(RULE)).filter(({ index }) => !rows.some(({ start }) => start === index));
}

/** Fits the rules of a table with bars to this width, by dropping or repeating their last column. */
export function ruleEdits(source: Source, width: number): TextEdit[] {
  return findRules(source).flatMap(({ 0: line, 1: opening, 2: inner, 3: closing, index: start }) => {
    const columns = inner.split(/[|+]/);
    if (columns.length === width) return [];
    const fitted = Array.from({ length: width }, (_, col) => columns[Math.min(col, columns.length - 1)]);
    return { start, end: start + line.length, text: opening + fitted.join(inner[columns[0].length]) + closing };
  });
}

/**
 * Writes the rows anew, with the text's own delimiter or else aligned, and keeps every comment and header.
 * `rowSources` says which old row each new one is, or -1, so that a comment stays with its row.
 */
export function gridEdits(source: Source, puzzle: Puzzle, rowSources?: readonly number[]): TextEdit[] {
  const { text, table } = source;
  const [{ start, end, items, delimited }] = table.rows;
  if (!delimited) return rowEdits(source, puzzle, writeRows(puzzle), rowSources);
  const [opening, separator, closing] = [
    text.slice(start, items[0].start),
    text.slice(items[0].end, items[1].start),
    text.slice(items[items.length - 1].end, end),
  ].map((part) => part.replace(/["\ufeff]/g, ""));
  const rows = rowsOf(puzzle.grid, cellTexts(puzzle)).map((row) => opening + row.join(separator) + closing);
  const rules = puzzle.grid.width === table.width ? [] : ruleEdits(source, puzzle.grid.width);
  return rowEdits(source, puzzle, rows, rowSources, rules);
}

function rowEdits(
  source: Source,
  puzzle: Puzzle,
  rows: readonly string[],
  rowSources?: readonly number[],
  rules: readonly TextEdit[] = [],
): TextEdit[] {
  const { text, table } = source;
  const lineEnd = lineEndOf(text);
  const rowsChanged = rows.length !== table.rows.length || rowSources?.includes(-1);
  const replacements = table.rows.map((): string[] => []);
  let home = 0;
  rows.forEach((row, index) => {
    const old = rowSources?.[index] ?? index;
    const kept = old >= 0 && old < table.rows.length;
    if (kept) home = rowsChanged ? old : index;
    replacements[home].push(kept ? row + commentOf(text, table.rows[old]) : row);
  });

  const edits = table.rows.map((row, index): TextEdit => {
    const deleted = rowSources ? !rowSources.includes(index) : index >= puzzle.grid.height;
    const lines = [...replacements[index], deleted ? commentOf(text, row).trim() : ""].filter((line) => line !== "");
    const next = table.rows[index + 1];
    if (!rowsChanged) return { start: row.start, end: row.lineEnd, text: lines.join(lineEnd) };
    // Empty lines between the rows go, since the new rows could form blocks that read as several grids.
    const between = next
      ? editedSlice(text, { start: row.lineEnd, end: next.start }, rules)
          .split(LINE_BREAK)
          .filter((line) => line.trim() !== "")
      : [];
    const end = next?.start ?? row.lineEnd + (text.startsWith(lineEnd, row.lineEnd) ? lineEnd.length : 0);
    return { start: row.start, end, text: [...lines, ...between].map((line) => line + lineEnd).join("") };
  });
  const otherRules = rules.filter((rule) => !edits.some((edit) => contains(edit, rule)));
  return [...preambleEdits(source, puzzle), ...otherRules, ...edits].filter(
    (edit) => text.slice(edit.start, edit.end) !== edit.text,
  );
}

function commentOf(text: string, row: Line): string {
  const rest = text.slice(row.end, row.lineEnd);
  if (rest.trim() === "") return "";
  return /^\s/.test(rest) ? rest : ` ${rest}`;
}

/** The reader uses the grid's size to tell a title or a size line from a row, so a new size makes both explicit. */
function preambleEdits({ puzzle: before, table, headers }: Source, { grid }: Puzzle): TextEdit[] {
  const resized = grid.width !== before.grid.width || grid.height !== before.grid.height;
  const edits: TextEdit[] = [];
  if (table.sizeLine && (resized || grid.width === 2))
    edits.push({ ...spanOf(table.sizeLine), text: `${grid.width}x${grid.height}` });
  table.captions.forEach((caption, index) => {
    if (!caption.items.some(({ number }) => number !== undefined) || (!resized && !table.rows[0].delimited)) return;
    const { start } = spanOf(caption);
    edits.push({ start, end: start, text: index === 0 && !headerOf(headers, "title") ? "title: " : "# " });
  });
  return edits;
}

/** Sets a header, adds it, or with an empty value removes it. */
export function headerEdits({ text, headers, table }: Source, key: string, given: string): TextEdit[] {
  const value = oneLine(given);
  const lineEnd = lineEndOf(text);
  const header = headerOf(headers, key);
  const caption = key === "title" ? table.captions[0] : undefined;
  const old = header ?? (caption && { start: spanOf(caption).start, end: caption.lineEnd });
  if (old && value === "")
    return [{ start: old.start, end: Math.min(text.length, old.end + lineEnd.length), text: "" }];
  if (old) return [{ start: old.start, end: old.end, text: `${header?.key ?? key}: ${value}` }];
  if (value === "") return [];
  const title = headerOf(headers, "title");
  if (title) return [{ start: title.end, end: title.end, text: `${lineEnd}${key}: ${value}` }];
  return [{ start: 0, end: 0, text: `${key}: ${value}${lineEnd}${headers.length === 0 ? lineEnd : ""}` }];
}
