import { noMarks, type Puzzle } from "../engine/grid";
import { NO_SOLUTION, SEVERAL_SOLUTIONS } from "../engine/hints";
import { shadingOnly, solve } from "../engine/solver/solve";
import { Unwritable, type Writer } from "../format/exchange/format";
import { omissions } from "../format/exchange/formats";
import { jsonWriter, puzzleJson } from "../format/exchange/json";
import { oneLine } from "../format/write";
import { failure, type PuzzleCommand } from "./answer";
import { warn } from "./terminal";

export const SHOWN = ["position", "puzzle", "solution"] as const;

export const convert =
  (writer: Writer, shown: (typeof SHOWN)[number]): PuzzleCommand =>
  (entry, input) => {
    const solutions = shown === "solution" ? solve(entry.grid) : undefined;
    if (solutions?.length === 0) return failure(input, "no-solution", NO_SOLUTION);
    if (solutions?.length === 2) return failure(input, "multiple-solutions", SEVERAL_SOLUTIONS);
    const puzzle = {
      ...entry,
      id: input.id,
      marks: solutions ? shadingOnly(solutions[0]) : shown === "puzzle" ? noMarks(entry.grid) : entry.marks,
    };
    try {
      const text = writer.write(puzzle);
      const omitted = omissions(writer, puzzle);
      if (omitted) warn(`${oneLine(String(input.id))}: ${omitted}`);
      return { ok: true, json: () => (writer === jsonWriter ? puzzleJson(puzzle) : { text }), text: () => text };
    } catch (error) {
      if (!(error instanceof Unwritable)) throw error;
      return failure(input, "unwritable", error.message);
    }
  };

/** A booklet is one page for all the puzzles, so they are gathered first. */
export const gatherInto =
  (puzzles: Puzzle[]): PuzzleCommand =>
  (puzzle) => {
    puzzles.push(puzzle);
    return { ok: true, json: () => ({}), text: () => "" };
  };
