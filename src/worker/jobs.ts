import { type BookOptions, typeset } from "../book/book";
import { handout } from "../book/handout";
import type { PaperId } from "../book/paper";
import { generateRamp, generateShare } from "../book/ramp";
import { type BookPuzzle, select } from "../book/selection";
import { drillPosition } from "../coach/positions";
import { familyCounts, review } from "../coach/review";
import { fillBlanks, fillFromShading } from "../engine/generator/fill";
import { generate, type Order } from "../engine/generator/generate";
import type { Cell, Grid, Marks, Puzzle } from "../engine/grid";
import { gradeReport, type Progress } from "../engine/reasoning/grade";
import { nextHint, obstacle, openMoves, withoutMistakes } from "../engine/reasoning/hints";
import { detailVerdict, soundness } from "../engine/reasoning/verdict";
import { why } from "../engine/reasoning/why";
import { minimise } from "../engine/repair/minimise";
import { repairs } from "../engine/repair/repair";
import { continuations } from "../engine/setting/continuations";
import { numberAdvice } from "../engine/setting/number-advice";
import { pathOf } from "../engine/setting/path";
import { forcedSoFar } from "../engine/setting/so-far";
import { findSolution, solve } from "../engine/solver/solve";
import { type Family, familyById, type HintOrder } from "../engine/techniques/ladder";
import type { Tier } from "../engine/tiers";
import { survey } from "../format/collection/survey";
import { judgeEntry, toPuzzle } from "../picture/judge";

const REPAIRS_OFFERED = 5;

interface AtTier {
  readonly grid: Grid;
  readonly tier: Tier;
}

/** Everything that may take long is a job, which runs in a worker. Each job takes one plain value and returns one. */
export const JOBS = {
  // Every job is called with `progress` too, so a function that has another second parameter is wrapped.
  solve: (grid: Grid) => solve(grid),
  detail: ({ grid, solutions }: { grid: Grid; solutions: readonly Marks[] }) => detailVerdict(grid, solutions),
  report: ({ grid, solution }: { grid: Grid; solution: Marks }, progress: Progress) =>
    gradeReport(grid, solution, { examples: true, progress }),
  hint: ({
    puzzle,
    lastMove,
    order,
    everyCell,
  }: {
    puzzle: Puzzle;
    lastMove?: Cell;
    order: HintOrder;
    everyCell?: boolean;
  }) => nextHint(puzzle, lastMove, order, everyCell),
  why: ({ puzzle, cell }: { puzzle: Puzzle; cell: Cell }) => why(puzzle, cell),
  soundness,
  survey,
  obstacle: (puzzle: Puzzle) => obstacle(puzzle),
  withoutMistakes: (puzzle: Puzzle) => withoutMistakes(puzzle),
  openMoves,
  generate: (order: Omit<Order, "technique">, progress: Progress) => generate(order, progress),
  drillPosition,
  review,
  familyCounts,
  repairs: (grid: Grid, progress: Progress) => repairs(grid, REPAIRS_OFFERED, progress),
  minimise: ({ grid, locked }: { grid: Grid; locked: readonly Cell[] }, progress: Progress) =>
    minimise(grid, locked, progress),
  soFar: ({ grid, tier }: AtTier) => forcedSoFar(grid, tier),
  path: ({ grid, tier }: AtTier) => findSolution(grid) && pathOf(grid, tier),
  numberAdvice: ({ grid, tier, cell }: AtTier & { cell: Cell }) => numberAdvice(grid, cell, tier),
  continuations: ({ grid, tier, cell, family }: AtTier & { cell: Cell; family: string }, progress: Progress) =>
    continuations(grid, familyById(family) as Family, tier, cell, progress),
  judgeEntry,
  toPuzzle,
  fillBlanks,
  fillFromShading,
  generateRamp,
  generateShare,
  handout: ({ puzzle, paper }: { puzzle: Puzzle; paper: PaperId }) => handout([puzzle], undefined, paper),
  select,
  book: ({ puzzles, options }: { puzzles: readonly BookPuzzle[]; options: BookOptions }) => {
    const { chunks, pages, warnings } = typeset(puzzles, options);
    return { pages, warnings, html: [...chunks()].join("") };
  },
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobResult<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export interface JobRequest {
  readonly job: JobName;
  readonly input: unknown;
}

export type Reply = { readonly progress: number } | { readonly result: unknown } | { readonly error: string };

const PROGRESS_EVERY_MS = 100;

export function serve({ job, input }: JobRequest, reply: (reply: Reply) => void): void {
  let due = performance.now() + PROGRESS_EVERY_MS;
  const progress: Progress = (fraction) => {
    if (performance.now() < due) return;
    due = performance.now() + PROGRESS_EVERY_MS;
    reply({ progress: fraction });
  };
  try {
    reply({ result: (JOBS[job] as (input: unknown, progress: Progress) => unknown)(input, progress) });
  } catch (error) {
    reply({ error: error instanceof Error ? (error.stack ?? error.message) : String(error) });
  }
}
