import type { Sentence } from "../argument";
import type { Cell, Grid, Marks } from "../grid";
import type { Random } from "../random";
import { beyondBeginners } from "../setting/shading";
import type { Technique } from "../techniques/technique";
import type { Tier } from "../tiers";
import { BRIDGED_LADDER, draftWithBridges } from "./bridged-draft";
import type { Budget } from "./budget";
import { climb, type Goal } from "./climbing";
import { type Brief, findSoundDraft, ladderFor, type SoundDraft } from "./drafting";
import type { ShadingPath } from "./shading-path";
import { aimFor, cruxShortfall, hasLateCrux, lacksPattern, shortfall } from "./shortfall";

export interface Construction {
  readonly grid: Grid;
  readonly solution: Marks;
}

/** A refusal says why a request was not met, and names the cells at fault if there are any. */
export interface Refusal {
  readonly refusal: string;
  /** The grid shows this in place of a text that has coordinates. */
  readonly sentence?: Sentence;
  readonly cells?: readonly Cell[];
  /** It is proved that the request cannot be met. Otherwise the search gave up. */
  readonly impossible?: true;
}

export interface ConstructionRequest extends Brief {
  /** Tells whether the puzzle has what it must, besides its tier. */
  accepts?(path: ShadingPath): boolean;
  /** This many changes are tried on a puzzle that would do already, in place of the usual number. */
  readonly polishing?: number;
  /** The puzzle must need bridges, of this technique if one is named, and needs no chain. Its grid must be blank. */
  readonly bridges?: { readonly technique?: Technique };
  /** If the hardest step comes early in the solve, a few more puzzles are made in search of a later one. */
  readonly wantsLateCrux?: boolean;
}

/**
 * This many changes are tried for each cell to reach a tier. An easy tier comes at once, or sooner by a fresh start.
 */
const triesPerCell = (tier: Tier): number => (tier > 2 ? 3 : 0.1);
/**
 * This many more changes are tried to improve a puzzle. A huge board gets fewer, since each costs more there and shows
 * less.
 */
export const polishingFor = ({ numbers }: Grid): number => Math.min(200, 600_000 / numbers.length);
/** On a board this small each missed aim shows, and a try costs little. So even an easy puzzle is polished. */
export const SMALL_BOARD_CELLS = 64;

/** After this many puzzles whose crux comes early, the first of them has to do. */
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
      : findSoundDraft(request, random, budget);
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
  const aim = {
    ...aimFor(grid, tier, random),
    ...(design && { openings: 0 }),
    // The cruxes of a planned ending are taken as they are.
    ...(bridges && {
      cruxes: path.hardSteps.filter(({ technique, isNew }) => isNew && technique.tier === tier).length,
      run: 1,
    }),
  };
  // A path ends with the last shading, and the circles after that can need tier 2.
  const hasTier = (path: ShadingPath): boolean =>
    path.tier === tier || (tier === 2 && beyondBeginners(grid, solution).length > 0);
  return {
    ladder: bridges ? BRIDGED_LADDER : ladderFor(tier),
    accepts: (path) => accepts?.(path) !== false && (!bridges || hasLateCrux(path)) && (!asked || hasTier(path)),
    rate: (path) => {
      const ofCruxes = cruxShortfall(path, aim);
      const ofRest = shortfall(path, aim);
      const crux = path.hardSteps.find(({ technique }) => technique.tier === tier);
      return {
        shortfall: design?.flaws(grid, solution).length ? Infinity : ofCruxes + ofRest,
        lacksPattern: lacksPattern(path, aim),
        goodFrom: crux && tier > 2 && (bridges || ofCruxes < ofRest) ? crux.time : path.position.length,
      };
    },
    tries: triesPerCell(tier) * solution.length,
    triesOnceAccepted: polishing ?? (tier > 2 || solution.length <= SMALL_BOARD_CELLS ? polishingFor(grid) : 0),
  };
}
