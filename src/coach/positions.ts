import { generate } from "../engine/generator/generate";
import { type Grid, type Marks, NO_CELL, type Puzzle, UNDECIDED } from "../engine/grid";
import { Position } from "../engine/position";
import { Random } from "../engine/random";
import { easiestShading } from "../engine/shading-steps";
import type { FamilyId } from "../engine/techniques/families";
import { before, exhaust, type Family, familyById, firstFinding, LADDER } from "../engine/techniques/ladder";
import type { Step } from "../engine/techniques/technique";

/** A position in which one family is the way forward: nothing easier decides a cell. */
export interface DrillPosition extends Puzzle {
  readonly family: FamilyId;
  /** One of the right answers. */
  readonly answer: Step;
}

export interface PositionOrder {
  readonly family: FamilyId;
  /** Its place in the run, from 0. The boards grow along a run. */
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
  chains: 7,
};
const POSITIONS_PER_SIDE = 5;
const MOST_PUZZLES = 200;
/** A longer chain is too much to hold in the head. */
const MOST_CHAIN_STEPS = 10;
/** On a board that is nearly done, the move could be guessed. */
const LEAST_SHARE_OPEN = 0.3;

export function drillPosition({ family: id, index, seed }: PositionOrder): DrillPosition {
  const family = familyById(id) as Family;
  const side = FIRST_SIDES[id] + Math.floor(index / POSITIONS_PER_SIDE);
  const random = new Random(`${id} ${index} ${seed}`);
  const techniques = family.techniques.filter(({ neverNeeded, lastResort }) => !neverNeeded && !lastResort);
  for (let draw = 0; draw < MOST_PUZZLES; draw++) {
    const technique = random.pick(techniques);
    const made = generate({ size: { width: side, height: side }, technique, seed: `${seed} ${index} ${draw}` });
    if ("refusal" in made) continue;
    for (const marks of random.shuffle(marksWhereNeeded(family, made.grid, made.solution))) {
      if (marks.filter((mark) => mark === UNDECIDED).length < marks.length * LEAST_SHARE_OPEN) continue;
      const answer = easiestShading({ grid: made.grid, marks }, NO_CELL, techniques);
      if (answer && (answer.chain?.steps.length ?? 0) <= MOST_CHAIN_STEPS)
        return { grid: made.grid, marks, family: id, answer };
    }
  }
  throw new Error(`Found no position for ${family.name}.`);
}

/** The points of a solve at which the easier families have nothing left, and this one has. */
export function marksWhereNeeded(family: Family, grid: Grid, solution: Marks): Marks[] {
  const position = new Position(grid);
  const easier = before(family.techniques[0]);
  const scope = { forced: solution, want: "shallowest" } as const;
  const found: Marks[] = [];
  while (!exhaust(position, easier, scope)) {
    const finding = firstFinding(position, LADDER, scope);
    if (!finding) break;
    if (finding.technique.family === family.id) found.push(position.currentMarks());
    for (const move of finding.deductions[0].moves) position.play(move);
  }
  return found;
}
