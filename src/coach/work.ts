import * as v from "valibot";
import { freshSeed } from "../engine/random";
import { mark } from "../play/attempt";
import { DrillAnswer, DrillId, FamilyIdSchema, LessonId, Score } from "./training";

// VS Code destroys a hidden page without warning. So the page sends each change of its work to the extension at once,
// and the extension keeps that work, and its clock, for every lesson, drill and review that is under way.

export const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
export const solveId = v.pipe(v.string(), v.regex(/^[\w-]+$/));

export const Route = v.variant("page", [
  v.object({ page: v.picklist(["course", "drills", "progress"]) }),
  v.object({ page: v.literal("lesson"), lesson: LessonId }),
  v.object({ page: v.literal("drill"), drill: DrillId }),
  v.object({ page: v.literal("review"), solve: solveId }),
]);
export type Route = v.InferOutput<typeof Route>;

export const routeKey = (route: Route): string => Object.values(v.parse(Route, route)).join(" ");

const Action = v.union([v.object({ cell: whole, mark }), v.picklist(["nudge", "dismiss"])]);
export type Action = v.InferOutput<typeof Action>;

export const Work = v.object({
  /** The seed chooses a drill's positions, and tells this work from earlier work on the same page. */
  seed: v.string(),
  /** Work that is under way is resumed when its page is opened again. Any other is replaced. */
  underWay: v.optional(v.boolean()),
  /** This is the open part of a lesson, the open moment of a review, or the open page of the list of solves. */
  part: v.optional(whole),
  partsDone: v.optional(v.array(whole)),
  /** This has all that the player did on each board, by the board's name. The marks are derived from it. */
  boards: v.optional(v.record(v.string(), v.array(Action))),
  /** A click makes this mark. */
  tool: v.optional(mark),
  /** A review shows its replay after this many turns, in place of a moment. */
  turn: v.optional(whole),
  /** The player is trying a review's open moment again. */
  retrying: v.optional(v.boolean()),
  run: v.optional(
    v.object({
      families: v.array(FamilyIdSchema),
      bestBefore: v.optional(Score),
      answers: v.array(DrillAnswer),
      /** The position with this index is on show. */
      index: whole,
      /** The clock had this reading when that position first showed. */
      shownAt: v.optional(whole),
    }),
  ),
});
export type Work = v.InferOutput<typeof Work>;
export type Run = NonNullable<Work["run"]>;

/** The extension tells the page this whenever it is to show a route. */
export interface Showing {
  readonly route: Route;
  readonly work: Work;
  /** The work has been in view for this long. */
  readonly clockMs: number;
  /** These are the keys of all routes whose work is under way. */
  readonly underWay: readonly string[];
}

const Kept = v.object({ route: Route, pages: v.record(v.string(), v.object({ work: Work, clockMs: whole })) });
type Kept = v.InferOutput<typeof Kept>;

/** Holds the open route and the work of each page. The clock of a page runs only while that page is in view. */
export class WorkKeeper {
  private readonly kept: Kept;
  private inViewSince: number | undefined;

  constructor(
    stored: unknown,
    private readonly store: (value: unknown) => void,
    private readonly now = (): number => Math.round(performance.now()),
  ) {
    this.kept = v.parse(v.fallback(Kept, { route: { page: "course" }, pages: {} } satisfies Kept), stored);
  }

  get showing(): Showing {
    const { route, pages } = this.kept;
    const { work, clockMs } = this.page;
    const running = this.inViewSince === undefined ? 0 : this.now() - this.inViewSince;
    const underWay = Object.keys(pages).filter((key) => pages[key].work.underWay);
    return { route, work, clockMs: clockMs + running, underWay };
  }

  open(route: Route): void {
    this.save();
    const { pages } = this.kept;
    for (const key of Object.keys(pages)) if (!pages[key].work.underWay) delete pages[key];
    this.kept.route = route;
    this.save();
  }

  /** A change can arrive just after another page was opened, so its seed says whose it is. */
  keep(work: Work): void {
    const page = Object.values(this.kept.pages).find((each) => each.work.seed === work.seed);
    if (page) page.work = work;
    this.save();
  }

  setInView(inView: boolean): void {
    this.save();
    this.inViewSince = inView ? this.now() : undefined;
  }

  save(): void {
    this.page.clockMs = this.showing.clockMs;
    if (this.inViewSince !== undefined) this.inViewSince = this.now();
    this.store(this.kept);
  }

  private get page(): Kept["pages"][string] {
    const { route, pages } = this.kept;
    pages[routeKey(route)] ??= { work: { seed: freshSeed() }, clockMs: 0 };
    return pages[routeKey(route)];
  }
}
