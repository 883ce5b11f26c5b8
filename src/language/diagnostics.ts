import { type Cell, cellsOf, type Grid, movesBetween } from "../engine/grid";
import { cellNames } from "../engine/phrases";
import type { Verdict } from "../engine/reasoning/verdict";
import { describeViolation, type Rule, type Violation } from "../engine/rules";
import { ruleEdits } from "../format/edit";
import type { Problem, ProblemCode } from "../format/problem";
import type { Source } from "../format/read";
import type { Analysis } from "./analysis";
import { misspeltHeaders } from "./headers";

/**
 * A diagnostic is one fault, however many cells it involves. A diagnostic without a span is about the text as a whole.
 */
export interface Diagnostic extends Omit<Problem, "code"> {
  readonly code:
    | ProblemCode
    | Rule
    | "no-solution"
    | "multiple-solutions"
    | "duplicate"
    | "marks-left"
    | "misspelt-header"
    | "table-rule";
  readonly severity: "error" | "warning";
  /** These are all the cells at fault. The span is that of the first. */
  readonly cells?: readonly Cell[];
  /** The puzzle is right as it stands, so only the editor mentions this, and gently. */
  readonly suggestion?: boolean;
}

/** Finds everything that is wrong with an editor's text. */
export function diagnose(analysis: Analysis, verdict?: Verdict): Diagnostic[] {
  const { source, foreign, problems, puzzles, violations } = analysis;
  if (foreign && puzzles.length > 0) {
    const advice = puzzles.length > 1 ? `Give each of its ${puzzles.length} puzzles a file` : "Convert it";
    return [
      { code: "foreign-format", severity: "error", message: `This is ${foreign}. ${advice} to play or edit it here.` },
    ];
  }
  // A problem may be an `Error`, whose message a spread leaves behind.
  if (!source) return problems.map((problem) => ({ ...problem, message: problem.message, severity: "error" }));
  return [
    ...puzzleDiagnostics(source.puzzle.grid, violations, verdict).map((diagnostic) => withSpan(diagnostic, source)),
    ...suggestions(source).map((found) => ({ ...found, severity: "warning", suggestion: true }) as const),
  ];
}

export function puzzleDiagnostics(grid: Grid, violations: readonly Violation[], verdict?: Verdict): Diagnostic[] {
  const broken = violations.map(
    (violation): Diagnostic => ({
      code: violation.rule,
      severity: "error",
      message: describeViolation(grid, violation),
      cells: violation.cells,
    }),
  );
  return verdict && verdict.solutions.length !== 1 ? [...broken, unsoundness(grid, verdict)] : broken;
}

/** Gives a diagnostic the span of its first cell, or of the first row if it has no cells. */
export function withSpan(diagnostic: Diagnostic, source: Source): Diagnostic {
  const { cells } = diagnostic;
  const [first, last] = cells ? [cells[0], cells[0]] : [0, source.puzzle.grid.width - 1];
  return { ...diagnostic, span: { start: source.cells[first].start, end: source.cells[last].end } };
}

function unsoundness(grid: Grid, { solutions, conflict, ambiguous }: Verdict): Diagnostic {
  if (solutions.length === 0) {
    const message = conflict ? `No solution. ${conflict.text}` : "The numbers allow no solution.";
    return { code: "no-solution", severity: "error", message, cells: conflict?.cells };
  }
  const cells = ambiguous ?? cellsOf(movesBetween(solutions[0], solutions[1]));
  const message = `Several solutions: they differ at ${cellNames(grid, cells)}.`;
  return { code: "multiple-solutions", severity: "warning", message, cells };
}

function suggestions(source: Source): Omit<Diagnostic, "severity">[] {
  const { width } = source.puzzle.grid;
  const edits = ruleEdits(source, width);
  return [
    ...misspeltHeaders(source).map(({ span, meant }) => ({
      code: "misspelt-header" as const,
      message: `This header is kept, but not used. Did you mean "${meant}"?`,
      span,
      fix: { title: `Change to ${meant}`, edits: [{ ...span, text: meant }] },
    })),
    ...edits.slice(0, 1).map(({ start, end }) => ({
      code: "table-rule" as const,
      message: `The rows have ${width} cells, and this line of the table has another number.`,
      span: { start, end },
      fix: { title: "Fit the table's lines to the rows", edits },
    })),
  ];
}
