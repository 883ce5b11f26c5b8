import type { Argument } from "../engine/argument";
import { parseDiagram } from "../engine/diagram";
import { NO_CELL } from "../engine/grid";
import { stepsBy } from "../engine/reasoning/hints";
import { easiestShading } from "../engine/reasoning/shading-steps";
import { FAMILY_DETAILS, type FamilyId } from "../engine/techniques/families";
import { FAMILIES, techniqueById, techniqueTitle } from "../engine/techniques/ladder";
import type { Technique } from "../engine/techniques/technique";
import type { Tier } from "../engine/tiers";
import { FAMILY_LESSONS, type Idea, RULE_TASKS, type Task } from "./course-text";
import { type Exercise, newExercise } from "./exercise";
import type { LessonId } from "./training";

export interface Lesson {
  readonly id: LessonId;
  readonly name: string;
  readonly tier: Tier;
  readonly summary: string;
}

/** The course teaches the rules, and then each family. */
export const COURSE: readonly Lesson[] = [
  { id: "rules", name: "The Rules", tier: 1, summary: "Three rules, learned by playing, in about two minutes." },
  ...FAMILIES,
];

export const lessonById = (id: unknown): Lesson | undefined => COURSE.find((lesson) => lesson.id === id);

/** Gives the lesson after the furthest one that is done or, at the end of the course, the first that was skipped. */
export function nextLesson(done: readonly string[]): Lesson | undefined {
  const furthest = COURSE.findLastIndex(({ id }) => done.includes(id));
  return COURSE[furthest + 1] ?? COURSE.find(({ id }) => !done.includes(id));
}

/** A prompt stands beside a board before the player has touched it. */
export interface Prompt {
  readonly heading: string;
  readonly text: string;
  /** These point out the evidence, and stop short of the answer. */
  readonly frames?: Argument;
  /** Only a screen reader is told this. */
  readonly spokenHelp?: string;
  /** This is said once a whole puzzle is solved. */
  readonly after?: string;
}

export interface BoardPart extends Prompt {
  readonly kind: "board";
  readonly exercise: Exercise;
}

export type LessonPart = BoardPart | { readonly kind: "drill"; readonly heading: string; readonly family: FamilyId };

const taskPart = ({ board, ...prompt }: Task): BoardPart => ({
  kind: "board",
  ...prompt,
  exercise: newExercise(parseDiagram(board), { kind: "solve" }),
});

function ideaPart({ technique: id, board, text }: Idea): BoardPart {
  const technique = techniqueById(id) as Technique;
  const puzzle = parseDiagram(board);
  const step = easiestShading(puzzle, NO_CELL, [technique]) ?? stepsBy(technique, puzzle)[0];
  const exercise = newExercise(puzzle, { kind: "step", step });
  return { kind: "board", heading: techniqueTitle(id), text, frames: step.frames.slice(0, -1), exercise };
}

/** A lesson shows its idea on small boards, drills it, and ends in a puzzle that needs it. */
export function lessonParts(id: LessonId): LessonPart[] {
  if (id === "rules") return RULE_TASKS.map(taskPart);
  const { ideas, puzzle } = FAMILY_LESSONS[id];
  const { name } = FAMILY_DETAILS[id];
  return [
    ...ideas.map(ideaPart),
    { kind: "drill", heading: "Drill", family: id },
    taskPart({
      heading: "A whole puzzle",
      board: puzzle,
      text: `Solve it. It needs ${name}, and nothing from a later lesson.`,
      after: `You have finished the lesson on ${name}.`,
    }),
  ];
}

/** Gives the board that stands for a lesson on its card. */
export const lessonCover = (id: LessonId): BoardPart =>
  id === "rules" ? taskPart(RULE_TASKS[1]) : ideaPart(FAMILY_LESSONS[id].ideas[0]);
