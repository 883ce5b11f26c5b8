import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { parseDiagram } from "../../src/engine/diagram";
import { SHADED } from "../../src/engine/grid";

/** The position on the page, as a screen reader has it. */
export async function shownPuzzle(grid) {
  const [numbers, marks] = [await grid.numbers(), await grid.marks()];
  return { ...parseDiagram(numbers.join("/")), marks: [...marks.join("")].map((sign) => ".#o".indexOf(sign)) };
}

export const clickMove = (grid, { cell, mark }) =>
  grid.cells.nth(cell).click({ button: mark === SHADED ? "left" : "right" });

/** Puts solves into the extension's storage, as another window would. */
export function storeSolves(code, solves, attempts) {
  const write = (path, value) => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, JSON.stringify(value));
  };
  for (const attempt of attempts) write(code.storage("solve-logs", `${attempt.id}.json`), attempt);
  write(code.storage("solves", `${solves[0].id}.json`), { version: 2, solves, removed: [] });
}
