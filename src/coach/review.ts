import { type Cell, cellsOf, cellsWhere, countShaded, type Grid, type Marks, NO_CELL, SHADED } from "../engine/grid";
import { ShadingSteps } from "../engine/reasoning/shading-steps";
import { solve } from "../engine/solver/solve";
import { familyOf } from "../engine/techniques/ladder";
import type { Step } from "../engine/techniques/technique";
import type { Tier } from "../engine/tiers";
import { type Attempt, finishOf, unpackMarks } from "../play/attempt";
import type { FamilyCounts } from "../play/statistics";
import { type Moment, momentsOf, type Observations } from "./moments";
import { type Shading, shadingsOf } from "./shadings";
import { foundMistakes, marksAfter, onlyRight, stallsOf, type Turn, timelineOf } from "./timeline";

/** A review has a solve to replay, and what stands out in it. */
export interface Review {
  readonly grid: Grid;
  readonly start: Marks;
  /** These cells were shaded throughout. Their numbers may be stand-ins from a picture, so the board leaves them out. */
  readonly hidden: readonly Cell[];
  readonly turns: readonly Turn[];
  /** The time is 0 if no clock ran. */
  readonly ms: number;
  /** The solution shades `all` cells, of which `given` were shaded at the start. */
  readonly shadings: { readonly all: number; readonly given: number };
  readonly stalls: readonly { readonly from: number; readonly to: number }[];
  /** The totals count everything, while `moments` has only the few that matter most. */
  readonly totals: { readonly stalls: number; readonly mistakes: number; readonly leaps: number };
  readonly moments: readonly Moment[];
  readonly families: FamilyCounts;
}

export interface SolvedAttempt {
  readonly attempt: Attempt;
  readonly tier: Tier;
}

function observe({ attempt, tier }: SolvedAttempt): Observations {
  const { grid } = attempt;
  const start = unpackMarks(attempt.start);
  const [solution] = solve(grid);
  const timeline = timelineOf(attempt, solution);
  const rightAfter = (turns: number): Marks => onlyRight(marksAfter(start, timeline.turns, turns), solution);
  const easiestAfter = (turns: number, near = timeline.turns[turns - 1]?.moves.at(-1)?.cell): Step | undefined =>
    new ShadingSteps({ grid, marks: rightAfter(turns) }, solution).next(near ?? NO_CELL);
  return {
    ...timeline,
    grid,
    solution,
    tier,
    start,
    rightAfter,
    easiestAfter,
    shadings: shadingsOf({ grid, marks: start }, solution, tier, timeline),
    stalls: stallsOf(timeline).map((stall) => ({ ...stall, easiest: easiestAfter(stall.turn) })),
  };
}

/** Each step counts once: as hinted if help gave it, as stalled on if it was the easiest in a stall, or as found. */
function countFamilies({ turns, helps, shadings, stalls }: Observations): FamilyCounts {
  const counts: FamilyCounts = {};
  const add = (technique: string | undefined, column: number): void => {
    const family = familyOf(technique ?? "")?.id;
    if (!family) return;
    counts[family] ??= [0, 0, 0];
    counts[family][column]++;
  };
  const shadingAfter = (turn: number): Shading | undefined => shadings.find((shading) => shading.turn >= turn);
  // With a wrong mark on the board, a stall is that mark's doing.
  const own = stalls.filter(({ turn, help }) => !help && !shadingAfter(turn)?.help && !turns[turn - 1]?.wrong);
  const slow = new Set(
    own.flatMap(({ turn, easiest }) => {
      const next = shadingAfter(turn);
      return familyOf(next?.step?.technique ?? "") === familyOf(easiest?.technique ?? "") ? [next] : [];
    }),
  );
  for (const shading of shadings)
    if (!shading.help && !shading.leap && !slow.has(shading)) add(shading.step?.technique, 0);
  for (const { easiest } of own) add(easiest?.technique, 1);
  for (const help of helps.filter((event) => !foundMistakes(event))) {
    // Why? answers for any cell, however far off. It counts only for a shading that the player then had a reason for.
    const led = shadings.find((shading) => shading.help === help && !shading.leap);
    add(help.help === "hint" ? help.technique : led?.step?.technique, 2);
  }
  return counts;
}

export const familyCounts = (solved: SolvedAttempt): FamilyCounts => countFamilies(observe(solved));

export function review(solved: SolvedAttempt): Review {
  const seen = observe(solved);
  const { grid, turns, stalls, mistakes, shadings } = seen;
  const changed = new Set(turns.flatMap(({ moves }) => cellsOf(moves)));
  return {
    grid,
    start: seen.start,
    hidden: cellsWhere(grid, (cell) => seen.start[cell] === SHADED && !changed.has(cell)),
    turns,
    ms: finishOf(solved.attempt)?.at ?? 0,
    shadings: { all: countShaded(seen.solution), given: countShaded(seen.rightAfter(0)) },
    stalls: stalls.map(({ from, to }) => ({ from, to })),
    totals: {
      stalls: stalls.length,
      mistakes: mistakes.length,
      leaps: shadings.filter(({ leap, help }) => leap && !help).length,
    },
    moments: momentsOf(seen),
    families: countFamilies(seen),
  };
}
