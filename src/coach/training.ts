import * as v from "valibot";
import type { FamilyId } from "../engine/techniques/families";
import { type DrillAnswer, OUTCOMES, scoreOf } from "./drill";

export type DrillId = FamilyId | "mixed";

const Score = v.object({ right: v.number(), ms: v.number() });
export type Score = v.InferOutput<typeof Score>;

/** What is kept of lessons and drills. The keys are the IDs of lessons, drills and families. */
export const Training = v.object({
  lessons: v.array(v.string()),
  /** `time` is when the last run ended, as from `Date.now()`. */
  drills: v.record(v.string(), v.object({ best: Score, last: Score, time: v.number() })),
  /** The latest outcomes, from mixed drills too. */
  outcomes: v.record(v.string(), v.array(v.picklist(OUTCOMES))),
});
export type Training = v.InferOutput<typeof Training>;

export const NO_TRAINING: Training = { lessons: [], drills: {}, outcomes: {} };

const OUTCOMES_KEPT = 20;

export const withLessonDone = (training: Training, lesson: string): Training => ({
  ...training,
  lessons: [...new Set([...training.lessons, lesson])],
});

export const runScore = (answers: readonly DrillAnswer[]): Score => ({
  right: scoreOf(answers),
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
