import { type Grid, type Marks, NO_CELL, SHADED } from "../engine/grid";
import { ShadingSteps } from "../engine/reasoning/shading-steps";
import { solve } from "../engine/solver/solve";
import { familyOf } from "../engine/techniques/ladder";
import type { Step } from "../engine/techniques/technique";
import type { Tier } from "../engine/tiers";
import { type Attempt, finishOf, unpackMarks } from "../play/attempt";
import type { FamilyCounts } from "../play/statistics";
import { type Moment, momentsOf, type Observations } from "./moments";
import { shadingsOf } from "./shadings";
import { stallsOf } from "./stalls";
import { type Frame, foundMistakes, marksAfter, onlyRight, timelineOf } from "./timeline";

/** A solve to replay, and what stands out in it. */
export interface Review {
  readonly grid: Grid;
  readonly start: Marks;
  readonly frames: readonly Frame[];
  /** 0 if no clock ran. */
  readonly ms: number;
  /** How many cells the solution shades, and how many of them were shaded at the start. */
  readonly shadings: { readonly all: number; readonly given: number };
  readonly stalls: readonly { readonly from: number; readonly to: number }[];
  /** All that there were. `moments` has only the few that matter most. */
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
  const rightAfter = (frames: number): Marks => onlyRight(marksAfter(start, timeline.frames, frames), solution);
  const easiestAfter = (frames: number, near = timeline.frames[frames - 1]?.moves.at(-1)?.cell): Step | undefined =>
    new ShadingSteps({ grid, marks: rightAfter(frames) }, solution).next(near ?? NO_CELL);
  return {
    ...timeline,
    grid,
    solution,
    tier,
    start,
    rightAfter,
    easiestAfter,
    shadings: shadingsOf({ grid, marks: start }, solution, tier, timeline),
    stalls: stallsOf(timeline).map((stall) => ({ ...stall, easiest: easiestAfter(stall.frame) })),
  };
}

/** Each step counts once: as hinted if help gave it, as stalled on if it was the easiest in a stall, or as found. */
function countFamilies({ frames, helps, shadings, stalls }: Observations): FamilyCounts {
  const counts: FamilyCounts = {};
  const add = (technique: string | undefined, column: number): void => {
    const family = familyOf(technique ?? "")?.id;
    if (!family) return;
    counts[family] ??= [0, 0, 0];
    counts[family][column]++;
  };
  // With a wrong mark on the board, a stall is that mark's doing.
  const own = stalls.filter(({ frame, help }) => !help && !frames[frame - 1]?.wrong);
  const slow = new Set(
    own.flatMap(({ frame, easiest }) => {
      const next = shadings.find((shading) => shading.frame >= frame);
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
  const { grid, frames, stalls, mistakes, shadings } = seen;
  const shadedIn = (marks: Marks): number => marks.filter((mark) => mark === SHADED).length;
  return {
    grid,
    start: seen.start,
    frames,
    ms: finishOf(solved.attempt)?.at ?? 0,
    shadings: { all: shadedIn(seen.solution), given: shadedIn(seen.rightAfter(0)) },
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
