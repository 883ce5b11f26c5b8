import { grade, type Progress } from "../grade";
import { blankGrid, type Grid, MAX_SIDE, type Marks, type Size, sizeName } from "../grid";
import { explanation } from "../hints";
import { Random } from "../random";
import { nestedChain } from "../techniques/chains";
import { describeTier, type Technique, type Tier } from "../techniques/technique";
import { climbToNesting } from "./climbing";
import { type Blueprint, blueprintFor, type Construction, construct, type Refusal, tierGoal } from "./construction";
import { planted } from "./planting";

export const MIN_GENERATED_SIDE = 4;
const DEFAULT_TIER: Tier = 2;
const MOST_CELLS_FOR_NESTING = 400;
const MOST_CLIMBS = 40;

export interface Order {
  readonly size: Size;
  readonly tier?: Tier;
  readonly technique?: Technique;
  readonly seed: string;
}

export function generate(
  { size, technique, seed, tier = technique?.tier ?? DEFAULT_TIER }: Order,
  progress?: Progress,
): Construction | Refusal {
  const refusal = objection(size, tier, technique);
  if (refusal) return { refusal };
  const random = new Random(`${sizeName(size)} ${tier} ${technique?.id ?? ""} ${seed}`);
  const puzzle = !technique
    ? ofTier(size, tier, random, progress)
    : technique === nestedChain
      ? nested(size, random, progress)
      : needing(technique, size, tier, random, progress);
  const wanted = `${sizeName(size)} puzzle of ${describeTier(tier)}${technique ? ` that needs ${technique.name}` : ""}`;
  return puzzle ?? { refusal: `Found no ${wanted}. Try a larger board or another seed.` };
}

function objection({ width, height }: Size, tier: Tier, technique: Technique | undefined): string | undefined {
  if (Math.min(width, height) < MIN_GENERATED_SIDE || Math.max(width, height) > MAX_SIDE) {
    return `Puzzles are generated from ${MIN_GENERATED_SIDE} to ${MAX_SIDE} cells a side.`;
  }
  if (technique && technique.tier > tier)
    return `${technique.name} is of tier ${technique.tier}, so no puzzle of tier ${tier} needs it.`;
  if (technique === nestedChain && width * height > MOST_CELLS_FOR_NESTING) {
    return `Puzzles that need ${technique.name} are generated up to ${MOST_CELLS_FOR_NESTING} cells.`;
  }
  return technique?.neverNeeded;
}

function ofTier(size: Size, tier: Tier, random: Random, progress?: Progress): Construction | undefined {
  const blank = blankGrid(size);
  return construct(size, () => blueprintFor(blank, undefined, tier, random), tierGoal(tier), random, progress);
}

function needing(
  technique: Technique,
  size: Size,
  tier: Tier,
  random: Random,
  progress?: Progress,
): Construction | undefined {
  const draw = (): Blueprint | undefined => blueprintFor(planted(size, technique, random), undefined, tier, random);
  const goal = {
    ...tierGoal(tier),
    // The technique gets its turn only if the easier ones run dry first.
    candidateDraws: tierGoal(5).candidateDraws,
    accepts: (grid: Grid, solution: Marks) => needs(technique, { grid, solution }),
  };
  return construct(size, draw, goal, random, progress);
}

function nested(size: Size, random: Random, progress?: Progress): Construction | undefined {
  for (let climb = 0; climb < MOST_CLIMBS; climb++) {
    progress?.(climb / MOST_CLIMBS);
    const start = ofTier(size, nestedChain.tier, random);
    const puzzle = start && climbToNesting(start, random);
    if (puzzle && needs(nestedChain, puzzle)) return puzzle;
  }
  return undefined;
}

/** The grade plays whole rounds and the explanation single hints, so they can differ. Both must use it. */
function needs(technique: Technique, { grid, solution }: Construction): boolean {
  if (!(technique.id in grade(grid, solution).techniques)) return false;
  for (const step of explanation(grid, solution)) if (step.technique === technique.id) return true;
  return false;
}
