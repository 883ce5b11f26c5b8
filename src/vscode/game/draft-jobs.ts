import { type Cell, type Grid, UNDECIDED } from "../../engine/grid";
import type { Tier } from "../../engine/tiers";
import type { DraftAnalysis } from "../../messages/grid";
import { reportFailure } from "../notices";
import type { Workers } from "../workers";

/** An old result stays this long while the new one is worked out, so that nothing flickers as the setter types. */
const OLD_RESULT_MS = 250;

/** The setter has asked to see this. */
interface View {
  readonly tier: Tier;
  /** The grid's cursor is on this cell. */
  readonly cell: Cell;
  /** This is undefined until Edit mode is on and the solutions are counted. */
  readonly inGrid?: boolean;
  readonly inText: boolean;
}

/** The jobs depend on these facts, besides the view. */
interface Subject {
  /** This stays the same object for as long as the numbers are the same. */
  readonly grid?: Grid;
  readonly solutions?: number;
  readonly editing: boolean;
}

const NOTHING: DraftAnalysis = { soFar: null, path: null, numberAdvice: null };

/** Runs the background work for a setter: what is forced so far, the path, and number advice. */
export class DraftJobs {
  draft = NOTHING;
  view: View = { tier: 5, cell: 0, inText: false };
  private grid: Grid | undefined;
  private readonly running = new Map<keyof DraftAnalysis, { inputs: readonly unknown[]; cancel: AbortController }>();

  constructor(
    private readonly workers: Workers,
    private readonly onChange: () => void,
    private readonly onSolutionShown: () => void,
  ) {}

  choose(changes: Partial<View>): void {
    this.view = { ...this.view, ...changes };
    this.onChange();
  }

  /** Starts the jobs whose inputs have changed. */
  follow({ grid, solutions, editing }: Subject): void {
    const before = this.grid;
    // Edit mode must not spoil a sound puzzle for a player who only looks in.
    const unsound = solutions === undefined ? undefined : solutions !== 1;
    const inGrid = editing ? (this.view.inGrid ?? unsound) : undefined;
    this.view = { ...this.view, inGrid };
    this.grid = grid;
    if (grid?.width !== before?.width || grid?.height !== before?.height) this.draft = NOTHING;
    if (!grid) return;

    const { tier, inText } = this.view;
    const cell = Math.min(this.view.cell, grid.numbers.length - 1);
    const { counts, details, numberAdvice } = this.workers;
    this.refresh("soFar", inGrid || inText, [grid, tier], async (signal) => {
      const soFar = await counts.run("soFar", { grid, tier }, { signal });
      if (soFar?.forced.some((mark) => mark !== UNDECIDED)) this.onSolutionShown();
      return soFar;
    });
    this.refresh("numberAdvice", inGrid, [grid, tier, cell], (signal) =>
      numberAdvice.run("numberAdvice", { grid, cell, tier }, { signal }),
    );
    this.refresh("path", inGrid, [grid, tier], (signal) => details.run("path", { grid, tier }, { signal }));
  }

  dispose(): void {
    for (const { cancel } of this.running.values()) cancel.abort();
  }

  private refresh<Part extends keyof DraftAnalysis>(
    part: Part,
    wanted: boolean | undefined,
    inputs: readonly unknown[],
    work: (signal: AbortSignal) => Promise<DraftAnalysis[Part] | undefined>,
  ): void {
    const old = this.running.get(part);
    if (wanted && old?.inputs.every((input, index) => input === inputs[index])) return;
    old?.cancel.abort();
    this.running.delete(part);
    if (!wanted) {
      this.draft = { ...this.draft, [part]: null };
      return;
    }
    const cancel = new AbortController();
    this.running.set(part, { inputs, cancel });
    const publish = (result?: DraftAnalysis[Part]): void => {
      clearTimeout(timer);
      if (cancel.signal.aborted) return;
      this.draft = { ...this.draft, [part]: result ?? null };
      this.onChange();
    };
    const timer = setTimeout(publish, OLD_RESULT_MS);
    work(cancel.signal).then(publish, reportFailure);
  }
}
