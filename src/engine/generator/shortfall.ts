import { type Cell, type Grid, SHADED, type Size } from "../grid";
import type { Random } from "../random";
import type { Technique } from "../techniques/technique";
import type { Tier } from "../tiers";
import type { ShadingPath } from "./shading-path";

/** An aim says what a good puzzle of one size and tier is like. The figures follow published puzzles. */
export interface Aim {
  readonly tier: Tier;
  /** The puzzle has this many sandwiches, and as many pairs. */
  readonly openings: number;
  /** The puzzle has this many cruxes, which are steps that need its tier. */
  readonly cruxes: number;
  /** This share of the shading comes before the first crux. */
  readonly beforeCrux: number;
  /** This many cells can be shaded after each crux. */
  readonly run: number;
  readonly techniques: number;
  /** The puzzle uses a corner or stacked-pairs pattern. */
  readonly pattern: boolean;
}

/**
 * The least share of the shading that comes before the crux is drawn from these, so that players cannot learn where to
 * expect the crux.
 */
const SHARES_BEFORE_CRUX = [0.53, 0.56, 0.6, 0.66];
const CELLS_FOR_TWO_CRUXES = 80;
const CELLS_FOR_THREE_CRUXES = 220;
/** This is the chance in 100 that a pattern is asked for. Harder puzzles often get one unasked. */
const CHANCE_OF_PATTERN: Readonly<Record<Tier, number>> = { 1: 0, 2: 90, 3: 45, 4: 40, 5: 45 };
/** No more than these shares of the cells with several twins should be shaded, or counting twins would pay. */
const SHARE_SHADED = { withTwoTwins: 0.63, withMore: 0.79 };
const LONGEST_RUN_ASKED = 14;

export function aimFor({ width, height }: Size, tier: Tier, random: Random): Aim {
  const cells = width * height;
  const repeats = Number(cells >= CELLS_FOR_TWO_CRUXES) + Number(cells >= CELLS_FOR_THREE_CRUXES);
  return {
    tier,
    openings: Math.floor(cells * 0.085 + Math.min(cells / 14, 2.7)),
    cruxes: tier === 1 ? 0 : 1 + (tier > 2 ? repeats : 0),
    beforeCrux: random.pick(SHARES_BEFORE_CRUX),
    run: Math.min(Math.round(Math.sqrt(cells) / 2), LONGEST_RUN_ASKED),
    techniques: 2 * tier - Number(cells < 50) - Number(cells < 30) * tier,
    pattern: random.below(100) < CHANCE_OF_PATTERN[tier],
  };
}

/** The equal numbers of a pair, and of a sandwich, lie this far apart. */
export const PAIR = 1;
export const SANDWICH = 2;

export function repeatsAt({ width, numbers }: Grid, apart: number): number {
  let count = 0;
  for (let cell = 0; cell < numbers.length; cell++) {
    if ((cell % width) + apart < width && numbers[cell] === numbers[cell + apart]) count++;
    if (cell + apart * width < numbers.length && numbers[cell] === numbers[cell + apart * width]) count++;
  }
  return count;
}

const isPattern = ({ family }: Technique): boolean => family === "corners" || family === "stacked-pairs";
export const lacksPattern = (path: ShadingPath, aim: Aim): boolean =>
  aim.pattern && ![...path.techniques].some(isPattern);
const lack = (have: number, wanted: number): number => Math.max(wanted - have, 0);

/** Measures how far a finished path is from the aim, leaving out its cruxes. The weights say what is given up last. */
export function shortfall(path: ShadingPath, aim: Aim): number {
  const { grid } = path.position;
  return (
    4 * (lack(repeatsAt(grid, PAIR), aim.openings) + lack(repeatsAt(grid, SANDWICH), aim.openings)) +
    2 * tellOf(path) +
    5 * lack(path.techniques.size, aim.techniques) +
    12 * Number(lacksPattern(path, aim))
  );
}

function twinsInLine(ring: Int32Array, cell: Cell): number {
  let twins = 0;
  for (let twin = ring[cell]; twin !== cell; twin = ring[twin]) twins++;
  return twins;
}

/** Counts the shaded cells with several twins that go beyond the aim's share. */
function tellOf({ position }: ShadingPath): number {
  const { twins, marks } = position;
  let ofTwo = 0;
  let ofMore = 0;
  for (let cell = 0; cell < twins.inRow.length; cell++) {
    const count = twinsInLine(twins.inRow, cell) + twinsInLine(twins.inCol, cell);
    const shaded = Number(marks[cell] === SHADED);
    if (count === 2) ofTwo += shaded - SHARE_SHADED.withTwoTwins;
    else if (count > 2) ofMore += shaded - SHARE_SHADED.withMore;
  }
  return Math.round(Math.max(ofTwo, 0)) + Math.round(Math.max(ofMore, 0));
}

export function hasLateCrux({ hardSteps, shaded, tier }: ShadingPath): boolean {
  return (hardSteps.find(({ technique }) => technique.tier === tier)?.shadedBefore ?? shaded) >= shaded / 2;
}

export function cruxShortfall({ hardSteps, shaded }: ShadingPath, aim: Aim): number {
  if (aim.cruxes === 0) return 0;
  const cruxes = hardSteps.filter(({ technique }) => technique.tier === aim.tier);
  const runs = cruxes.map(({ shadedBefore }, index) => (cruxes[index + 1]?.shadedBefore ?? shaded) - shadedBefore);
  const missing = lack(cruxes.filter(({ isNew }) => isNew).length, aim.cruxes);
  // A missing crux is most likely to arise among the cells that wait for some hard step already.
  const waiting = shaded - (hardSteps[0]?.shadedBefore ?? shaded);
  const shadedFirst = cruxes[0]?.shadedBefore ?? shaded;
  const highest = Math.max(1, ...hardSteps.map(({ technique }) => technique.tier));
  return (
    60 * missing +
    10 * (aim.tier - highest) +
    (missing > 0 ? 4 * lack(waiting, Math.min(shaded * 0.45, 2 * aim.run * aim.cruxes)) : 0) +
    runs.reduce((sum, run) => sum + 20 * (lack(run, aim.run) / aim.run) ** 2, 0) +
    5 * lack(shadedFirst, Math.round(shaded * aim.beforeCrux)) +
    15 * lack(shadedFirst, shaded / 2)
  );
}
