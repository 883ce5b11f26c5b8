import * as v from "valibot";
import { FAMILY_DETAILS, type FamilyId } from "../engine/techniques/families";
import { TIERS } from "../engine/tiers";
import type { Settings } from "../play/settings";
import type { Solve } from "../play/statistics";
import { OUTCOMES, RUN_LENGTH } from "./drill";
import type { Overview } from "./overview";
import type { DrillPosition } from "./positions";
import type { Review } from "./review";

// What the coach's page and the extension say to each other.

const FAMILY_IDS = Object.keys(FAMILY_DETAILS) as FamilyId[];
const family = v.picklist(FAMILY_IDS);
const lesson = v.picklist(["rules", ...FAMILY_IDS]);
const drill = v.picklist(["mixed", ...FAMILY_IDS]);
const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const solve = v.pipe(v.string(), v.regex(/^[\w-]+$/));
const puzzle = v.object({ size: v.object({ width: whole, height: whole }), tier: v.picklist(TIERS) });

export const Route = v.variant("page", [
  v.object({ page: v.picklist(["course", "drills", "progress"]) }),
  v.object({ page: v.literal("lesson"), lesson }),
  v.object({ page: v.literal("drill"), drill }),
  v.object({ page: v.literal("review"), solve }),
]);
export type Route = v.InferOutput<typeof Route>;

/** A page of the coach, or a new puzzle in the grid. */
export type Destination = Route | ({ readonly page: "puzzle" } & v.InferOutput<typeof puzzle>);

/** What the page may ask for, with the shape of each input. */
export const REQUESTS = {
  position: v.object({ family, index: v.pipe(whole, v.maxValue(RUN_LENGTH)), seed: v.string() }),
  review: solve,
  /** A page of the list. */
  solves: whole,
  finishLesson: lesson,
  finishRun: v.object({ drill, answers: v.array(v.object({ family, outcome: v.picklist(OUTCOMES), ms: whole })) }),
  removeSolve: solve,
  newPuzzle: puzzle,
  setTitle: v.string(),
};
export type RequestName = keyof typeof REQUESTS;
export type InputOf<Name extends RequestName> = v.InferOutput<(typeof REQUESTS)[Name]>;

interface Results {
  position: DrillPosition;
  /** Null if the solve is gone, or has no log. */
  review: { solve: Solve; review: Review } | null;
  solves: Solve[];
}
export type ResultOf<Name extends RequestName> = Name extends keyof Results ? Results[Name] : unknown;

export const FromCoach = v.variant("type", [
  v.object({ type: v.literal("ready") }),
  v.object({ type: v.literal("shown"), route: Route }),
  v.object({
    type: v.literal("request"),
    serial: whole,
    name: v.picklist(Object.keys(REQUESTS) as RequestName[]),
    input: v.unknown(),
  }),
]);
export type FromCoach = v.InferOutput<typeof FromCoach>;

export type ToCoach =
  | { readonly type: "show"; readonly route: Route }
  | { readonly type: "settings"; readonly settings: Settings }
  | { readonly type: "overview"; readonly overview: Overview }
  | { readonly type: "result"; readonly serial: number; readonly result?: unknown; readonly error?: string };
