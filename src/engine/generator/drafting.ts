import { BLANK, type Cell, cellsWhere, type Grid, type Marks, SHADED } from "../grid";
import { Position } from "../position";
import type { Random } from "../random";
import { beyondBeginners } from "../setting/shading";
import { type Ladder, upToTier } from "../techniques/ladder";
import type { Tier } from "../tiers";
import type { Budget } from "./budget";
import { type Design, Draft, type Flaws } from "./draft";
import { ease, makeUnique } from "./easing";
import { Planner } from "./planning";
import { ShadingPath } from "./shading-path";

export interface Brief {
  /** These numbers must stay. */
  readonly given: Grid;
  /** The solution has these shaded marks, and the circles where it can. */
  readonly marks?: Marks;
  /** The puzzle may be no harder than this. Without a tier, one solution is enough. */
  readonly tier?: Tier;
  readonly design?: Design;
}

export interface SoundDraft {
  readonly draft: Draft;
  /** The path is stuck only if the brief has no tier, and the puzzle needs a nested chain. */
  readonly path: ShadingPath;
}

/** The search gives a draft up after this many rounds in a row that bring it no nearer. */
const ROUNDS_WITHOUT_GAIN = 200;
/** Other numbers on the same shading mend most flaws of design. This is the chance in 100 that they are tried. */
const CHANCE_TO_KEEP_SHADING = 75;
/** A cell with a flaw counts for this much. The later a flaw is looked for, the further the draft has come. */
const FLAW_SIZES: Readonly<Record<Flaws["kind"], number>> = {
  shading: 2,
  numbering: 1,
  ambiguous: 0.1,
  "too hard": 0.05,
  design: 0.02,
};

/** Lists the techniques that are quick enough to try on every draft. */
export const ladderFor = (tier: Tier = 5): Ladder => upToTier(tier).filter(({ lastResort }) => !lastResort);

interface FlawedDraft {
  readonly shading: Marks;
  readonly numbers?: readonly number[];
  readonly flaws: Flaws;
}

/**
 * Draws a shading and numbers it, then redraws both around their flaws for as long as that gains
 * ground. It is a breakout search: a flaw weighs more for each round that it stays, until the search
 * would rather have several new ones.
 */
export function findSoundDraft(brief: Brief, random: Random, budget: Budget): SoundDraft | undefined {
  const planner = new Planner(brief.given, random, brief.marks);
  let current = drawDraft(brief, planner.draw(), undefined, random);
  if ("path" in current) return current;
  const ageOf = new Map<Cell, number>();
  const weightOf = ({ flaws }: FlawedDraft): number => sizeOf(flaws, (cell) => 1 + (ageOf.get(cell) ?? 0));
  let least = Infinity;
  for (let patience = 1; patience > 0 && budget.step(); patience--) {
    const { flaws } = current;
    if (sizeOf(flaws) < least) [least, patience] = [sizeOf(flaws), ROUNDS_WITHOUT_GAIN];
    for (const cell of flaws.cells) ageOf.set(cell, (ageOf.get(cell) ?? 0) + 1);
    const next = redraw(current, brief, planner, random);
    if ("path" in next) return next;
    if (weightOf(next) <= weightOf(current)) current = next;
  }
  return undefined;
}

/** Draws the draft anew around some of its flaws. */
function redraw(
  { flaws, shading, numbers }: FlawedDraft,
  brief: Brief,
  planner: Planner,
  random: Random,
): SoundDraft | FlawedDraft {
  const chosen = random.shuffle([...flaws.cells]).slice(0, 1 + random.below(1 + random.below(flaws.cells.length)));
  const earlier = numbers?.slice();
  if (earlier) for (const cell of chosen) earlier[cell] = BLANK;
  const keepsShading = flaws.kind === "design" && random.below(100) < CHANCE_TO_KEEP_SHADING;
  return drawDraft(brief, keepsShading ? shading : planner.redraw(shading, chosen), earlier, random);
}

function sizeOf({ kind, cells }: Flaws, weightOf = (_: Cell): number => 1): number {
  return FLAW_SIZES[kind] * cells.reduce((sum, cell) => sum + weightOf(cell), 0);
}

function drawDraft(
  brief: Brief,
  shading: Marks,
  earlier: number[] | undefined,
  random: Random,
): SoundDraft | FlawedDraft {
  const cells = brief.tier === 1 ? beyondBeginners(brief.given, shading) : [];
  if (cells.length > 0) return { shading, numbers: earlier, flaws: { kind: "shading", cells } };
  const draft = new Draft(brief.given, shading, random, earlier);
  const outcome = numberDraft(draft, brief);
  return outcome instanceof ShadingPath
    ? { draft, path: outcome }
    : { shading, numbers: draft.numbers, flaws: outcome };
}

/** Numbers every cell. Returns the puzzle's path if it meets the brief. */
function numberDraft(draft: Draft, brief: Brief): ShadingPath | Flaws {
  const { tier, design } = brief;
  const { grid, solution, numbering } = draft;
  const unnumbered = numbering.fill();
  if (unnumbered.length > 0) return { kind: "numbering", cells: unnumbered };
  let path = ease(draft, ladderFor(easingTier(brief)), design);
  if (!(path instanceof ShadingPath)) return path;
  if (!path.isFinished) {
    const flaws = makeUnique(draft, design);
    if (flaws) return flaws;
    path = new ShadingPath(new Position(grid), solution, ladderFor(tier));
  }
  const { position } = path;
  if (tier && !path.isFinished)
    return { kind: "too hard", cells: cellsWhere(grid, (cell) => position.isOpen(cell) && solution[cell] === SHADED) };
  const cells = design?.flaws(grid, solution) ?? [];
  return cells.length > 0 ? { kind: "design", cells } : path;
}

/** Easy techniques are quick to give up, so harder ones count only where the given numbers may be built for them. */
function easingTier({ given, tier, design }: Brief): Tier {
  const isBlank = given.numbers.every((number) => number === BLANK);
  const built = design?.tier ?? (isBlank ? 2 : Math.min(tier ?? 2, 4));
  return Math.min(tier ?? 5, Math.max(built, 2)) as Tier;
}
