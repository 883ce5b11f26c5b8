import { type Cell, CIRCLED, type Move, NO_CELL, opposite, SHADED } from "../grid";
import type { Position } from "../position";
import type { Rule } from "../rules";
import type { BridgedLoop } from "./bridges";

/** One mark of a chain. */
export interface Link extends Move {
  /**
   * `follows` is by the Basics from its one cause. `cut` is a circle on a cell that would close a wall, and `bridged`
   * on one that would close a loop of walls and bridges.
   */
  readonly kind: "supposed" | "follows" | "cut" | "bridged" | "chain";
  /** The marked cells that it rests on. */
  readonly causes: readonly Cell[];
  /** With `chain`: the refutation of the other mark. */
  readonly inner?: Proof;
  /** With `bridged`: the loop that shading the cell would close. */
  readonly loop?: BridgedLoop;
}

/** The rule that the last link breaks, and the other marked cells that take part in that. */
export interface Ending {
  readonly rule: Rule;
  readonly causes: readonly Cell[];
  /** The board is cut by this loop of walls and bridges, and not by a wall alone. */
  readonly loop?: BridgedLoop;
}

/** A refuted supposition, with only the links that its contradiction needs. */
export interface Proof {
  readonly links: readonly Link[];
  readonly ending: Ending;
  /** The marks from before the supposition that it rests on. */
  readonly premises: readonly Cell[];
  /** The links, inner ones included. */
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

/** The mark that a proof leaves, as a link of another. */
export function chainLink(inner: Proof): Link {
  const { cell, mark } = inner.links[0];
  return { cell, mark: opposite(mark), kind: "chain", causes: inner.premises, inner };
}

/** The rule that the mark just made has broken. */
export function endingAt(position: Position, last: Cell): Ending {
  if (position.marks[last] === CIRCLED) return { rule: "repeated-number", causes: [position.circledTwin(last)] };
  const neighbour = position.shadedNeighbour(last);
  return neighbour === NO_CELL
    ? { rule: "disconnected", causes: position.walls.loopThrough(last, position.walls.gapAt(last)) }
    : { rule: "adjacent-shaded", causes: [neighbour] };
}

/**
 * The proof that these links make in the present position, where some may be marked already, or break a rule sooner.
 * No mark shows a loop of walls and bridges, so an `ending` with one is taken on trust once all the links are made.
 */
export function replayed(position: Position, links: readonly Link[], ending?: Ending): Proof | undefined {
  const start = position.checkpoint();
  const made: Link[] = [];
  let proof: Proof | undefined;
  for (const planned of links) {
    if (position.marks[planned.cell] === planned.mark) continue;
    const inner = planned.inner && position.isOpen(planned.cell) && replayed(position, planned.inner.links);
    if (!position.isOpen(planned.cell) || (planned.inner && !inner)) break;
    made.push(inner ? chainLink(inner) : planned);
    if (position.suppose(planned.cell, planned.mark)) continue;
    proof = proofOf(made, endingAt(position, planned.cell));
    break;
  }
  if (ending?.loop?.shaded.every((cell) => position.marks[cell] === SHADED)) proof ??= proofOf(made, ending);
  position.rewind(start);
  return proof;
}
