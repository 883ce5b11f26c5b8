import { type Frame, say } from "../argument";
import { type Cell, CIRCLED, cellsOf, circle, type Grid, type Mark, SHADED, shade } from "../grid";
import type { Position } from "../position";
import { inFamily } from "./families";
import { otherTwins, twinLines } from "./narration";
import { type Deduction, type Reason, type Step, stepWith, type Technique } from "./technique";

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
  find: (position) => followUp(position, CIRCLED, (circled, twins) => matchReason(position.grid, circled, twins)),
};

export function encircleReason(shaded: Cell, neighbours: readonly Cell[]): Reason {
  const stay = neighbours.length === 1 ? "stays" : "stay";
  return {
    frames: [
      { sentence: say`The ${shaded} is shaded, and shaded cells never share an edge.`, subject: neighbours },
      { sentence: say`So the ${neighbours} beside it ${stay}.`, concluded: neighbours.map(circle) },
    ],
    premises: [shaded],
  };
}

export const matchReason = (grid: Grid, circled: Cell, twins: readonly Cell[]): Reason => ({
  frames: matchFrames(grid, circled, twins, { sentence: say`The ${circled} is circled, so it stays.` }),
  premises: [circled],
});

/** Gives the reason for a cell that is not circled on the board, but lies next to a shaded one. */
export function grantedMatchReason(position: Position, kept: Cell, twins: readonly Cell[]): Reason {
  const shaded = position.shadedNeighbour(kept);
  const sentence = say`The ${kept} is beside the shaded ${shaded}, so it stays.`;
  return { frames: matchFrames(position.grid, kept, twins, { sentence, known: [circle(kept)] }), premises: [shaded] };
}

function matchFrames(grid: Grid, kept: Cell, twins: readonly Cell[], first: Frame): Frame[] {
  const figure = { ...first, twins: twinLines(grid, kept, twins) };
  const sentence = say`So ${otherTwins(grid, kept, twins)} must be shaded.`;
  return [
    { ...figure, subject: twins },
    { ...figure, sentence, concluded: twins.map(shade) },
  ];
}

/** Joins a step that circles a cell to the shading of that cell's twins, as one argument with the same frames. */
export function withTwinsShaded(position: Position, circling: Step, circled: Cell): Step {
  const { grid } = position;
  const twins = position.twins.of(circled).filter((twin) => position.isOpen(twin));
  const shading = stepWith(grid, shadeMatches.id, twins.map(shade), matchReason(grid, circled, twins));
  const moves = [...circling.moves, ...shading.moves];
  const last = circling.frames[circling.frames.length - 1];
  const clause = last.sentence.with(-1, String(last.sentence.at(-1)).replace(/\.$/, ""));
  const frames = circling.frames.with(-1, {
    ...last,
    sentence: say`${{ sentence: clause }}, and ${otherTwins(grid, circled, twins)} must be shaded.`,
    twins: twinLines(grid, circled, twins),
    concluded: moves,
  });
  const joined = stepWith(grid, circling.technique, moves, { frames, premises: circling.premises });
  return { ...joined, parts: [circling, shading] };
}

function followUp(position: Position, mark: Mark, reason: typeof encircleReason): Deduction[] {
  const deductions: Deduction[] = [];
  for (const source of position.unsettled(mark)) {
    const moves = position.consequences(source);
    const cells = (): Cell[] => cellsOf(moves).filter((cell) => position.isOpen(cell));
    if (moves.length > 0) deductions.push({ moves, explain: () => reason(source, cells()) });
  }
  return deductions;
}
