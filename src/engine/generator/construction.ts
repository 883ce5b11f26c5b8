import type { Sentence } from "../argument";
import type { Cell, Grid, Marks } from "../grid";
import type { Random } from "../random";
import type { Technique } from "../techniques/technique";
import type { Tier } from "../tiers";
import { BRIDGED_LADDER, draftWithBridges } from "./bridged-draft";
import type { Budget } from "./budget";
import { climb, type Goal } from "./climbing";
import { type Brief, ladderFor, type SoundDraft, soundDraft } from "./drafting";
import { beyondBeginners } from "./shading";
import type { ShadingPath } from "./shading-path";
import { aimFor, hasLateCrux, lacksPattern, shortfall } from "./shortfall";

export interface Construction {
  readonly grid: Grid;
  readonly solution: Marks;
}

/** A request that was not met, and the cells at fault if there are any. */
export interface Refusal {
  readonly refusal: string;
  /** The refusal as the grid shows it, where it speaks of cells. */
  readonly sentence?: Sentence;
  readonly cells?: readonly Cell[];
  /** It is proved that the request cannot be met. Otherwise the search gave up. */
  readonly impossible?: true;
}

export interface ConstructionRequest extends Brief {
  /** What the puzzle must have, besides its tier. */
  accepts?(path: ShadingPath, solution: Marks): boolean;
  /** How many changes are tried on a puzzle that would do already, if not as many as is usual for its tier. */
  readonly polishing?: number;
  /** It turns on bridges, of this technique if one is named, and needs no chain. Its grid must be blank. */
  readonly bridges?: { readonly technique?: Technique };
  /** An early crux is worth a few fresh starts. */
  readonly wantsLateCrux?: boolean;
}

/** How many changes are tried to reach each tier before a fresh start, and how many more to improve the puzzle. */
const TRIES_PER_CELL: Readonly<Record<Tier, number>> = { 1: 0.1, 2: 0.3, 3: 2, 4: 3, 5: 3 };
const POLISHING: Readonly<Record<Tier, number>> = { 1: 1, 2: 1, 3: 200, 4: 260, 5: 170 };
/** On a small board each missed aim shows more, and a try costs little. */
const SMALL_BOARD_CELLS = 64;
const POLISHING_IF_SMALL: Readonly<Record<Tier, number>> = { 1: 20, 2: 160, 3: 200, 4: 260, 5: 250 };

const MOST_EARLY_CRUXES = 4;

/** Makes one sound draft after another, and improves each, until one meets its request. */
export function construct(
  nextRequest: () => ConstructionRequest,
  random: Random,
  budget: Budget,
): Construction | undefined {
  let fallback: Construction | undefined;
  for (let early = 0; early < MOST_EARLY_CRUXES && budget.step(); ) {
    const request = nextRequest();
    const { given, bridges } = request;
    const sound = bridges
      ? draftWithBridges(given, aimFor(given, 5, random), bridges.technique, random, budget)
      : soundDraft(request, random, budget);
    if (!sound) continue;
    const { draft, path } = sound;
    const puzzle = { grid: draft.grid, solution: draft.solution };
    if (!path.isFinished) return puzzle;
    const improved = climb(draft, path, goalOf(request, sound), budget);
    if (!improved) continue;
    if (!request.wantsLateCrux || hasLateCrux(improved)) return puzzle;
    fallback ??= puzzle;
    early++;
  }
  return fallback;
}

function goalOf(
  { tier: asked, design, accepts, polishing, bridges }: ConstructionRequest,
  { draft, path }: SoundDraft,
): Goal {
  const { grid, solution, random } = draft;
  const tier = asked ?? (Math.max(path.tier, 2) as Tier);
  const aim = { ...aimFor(grid, tier, random), ...(design && { openings: 0 }) };
  // A path ends with the last shading, and the circles after that can need tier 2.
  const hasTier = (path: ShadingPath): boolean =>
    path.tier === tier || (tier === 2 && beyondBeginners(grid, solution).length > 0);
  return {
    ladder: bridges ? BRIDGED_LADDER : ladderFor(tier),
    accepts: (path) => accepts?.(path, solution) !== false && (!asked || hasTier(path)),
    shortfall: (path) => (design?.flaws(grid, solution).length ? Infinity : shortfall(path, aim)),
    lacksPattern: (path) => lacksPattern(path, aim),
    tries: TRIES_PER_CELL[tier] * solution.length,
    triesOnceAccepted: polishing ?? (solution.length <= SMALL_BOARD_CELLS ? POLISHING_IF_SMALL : POLISHING)[tier],
  };
}
