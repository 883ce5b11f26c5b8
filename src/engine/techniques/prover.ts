import { type Cell, CIRCLED, type Mark, NO_CELL, opposite, SHADED, UNDECIDED } from "../grid";
import type { Checkpoint, Position } from "../position";
import type { Rule } from "../rules";

/** What a supposition may use. Each level above `CUTS` may use chains of the level below. */
export type Level = number;
/** Encircle Shaded and Shade Matches. */
export const BASICS: Level = 0;
/** Those, and circling cut cells. */
export const CUTS: Level = 1;

// The cause of a supposed mark is the cell that forced it, or one of these.
export const SUPPOSED = -1;
const BY_CHAIN = -2;
/** Less the gap that the cell would close. */
const BY_CUT = -3;
export const isCut = (cause: number): boolean => cause < BY_CUT;

export interface Link {
  readonly cell: Cell;
  readonly mark: Mark;
  readonly cause: number;
  /** With `BY_CHAIN`: the refutation of the other mark. */
  readonly inner?: Proof;
}

/** A refuted supposition, trimmed to the links that its contradiction needs. The last one breaks a rule. */
export interface Proof {
  readonly links: readonly Link[];
  /** The marks from before the supposition that it rests on. */
  readonly premises: readonly Cell[];
  /** The links, inner ones included. */
  readonly length: number;
  readonly rule: Rule;
  /** The cell that the last link touches or repeats, unless it cuts the board. */
  readonly rival: Cell;
}

/** Supposes marks in a position and follows them up, leaving the position as it was. */
export class Prover {
  private readonly causeOf: Int32Array;
  private readonly innerOf = new Map<Cell, Proof>();

  constructor(private readonly position: Position) {
    this.causeOf = new Int32Array(position.geometry.cells);
  }

  /** How deep the contradiction lies, or 0 if none is found within the limit. */
  depthOf(cell: Cell, mark: Mark, level: Level, limit: number): number {
    const start = this.position.checkpoint();
    const depth = this.follow(cell, mark, level, limit);
    this.position.rewind(start);
    return depth;
  }

  refute(cell: Cell, mark: Mark, level: Level, limit = Infinity): Proof | undefined {
    const start = this.position.checkpoint();
    const proof = this.follow(cell, mark, level, limit) > 0 ? this.trim(start) : undefined;
    this.position.rewind(start);
    return proof;
  }

  /** Shows with chains of this level, supposing nothing, that the position cannot be finished. */
  refutePosition(level: Level): Proof | undefined {
    const start = this.position.checkpoint();
    const proof = this.followChains(level, Infinity) > 0 ? this.trim(start) : undefined;
    this.position.rewind(start);
    return proof;
  }

  /** Depth counts waves of consequences, or for nested chains rounds of inner chains. */
  private follow(cell: Cell, mark: Mark, level: Level, limit: number): number {
    if (level <= CUTS) return this.spread(cell, mark, SUPPOSED, level === CUTS, limit);
    if (this.spread(cell, mark, SUPPOSED, true, Infinity) > 0) return 1;
    return this.followChains(level - 1, limit);
  }

  private followChains(level: Level, limit: number): number {
    for (let round = 2; round <= limit; round++) {
      const failing = this.failingMarks(level);
      if (failing.length === 0) break;
      for (const { cell, mark } of failing) {
        const inner = this.position.isOpen(cell) ? this.refute(cell, mark, level) : undefined;
        if (!inner) continue;
        this.innerOf.set(cell, inner);
        if (this.spread(cell, opposite(mark), BY_CHAIN, true, Infinity) > 0) return round;
      }
    }
    return 0;
  }

