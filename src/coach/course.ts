import type { FamilyId } from "../engine/techniques/families";
import { FAMILIES } from "../engine/techniques/ladder";
import type { Tier } from "../engine/tiers";

export type LessonId = "rules" | FamilyId;

export interface Lesson {
  readonly id: LessonId;
  readonly name: string;
  readonly tier: Tier;
  readonly summary: string;
}

/** The rules, then one lesson for each family. */
export const COURSE: readonly Lesson[] = [
  { id: "rules", name: "The Rules", tier: 1, summary: "Three rules, learned by playing, in about two minutes." },
  ...FAMILIES,
];

export const lessonById = (id: unknown): Lesson | undefined => COURSE.find((lesson) => lesson.id === id);

/** The first that is not done after the furthest that is, or else the first that was skipped. */
export function nextLesson(done: readonly string[]): Lesson | undefined {
  const furthest = COURSE.findLastIndex(({ id }) => done.includes(id));
  return COURSE[furthest + 1] ?? COURSE.find(({ id }) => !done.includes(id));
}
