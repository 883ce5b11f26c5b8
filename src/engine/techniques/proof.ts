import { type Cell, CIRCLED, type Move, NO_CELL, opposite } from "../grid";
import type { Position } from "../position";
import type { Rule } from "../rules";
import type { BridgedLoop } from "./bridges";

/** A link is one mark of a chain. */
export interface Link extends Move {
  /**
   * `follows` is by the Basics from its one cause. `cut` is a circle on a cell that would close a wall, and `bridged`
   * on one that would close a loop of walls and bridges.
   */
  readonly kind: "supposed" | "follows" | "cut" | "bridged" | "chain";
  /** The link rests on the marks of these cells. */
  readonly causes: readonly Cell[];
  /** A link of the kind `chain` holds because this refutes the other mark. */
  readonly inner?: Proof;
  /** A link of the kind `bridged` holds because shading its cell would close this loop. */
  readonly loop?: BridgedLoop;
}

/** A chain ends on the rule that its last link breaks, together with the marks of `causes`. */
export interface Ending {
  readonly rule: Rule;
  readonly causes: readonly Cell[];
  /** The board is cut by this loop of walls and bridges, and not by a wall alone. */
  readonly loop?: BridgedLoop;
}

/** A proof refutes a supposition, and has only the links that its contradiction needs. */
export interface Proof {
  readonly links: readonly Link[];
  readonly ending: Ending;
  /** The proof rests on these marks from before the supposition. */
  readonly premises: readonly Cell[];
  /** This counts the links, inner ones included. */
  readonly length: number;
}

/** Walks back from the last of the marked cells, and keeps the links that the ending rests on. */
export function trimmedProof(cells: ArrayLike<Cell>, linkAt: (cell: Cell) => Link, ending: Ending): Proof {
  const needed = new Set(ending.loop ? ending.causes : [cells[cells.length - 1], ...ending.causes]);
  const links: Link[] = [];
  let length = 0;
  for (let index = cells.length - 1; index >= 0; index--) {
    if (!needed.delete(cells[index]) && (index > 0 || linkAt(cells[0]).kind !== "supposed")) continue;
    const link = linkAt(cells[index]);
    for (const cause of link.causes) needed.add(cause);
    links.push(link);
    length += 1 + (link.inner?.length ?? 0);
  }
  return { links: links.reverse(), ending, premises: [...needed], length };
}

export function proofOf(links: readonly Link[], ending: Ending): Proof {
  const byCell = new Map(links.map((link) => [link.cell, link]));
  return trimmedProof([...byCell.keys()], (cell) => byCell.get(cell) as Link, ending);
}

/** Makes the mark that a proof leaves into a link of another proof. */
export function chainLink(inner: Proof): Link {
  const { cell, mark } = inner.links[0];
  return { cell, mark: opposite(mark), kind: "chain", causes: inner.premises, inner };
}

/** Finds the rule that the mark just made has broken. */
export function endingAt(position: Position, last: Cell): Ending {
  if (position.marks[last] === CIRCLED) return { rule: "repeated-number", causes: [position.circledTwin(last)] };
  const neighbour = position.shadedNeighbour(last);
  return neighbour === NO_CELL
    ? { rule: "disconnected", causes: position.walls.loopThrough(last, position.walls.gapAt(last)) }
    : { rule: "adjacent-shaded", causes: [neighbour] };
}

export const endingOn = (loop: BridgedLoop): Ending => ({ rule: "disconnected", causes: loop.shaded, loop });

/**
 * Makes a chain without inner ones again in a later position, where some of its links may be marked already, or break a
 * rule sooner. No single mark shows that a loop of walls and bridges has closed, so the chain's own loops are checked.
 */
export function replayProof(position: Position, { links, ending }: Proof): Proof {
  const start = position.checkpoint();
  const made: Link[] = [];
  let end = ending;
  for (const link of links) {
    if (position.marks[link.cell] === link.mark) continue;
    if (link.loop && !position.isOpen(link.cell)) {
      end = endingOn(link.loop);
      break;
    }
    made.push(link);
    if (position.suppose(link.cell, link.mark)) continue;
    end = endingAt(position, link.cell);
    break;
  }
  position.rewind(start);
  return proofOf(made, end);
}
