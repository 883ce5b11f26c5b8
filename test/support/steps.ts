import assert from "node:assert/strict";
import { parseDiagram } from "../../src/engine/diagram";
import { withMoves } from "../../src/engine/grid";
import { verifyArgument } from "./replayer";

/** The grid of a file that has a header, an empty line and rows. */
export const gridOf = (text) => parseDiagram(text.split("\n\n")[1]).grid;

/** Checks each step against the solution, and its argument against the rules. Returns the marks reached. */
export function replay(grid, from, steps, solution) {
  let marks = from;
  for (const { technique, moves, frames, text } of steps) {
    for (const { cell, mark } of moves) assert.deepEqual([marks[cell], mark], [0, solution[cell]], text);
    assert.deepEqual(
      verifyArgument(grid, marks, frames, () => technique === "search"),
      moves,
    );
    marks = withMoves(marks, moves);
  }
  return marks;
}
