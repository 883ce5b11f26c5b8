import { geometryOf, neighboursOf } from "../engine/geometry";
import { type Cell, CIRCLED, type Mark, noMarks, SHADED, UNDECIDED, withChanges, withMoves } from "../engine/grid";
import { cellName, cellNames, count } from "../engine/phrases";
import { describeRepair, type Repair } from "../engine/repair/repair";
import { applyEdits, formatEdits, lineAfter, markEdits, numberEdits } from "../format/edit";
import { words } from "../format/items";
import { type Merge, mergeByCell } from "../format/merge";
import type { ConflictSides, Fix, Span, TextEdit } from "../format/problem";
import { readHitori, type Source } from "../format/read";
import { writeHitori } from "../format/write";
import type { Analysis } from "./analysis";
import type { Diagnostic } from "./diagnostics";

const VERBS: Readonly<Record<Mark, string>> = { 0: "Clear", 1: "Shade", 2: "Circle" };
const MOST_CELLS_TO_FIX = 4;

/** The fixes for `selected` cells come first. */
export function fixesFor(analysis: Analysis, diagnostic: Diagnostic, selected: readonly Cell[] = []): Fix[] {
  const { source, text } = analysis;
  const { code, span, cells = [], fix, sides } = diagnostic;
  if (fix) return [fix];
  if (sides) return mergeFixes(text, sides);
  if (code === "foreign-format") return conversion(analysis);
  if (code === "bad-cell" && span) return badCellFixes(text, span);
  if (code === "ambiguous-grid" && span && !/[^\s,;|]/.test(text.slice(span.start, span.end))) {
    return [{ title: "Delete this row", edits: [{ start: span.start, end: lineAfter(text, span), text: "" }] }];
  }
  if (!source) return [];
  const remark = (candidates: readonly Cell[], ...marks: Mark[]): Fix[] =>
    candidates
      .toSorted((a, b) => Number(selected.includes(b)) - Number(selected.includes(a)))
      .slice(0, MOST_CELLS_TO_FIX)
      .flatMap((cell) => marks.map((mark) => markFix(source, [cell], mark)));
  if (code === "repeated-number") return remark(cells, SHADED, UNDECIDED);
  if (code === "adjacent-shaded") return remark(cells, UNDECIDED, CIRCLED);
  if (code !== "disconnected") return [];
  const { grid, marks } = source.puzzle;
  const wall = new Set(
    cells.flatMap((cell) => neighboursOf(geometryOf(grid), cell)).filter((cell) => marks[cell] === SHADED),
  );
  return remark([...wall], UNDECIDED);
}

/** Offers those of Shade, Circle and Clear that would change these cells. */
export function markFixes(source: Source, cells: readonly Cell[]): Fix[] {
  const marks: Mark[] = [SHADED, CIRCLED, UNDECIDED];
  return marks
    .filter((mark) => cells.some((cell) => source.puzzle.marks[cell] !== mark))
    .map((mark) => markFix(source, cells, mark));
}

export function markFix(source: Source, cells: readonly Cell[], mark: Mark): Fix {
  const { grid, marks } = source.puzzle;
  return {
    title: `${VERBS[mark]} ${cells.length === 1 ? cellName(grid, cells[0]) : count(cells.length, "cell")}`,
    edits: markEdits(
      source,
      withMoves(
        marks,
        cells.map((cell) => ({ cell, mark })),
      ),
    ),
  };
}

/**
 * A bracket that is typed pushes the rest of its row out of line. This aligns the row at `offset` again, if it is the
 * only one out of line, so that a file with a layout of its own is left alone.
 */
export function realignRow(source: Source, offset: number): TextEdit[] {
  const edits = formatEdits(source);
  return edits.length === 1 && edits[0].start <= offset && offset <= edits[0].end ? edits : [];
}

export function repairFix(source: Source, repair: Repair): Fix {
  const { grid } = source.puzzle;
  return { title: describeRepair(grid, repair), edits: numberEdits(source, withChanges(grid, repair.changes)) };
}

/** A file of several puzzles can become a file for each. */
export const canSplit = ({ parts }: Analysis): boolean => parts !== undefined && parts.length > 1;

/** Gives the fix that makes an unreadable text a puzzle with no choice to make: a conversion, or a merge with no dispute. */
export function wholeTextFix(analysis: Analysis): Fix | undefined {
  const sides = analysis.problems[0]?.sides;
  const fixes = sides ? mergeFixes(analysis.text, sides) : conversion(analysis);
  return fixes.length === 1 ? fixes[0] : undefined;
}

/** A file holds one puzzle, so converting several would lose all but one. */
function conversion({ text, puzzles, foreign }: Analysis): Fix[] {
  return foreign && puzzles.length === 1
    ? [{ title: "Convert to .hitori", edits: [{ start: 0, end: text.length, text: writeHitori(puzzles[0]) }] }]
    : [];
}

/** Offers to join the two sides of a conflict by cell. VS Code's own lenses already offer to take either side whole. */
function mergeFixes(text: string, { ours, theirs, base = sharedBase(ours, theirs) }: ConflictSides): Fix[] {
  if (base === undefined) return [];
  const [current, incoming] = [mergeByCell(base, ours, theirs), mergeByCell(base, theirs, ours)];
  if (!current || !incoming || current.wordsDisputed) return [];
  const fix = (title: string, merge: Merge): Fix => ({
    title: `Merge both sides by cell${title}`,
    edits: [{ start: 0, end: text.length, text: merge.text }],
  });
  if (current.disputed.length === 0) return [fix("", current)];
  const { grid } = (readHitori(current.text).source as Source).puzzle;
  const where = `side in ${cellNames(grid, current.disputed)}`;
  return [fix(`, with the current ${where}`, current), fix(`, with the incoming ${where}`, incoming)];
}

/** Git seldom writes the base. If the sides differ only in marks, the same text with no marks stands in for it. */
function sharedBase(ours: string, theirs: string): string | undefined {
  const [base, other] = [ours, theirs].map((side) => {
    const { source } = readHitori(side);
    return source && applyEdits(side, markEdits(source, noMarks(source.puzzle.grid)));
  });
  return base?.replaceAll(" ", "") === other?.replaceAll(" ", "") ? base : undefined;
}

function badCellFixes(text: string, span: Span): Fix[] {
  const typed = text.slice(span.start, span.end);
  const replace = (title: string, replacement: string): Fix => ({ title, edits: [{ ...span, text: replacement }] });
  const fillsLine =
    /(^|[\r\n])\s*$/.test(text.slice(Math.max(0, span.start - 100), span.start)) &&
    /^[ \t]*($|[\r\n#])/.test(text.slice(span.end));
  if (fillsLine) return [replace("Make this line a comment", `# ${typed}`)];
  const number = typed
    .replace(/[[\]()]/g, "")
    .replace(/[lI]/g, "1")
    .replace(/[oO]/g, "0");
  const [open, close] = ["[]", "()"].find((pair) => [...pair].some((bracket) => typed.includes(bracket))) ?? ["", ""];
  const guess = open + number + close;
  const readable = guess !== typed && words(guess, 0).length === 1 && words(guess, 0)[0].number !== undefined;
  return [...(readable ? [replace(`Change to ${guess}`, guess)] : []), replace("Change to a blank", ".")];
}
