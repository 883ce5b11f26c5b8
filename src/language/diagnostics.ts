import { type Cell, type Grid, movesBetween } from "../engine/grid";
import { cellName, cellNames } from "../engine/phrases";
import type { Verdict } from "../engine/reasoning/verdict";
import { describeViolation, type Rule, type Violation } from "../engine/rules";
import type { Fix, ProblemCode, Span } from "../format/problem";
import type { Source } from "../format/read";
import type { Analysis } from "./analysis";

export interface Diagnostic {
  readonly code: ProblemCode | Rule | "no-solution" | "multiple-solutions" | "duplicate" | "marks-left";
  readonly severity: "error" | "warning";
  readonly message: string;
  /** Missing if it is about the text as a whole. */
  readonly span?: Span;
  /** The cells that it is about, all in one row and side by side. */
  readonly cells?: readonly Cell[];
  /** The other cells involved. */
  readonly related?: readonly Cell[];
  readonly fix?: Fix;
}

const MOST_RELATED = 10;
/** A half-finished draft differs nearly everywhere, and a warning on each place would say nothing. */
const MOST_AMBIGUITY_WARNINGS = 20;

/** Everything that is wrong with an editor's text. */
export function diagnose(analysis: Analysis, verdict?: Verdict): Diagnostic[] {
  const { source, foreign, problems, puzzles } = analysis;
  if (foreign && puzzles.length > 0) {
    const advice = puzzles.length > 1 ? `Give each of its ${puzzles.length} puzzles a file` : "Convert it";
    return [
      { code: "foreign-format", severity: "error", message: `This is ${foreign}. ${advice} to play or edit it here.` },
    ];
  }
  if (!source) return problems.map((problem) => ({ ...problem, severity: "error" }));
  return puzzleDiagnostics(source.puzzle.grid, analysis.violations, verdict).map((diagnostic) =>
    located(diagnostic, source),
  );
}

export function puzzleDiagnostics(grid: Grid, violations: readonly Violation[], verdict?: Verdict): Diagnostic[] {
  return [
    ...violations.flatMap((violation) => violationDiagnostics(grid, violation)),
    ...(verdict ? verdictDiagnostics(grid, verdict) : []),
  ];
}

export function located(diagnostic: Diagnostic, source: Source): Diagnostic {
  const { cells = [0, source.puzzle.grid.width - 1] } = diagnostic;
  return {
    ...diagnostic,
    span: { start: source.cells[cells[0]].start, end: source.cells[cells[cells.length - 1]].end },
  };
}

function violationDiagnostics(grid: Grid, violation: Violation): Diagnostic[] {
  const common = { code: violation.rule, severity: "error", message: describeViolation(grid, violation) } as const;
  if (violation.rule === "disconnected") return runs(grid, violation.cells).map((cells) => ({ ...common, cells }));
  return violation.cells.map((cell) => ({ ...common, cells: [cell], related: others(violation.cells, [cell]) }));
}

function verdictDiagnostics(grid: Grid, { solutions, conflict, ambiguous }: Verdict): Diagnostic[] {
  if (solutions.length === 1) return [];
  if (solutions.length === 0) {
    const common = { code: "no-solution", severity: "error" } as const;
    if (!conflict) return [{ ...common, message: "The numbers allow no solution." }];
    return conflict.cells.map((cell, index) => ({
      ...common,
      message:
        index === 0
          ? `No solution. ${conflict.text}`
          : `No solution. ${cellName(grid, cell)} is one of ${conflict.cells.length} numbers that conflict. Blanking any of them ends this conflict, though there may be others.`,
      cells: [cell],
      related: others(conflict.cells, [cell]),
    }));
  }
  const differing = ambiguous ?? movesBetween(solutions[0], solutions[1]).map(({ cell }) => cell);
  const message = `Several solutions: they differ at ${cellNames(grid, differing)}.`;
  return runs(grid, differing)
    .slice(0, MOST_AMBIGUITY_WARNINGS)
    .map((cells) => ({
      code: "multiple-solutions",
      severity: "warning",
      message,
      cells,
      related: others(differing, cells),
    }));
}

function others(cells: readonly Cell[], own: readonly Cell[]): Cell[] {
  return cells
    .slice(0, MOST_RELATED + own.length)
    .filter((cell) => !own.includes(cell))
    .slice(0, MOST_RELATED);
}

/** Sorted cells, grouped where they stand side by side in a row. */
function runs(grid: Grid, cells: readonly Cell[]): Cell[][] {
  const groups: Cell[][] = [];
  cells.forEach((cell, index) => {
    if (cell % grid.width > 0 && cells[index - 1] === cell - 1) groups[groups.length - 1].push(cell);
    else groups.push([cell]);
  });
  return groups;
}
