import type { Progress } from "../grade";
import { BLANK, type Cell, CIRCLED, type Grid, type Mark, type Marks, SHADED, type Size, UNDECIDED } from "../grid";
import type { Random } from "../random";
import { findSolution, randomSolution } from "../solver/solve";
import { LADDER } from "../techniques/ladder";
import type { Tier } from "../techniques/technique";
import { Numbering } from "./numbering";
import { beyondBeginners, flawlessShading } from "./shading";
import { type Goal, Steering } from "./steering";

export interface Construction {
  readonly grid: Grid;
  readonly solution: Marks;
}

/** A request that was not met, and the cells at fault if there are any. */
export interface Refusal {
  readonly refusal: string;
  readonly cells?: readonly Cell[];
}

/** The numbers that must stay, and the solution that the rest must lead to. */
export interface Blueprint {
  readonly given: Grid;
  readonly shading: Marks;
}

const CANDIDATE_DRAWS: Readonly<Record<Tier, number>> = { 1: -2, 2: 8, 3: 14, 4: 16, 5: 16 };
const TURNS_PER_BLUEPRINT = 20;
/** Work is bounded by steps, not time, so that a seed always gives the same result. */
const CELLS_TO_TRY = 150_000;
const FEWEST_BLUEPRINTS = 40;
const MOST_BLUEPRINTS = 3000;

/** Exactly this tier, or any tier. */
export function tierGoal(tier: Tier | undefined): Goal {
  return {
    tooEasy: LADDER.filter((technique) => technique.tier < (tier ?? 1)),
    allowed: LADDER.filter((technique) => technique.tier <= (tier ?? 5) && !technique.lastResort),
    candidateDraws: tier ? CANDIDATE_DRAWS[tier] : 1,
  };
}

/** Numbers one blueprint after another until one meets the goal. */
export function construct(
  size: Size,
  draw: () => Blueprint | undefined,
  goal: Goal,
  random: Random,
  progress?: Progress,
): Construction | undefined {
  const attempts = Math.min(MOST_BLUEPRINTS, Math.max(FEWEST_BLUEPRINTS, CELLS_TO_TRY / (size.width * size.height)));
  for (let attempt = 0; attempt < attempts; attempt++) {
    progress?.(attempt / attempts);
    const blueprint = draw();
    if (!blueprint) continue;
    const { given, shading } = blueprint;
    const numbering = new Numbering(given, shading, random);
    if (numbering.fill().length > 0) continue;
    const grid = new Steering(given, numbering.numbers, shading, goal, random).run(TURNS_PER_BLUEPRINT);
    if (grid) return { grid, solution: shading };
  }
  return undefined;
}

/** A random shading that suits the given numbers, the marks and the tier. */
export function blueprintFor(
  given: Grid,
  marks: Marks | undefined,
  tier: Tier | undefined,
  random: Random,
): Blueprint | undefined {
  const numbered = given.numbers.some((number) => number !== BLANK);
  const partial = numbered ? randomSolution(given, marks, random) : findSolution(given, marks);
  if (!partial) return undefined;
  const fixed = partial.map(
    (mark, cell): Mark =>
      mark === SHADED || given.numbers[cell] !== BLANK || marks?.[cell] === CIRCLED ? mark : UNDECIDED,
  );
  const flaws = (shading: Marks): Cell[] => [
    ...(tier === 1 ? beyondBeginners(given, shading) : []),
    ...(numbered ? new Numbering(given, shading, random).fill() : []),
  ];
  const shading = flawlessShading(given, fixed, flaws, random);
  return shading && { given, shading };
}
