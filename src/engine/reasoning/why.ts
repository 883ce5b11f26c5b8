import type { Argument } from "../argument";
import { type Cell, type Marks, type Move, opposite, type Puzzle, UNDECIDED } from "../grid";
import { Position } from "../position";
import { forcedMarks, solve } from "../solver/solve";
import { chainKind, narrate } from "../techniques/narration";
import { derivation } from "./derivation";
import { withoutMistakes } from "./hints";
import { shortestRefutation } from "./refutation";
import type { CellArgument } from "./steps-to-cell";

/** Up to this many links, a chain from the player's own board is clearer than any steps that would shorten it. */
const MOST_LINKS_AT_ONCE = 12;

export type Why =
  | { readonly kind: "no-solution" }
  /** The solutions differ in this cell. */
  | { readonly kind: "free"; readonly cell: Cell }
  | ({
      readonly kind: "reasoning";
      readonly cell: Cell;
      /** The cell's mark is a mistake. */
      readonly wrong: boolean;
      /** The frames are drawn over these: the player's marks, without this cell's and without mistakes. */
      readonly from: Marks;
    } & CellArgument);

export function why({ grid, marks }: Puzzle, cell: Cell): Why {
  const solutions = solve(grid);
  if (solutions.length === 0) return { kind: "no-solution" };
  const from = withoutMistakes({ grid, marks: marks.with(cell, UNDECIDED) }, solutions);
  const forced = solutions.length === 1 ? solutions[0] : forcedMarks(grid, from);
  if (!forced || forced[cell] === UNDECIDED) return { kind: "free", cell };
  const wrong = marks[cell] === opposite(forced[cell]);
  const sound = { grid, marks: from };
  const answer = wrong ? refuteMark(sound, forced, cell) : derivation(sound, forced, cell, false);
  return { kind: "reasoning", cell, wrong, from, ...answer };
}

/** Shows why a move is wrong on a board whose marks are right. It gives nothing if some solution has the move. */
export function refutation({ grid, marks }: Puzzle, { cell, mark }: Move): Argument | undefined {
  const answer = why({ grid, marks: marks.with(cell, mark) }, cell);
  return answer.kind === "reasoning" && answer.wrong ? answer.frames : undefined;
}

function refuteMark(puzzle: Puzzle, forced: Marks, cell: Cell): CellArgument {
  const position = new Position(puzzle.grid, puzzle.marks);
  const proof = shortestRefutation(position, { cell, mark: opposite(forced[cell]) });
  const inSteps = (): CellArgument => derivation(puzzle, forced, cell, true);
  if (!proof) return inSteps();
  const { frames } = narrate(position, proof);
  const atOnce = { technique: chainKind(frames), frames };
  if (proof.length <= MOST_LINKS_AT_ONCE) return atOnce;
  const stepwise = inSteps();
  const skipsSteps = Boolean(stepwise.frames[0].known?.length);
  return !skipsSteps && lengthOf(stepwise.frames) < lengthOf(atOnce.frames) ? stepwise : atOnce;
}

const lengthOf = (frames: Argument): number => frames.reduce((sum, { inner = [] }) => sum + 1 + lengthOf(inner), 0);
