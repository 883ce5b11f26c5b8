import { type Cell, CIRCLED, type Grid, type Mark, SHADED } from "../grid";
import { cellName, cellNames, numberAt, twinsAt } from "../phrases";
import type { Position } from "../position";
import { inFamily } from "./families";
import type { Deduction, Reason, Technique } from "./technique";

export const encircleShaded: Technique = {
  id: "encircle-shaded",
  name: "Next to Shaded",
  classicName: "Encircle Shaded",
  ...inFamily("basics"),
  effort: 1,
  summary: "Shaded cells never share an edge, so every neighbour of a shaded cell is circled.",
  example: "2 4 1 / 3 [2] 4 / 1 2 3",
  find: (position) => followUp(position, SHADED, encircleReason),
};

export const shadeMatches: Technique = {
  id: "shade-matches",
  name: "Twin of a Circle",
  classicName: "Shade Matches",
  ...inFamily("basics"),
  effort: 2,
  summary: "A circled number stays, so each equal number in its row and column is shaded.",
  example: "(3) 1 2 3 / 2 4 1 5 / 1 2 4 6",
  find: (position) => followUp(position, CIRCLED, matchReason),
};

export function encircleReason(grid: Grid, shaded: Cell, neighbours: readonly Cell[]): Reason {
  const verb = neighbours.length === 1 ? "stays" : "stay";
  return {
    text: `${cellName(grid, shaded)} is shaded, so ${cellNames(grid, neighbours)} beside it ${verb} unshaded.`,
    premises: [shaded],
  };
}

export function matchReason(grid: Grid, circled: Cell, twins: readonly Cell[]): Reason {
  return {
    text: `The ${numberAt(grid, circled)} stays, so the ${twinsAt(grid, twins)} must be shaded.`,
    matches: [circled],
    premises: [circled],
  };
}

/** For a cell that is not circled on the board, but lies next to a shaded one. */
export function grantedMatchReason(position: Position, kept: Cell, twins: readonly Cell[]): Reason {
  const { grid } = position;
  return {
    text: withShadedTwins(`The ${numberAt(grid, kept)} is next to a shaded cell, so it stays.`, grid, twins),
    matches: [kept],
    premises: [position.shadedNeighbour(kept)],
  };
}

/** Carries on the last sentence of a reason for a circle, so that a hint has no more sentences than its technique. */
export const withShadedTwins = (text: string, grid: Grid, twins: readonly Cell[]): string =>
  `${text.slice(0, -1)}, and that shades the matching ${twinsAt(grid, twins)}.`;

function followUp(position: Position, mark: Mark, reason: typeof matchReason): Deduction[] {
  const deductions: Deduction[] = [];
  for (const source of position.unsettled(mark)) {
    const moves = position.consequences(source);
    const cells = (): Cell[] => moves.map(({ cell }) => cell).filter((cell) => position.isOpen(cell));
    if (moves.length > 0) deductions.push({ moves, explain: () => reason(position.grid, source, cells()) });
  }
  return deductions;
}
