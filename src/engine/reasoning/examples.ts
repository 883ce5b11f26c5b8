import type { Argument } from "../argument";
import { parseDiagram } from "../diagram";
import type { Puzzle } from "../grid";
import { Position } from "../position";
import { RULES, violationFrame, violations } from "../rules";
import { forcedMarks } from "../solver/solve";
import { type Step, stepOf, type Technique } from "../techniques/technique";

/** A worked example is a small position with an argument about it. The grid's cards and the docs both draw these. */
export interface WorkedExample extends Puzzle {
  readonly frames: Argument;
}

/** Gives what the technique itself finds in its example. */
export function exampleStep(technique: Technique): Step {
  const { grid, marks } = parseDiagram(technique.example);
  const position = new Position(grid, marks);
  const [deduction] = technique.find(position, { forced: forcedMarks(grid, marks), want: "shortest" });
  return stepOf(technique, deduction, position);
}

export const techniqueExample = (technique: Technique): WorkedExample => ({
  ...parseDiagram(technique.example),
  frames: exampleStep(technique).frames,
});

/** Gives a grid that breaks each rule. `text` is the rule. */
export function ruleExamples(): (WorkedExample & { readonly text: string })[] {
  const diagrams = ["(2) 1 (2) / 3 2 1 / 1 3 3", "2 1 2 / [3] [2] 1 / 1 3 3", "2 [1] 2 / [3] 2 1 / 1 3 3"];
  return diagrams.map(parseDiagram).map(({ grid, marks }) => {
    const [violation] = violations(grid, marks);
    return { grid, marks, frames: [violationFrame(grid, marks, violation)], text: RULES[violation.rule] };
  });
}
