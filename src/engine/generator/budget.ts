import type { Size } from "../grid";
import type { Progress } from "../reasoning/grade";

const CELLS_TO_TRY = 8_000_000;
const FEWEST_STEPS = 8000;
const MOST_STEPS = 30_000;

/** How many drafts a search may try. It counts steps, not time, so that a seed always gives the same result. */
export class Budget {
  private readonly steps: number;
  private spent = 0;

  constructor(
    { width, height }: Size,
    private readonly progress?: Progress,
  ) {
    this.steps = Math.min(Math.max(CELLS_TO_TRY / (width * height), FEWEST_STEPS), MOST_STEPS);
  }

  /** False if no step is left. */
  step(): boolean {
    if (this.spent >= this.steps) return false;
    this.progress?.(this.spent / this.steps);
    this.spent++;
    return true;
  }
}
