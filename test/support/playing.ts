import { solve } from "../../src/engine/solver/solve";
import { readHitori } from "../../src/format/read";

export const puzzleOf = (text) => readHitori(text).source.puzzle;

/** The place on screen of each cell, so that clicks need not wait for the page between them. */
export async function placesOf(workbench, { width, height }) {
  const box = await workbench.grid.board.boundingBox();
  return (cell) => [
    box.x + ((cell % width) + 0.5) * (box.width / width),
    box.y + (Math.floor(cell / width) + 0.5) * (box.height / height),
  ];
}

/** Clicks the cells that the solution shades, as fast as the browser takes them. */
export async function clickSolution(workbench, grid) {
  const place = await placesOf(workbench, grid);
  const shaded = [...solve(grid)[0].entries()].filter(([, mark]) => mark === 1);
  for (const [cell] of shaded) await workbench.page.mouse.click(...place(cell));
}
