import { parse } from "node:path";
import type { Puzzle } from "../engine/grid";
import { NO_SOLUTION, SEVERAL_SOLUTIONS } from "../engine/reasoning/hints";
import { solve } from "../engine/solver/solve";
import { stemFor } from "../format/collection/files";
import { type NamedPuzzle, Unwritable, type Writer } from "../format/exchange/format";
import { asShown, omissions, type ShownMarks } from "../format/exchange/formats";
import { jsonWriter, puzzleJson } from "../format/exchange/json";
import { oneLine } from "../format/write";
import { failure, type PuzzleCommand } from "./answer";
import { isLink } from "./folders";
import { warn } from "./terminal";

/** Runs `command` on the puzzle with the marks that `--show` asks for. */
export const showing =
  (shown: ShownMarks, command: PuzzleCommand): PuzzleCommand =>
  (puzzle, input, progress) => {
    const solutions = shown === "solution" ? solve(puzzle.grid) : undefined;
    if (solutions?.length === 0) return failure(input, "no-solution", NO_SOLUTION);
    if (solutions?.length === 2) return failure(input, "multiple-solutions", SEVERAL_SOLUTIONS);
    return command(asShown(puzzle, shown, solutions?.[0]), input, progress);
  };

export function convert(writer: Writer): PuzzleCommand {
  let previous: NamedPuzzle | undefined;
  return (puzzle, input) => {
    const { file, name, ordinal } = input;
    try {
      const text = writer.write(puzzle);
      const separator = writer.separator?.(previous ?? puzzle, puzzle) ?? null;
      previous = puzzle;
      const omitted = omissions(writer, puzzle);
      if (omitted) warn(`${oneLine(name)}: ${omitted}`);
      return {
        ok: true,
        stem: stemFor(puzzle.id, file === "-" || isLink(file) ? "puzzle" : parse(file).name, ordinal),
        separator,
        json: () => (writer === jsonWriter ? puzzleJson(puzzle) : { text }),
        text: () => text,
      };
    } catch (error) {
      if (!(error instanceof Unwritable)) throw error;
      return failure(input, "unwritable", error.message);
    }
  };
}

/** A handout is one file for all the puzzles, so they are gathered first. */
export const gatherInto =
  (puzzles: Puzzle[]): PuzzleCommand =>
  (puzzle) => {
    puzzles.push(puzzle);
    return { ok: true, json: () => ({}), text: () => "" };
  };
