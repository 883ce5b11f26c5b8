import { blankGrid, MAX_SIDE, type Size, sizeName } from "../grid";
import { Random } from "../random";
import { grade, type Progress } from "../reasoning/grade";
import { bridgeGap, bridgeTwins } from "../techniques/bridge-patterns";
import { linkageChain, nestedChain } from "../techniques/chains";
import { before } from "../techniques/ladder";
import type { Technique } from "../techniques/technique";
import { describeTier, type Tier } from "../tiers";
import { Budget } from "./budget";
import {
  type Construction,
  type ConstructionRequest,
  construct,
  type Refusal,
  SMALL_BOARD_CELLS,
} from "./construction";
import { climbToNesting } from "./nested-puzzles";
import { plantShape } from "./planting";
import type { ShadingPath } from "./shading-path";
import { repeatsAt, SANDWICH } from "./shortfall";

export const MIN_GENERATED_SIDE = 4;
const DEFAULT_TIER: Tier = 2;
const MOST_CELLS_FOR_NESTING = 400;
const LEAST_CELLS_FOR_BRIDGES = 100;
const MOST_CLIMBS = 40;

export interface Order {
  readonly size: Size;
  readonly tier?: Tier;
  readonly technique?: Technique;
  readonly seed: string;
  /** This many changes are tried on a puzzle that would do already, in place of the usual number. */
  readonly polishing?: number;
}

const tierOf = ({ tier, technique }: Omit<Order, "seed">): Tier => tier ?? technique?.tier ?? DEFAULT_TIER;

export function describeOrder(order: Omit<Order, "seed">): string {
  const { size, technique } = order;
  return `${sizeName(size)} puzzle of ${describeTier(tierOf(order))}${technique ? ` that needs ${technique.name}` : ""}`;
}

export function generate(order: Order, progress?: Progress): Construction | Refusal {
  const { size, technique, seed } = order;
  const tier = tierOf(order);
  const refusal = findObjection(size, tier, technique);
  if (refusal) return { refusal };
  const random = new Random(`${sizeName(size)} ${tier} ${technique?.id ?? ""} ${seed}`);
  const budget = new Budget(size, progress);
  const puzzle = technique === nestedChain ? buildNested(size, random, progress) : build(order, tier, random, budget);
  return puzzle ?? { refusal: `Found no ${describeOrder(order)}. Try a larger board or another seed.` };
}

function findObjection({ width, height }: Size, tier: Tier, technique: Technique | undefined): string | undefined {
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

function build(
  { size, technique, polishing }: Omit<Order, "seed">,
  tier: Tier,
  random: Random,
  budget: Budget,
): Construction | undefined {
  const accepts = (path: ShadingPath): boolean =>
    path.tier === tier && repeatsAt(path.position.grid, SANDWICH) > 0 && (!technique || needs(technique, path));
  // On a small board, some shadings leave no room for a hard step after the first half.
  const cells = size.width * size.height;
  const wantsLateCrux = tier > 2 && Math.min(size.width, size.height) >= 6 && cells <= SMALL_BOARD_CELLS;
  const hasRoomForBridges = tier === bridgeGap.tier && cells >= LEAST_CELLS_FOR_BRIDGES;
  const hasBridges = technique ? technique === bridgeGap || technique === bridgeTwins : hasRoomForBridges;
  const nextRequest = (): ConstructionRequest => {
    const { grid, marks } = technique
      ? plantShape(size, technique, random)
      : { grid: blankGrid(size), marks: undefined };
    return {
      given: grid,
      marks,
      tier,
      accepts,
      polishing,
      wantsLateCrux,
      ...(hasBridges && { bridges: { technique } }),
    };
  };
  return construct(nextRequest, random, budget);
}

function buildNested(size: Size, random: Random, progress?: Progress): Construction | undefined {
  for (let climb = 0; climb < MOST_CLIMBS; climb++) {
    progress?.(climb / MOST_CLIMBS);
    const start = build({ size, technique: linkageChain }, nestedChain.tier, random, new Budget(size));
    const puzzle = start && climbToNesting(start, random);
    if (puzzle && nestedChain.id in grade(puzzle.grid, puzzle.solution).techniques) return puzzle;
  }
  return undefined;
}

/**
 * Tells whether the technique applies where the easier ones first run out. Every solve reaches that position, in whichever
 * order it takes its steps.
 */
function needs(technique: Technique, { steps }: ShadingPath): boolean {
  const easier = before(technique);
  return (
    technique.family === "basics" || steps.find((step) => !easier.includes(step.technique))?.technique === technique
  );
}
