import { parseDiagram } from "../engine/diagram";
import { NO_CELL } from "../engine/grid";
import { stepsBy } from "../engine/reasoning/hints";
import { easiestShading } from "../engine/reasoning/shading-steps";
import { FAMILY_DETAILS, type FamilyId } from "../engine/techniques/families";
import { techniqueById } from "../engine/techniques/ladder";
import type { Technique } from "../engine/techniques/technique";
import type { LessonId } from "./course";
import { FAMILY_LESSONS, type Idea, RULE_TASKS, type Task } from "./course-text";
import { type Exercise, newExercise } from "./exercise";
import { type Illustration, illustrate } from "./illustration";

/** A board of a lesson, with what is said before it and, for a puzzle, after it. */
export interface BoardPart {
  readonly kind: "board";
  readonly heading: string;
  readonly exercise: Exercise;
  readonly prompt: Omit<Illustration, "marks">;
  readonly after?: string;
}

export type LessonPart = BoardPart | { readonly kind: "drill"; readonly heading: string; readonly family: FamilyId };

function taskPart({ heading, board, text, after }: Task): BoardPart {
  const exercise = newExercise(parseDiagram(board), { kind: "solve" });
  return { kind: "board", heading, exercise, prompt: { text, emphasis: {} }, after };
}

function ideaPart({ technique: id, board, text }: Idea): BoardPart {
  const technique = techniqueById(id) as Technique;
  const puzzle = parseDiagram(board);
  const step = easiestShading(puzzle, NO_CELL, [technique]) ?? stepsBy(technique, puzzle)[0];
  const { emphasis, chain } = illustrate(step, puzzle.marks);
  // The evidence is pointed out, and the cells that it decides are left to the player.
  const prompt = { text, emphasis: { ...emphasis, targets: undefined }, chain };
  return { kind: "board", heading: technique.name, exercise: newExercise(puzzle, { kind: "step", step }), prompt };
}

/** The idea on small boards, then a drill, then a puzzle that needs it. */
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

/** The board that stands for a lesson in the course. */
export const lessonCover = (id: LessonId): BoardPart =>
  id === "rules" ? taskPart(RULE_TASKS[1]) : ideaPart(FAMILY_LESSONS[id].ideas[0]);
