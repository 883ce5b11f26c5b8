import { type Marks, noMarks, type Puzzle, withMoves } from "../engine/grid";
import { count } from "../engine/phrases";
import { explanation, explanationSoFar } from "../engine/reasoning/explanation";
import { cellsByFamily, grade as gradeOf } from "../engine/reasoning/grade";
import {
  describeNoHint,
  NO_SOLUTION,
  nextHint,
  SEVERAL_SOLUTIONS,
  stepsBy,
  wrongMarks,
} from "../engine/reasoning/hints";
import { describeGrade, describeVerdict } from "../engine/reasoning/verdict";
import { violations } from "../engine/rules";
import { shadingOnly, solve as solutionsOf } from "../engine/solver/solve";
import type { HintOrder } from "../engine/techniques/ladder";
import type { Step, Technique } from "../engine/techniques/technique";
import { markRows } from "../format/exchange/json";
import { type Answer, drawn, failure, headline, type PuzzleCommand, placeJson } from "./answer";
import type { Input } from "./input";
import { everyStepText, foldedStepsText, stepJson, stepText } from "./steps";

export const solve: PuzzleCommand = ({ grid }, input) => {
  const solutions = solutionsOf(grid);
  return {
    ok: solutions.length === 1,
    json: () => ({
      solutions: solutions.length,
      shadings: solutions.map((solution) => markRows(grid, solution, ".#.")),
    }),
    text: () =>
      headline(input, describeVerdict({ solutions })) +
      solutions.map((solution) => `${drawn({ grid, marks: shadingOnly(solution) })}\n`).join(""),
  };
};

export const hint =
  (order: HintOrder, all: boolean): PuzzleCommand =>
  (puzzle, input) => {
    const { grid, marks } = puzzle;
    const found = nextHint(puzzle, undefined, order);
    const message = found.kind === "step" ? undefined : describeNoHint(grid, found);
    return {
      ok: solutionsOf(grid).length === 1 && violations(grid, marks).length === 0,
      json: () => ({
        steps: found.kind === "step" ? (found.step.parts ?? [found.step]).map((step) => stepJson(grid, step)) : [],
        mistakes: wrongMarks(puzzle).map((cell) => placeJson(grid, cell)),
        message,
      }),
      text: () =>
        headline(input, found.kind === "step" ? stepText(grid, found.step, all).trimEnd() : (message as string)),
    };
  };

export const hintBy =
  (technique: Technique, all: boolean): PuzzleCommand =>
  (puzzle, input) => {
    const steps = stepsBy(technique, puzzle);
    return {
      ok: true,
      json: () => ({ steps: steps.map((step) => stepJson(puzzle.grid, step)) }),
      text: () =>
        headline(input, `${count(steps.length, "deduction")} by ${technique.name}`) +
        steps.map((step) => stepText(puzzle.grid, step, all)).join(""),
    };
  };

export function whenUnique(input: Input, solutions: readonly Marks[], answer: (solution: Marks) => Answer): Answer {
  if (solutions.length === 1) return answer(solutions[0]);
  return solutions.length === 0
    ? failure(input, "no-solution", NO_SOLUTION)
    : failure(input, "multiple-solutions", SEVERAL_SOLUTIONS);
}

/** Answers with the steps, and the board that they lead to. */
function explained(input: Input, steps: readonly Step[], all: boolean, reached: Puzzle): Answer {
  const { grid } = reached;
  return {
    ok: true,
    json: () => ({ steps: steps.map((step) => stepJson(grid, step)) }),
    text: () =>
      `${headline(input, count(steps.length, "step"))}${all ? everyStepText(grid, steps) : foldedStepsText(grid, steps)}\n${drawn(reached)}\n`,
  };
}

export const explain =
  (all: boolean): PuzzleCommand =>
  ({ grid }, input, progress) =>
    whenUnique(input, solutionsOf(grid), (solution) =>
      explained(input, [...explanation(grid, solution, progress)], all, { grid, marks: shadingOnly(solution) }),
    );

export const explainSoFar =
  (all: boolean): PuzzleCommand =>
  ({ grid }, input, progress) => {
    if (solutionsOf(grid).length === 0) return failure(input, "no-solution", NO_SOLUTION);
    const steps = [...explanationSoFar(grid, undefined, progress)];
    const moves = steps.flatMap((step) => step.moves);
    return explained(input, steps, all, { grid, marks: withMoves(noMarks(grid), moves) });
  };

export const grade: PuzzleCommand = ({ grid }, input, progress) =>
  whenUnique(input, solutionsOf(grid), (solution) => {
    const result = gradeOf(grid, solution, progress);
    const families = (): string =>
      cellsByFamily(result)
        .map(({ family, cells }) => `  ${family.name.padEnd(14)} ${count(cells, "cell")}\n`)
        .join("");
    return { ok: true, json: () => result, text: () => headline(input, describeGrade(result)) + families() };
  });
