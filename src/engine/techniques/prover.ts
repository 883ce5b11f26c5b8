import { type Cell, CIRCLED, type Mark, type Move, NO_CELL, opposite, SHADED, UNDECIDED } from "../grid";
import type { Checkpoint, Position } from "../position";
import { loopAtAny, loopClosedBy, type Span, spansOf, spansSince } from "./bridge-search";
import { type BridgedLoop, describeLoop } from "./bridges";
import { chainLink, endingAt, endingOn, type Link, type Proof, trimmedProof } from "./proof";

/**
 * A supposition is followed with the Basics alone, or also with circles on the cells that would close a wall, or also
 * on those that would close a loop of walls and bridges.
 */
export type Following = "basics" | "cuts" | "bridges";

// The cause of a mark is the cell that forced it, or one of these.
const SUPPOSED = -1;
const BY_CHAIN = -2;
const BY_BRIDGES = -3;
/** A cut cell's cause is this minus its `Gap`. */
const BY_CUT = -4;

// Following a mark up gives the wave in which a rule breaks, or else one of these.
const HARMLESS = 0;
const UNFINISHED = -1;

/** A failure is a mark that leads to a broken rule. Its depth is the wave of consequences in which the rule breaks. */
export interface Failure extends Move {
  readonly depth: number;
}

/** This set takes in all the marks of a supposition without making an object for each. */
export class MoveSet {
  private readonly marksAt: Uint8Array;

  constructor(private readonly position: Position) {
    this.marksAt = new Uint8Array(position.geometry.cells);
  }

  has({ cell, mark }: Move): boolean {
    return (this.marksAt[cell] & mark) !== 0;
  }

  addMadeSince({ length }: Checkpoint): void {
    const { trail, marks, length: end } = this.position;
    for (let index = length; index < end; index++) this.marksAt[trail[index]] |= marks[trail[index]];
  }
}

/** Supposes marks in a position and follows them up. Only `suppose` and `conclude` leave marks behind. */
export class Prover {
  /** This counts the marks tried so far. It measures work without a clock, and in every orientation alike. */
  work = 0;

  private readonly causeOf: Int32Array;
  private readonly innerOf = new Map<Cell, Proof>();
  private readonly loopOf = new Map<Cell, BridgedLoop>();
  /** This is set if the last supposition closed a loop of walls and bridges. */
  private closedLoop?: BridgedLoop;
  /** While bridges are followed, these are the ones from before the supposition. */
  private spans: readonly Span[] = [];

  constructor(readonly position: Position) {
    this.causeOf = new Int32Array(position.geometry.cells);
  }

  /**
   * Lists the marks that lead to a broken rule, shallowest first. This is failed-literal probing. After each
   * failure, `deepestAfter` says how deep another may lie and still be of interest.
   */
  failures(moves: readonly Move[], following: Following, deepestAfter?: (failure: Failure) => number): Failure[] {
    const { position } = this;
    const start = position.checkpoint();
    // What follows from a harmless mark is harmless too. So stacked pairs are tried once for each of their two states.
    const harmless = new MoveSet(position);
    const failures: Failure[] = [];
    if (following === "bridges") this.spans = spansOf(position);
    let deepest = Infinity;
    for (const move of moves) {
      if (harmless.has(move)) continue;
      const depth = this.spread(move, SUPPOSED, following, deepest);
      if (depth === HARMLESS) harmless.addMadeSince(start);
      // How many marks come before a broken rule depends on the order of the cells, so its depth counts instead.
      this.work += depth > 0 ? depth * depth : position.length - start.length;
      position.rewind(start);
      if (depth <= 0) continue;
      const failure = { cell: move.cell, mark: move.mark, depth };
      failures.push(failure);
      if (deepestAfter) deepest = Math.min(deepest, deepestAfter(failure));
    }
    return failures.filter(({ depth }) => depth <= deepest).sort((a, b) => a.depth - b.depth);
  }

  /** Counts the marks that follow from one, itself included. The count is infinite if a rule breaks. */
  reach(move: Move): number {
    const start = this.position.checkpoint();
    const reach = this.suppose(move) ? this.position.length - start.length : Infinity;
    if (reach < Infinity) this.work += reach;
    this.position.rewind(start);
    return reach;
  }

  refute(move: Move, following: Following): Proof | undefined {
    const start = this.position.checkpoint();
    if (following === "bridges") this.spans = spansOf(this.position);
    const proof = this.spread(move, SUPPOSED, following, Infinity) > 0 ? this.proofSince(start) : undefined;
    this.position.rewind(start);
    return proof;
  }

  /** Makes a mark and all that follows from it. Returns false if a rule breaks. */
  suppose(move: Move): boolean {
    return this.spread(move, SUPPOSED, "cuts", Infinity) === HARMLESS;
  }

  /** Makes the mark that a proof leaves, and all that follows from it. Returns false if a rule breaks. */
  conclude(proof: Proof): boolean {
    const { cell, mark } = proof.links[0];
    this.innerOf.set(cell, proof);
    return this.spread({ cell, mark: opposite(mark) }, BY_CHAIN, "cuts", Infinity) === HARMLESS;
  }

