import type { Argument } from "../argument";
import { parseDiagram } from "../diagram";
import type { Puzzle } from "../grid";
import { Position } from "../position";
import { RULES, violationFrame, violations } from "../rules";
import { forcedMarks } from "../solver/solve";
import { type Step, stepOf, type Technique } from "../techniques/technique";
import { type Emphasis, stepEmphasis } from "./emphasis";

/** A small position with something pointed out, and words for it. The grid's cards and the docs both draw these. */
export interface WorkedExample extends Puzzle {
  readonly frames: Argument;
  readonly emphasis: Emphasis;
  readonly text: string;
}

/** What the technique itself finds in its example. */
export function exampleStep(technique: Technique): Step {
  const { grid, marks } = parseDiagram(technique.example);
  const position = new Position(grid, marks);
  const [deduction] = technique.find(position, { forced: forcedMarks(grid, marks), want: "shortest" });
  return stepOf(technique, deduction, position);
}

export function techniqueExample(technique: Technique): WorkedExample {
  const step = exampleStep(technique);
  return { ...parseDiagram(technique.example), frames: step.frames, emphasis: stepEmphasis(step), text: step.text };
}

function ruleLesson(picture: string): WorkedExample {
  const { grid, marks } = parseDiagram(picture);
  const [violation] = violations(grid, marks);
  const { rule, cells } = violation;
  return {
    grid,
    marks,
    frames: [violationFrame(grid, marks, violation)],
    emphasis: { mistakes: cells },
    text: RULES[rule],
  };
}

/** For each rule, a grid that breaks it. */
export const ruleExamples = (): WorkedExample[] =>
  ["(2) 1 (2) / 3 2 1 / 1 3 3", "2 1 2 / [3] [2] 1 / 1 3 3", "2 [1] 2 / [3] 2 1 / 1 3 3"].map(ruleLesson);
