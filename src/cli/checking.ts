import { UNDECIDED } from "../engine/grid";
import { count } from "../engine/phrases";
import { soundness } from "../engine/reasoning/verdict";
import { isSolved, violations } from "../engine/rules";
import { canonicalKey } from "../engine/symmetry";
import { oneLine } from "../format/write";
import { type Diagnostic, puzzleDiagnostics, withSpan } from "../language/diagnostics";
import { complaints, complaintText, headline, type PuzzleCommand } from "./answer";
import type { Input } from "./input";
import { coloured } from "./terminal";

/** With `strict`, it also reports what should not go to print: a puzzle for the second time, and marks. */
export function check(strict: boolean): PuzzleCommand {
  const firstPlaces = new Map<string, string>();
  return (puzzle, input) => {
    const { grid, marks } = puzzle;
    const { source } = input;
    const found = puzzleDiagnostics(grid, violations(grid, marks), soundness(grid));
    if (strict) found.push(...duplicate(firstPlaces, canonicalKey(grid), input), ...marksLeft(marks));
    const diagnostics = complaints(input, source ? found.map((diagnostic) => withSpan(diagnostic, source)) : found);
    const solved = isSolved(grid, marks);
    return {
      ok: diagnostics.length === 0,
      json: () => ({ solved, diagnostics }),
      text: () =>
        diagnostics.map((complaint) => complaintText(input, complaint)).join("") ||
        headline(input, coloured(solved ? "solved" : "ok", "good")),
    };
  };
}

function duplicate(firstPlaces: Map<string, string>, key: string, { file, line }: Input): Diagnostic[] {
  const first = firstPlaces.get(key);
  if (first === undefined) {
    firstPlaces.set(key, oneLine(line === undefined ? file : `${file}:${line}`));
    return [];
  }
  const message = `This is the same puzzle as ${first}, perhaps turned or renumbered.`;
  return [{ code: "duplicate", severity: "warning", message }];
}

function marksLeft(marks: readonly number[]): Diagnostic[] {
  const cells = [...marks.keys()].filter((cell) => marks[cell] !== UNDECIDED);
  const message = `Marks are left in ${count(cells.length, "cell")}. Clear them before the puzzle goes out.`;
  return cells.length > 0 ? [{ code: "marks-left", severity: "warning", message, cells }] : [];
}