  /** Builds the proof of a supposition that has just broken a rule. */
  proofSince(start: Checkpoint): Proof {
    const cells = this.position.trail.subarray(start.length, this.position.length);
    const ending = this.closedLoop ? endingOn(this.closedLoop) : endingAt(this.position, cells[cells.length - 1]);
    return trimmedProof(cells, (cell) => this.linkAt(cell), ending);
  }

  /**
   * Makes a mark, then all its consequences, then all of theirs. Returns the wave in which a rule
   * breaks, if one does. A wave is a set, so the answer does not depend on the order of the cells.
   */
  private spread({ cell, mark }: Move, cause: number, following: Following, mostWaves: number): number {
    const { position } = this;
    const { walls } = position;
    const { length: first } = position;
    const { count } = walls;
    let next = first;
    let nextCut = walls.cutCount;
    this.closedLoop = undefined;
    if (!this.mark(cell, mark, cause)) return 1;
    for (let wave = 2; wave <= mostWaves && next < position.length; wave++) {
      const cutsEnd = following === "basics" ? nextCut : walls.cutCount;
      const end = position.length;
      if (!this.followUpAll(next, end) || !this.circleCuts(nextCut, cutsEnd)) return wave;
      next = end;
      nextCut = cutsEnd;
      // Bridges are harder to see and slower to find, so they wait until nothing else follows.
      if (next === position.length && following === "bridges" && !this.followBridges(first, count)) return wave;
    }
    return next < position.length ? UNFINISHED : HARMLESS;
  }

  /**
   * Circles the gaps in bridged walls, where that shades a twin. Returns false if a loop has closed, or a rule breaks.
   */
  private followBridges(firstMark: number, wallCount: number): boolean {
    const { position } = this;
    if (position.walls.count === wallCount) return true;
    const spans = spansSince(position, wallCount, this.spans);
    const describe = (loop: readonly Span[]): BridgedLoop => describeLoop(position, loop);
    const shaded = Array.from(position.trail.subarray(firstMark, position.length)).filter((cell) =>
      position.walls.has(cell),
    );
    const closed = loopAtAny(position, spans, shaded);
    this.closedLoop = closed && describe(closed);
    if (closed) return false;
    const gaps: Cell[] = [];
    for (let cell = 0; cell < position.geometry.cells; cell++) {
      const loop =
        position.isOpen(cell) && position.hasOpenTwin(cell) && loopClosedBy(position, spans, [cell], describe);
      if (!loop) continue;
      this.loopOf.set(cell, loop);
      gaps.push(cell);
    }
    return gaps.every((cell) => this.mark(cell, CIRCLED, BY_BRIDGES));
  }

  /** Follows up a stretch of the position's trail. */
  private followUpAll(from: number, to: number): boolean {
    for (let index = from; index < to; index++) if (!this.followUp(this.position.trail[index])) return false;
    return true;
  }

  private followUp(cell: Cell): boolean {
    const { marks, geometry, twins } = this.position;
    if (marks[cell] === CIRCLED) return this.shadeTwins(cell, twins.inRow) && this.shadeTwins(cell, twins.inCol);
    for (let slot = cell * 4; slot < cell * 4 + 4; slot++) {
      const neighbour = geometry.neighbours[slot];
      if (marks[neighbour] === UNDECIDED && !this.mark(neighbour, CIRCLED, cell)) return false;
    }
    return true;
  }

  private shadeTwins(cell: Cell, ring: Int32Array): boolean {
    for (let twin = ring[cell]; twin !== cell; twin = ring[twin]) {
      if (this.position.marks[twin] === UNDECIDED && !this.mark(twin, SHADED, cell)) return false;
    }
    return true;
  }

  /** Circles the cells in a stretch of `Walls.cuts`. */
  private circleCuts(from: number, to: number): boolean {
    const { position } = this;
    for (let index = from; index < to; index++) {
      const cut = position.walls.cuts[index];
      if (!position.isOpen(cut)) continue;
      const beside = position.shadedNeighbour(cut);
      if (!this.mark(cut, CIRCLED, beside === NO_CELL ? BY_CUT - position.walls.gapAt(cut) : beside)) return false;
    }
    return true;
  }

  private mark(cell: Cell, mark: Mark, cause: number): boolean {
    this.causeOf[cell] = cause;
    return this.position.suppose(cell, mark);
  }

  private linkAt(cell: Cell): Link {
    const mark = this.position.marks[cell] as Mark;
    const cause = this.causeOf[cell];
    if (cause >= 0) return { cell, mark, kind: "follows", causes: [cause] };
    if (cause === SUPPOSED) return { cell, mark, kind: "supposed", causes: [] };
    if (cause === BY_BRIDGES) {
      const loop = this.loopOf.get(cell) as BridgedLoop;
      return { cell, mark, kind: "bridged", causes: loop.shaded.filter((other) => other !== cell), loop };
    }
    if (cause < BY_CUT)
      return { cell, mark, kind: "cut", causes: this.position.walls.loopThrough(cell, BY_CUT - cause) };
    return chainLink(this.innerOf.get(cell) as Proof);
  }
}
