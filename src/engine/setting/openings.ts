import type { Grid, Marks, Move } from "../grid";
import { Position } from "../position";
import { type Ladder, upToTier } from "../techniques/ladder";
import type { Deduction, Technique } from "../techniques/technique";
import type { Tier } from "../tiers";

/** Lists the techniques up to a tier, without the chains, of which almost any grid has some. */
export const patternsUpTo = (tier: Tier): Ladder => upToTier(tier).filter(({ family }) => family !== "chains");

/** A grid's openings are the deductions that need no mark, so that a solver can start with them. */
export class Openings {
  private readonly ladder: Ladder;
  private readonly known = new Set<string>();

  constructor(grid: Grid, tier: Tier) {
    this.ladder = patternsUpTo(tier);
    const position = new Position(grid);
    for (const technique of this.ladder)
      for (const { moves } of technique.find(position, { want: "every" }))
        for (const move of moves) this.known.add(keyOf(technique, move));
  }

  get isEmpty(): boolean {
    return this.known.size === 0;
  }

  /** Lists the openings that more numbers add: each decides a cell that its technique did not decide before. */
  addedIn(grid: Grid, forced?: Marks): Deduction[] {
    const position = new Position(grid);
    return this.ladder.flatMap((technique) =>
      technique
        .find(position, { forced, want: "every" })
        .filter(({ moves }) => moves.some((move) => !this.known.has(keyOf(technique, move)))),
    );
  }
}

const keyOf = ({ id }: Technique, { cell }: Move): string => `${id} ${cell}`;
