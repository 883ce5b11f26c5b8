import { cellsWhere, type Grid, type Marks, type Puzzle, UNDECIDED } from "../engine/grid";
import type { Item } from "./items";
import type { Line } from "./lines";
import type { TextEdit } from "./problem";
import { headerOf, type Source } from "./read";
import { spanOf } from "./table";
import { BRACKETS, numberText, oneLine, writeRows } from "./write";

/** The edits of one list never overlap. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = "";
  let copied = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += text.slice(copied, edit.start) + edit.text;
    copied = edit.end;
  }
  return result + text.slice(copied);
}

const lineEndOf = (text: string): string => /\r\n?|\n/.exec(text)?.[0] ?? "\n";

/** Changes the marks and nothing else, with one edit a row. Only packed rows are spread out. */
export function markEdits(source: Source, marks: Marks): TextEdit[] {
  const { text, puzzle, table } = source;
  if (marks.every((mark, cell) => mark === puzzle.marks[cell])) return [];
  if (source.packed) return gridEdits(source, { ...puzzle, marks });
  return table.rows.flatMap((row, index) => {
    const wanted = marks.slice(index * table.width, (index + 1) * table.width);
    if (row.items.every(({ mark }, col) => mark === wanted[col])) return [];
    const roomy = hasRoomForBrackets(text, row);
    const edits = row.items.flatMap((item, col) =>
      item.mark === wanted[col] ? [] : [markEdit(text, item, BRACKETS[wanted[col]], roomy)],
    );
    const [start, end] = [edits[0].start, edits[edits.length - 1].end];
    const shifted = edits.map((edit) => ({ start: edit.start - start, end: edit.end - start, text: edit.text }));
    return [{ start, end, text: applyEdits(text.slice(start, end), shifted) }];
  });
}

/** Whether each bare cell of the row has a space on both sides that a bracket can take. */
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
  const number = text.slice(item.start + Number(!bare), item.end - Number(!bare)).trim() || ".";
  if (!roomy) return { start: item.start, end: item.end, text: `${open}${number}${close}`.trim() };
  const spaceFollows = text[item.end] === " ";
  return {
    start: item.start - Number(bare),
    end: item.end + Number(bare && spaceFollows && text[item.end + 1] === " "),
    text: `${open}${number}${close === " " && !spaceFollows ? "" : close}`,
  };
}

/** Changes numbers in place while each takes the room of the old one, and else aligns the rows anew. */
export function numberEdits(source: Source, grid: Grid): TextEdit[] {
  const { puzzle, cells } = source;
  const edits = cellsWhere(grid, (cell) => grid.numbers[cell] !== puzzle.grid.numbers[cell]).map((cell) => {
    const [open, close] = BRACKETS[puzzle.marks[cell]];
    return {
      start: cells[cell].start,
      end: cells[cell].end,
      text: `${open}${numberText(grid.numbers[cell])}${close}`.trim(),
    };
  });
  const fits = edits.length <= grid.height && edits.every(({ start, end, text }) => text.length === end - start);
  return fits && !source.table.rows[0].delimited ? edits : gridEdits(source, { ...puzzle, grid });
}

/**
 * Writes the rows anew, aligned, and keeps every comment and header. `rowSources` says which old row
 * each new one is, or -1, so that a comment stays with its row.
 */
export function gridEdits(source: Source, puzzle: Puzzle, rowSources?: readonly number[]): TextEdit[] {
  const { text, table } = source;
  const lineEnd = lineEndOf(text);
  const replacements = table.rows.map((): string[] => []);
  let home = 0;
  writeRows(puzzle).forEach((row, index) => {
    const old = rowSources?.[index] ?? index;
    const kept = old >= 0 && old < table.rows.length;
    if (kept) home = old;
    replacements[home].push(kept ? row + commentOf(text, table.rows[old]) : row);
  });

  const rowsChanged = puzzle.grid.height !== table.rows.length || rowSources?.includes(-1);
  const edits = table.rows.map((row, index): TextEdit => {
    const deleted = rowSources ? !rowSources.includes(index) : index >= puzzle.grid.height;
    const lines = [...replacements[index], deleted ? commentOf(text, row).trim() : ""].filter((line) => line !== "");
    const next = table.rows[index + 1];
    if (!rowsChanged) return { start: row.start, end: row.lineEnd, text: lines.join(lineEnd) };
    // Empty lines between the rows go, since the new rows could form blocks that read as several grids.
    const between = next
      ? text
          .slice(row.lineEnd, next.start)
          .split(/\r\n?|\n/)
          .filter((line) => line.trim() !== "")
      : [];
    const end = next?.start ?? row.lineEnd + (text.startsWith(lineEnd, row.lineEnd) ? lineEnd.length : 0);
    return { start: row.start, end, text: [...lines, ...between].map((line) => line + lineEnd).join("") };
  });
  return [...preambleEdits(source, puzzle), ...edits].filter((edit) => text.slice(edit.start, edit.end) !== edit.text);
}

function commentOf(text: string, row: Line): string {
  const rest = text.slice(row.end, row.lineEnd);
  return rest.trim() === "" ? "" : /^\s/.test(rest) ? rest : ` ${rest}`;
}

/** What stands above a grid is read in the light of its size, so a new size must leave it no doubt. */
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
export function headerEdits({ text, headers, table }: Source, key: "title" | "author", given: string): TextEdit[] {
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
