import { type Cell, CIRCLED, type Move, NO_CELL } from "../grid";
import type { Position } from "../position";
import { endingAt, type Link, type Proof, proofOf } from "../techniques/proof";
import { Prover } from "../techniques/prover";

/**
 * Finds the shortest chain by which a mark breaks a rule. A technique's search starts from a board whose Basics are all
 * played, but a player's board is seldom so. Here the chain may also draw on what the board's own marks force.
 */
export function shortestRefutation(position: Position, move: Move): Proof | undefined {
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
