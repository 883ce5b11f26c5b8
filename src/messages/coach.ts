import * as v from "valibot";
import type { Overview } from "../coach/overview";
import type { DrillPosition } from "../coach/positions";
import type { Review } from "../coach/review";
import { DrillAnswer, DrillId, FamilyIdSchema, LessonId, RUN_LENGTH } from "../coach/training";
import { Route, type Showing, solveId, Work, whole } from "../coach/work";
import { TIERS } from "../engine/tiers";
import type { Settings } from "../play/settings";
import type { Solve } from "../play/statistics";

// The coach's page and the extension say these things to each other.

/** The page may ask for each of these, with an input of that shape. */
export const REQUESTS = {
  position: v.object({ family: FamilyIdSchema, index: v.pipe(whole, v.maxValue(RUN_LENGTH)), seed: v.string() }),
  review: solveId,
  /** The input is the number of a page of the list. */
  solves: whole,
  finishLesson: LessonId,
  finishRun: v.object({ drill: DrillId, answers: v.array(DrillAnswer) }),
  /** The page describes the solve, since a remote extension host may be in another time zone than the player. */
  removeSolve: v.object({ id: solveId, description: v.string() }),
  newPuzzle: v.object({ size: v.object({ width: whole, height: whole }), tier: v.picklist(TIERS) }),
  setTitle: v.string(),
};
export type RequestName = keyof typeof REQUESTS;
export type InputOf<Name extends RequestName> = v.InferOutput<(typeof REQUESTS)[Name]>;

interface Results {
  position: DrillPosition;
  /** The result is null if the solve is gone, or has no log. */
  review: { solve: Solve; review: Review } | null;
  solves: Solve[];
}
export type ResultOf<Name extends RequestName> = Name extends keyof Results ? Results[Name] : unknown;

export const FromCoach = v.variant("type", [
  v.object({ type: v.literal("ready") }),
  v.object({ type: v.literal("open"), route: Route }),
  v.object({ type: v.literal("keep"), work: Work }),
  v.object({
    type: v.literal("request"),
    serial: whole,
    name: v.picklist(Object.keys(REQUESTS) as RequestName[]),
    input: v.unknown(),
  }),
]);
export type FromCoach = v.InferOutput<typeof FromCoach>;

export type ToCoach =
  | ({ readonly type: "show" } & Showing)
  | { readonly type: "settings"; readonly settings: Settings }
  | { readonly type: "overview"; readonly overview: Overview }
  | { readonly type: "result"; readonly serial: number; readonly result?: unknown; readonly error?: string };
