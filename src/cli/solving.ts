import { grade as gradeOf } from "../engine/grade";
import type { Marks } from "../engine/grid";
import { describeNoHint, explanation, NO_SOLUTION, nextHint, SEVERAL_SOLUTIONS, stepsBy } from "../engine/hints";
import { count } from "../engine/phrases";
import { violations } from "../engine/rules";
import { shadingOnly, solve as solutionsOf } from "../engine/solver/solve";
import { type HintOrder, techniqueName } from "../engine/techniques/ladder";
import type { Technique } from "../engine/techniques/technique";
import { describeGrade, describeVerdict } from "../engine/verdict";
import { markRows } from "../format/exchange/json";
import { type Answer, drawn, failure, headline, type PuzzleCommand, placeJson, stepJson, stepText } from "./answer";
import type { Input } from "./input";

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
  (order: HintOrder): PuzzleCommand =>
  (puzzle, input) => {
    const { grid, marks } = puzzle;
    const found = nextHint(puzzle, undefined, order);
    const message = found.kind === "step" ? undefined : describeNoHint(grid, found);
    return {
      ok: solutionsOf(grid).length === 1 && violations(grid, marks).length === 0,
      json: () => ({
        steps: found.kind === "step" ? (found.step.parts ?? [found.step]).map((step) => stepJson(grid, step)) : [],
        mistakes: found.kind === "mistakes" ? found.cells.map((cell) => placeJson(grid, cell)) : [],
        message,
      }),
      text: () => headline(input, found.kind === "step" ? stepText(found.step, "").trimEnd() : (message as string)),
    };
  };

export const hintBy =
  (technique: Technique): PuzzleCommand =>
  (puzzle, input) => {
    const steps = stepsBy(technique, puzzle);
    return {
      ok: true,
      json: () => ({ steps: steps.map((step) => stepJson(puzzle.grid, step)) }),
      text: () =>
        headline(input, `${count(steps.length, "deduction")} by ${technique.name}`) +
        steps.map((step) => stepText(step, "")).join(""),
    };
  };

function whenUnique(input: Input, solutions: readonly Marks[], answer: (solution: Marks) => Answer): Answer {
  if (solutions.length === 1) return answer(solutions[0]);
  return solutions.length === 0
    ? failure(input, "no-solution", NO_SOLUTION)
    : failure(input, "multiple-solutions", SEVERAL_SOLUTIONS);
}

export const explain: PuzzleCommand = ({ grid }, input, progress) =>
  whenUnique(input, solutionsOf(grid), (solution) => {
    const steps = [...explanation(grid, solution, progress)];
    return {
      ok: true,
      json: () => ({ steps: steps.map((step) => stepJson(grid, step)) }),
      text: () =>
        `${headline(input, count(steps.length, "step"))}${steps.map((step, index) => stepText(step, `${index + 1}. `)).join("")}\n${drawn({ grid, marks: shadingOnly(solution) })}\n`,
    };
  });

export const grade: PuzzleCommand = ({ grid }, input, progress) =>
  whenUnique(input, solutionsOf(grid), (solution) => {
    const result = gradeOf(grid, solution, progress);
    const techniques = (): string =>
      Object.entries(result.techniques)
        .map(([id, cells]) => `  ${techniqueName(id).padEnd(16)} ${count(cells, "cell")}\n`)
        .join("");
    return { ok: true, json: () => result, text: () => headline(input, describeGrade(result)) + techniques() };
  });
