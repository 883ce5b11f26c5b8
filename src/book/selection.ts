import type { Cell, Grid, Marks, Puzzle } from "../engine/grid";
import { gradeReport, type Progress, type Round } from "../engine/reasoning/grade";
import { SEVERAL_SOLUTIONS } from "../engine/reasoning/hints";
import { solve } from "../engine/solver/solve";
import { canonicalKey } from "../engine/symmetry";
import { LADDER } from "../engine/techniques/ladder";
import type { Tier } from "../engine/tiers";

/** A book's puzzle is sound and graded. It has no marks, since a setter's or a player's would spoil it. */
export interface BookPuzzle {
  /** The puzzle had this index among those that were offered. */
  readonly source: number;
  readonly grid: Grid;
  readonly title?: string;
  readonly author?: string;
  readonly solution: Marks;
  readonly tier: Tier;
  readonly score: number;
  /** The crux is the first step of the hardest technique that the shading needs. */
  readonly crux: { readonly technique: string; readonly cell: Cell };
}

export interface Unsound {
  readonly source: number;
  readonly solutions: number;
}

export const unsoundness = ({ solutions }: Unsound): { code: string; message: string } =>
  solutions === 0
    ? { code: "no-solution", message: "This puzzle has no solution." }
    : { code: "multiple-solutions", message: SEVERAL_SOLUTIONS };

export interface Selection {
  /** The puzzles keep the order in which they were offered. There are none if any is unsound. */
  readonly puzzles: readonly BookPuzzle[];
  readonly unsound: readonly Unsound[];
  /** These are left out, since each is an earlier puzzle, perhaps turned or renumbered. */
  readonly duplicates: readonly { readonly source: number; readonly original: number }[];
}

export function select(offered: readonly Puzzle[], progress?: Progress): Selection {
  const solved = offered.map(({ grid }) => solve(grid));
  const unsound = solved.flatMap(({ length }, source) => (length === 1 ? [] : { source, solutions: length }));
  if (unsound.length > 0) return { puzzles: [], unsound, duplicates: [] };

  const firstWithKey = new Map<string, number>();
  const duplicates: { source: number; original: number }[] = [];
  const puzzles: BookPuzzle[] = [];
  for (const [source, { grid, title, author }] of offered.entries()) {
    progress?.(source / offered.length);
    const key = canonicalKey(grid);
    const original = firstWithKey.get(key);
    if (original !== undefined) {
      duplicates.push({ source, original });
      continue;
    }
    firstWithKey.set(key, source);
    const [solution] = solved[source];
    puzzles.push({ source, grid, title, author, solution, ...difficultyOf(grid, solution) });
  }
  return { puzzles, unsound, duplicates };
}

function difficultyOf(grid: Grid, solution: Marks): Pick<BookPuzzle, "tier" | "score" | "crux"> {
  const { tier, score, rounds } = gradeReport(grid, solution);
  // A round without effort only circles cells that nobody needs.
  const rank = ({ technique, effort }: Round): number =>
    effort === 0 ? -1 : LADDER.findIndex(({ id }) => id === technique);
  const { technique, moves } = rounds.reduce((hardest, round) => (rank(round) > rank(hardest) ? round : hardest));
  return { tier, score, crux: { technique, cell: moves[0].cell } };
}
