import type { Progress } from "../reasoning/grade";
import { canonicalKey } from "../symmetry";
import type { Construction, Refusal } from "./construction";
import { describeOrder, generate, type Order } from "./generate";

const MOST_REPEATS_IN_A_ROW = 200;
/** Where puzzles are scarce, a seed can fail. Once one has been made, a failure counts as this many repeats. */
const REPEATS_PER_FAILURE = 40;

/** Gives the first seed that a series tries at a place. It depends on no earlier puzzle, so any thread can try it. */
export const seedAt = (seed: string, index: number): string => (index === 0 ? seed : `${seed}/${index + 1}`);

/** A series makes puzzles from one seed, none of which is an earlier one turned, reflected or renumbered. */
export class Series {
  private readonly keys = new Set<string>();
  private readonly kinds = new Set<string>();

  constructor(private readonly seed: string) {}

  /**
   * The result's `seed` gives that one puzzle again. `firstTry` is what `generate` gives for this place's `seedAt`,
   * if the caller has it already.
   */
  next(
    order: Omit<Order, "seed">,
    progress?: Progress,
    firstTry?: Construction | Refusal,
  ): (Construction | Refusal) & { seed: string } {
    const kind = describeOrder(order);
    const firstSeed = seedAt(this.seed, this.keys.size);
    for (let tries = 1, repeats = 0; repeats < MOST_REPEATS_IN_A_ROW; tries++, repeats++) {
      const seed = tries === 1 ? firstSeed : `${firstSeed}-${tries}`;
      const made = (tries === 1 && firstTry) || generate({ ...order, seed }, progress);
      if ("refusal" in made) {
        if (!this.kinds.has(kind)) return { ...made, seed };
        repeats += REPEATS_PER_FAILURE;
        continue;
      }
      const key = canonicalKey(made.grid);
      if (this.keys.has(key)) continue;
      this.keys.add(key);
      this.kinds.add(kind);
      return { ...made, seed };
    }
    return { seed: firstSeed, refusal: `Ran out after ${this.keys.size}: found no other ${kind}.` };
  }
}
