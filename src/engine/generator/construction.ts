import type { Cell, Grid, Marks } from "../grid";
import type { Random } from "../random";
import type { Tier } from "../techniques/technique";
import type { Budget } from "./budget";
import { climb, type Goal } from "./climbing";
import { type Brief, ladderFor, type SoundDraft, soundDraft } from "./drafting";
import type { Path } from "./path";
import { beyondBeginners } from "./shading";
import { aimFor, lacksPattern, shortfall } from "./shortfall";

export interface Construction {
  readonly grid: Grid;
  readonly solution: Marks;
}

/** A request that was not met, and the cells at fault if there are any. */
export interface Refusal {
  readonly refusal: string;
  readonly cells?: readonly Cell[];
  /** It is proved that the request cannot be met. Otherwise the search gave up. */
  readonly impossible?: true;
}

export interface Request extends Brief {
  /** What the puzzle must have, besides its tier. */
  accepts?(path: Path, solution: Marks): boolean;
  /** How many changes are tried on a puzzle that would do already, if not as many as is usual for its tier. */
  readonly polishing?: number;
}

/** How many changes are tried to reach each tier, and how many more to improve the puzzle. */
const TRIES: Readonly<Record<Tier, number>> = { 1: 10, 2: 20, 3: 150, 4: 250, 5: 250 };
const POLISHING: Readonly<Record<Tier, number>> = { 1: 1, 2: 1, 3: 200, 4: 280, 5: 220 };
/** On a small board one missing opening shows, corners are a large part of it, and a try costs little. */
const SMALL_BOARD = { cells: 64, polishing: 70 };

/** Makes one sound draft after another, and improves each, until one meets its request. */
export function construct(nextRequest: () => Request, random: Random, budget: Budget): Construction | undefined {
  while (budget.step()) {
    const request = nextRequest();
    const sound = soundDraft(request, random, budget);
    if (!sound) continue;
    const { draft, path } = sound;
    if (!path.isFinished || climb(draft, path, goalOf(request, sound), budget) !== undefined)
      return { grid: draft.grid, solution: draft.solution };
  }
  return undefined;
}

function goalOf({ tier: asked, design, accepts, polishing }: Request, { draft, path }: SoundDraft): Goal {
  const { grid, solution, random } = draft;
  const tier = asked ?? (Math.max(path.tier, 2) as Tier);
  const aim = { ...aimFor(grid, tier, random), ...(design && { openings: 0 }) };
  // A path ends with the last shading, and the circles after that can need tier 2.
  const hasTier = (path: Path): boolean =>
    path.tier === tier || (tier === 2 && beyondBeginners(grid, solution).length > 0);
  return {
    ladder: ladderFor(tier),
    accepts: (path) => accepts?.(path, solution) !== false && (!asked || hasTier(path)),
    shortfall: (path) => (design?.flaws(grid, solution).length ? Infinity : shortfall(path, aim)),
    lacksPattern: (path) => lacksPattern(path, aim),
    // A large board has room enough for any crux, so a fresh start gains little.
    tries: TRIES[tier] * Math.ceil(solution.length / 100),
    triesOnceAccepted:
      polishing ?? Math.max(POLISHING[tier], solution.length <= SMALL_BOARD.cells ? SMALL_BOARD.polishing : 0),
  };
}
