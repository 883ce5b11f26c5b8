import type { Construction, Refusal } from "../engine/generator/construction";
import { BLANK, type Grid, type Marks, type Puzzle, withChanges } from "../engine/grid";
import { libraryGrid } from "../engine/library";
import { grade } from "../engine/reasoning/grade";
import { describeGrade } from "../engine/reasoning/verdict";
import { describeChange, NO_REPAIR, repairs } from "../engine/repair/repair";
import { solve } from "../engine/solver/solve";
import { applyEdits, cellEdits } from "../format/edit";
import { unmarked } from "../format/exchange/format";
import { puzzleJson } from "../format/exchange/json";
import { writeHitori } from "../format/write";
import { type Answer, failure, type PuzzleCommand, placeJson } from "./answer";
import type { Input } from "./input";

// For people, these commands print a .hitori file, with what there is to say as comments.

function graded(grid: Grid, solution: Marks, origin: string): Answer {
  const result = grade(grid, solution);
  return {
    ok: true,
    json: () => ({ ...puzzleJson(unmarked(grid)), tier: result.tier, score: result.score }),
    text: () => `# ${origin}: ${describeGrade(result)}\n${writeHitori(unmarked(grid))}\n`,
  };
}

export function generated(made: (Construction | Refusal) & { seed: string }): Answer {
  const { seed } = made;
  if ("refusal" in made) return failure({ file: "hitori", id: "hitori" }, "cannot-generate", made.refusal);
  return { ...graded(made.grid, made.solution, `Seed ${JSON.stringify(seed)}`), id: seed };
}

export function fromLibrary(number: number): Answer {
  const grid = libraryGrid(number);
  return graded(grid, solve(grid)[0], `Library ${number}`);
}

/** Writes the input with the puzzle's numbers and marks in it. A `.hitori` file keeps its layout and comments. */
export function rewritten(puzzle: Puzzle, { source }: Input): string {
  return source ? applyEdits(source.text, cellEdits(source, puzzle)) : `${writeHitori(puzzle)}\n`;
}

export const repair: PuzzleCommand = (puzzle, input, progress) => {
  const { grid } = puzzle;
  const [best] = repairs(grid, 1, progress);
  if (!best && solve(grid).length !== 1) return failure(input, "cannot-repair", NO_REPAIR);
  const changes = best?.changes ?? [];
  const repaired = { ...puzzle, grid: withChanges(grid, changes) };
  return {
    ok: true,
    json: () => ({
      ...puzzleJson(repaired),
      changes: changes.map(({ cell, from, to }) => ({
        ...placeJson(grid, cell),
        from: from === BLANK ? null : from,
        to,
      })),
      tier: best?.tier,
    }),
    text: () => {
      const notes =
        changes.map((change) => `# Changed ${describeChange(grid, change)}\n`).join("") ||
        "# Already unique: nothing changed\n";
      return notes + rewritten(repaired, input);
    },
  };
};
