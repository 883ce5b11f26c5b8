import { fillBlanks } from "../engine/generator/fill";
import { BLANK, type Grid, type Marks, movesBetween, type Puzzle } from "../engine/grid";
import { count } from "../engine/phrases";
import { freshSeed } from "../engine/random";
import { grade } from "../engine/reasoning/grade";
import { describeGrade } from "../engine/reasoning/verdict";
import { minimise } from "../engine/repair/minimise";
import { solve } from "../engine/solver/solve";
import { TIERS } from "../engine/tiers";
import { puzzleJson } from "../format/exchange/json";
import { type Answer, failure } from "./answer";
import type { Input } from "./input";
import { rewritten } from "./making";
import { type Command, choice } from "./options";
import { runOnFiles } from "./run";
import { whenUnique } from "./solving";

const blanksIn = ({ numbers }: Grid): number => numbers.filter((number) => number === BLANK).length;

/** Answers with the puzzle, under a comment that says what was done. */
function changed(puzzle: Puzzle, solution: Marks, input: Input, done: string): Answer {
  const result = grade(puzzle.grid, solution);
  return {
    ok: true,
    json: () => ({ ...puzzleJson(puzzle), tier: result.tier, score: result.score }),
    text: () => `# ${done}: ${describeGrade(result)}\n${rewritten(puzzle, input)}`,
  };
}

export const fillCommand: Command = {
  usage: "[--tier 1-5] [--seed TEXT] [--keep-path] FILE...",
  summary: "Number the blanks so that there is one solution",
  options: ["tier", "seed"],
  flags: ["keep-path"],
  run: (files, options, json, flags) => {
    const { seed = freshSeed() } = options;
    const order = { tier: choice("tier", options.tier, TIERS), seed, keepPath: flags.has("keep-path") };
    return runOnFiles(
      files,
      (puzzle, input, progress) => {
        // In a folder, some puzzles may be finished already.
        if (blanksIn(puzzle.grid) === 0)
          return whenUnique(input, solve(puzzle.grid), (solution) =>
            changed(puzzle, solution, input, "No blank to fill"),
          );
        const filled = fillBlanks({ grid: puzzle.grid, marks: puzzle.marks, ...order }, progress);
        if ("refusal" in filled)
          return failure(input, filled.impossible ? "no-filling-exists" : "no-filling-found", filled.refusal);
        const { grid, marks, solution } = filled;
        const cleared = movesBetween(puzzle.marks, marks).length;
        const done = `Filled ${count(blanksIn(puzzle.grid), "blank")} with seed ${JSON.stringify(seed)}`;
        const besides = cleared > 0 ? `, and cleared ${count(cleared, "circle")} that the solution shades` : "";
        return changed({ ...puzzle, grid, marks }, solution, input, done + besides);
      },
      { json, isFile: true },
    );
  },
};

export const minimiseCommand: Command = {
  usage: "FILE...",
  summary: "Blank every number that the puzzle and its tier can do without",
  options: [],
  run: (files, _, json) =>
    runOnFiles(
      files,
      (puzzle, input, progress) =>
        whenUnique(input, solve(puzzle.grid), (solution) => {
          const grid = minimise(puzzle.grid, puzzle.locked, progress);
          const done = `Blanked ${count(blanksIn(grid) - blanksIn(puzzle.grid), "number")}`;
          return changed({ ...puzzle, grid }, solution, input, done);
        }),
      { json, isFile: true },
    ),
};
