import * as v from "valibot";
import { Random } from "../engine/random";
import { FAMILY_DETAILS, type FamilyId } from "../engine/techniques/families";

export const RUN_LENGTH = 10;

const FAMILY_IDS = Object.keys(FAMILY_DETAILS) as FamilyId[];
export const FamilyIdSchema = v.picklist(FAMILY_IDS);
export const LessonId = v.picklist(["rules", ...FAMILY_IDS]);
export type LessonId = v.InferOutput<typeof LessonId>;
export const DrillId = v.picklist(["mixed", ...FAMILY_IDS]);
export type DrillId = v.InferOutput<typeof DrillId>;

/** An answer is `right` only at the first try and with no help. */
const Outcome = v.picklist(["right", "nudged", "missed"]);
export type Outcome = v.InferOutput<typeof Outcome>;

export const DrillAnswer = v.object({ family: FamilyIdSchema, outcome: Outcome, ms: v.number() });
export type DrillAnswer = v.InferOutput<typeof DrillAnswer>;

export const Score = v.object({ right: v.number(), ms: v.number() });
export type Score = v.InferOutput<typeof Score>;

/** This is all that is kept of finished lessons and drills. The keys are the IDs of lessons, drills and families. */
export const Training = v.object({
  lessons: v.array(v.string()),
  /** `time` is when the last run ended, as from `Date.now()`. */
  drills: v.record(v.string(), v.object({ best: Score, last: Score, time: v.number() })),
  /** Each family has its latest outcomes here, those of mixed drills included. */
  outcomes: v.record(v.string(), v.array(Outcome)),
});
export type Training = v.InferOutput<typeof Training>;

export const NO_TRAINING: Training = { lessons: [], drills: {}, outcomes: {} };

const OUTCOMES_KEPT = 20;

export const withLessonDone = (training: Training, lesson: string): Training => ({
  ...training,
  lessons: [...new Set([...training.lessons, lesson])],
});

export const runScore = (answers: readonly DrillAnswer[]): Score => ({
  right: answers.filter(({ outcome }) => outcome === "right").length,
  ms: answers.reduce((sum, { ms }) => sum + ms, 0),
});

export const isBetter = (a: Score, b: Score): boolean => (a.right - b.right || b.ms - a.ms) > 0;

export function withRun(training: Training, drill: DrillId, answers: readonly DrillAnswer[], time: number): Training {
  const last = runScore(answers);
  const before = training.drills[drill]?.best;
  const best = before && !isBetter(last, before) ? before : last;
  const outcomes = { ...training.outcomes };
  for (const { family, outcome } of answers)
    outcomes[family] = [...(outcomes[family] ?? []), outcome].slice(-OUTCOMES_KEPT);
  return { ...training, drills: { ...training.drills, [drill]: { best, last, time } }, outcomes };
}

/** Joins two records of training, as from two profiles. Joining the same one again changes nothing. */
export function mergeTraining(ours: Training, theirs: Training): Training {
  const drills = { ...theirs.drills, ...ours.drills };
  for (const [id, their] of Object.entries(theirs.drills)) {
    const our = drills[id];
    drills[id] = {
      ...(their.time > our.time ? their : our),
      best: isBetter(their.best, our.best) ? their.best : our.best,
    };
  }
  const lessons = [...new Set([...ours.lessons, ...theirs.lessons])];
  return { lessons, drills, outcomes: { ...theirs.outcomes, ...ours.outcomes } };
}

const DRAW_STEPS = 1000;

/** Draws the families of a mixed drill, each in proportion to its weight. */
export function mixedFamilies(weights: ReadonlyMap<FamilyId, number>, seed: string): FamilyId[] {
  const random = new Random(seed);
  const total = [...weights.values()].reduce((sum, weight) => sum + weight, 0);
  // Evenly spaced draws keep each family's share close to its weight even in one short run.
  const offset = random.below(DRAW_STEPS) / DRAW_STEPS;
  const families: FamilyId[] = [];
  let passed = 0;
  for (const [family, weight] of weights) {
    passed += (weight / total) * RUN_LENGTH;
    while (families.length < RUN_LENGTH && families.length + offset < passed) families.push(family);
  }
  return random.shuffle(families);
}
