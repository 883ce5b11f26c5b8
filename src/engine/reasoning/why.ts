import type { Argument } from "../argument";
import { type Cell, CIRCLED, type Marks, type Move, NO_CELL, opposite, type Puzzle, UNDECIDED } from "../grid";
import { Position } from "../position";
import { forcedMarks, solve } from "../solver/solve";
import { chainKind, narrate } from "../techniques/narration";
import { endingAt, type Link, type Proof, proofOf } from "../techniques/proof";
import { Prover } from "../techniques/prover";
import { type CellArgument, derive } from "./derivation";
import { withoutMistakes } from "./hints";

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
  const answer = wrong ? refuteMark(sound, forced, cell) : derive(sound, forced, cell, false);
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
  const inSteps = (): CellArgument => derive(puzzle, forced, cell, true);
  if (!proof) return inSteps();
  const { frames } = narrate(position, proof);
  const atOnce = { technique: chainKind(frames), frames };
  if (proof.length <= MOST_LINKS_AT_ONCE) return atOnce;
  const stepwise = inSteps();
  const skipsSteps = Boolean(stepwise.frames[0].known?.length);
  return !skipsSteps && lengthOf(stepwise.frames) < lengthOf(atOnce.frames) ? stepwise : atOnce;
}

const lengthOf = (frames: Argument): number => frames.reduce((sum, { inner = [] }) => sum + 1 + lengthOf(inner), 0);

/**
 * Finds the shortest chain by which a mark breaks a rule. A technique's search starts from a board whose Basics are all
 * played, but a player's board is seldom so. Here the chain may also draw on what the board's own marks force.
 */
function shortestRefutation(position: Position, move: Move): Proof | undefined {
  const start = position.checkpoint();
  const made: Link[] = [];
  // A wave keeps the first reason that it finds for each mark, so the techniques' own searches sometimes do better.
  const prover = new Prover(position);
  const chains = [prover.refute(move, "basics"), prover.refute(move, "cuts")].filter((proof) => proof !== undefined);
  let shortest = chains.sort((a, b) => a.length - b.length).at(0);
  let wave: Link[] = [{ ...move, kind: "supposed", causes: [] }];
  let [followed, cuts] = [0, 0];
  // A proof is at least as long as it is deep.
  for (let depth = 1; wave.length > 0 && depth < (shortest?.length ?? Infinity); depth++) {
    for (const link of wave) {
      if (!position.isOpen(link.cell)) continue;
      const before = position.checkpoint();
      if (position.suppose(link.cell, link.mark)) {
        made.push(link);
        continue;
      }
      const proof = proofOf([...made, link], endingAt(position, link.cell));
      if (proof.length < (shortest?.length ?? Infinity)) shortest = proof;
      position.rewind(before);
    }
    wave = linksFrom(position, followed, cuts);
    [followed, cuts] = [position.length, position.walls.cutCount];
  }
  position.rewind(start);
  return shortest;
}

/** Lists what is forced at once by the marks from `firstMark` on, and by the gaps from `firstCut` on. */
function linksFrom(position: Position, firstMark: number, firstCut: number): Link[] {
  const { trail, length, walls } = position;
  // The latest marks come first, so that a cell is explained by the supposition where it can be.
  const marked = Array.from(trail.subarray(firstMark, length)).reverse();
  const isGap = (cell: Cell): boolean => position.isOpen(cell) && position.shadedNeighbour(cell) === NO_CELL;
  return [
    ...marked.flatMap((cause) =>
      position.consequences(cause).map((move): Link => ({ ...move, kind: "follows", causes: [cause] })),
    ),
    ...walls.cuts
      .slice(firstCut, walls.cutCount)
      .filter(isGap)
      .map((cell): Link => ({ cell, mark: CIRCLED, kind: "cut", causes: walls.loopThrough(cell, walls.gapAt(cell)) })),
  ];
}
