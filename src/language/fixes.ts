import { geometryOf, neighboursOf } from "../engine/geometry";
import { type Cell, CIRCLED, type Mark, SHADED, UNDECIDED, withChanges, withMoves } from "../engine/grid";
import { cellName, count } from "../engine/phrases";
import { describeRepair, type Repair } from "../engine/repair/repair";
import { markEdits, numberEdits } from "../format/edit";
import { words } from "../format/items";
import type { Fix, Span } from "../format/problem";
import type { Source } from "../format/read";
import { writeHitori } from "../format/write";
import type { Analysis } from "./analysis";
import type { Diagnostic } from "./diagnostics";

const VERBS: Readonly<Record<Mark, string>> = { 0: "Clear", 1: "Shade", 2: "Circle" };
const MOST_WALL_FIXES = 4;

export function fixesFor(analysis: Analysis, diagnostic: Diagnostic): Fix[] {
  const { source, text } = analysis;
  const { code, span, cells = [], fix } = diagnostic;
  if (fix) return [fix];
  if (code === "foreign-format") return conversion(analysis);
  if (code === "bad-cell" && span) return badCellFixes(text, span);
  if (code === "ambiguous-grid" && span && !/[^\s,;|]/.test(text.slice(span.start, span.end))) {
    return [{ title: "Delete this row", edits: [{ start: span.start, end: lineAfter(text, span), text: "" }] }];
  }
  if (!source) return [];
  if (code === "repeated-number") return [markFix(source, cells, SHADED), markFix(source, cells, UNDECIDED)];
  if (code === "adjacent-shaded") return [markFix(source, cells, UNDECIDED), markFix(source, cells, CIRCLED)];
  if (code !== "disconnected") return [];
  const { grid, marks } = source.puzzle;
  const wall = new Set(
    cells.flatMap((cell) => neighboursOf(geometryOf(grid), cell)).filter((cell) => marks[cell] === SHADED),
  );
  return [...wall].slice(0, MOST_WALL_FIXES).map((cell) => markFix(source, [cell], UNDECIDED));
}

const lineAfter = (text: string, { end }: Span): number =>
  end + (/^[^\S\r\n]*(\r\n?|\n)?/.exec(text.slice(end))?.[0].length ?? 0);

/** Shade, circle or clear: whichever would change these cells. */
export function markFixes(source: Source, cells: readonly Cell[]): Fix[] {
  const marks: Mark[] = [SHADED, CIRCLED, UNDECIDED];
  return marks
    .filter((mark) => cells.some((cell) => source.puzzle.marks[cell] !== mark))
    .map((mark) => markFix(source, cells, mark));
}

function markFix(source: Source, cells: readonly Cell[], mark: Mark): Fix {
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

export function repairFix(source: Source, repair: Repair): Fix {
  const { grid } = source.puzzle;
  return { title: describeRepair(grid, repair), edits: numberEdits(source, withChanges(grid, repair.changes)) };
}

/** A file of several puzzles can become a file for each. */
export const canSplit = ({ parts }: Analysis): boolean => parts !== undefined && parts.length > 1;

/** A file holds one puzzle, so converting several would lose all but one. */
export function conversion({ text, puzzles, foreign }: Analysis): Fix[] {
  return foreign && puzzles.length === 1
    ? [{ title: "Convert to .hitori", edits: [{ start: 0, end: text.length, text: writeHitori(puzzles[0]) }] }]
    : [];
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
