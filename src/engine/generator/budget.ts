import type { Size } from "../grid";
import type { Progress } from "../reasoning/grade";

/** A step costs more on a large board, but a search there needs fewer, since it has more room. */
const stepsFor = ({ width, height }: Size): number => (width * height <= 400 ? 30_000 : 8000);

/**
 * A budget limits the drafts that a search tries. It counts steps, not time, so that a seed always gives the same
 * result.
 */
export class Budget {
  private readonly steps: number;
  private spent = 0;

  constructor(
    size: Size,
    private readonly progress?: Progress,
  ) {
    this.steps = stepsFor(size);
  }

  /** Spends a step, and returns false if none was left. */
  step(): boolean {
    if (this.spent >= this.steps) return false;
    this.progress?.(this.spent / this.steps);
    this.spent++;
    return true;
  }
}
