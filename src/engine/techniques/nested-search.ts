import { type Cell, CIRCLED, type Move, SHADED } from "../grid";
import type { Checkpoint, Position } from "../position";
import { canonicalOrder } from "../symmetry";
import type { Proof } from "./proof";
import { MoveSet, Prover } from "./prover";

/** One search does at most this much work, in the units of `Prover.work`. */
export const MOST_NESTING_WORK = 4_000_000;
/** This many chains may lie one inside another, the outermost included. */
const DEEPEST = 3;
/** An inner chain that has chains of its own is tried only at the few cells that decide the most. */
const SWITCHES_TRIED = 3;

const cellOrder = ({ grid }: Position): Cell[] => canonicalOrder(grid);

/**
 * Looks for chains in which some steps are proved by chains, within a bound on its work. It takes the cells in the
 * grid's canonical order, so what it finds within that bound is the same in every orientation.
 */
export class NestedSearch {
  private readonly prover: Prover;
  private mostWork: number;
  /** Only these cells are tried, since each has an undecided twin for its mark to act on. */
  private readonly cells: readonly Cell[];

  constructor(
    private readonly position: Position,
    mostWork = Infinity,
  ) {
    this.mostWork = Math.min(mostWork, MOST_NESTING_WORK);
    this.prover = new Prover(position);
    this.cells = position.fact(cellOrder).filter((cell) => this.matters(cell));
  }

  get work(): number {
    return this.prover.work;
  }

  /**
   * Refutes what it can of these marks, nesting no deeper than it must. After the first success it spends at most
   * `extraWork` on finding more.
   */
  refuteSome(moves: readonly Move[], extraWork: number): Proof[] {
    const rank = new Map(this.position.fact(cellOrder).map((cell, index) => [cell, index]));
    // The more that follows from a mark, the likelier it is to fail.
    const ranked = moves
      .map((move) => ({ ...move, reach: this.prover.reach(move) }))
      .sort((a, b) => b.reach - a.reach || (rank.get(a.cell) ?? 0) - (rank.get(b.cell) ?? 0));
    const proofs: Proof[] = [];
    for (let depth = 2; depth <= DEEPEST && proofs.length === 0; depth++) {
      const harmless = new MoveSet(this.position);
      for (const move of ranked) {
        if (this.work > this.mostWork) break;
        const proof = harmless.has(move) ? undefined : this.refute(move, depth, harmless);
        if (proof && proofs.push(proof) === 1) this.mostWork = Math.min(this.mostWork, this.work + extraWork);
      }
    }
    return proofs;
  }

  /** Shows, supposing nothing, that the position cannot be finished. The proof's first link is a chain. */
  refutePosition(): Proof | undefined {
    const start = this.position.checkpoint();
    const proof = this.contradiction(start, DEEPEST);
    this.position.rewind(start);
    return proof;
  }

  private refute(move: Move, depth: number, harmless?: MoveSet): Proof | undefined {
    const start = this.position.checkpoint();
    const proof = this.prover.suppose(move) ? this.contradiction(start, depth) : this.prover.proofSince(start);
    if (!proof) harmless?.addMadeSince(start);
    this.position.rewind(start);
    return proof;
  }

  /** Makes the marks that inner chains prove until a rule breaks, or none is left. */
  private contradiction(start: Checkpoint, depth: number): Proof | undefined {
    const { prover } = this;
    while (this.work <= this.mostWork) {
      const failures = prover.failures(this.openMoves(), "cuts");
      const ended = this.concludeAll(start, failures);
      if (ended) return ended;
      if (failures.length > 0) continue;
      const inner = depth > 2 && this.refuteSwitch(depth - 1);
      if (!inner) break;
      if (!prover.conclude(inner)) return prover.proofSince(start);
    }
    return undefined;
  }

  /** Gives each failing cell its other mark. Returns the proof if that breaks a rule. */
  private concludeAll(start: Checkpoint, failures: readonly Move[]): Proof | undefined {
    const { prover, position } = this;
    for (const move of failures) {
      const inner = position.isOpen(move.cell) && prover.refute(move, "cuts");
      if (inner && !prover.conclude(inner)) return prover.proofSince(start);
    }
    return undefined;
  }

  private refuteSwitch(depth: number): Proof | undefined {
    for (const move of this.switches()) {
      const proof = this.refute(move, depth);
      if (proof) return proof;
    }
    return undefined;
  }

  /** Lists both marks of the cells from which much follows either way, as in a stack of pairs. This is look-ahead. */
  private switches(): Move[] {
    // The cells of one stack have the same weight, so one of them stands for all.
    const byWeight = new Map<number, Cell>();
    for (const cell of this.cells) {
      if (!this.matters(cell)) continue;
      byWeight.set(this.prover.reach({ cell, mark: SHADED }) * this.prover.reach({ cell, mark: CIRCLED }), cell);
    }
    const heaviest = [...byWeight].sort(([a], [b]) => b - a).slice(0, SWITCHES_TRIED);
    return heaviest.flatMap(([, cell]) => bothMarks(cell));
  }

  private openMoves(): Move[] {
    const moves: Move[] = [];
    for (const cell of this.cells) if (this.matters(cell)) moves.push(...bothMarks(cell));
    return moves;
  }

  private matters(cell: Cell): boolean {
    return this.position.isOpen(cell) && this.position.hasOpenTwin(cell);
  }
}

const bothMarks = (cell: Cell): Move[] => [
  { cell, mark: CIRCLED },
  { cell, mark: SHADED },
];
