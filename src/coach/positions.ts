import { generate } from "../engine/generator/generate";
import { type Grid, type Marks, NO_CELL, type Puzzle, UNDECIDED } from "../engine/grid";
import { Position } from "../engine/position";
import { Random } from "../engine/random";
import { rounds } from "../engine/reasoning/rounds";
import { easiestShading } from "../engine/reasoning/shading-steps";
import { twinWall } from "../engine/techniques/bridge-patterns";
import type { FamilyId } from "../engine/techniques/families";
import { before, type Family, type Finding, familyById, LADDER } from "../engine/techniques/ladder";
import type { Step } from "../engine/techniques/technique";
import type { Tier } from "../engine/tiers";

/** In a drill's position one family is the way forward: nothing easier decides a cell. */
export interface DrillPosition extends Puzzle {
  readonly family: FamilyId;
  /** This is one of the right answers. */
  readonly answer: Step;
}

export interface PositionOrder {
  readonly family: FamilyId;
  /** The index counts the positions of a run from 0. The boards grow along a run. */
  readonly index: number;
  readonly seed: string;
}

const FIRST_SIDES: Readonly<Record<FamilyId, number>> = {
  basics: 4,
  sandwich: 5,
  pair: 5,
  "way-out": 6,
  corners: 6,
  "wall-gap": 7,
  "stacked-pairs": 6,
  crossfire: 6,
  pincer: 7,
  walls: 7,
  "far-walls": 7,
  bridges: 7,
  chains: 7,
};
const POSITIONS_PER_SIDE = 5;
const MOST_PUZZLES = 200;
/** A longer argument is too much to hold in the head. */
const MOST_FRAMES = 8;
/** On a board that is nearly done, the move could be guessed. So a few puzzles are tried for one this open. */
const WANTED_SHARE_OPEN = 0.3;
/** Bridges need walls to stand already, so they come up later in a solve. */
const WANTED_SHARE_FOR_BRIDGES = 0.2;
const PUZZLES_FOR_OPENNESS = 6;
/** This technique's shape fills a line of seven, and a smaller board around it is slow to find. */
const LEAST_SIDES: Readonly<Record<string, number>> = { "pairs-3": 9 };
/** In a puzzle of their own tier, these families come up only near the end. */
const HARDER_PUZZLES: Readonly<Partial<Record<FamilyId, Tier>>> = { "way-out": 3, "wall-gap": 4 };

const shareOpen = ({ marks }: Puzzle): number => marks.filter((mark) => mark === UNDECIDED).length / marks.length;

export function drillPosition(order: PositionOrder): DrillPosition {
  const random = new Random(`${order.family} ${order.index} ${order.seed}`);
  const wanted = order.family === "bridges" ? WANTED_SHARE_FOR_BRIDGES : WANTED_SHARE_OPEN;
  let best: DrillPosition | undefined;
  for (let draw = 1; draw <= MOST_PUZZLES; draw++) {
    for (const position of positionsInNewPuzzle(order, random)) {
      if (shareOpen(position) >= wanted) return position;
      if (!best || shareOpen(position) > shareOpen(best)) best = position;
    }
    if (best && draw >= PUZZLES_FOR_OPENNESS) return best;
  }
  throw new Error(`Found no position for the family ${order.family}.`);
}

function* positionsInNewPuzzle({ family: id, index }: PositionOrder, random: Random): Generator<DrillPosition> {
  const family = familyById(id) as Family;
  // A Wall of Twins has no bridge to practise on, and the generator finds one only by chance.
  const techniques = family.techniques.filter((each) => !each.neverNeeded && !each.lastResort && each !== twinWall);
  const technique = random.pick(techniques);
  const side = Math.max(FIRST_SIDES[id] + Math.floor(index / POSITIONS_PER_SIDE), LEAST_SIDES[technique.id] ?? 0);
  const size = { width: side, height: side };
  const seed = String(random.below(2 ** 32));
  const tier = HARDER_PUZZLES[id];
  const made = generate({ size, seed, polishing: 0, ...(tier ? { tier } : { technique }) });
  if ("refusal" in made) return;
  const { grid, solution } = made;
  for (const marks of random.shuffle(marksWhereNeeded(family, grid, solution))) {
    const answer = easiestShading({ grid, marks }, NO_CELL, techniques);
    if (answer && answer.frames.length <= MOST_FRAMES) yield { grid, marks, family: id, answer };
  }
}

/** Finds the points of a solve at which the easier families have nothing left, and this one has. */
function marksWhereNeeded(family: Family, grid: Grid, solution: Marks): Marks[] {
  const position = new Position(grid);
  const easier = before(family.techniques[0]);
  const choose = (found: Finding): Finding =>
    easier.includes(found.technique) ? found : { ...found, deductions: [found.deductions[0]] };
  const found: Marks[] = [];
  for (const { technique } of rounds(position, LADDER, { forced: solution, want: "shallowest", choose }))
    if (technique.family === family.id) found.push(position.currentMarks());
  return found;
}
