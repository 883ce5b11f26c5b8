import assert from "node:assert/strict";
import { parseDiagram } from "../../src/engine/diagram";
import { withMoves } from "../../src/engine/grid";
import { verifyChain } from "./oracle";
import { verifyWords } from "./words";

/** The grid of a file that has a header, an empty line and rows. */
export const gridOf = (text) => parseDiagram(text.split("\n\n")[1]).grid;

/** Checks each step against the solution, its words against its board, and its chain against the rules. Returns the marks reached. */
export function replay(grid, from, steps, solution) {
  let marks = from;
  for (const step of steps) {
    for (const { cell, mark } of step.moves) assert.deepEqual([marks[cell], mark], [0, solution[cell]], step.text);
    if (step.technique.endsWith("chain")) verifyChain(grid, marks, step);
    verifyWords(grid, marks, step);
    marks = withMoves(marks, step.moves);
  }
  return marks;
}
