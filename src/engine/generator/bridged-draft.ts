import { blankGrid, CIRCLED, countShaded, type Marks, noMarks, SHADED, type Size, UNDECIDED } from "../grid";
import { Position } from "../position";
import type { Random } from "../random";
import type { Crux } from "../setting/bridge-cruxes";
import { fullShading } from "../setting/shading";
import { bridgeGap, bridgeTwins } from "../techniques/bridge-patterns";
import { before } from "../techniques/ladder";
import type { Technique } from "../techniques/technique";
import { type Ending, EndingPlanner } from "./bridged-ending";
import type { Budget } from "./budget";
import { Draft } from "./draft";
import { ladderFor, type SoundDraft } from "./drafting";
import { ease } from "./easing";
import { Numbering } from "./numbering";
import { ShadingPath } from "./shading-path";
import type { Aim } from "./shortfall";

/** These techniques finish a puzzle that turns on bridges. */
export const BRIDGED_LADDER = [...before(bridgeGap), bridgeGap, bridgeTwins];

/** A third crux would double the time that planning takes. */
const MOST_CRUXES = 2;
/** This many shadings are tried in search of room for two cruxes, and as many numberings for the best ending. */
const MOST_TRIES = 16;
/** No more of the shading than this waits for a crux, so that the crux is late. */
const MOST_SHARE_LATE = 0.42;

/** Makes a puzzle that needs bridges, by the given technique if there is one. */
export function draftWithBridges(
  size: Size,
  aim: Aim,
  technique: Technique | undefined,
  random: Random,
  budget: Budget,
): SoundDraft | undefined {
  const suits = ({ closers }: Crux): boolean => !technique || (technique === bridgeTwins) === closers.length > 1;
  const cruxes = Math.min(aim.cruxes, MOST_CRUXES);
  let best: { ending: Ending; solution: Marks } | undefined;
  for (let tries = 0; tries < MOST_TRIES && (best?.ending.cruxes ?? 0) < cruxes && budget.step(); tries++) {
    const solution = fullShading(size, noMarks(size), random);
    const mostLate = Math.min(countShaded(solution) * MOST_SHARE_LATE, 2 * aim.cruxes * aim.run);
    const ending = new EndingPlanner(size, solution, BRIDGED_LADDER, mostLate, random).plan(cruxes, aim.run, suits);
    if (ending && ending.cruxes > (best?.ending.cruxes ?? 0)) best = { ending, solution };
  }
  for (let tries = 0; best && tries < MOST_TRIES; tries++) {
    const sound = numberAround(best.ending, best.solution, random);
    if (sound) return sound;
  }
  return undefined;
}

/** Numbers the blanks so that easy steps lead up to the ending. */
function numberAround({ grid, late }: Ending, solution: Marks, random: Random): SoundDraft | undefined {
  // While the late cells count as unshaded, no blank in their lines takes their number and gives them away.
  const numbering = new Numbering(
    grid,
    solution.map((mark, cell) => (late.includes(cell) ? CIRCLED : mark)),
    random,
  );
  if (numbering.numberUnshaded().length > 0) return undefined;
  const draft = new Draft(blankGrid(grid), solution, random, numbering.numbers);
  const start = new Position(
    grid,
    solution.map((mark, cell) => (mark === SHADED && !late.includes(cell) ? mark : UNDECIDED)),
  );
  start.playBasics();
  const opening = ease(draft, ladderFor(2), undefined, start.currentMarks());
  if (!(opening instanceof ShadingPath) || !opening.isFinished) return undefined;
  const path = new ShadingPath(new Position(draft.grid), solution, BRIDGED_LADDER);
  return path.isFinished && path.tier === bridgeGap.tier ? { draft, path } : undefined;
}
