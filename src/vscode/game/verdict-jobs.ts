import type { Grid } from "../../engine/grid";
import type { Verdict } from "../../engine/reasoning/verdict";
import type { Repair } from "../../engine/repair/repair";
import { reportFailure } from "../notices";
import type { Workers } from "../workers";

/** The background work on one set of numbers. A move neither repeats nor cancels it. */
export class VerdictJobs {
  /** The verdict has the solutions as soon as they are known, and their grade or their faults later. */
  verdict: Verdict | null = null;
  readonly counted: Promise<Verdict>;
  readonly detailed: Promise<Verdict>;
  private repairing: Promise<Repair[]> | undefined;
  private readonly cancel = new AbortController();

  constructor(
    readonly grid: Grid,
    private readonly workers: Workers,
    onVerdict: () => void,
  ) {
    const { signal } = this.cancel;
    const publish = (verdict: Verdict): Verdict => {
      signal.throwIfAborted();
      this.verdict = verdict;
      onVerdict();
      return verdict;
    };
    this.counted = workers.counts.run("solve", grid, { signal }).then((solutions) => publish({ solutions }));
    this.detailed = this.counted
      .then(({ solutions }) => workers.details.run("detail", { grid, solutions }, { signal }))
      .then(publish);
    this.detailed.catch(reportFailure);
  }

  repairs(): Promise<Repair[]> {
    this.repairing ??= this.workers.details.run("repairs", this.grid, { signal: this.cancel.signal });
    return this.repairing;
  }

  dispose(): void {
    this.cancel.abort();
  }
}
