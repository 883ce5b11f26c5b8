import type { Move } from "../grid";
import type { Position } from "../position";
import { MOST_NESTING_WORK } from "./nested-search";
import type { Prover } from "./prover";

/** Up to this many undecided cells, every search for a chain starts afresh, and so finds the very shortest. */
const MOST_OPEN_TO_START_AFRESH = 900;
/** A search keeps the chains that are at most this many times as deep as its shallowest. */
const DEPTH_KEPT = 4;

const isLarge = ({ undecided }: Position): boolean => undecided > MOST_OPEN_TO_START_AFRESH;

/** While a position is solved step by step, each search for chains hands this memory on to the next. */
export class ChainMemory {
  /** This much `Prover.work` is left for nested chains. When it is spent, `search` takes their place. */
  workLeft: number;
  private known: readonly Move[] = [];
  private searchedAt = -1;

  /** `searches` is how many of the longest searches for a nested chain the whole solve may cost. */
  constructor(searches: number) {
    this.workLeft = searches * MOST_NESTING_WORK;
  }

  /** Tells whether the last search left a chain to take. */
  hasChain(position: Position): boolean {
    return isLarge(position) && this.known.some(({ cell }) => position.isOpen(cell) && position.hasOpenTwin(cell));
  }

  /**
   * On a large board, this lists the marks that the shallower chains refute. A mark that fails goes on failing as the
   * board fills, so the board is searched again only when those of the last search are used up.
   */
  failing(prover: Prover, wanted: (move: Move) => boolean, all: () => Move[]): readonly Move[] | undefined {
    const { length } = prover.position;
    if (!isLarge(prover.position)) return undefined;
    this.known = this.known.filter(wanted);
    if (this.known.length === 0 && this.searchedAt !== length) {
      this.known = prover.failures(all(), "cuts", ({ depth }) => DEPTH_KEPT * depth);
      this.searchedAt = length;
    }
    return this.known;
  }
}