  /** Every mark that a chain of this level refutes, the shallowest first. */
  private failingMarks(level: Level): { cell: Cell; mark: Mark; depth: number }[] {
    const { marks, twins, geometry } = this.position;
    const failing = [];
    for (let cell = 0; cell < geometry.cells; cell++) {
      if (marks[cell] !== UNDECIDED) continue;
      const shaded = this.depthOf(cell, SHADED, level, Infinity);
      if (shaded > 0) failing.push({ cell, mark: SHADED as Mark, depth: shaded });
      const circled = twins.has(cell) ? this.depthOf(cell, CIRCLED, level, Infinity) : 0;
      if (circled > 0) failing.push({ cell, mark: CIRCLED as Mark, depth: circled });
    }
    return failing.sort((a, b) => a.depth - b.depth);
  }

  /**
   * Makes a mark, then all its consequences, then all of theirs. Returns the wave in which a rule
   * breaks, or 0. A wave is a set, so the answer does not depend on the order of the cells.
   */
  private spread(start: Cell, mark: Mark, cause: number, withCuts: boolean, limit: number): number {
    const { position } = this;
    const { marks, trail, walls } = position;
    const { neighbours } = position.geometry;
    const { inRow, inCol } = position.twins;
    let next = position.length;
    let nextCut = walls.cutCount;
    if (!this.suppose(start, mark, cause)) return 1;
    for (let depth = 2; depth <= limit && next < position.length; depth++) {
      const cutsEnd = walls.cutCount;
      for (const end = position.length; next < end; next++) {
        const cell = trail[next];
        if (marks[cell] === SHADED) {
          for (let slot = cell * 4; slot < cell * 4 + 4; slot++) {
            if (marks[neighbours[slot]] === UNDECIDED && !this.suppose(neighbours[slot], CIRCLED, cell)) return depth;
          }
        } else {
          for (let twin = inRow[cell]; twin !== cell; twin = inRow[twin]) {
            if (marks[twin] === UNDECIDED && !this.suppose(twin, SHADED, cell)) return depth;
          }
          for (let twin = inCol[cell]; twin !== cell; twin = inCol[twin]) {
            if (marks[twin] === UNDECIDED && !this.suppose(twin, SHADED, cell)) return depth;
          }
        }
      }
      for (; withCuts && nextCut < cutsEnd; nextCut++) {
        const cut = walls.cuts[nextCut];
        if (marks[cut] !== UNDECIDED) continue;
        const beside = position.shadedNeighbour(cut);
        if (!this.suppose(cut, CIRCLED, beside === NO_CELL ? BY_CUT - walls.gapAt(cut) : beside)) return depth;
      }
    }
    return 0;
  }

  private suppose(cell: Cell, mark: Mark, cause: number): boolean {
    this.causeOf[cell] = cause;
    return this.position.suppose(cell, mark);
  }

  /** Walks back from the mark that broke a rule, keeping only what it needs. */
  private trim(start: Checkpoint): Proof {
    const { position } = this;
    const { trail, walls } = position;
    const last = trail[position.length - 1];
    const shaded = position.marks[last] === SHADED;
    const rival = shaded ? position.shadedNeighbour(last) : position.circledTwin(last);
    const rule = rival === NO_CELL ? "disconnected" : shaded ? "adjacent-shaded" : "repeated-number";
    const needed = new Set([last, ...(rival === NO_CELL ? walls.loopThrough(last, walls.gapAt(last)) : [rival])]);
    const links: Link[] = [];
    let length = 0;
    for (let index = position.length - 1; index >= start.length; index--) {
      const cell = trail[index];
      const cause = this.causeOf[cell];
      if (!needed.delete(cell) && cause !== SUPPOSED) continue;
      const inner = cause === BY_CHAIN ? this.innerOf.get(cell) : undefined;
      const causes =
        inner?.premises ?? (isCut(cause) ? walls.loopThrough(cell, BY_CUT - cause) : cause >= 0 ? [cause] : []);
      for (const earlier of causes) needed.add(earlier);
      links.push({ cell, mark: position.marks[cell] as Mark, cause, inner });
      length += 1 + (inner?.length ?? 0);
    }
    return { links: links.reverse(), premises: [...needed], length, rule, rival };
  }
}
