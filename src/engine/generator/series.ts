import type { Progress } from "../reasoning/grade";
import { canonicalKey } from "../symmetry";
import type { Construction, Refusal } from "./construction";
import { describeOrder, generate, type Order } from "./generate";

const MOST_REPEATS_IN_A_ROW = 200;
/** Where puzzles are scarce, a seed can fail. Once one has been made, a failure counts as this many repeats. */
const REPEATS_PER_FAILURE = 40;

/** Puzzles from one seed, none of which is an earlier one turned, reflected or renumbered. */
export class Series {
  private readonly keys = new Set<string>();
  private readonly kinds = new Set<string>();
  private draws = 0;

  constructor(private readonly seed: string) {}

  /** The result's `seed` gives that one puzzle again. */
  next(order: Omit<Order, "seed">, progress?: Progress): (Construction | Refusal) & { seed: string } {
    const kind = describeOrder(order);
    for (let repeats = 0; ; repeats++) {
      const seed = ++this.draws === 1 ? this.seed : `${this.seed}/${this.draws}`;
      if (repeats >= MOST_REPEATS_IN_A_ROW)
        return { seed, refusal: `Ran out after ${this.keys.size}: found no other ${kind}.` };
      const made = generate({ ...order, seed }, progress);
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
  }
}
