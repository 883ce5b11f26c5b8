import { type Cell, type Marks, type Move, withMoves } from "../engine/grid";
import { type Attempt, type Entry, type EntryOf, START, unpackMarks } from "./attempt";

/** A change of the marks, in the tree that undo and redo walk. */
interface Change {
  readonly entry: EntryOf<"change">;
  /** The position that it was made in. */
  readonly parent: number;
  /** The moves that take it back. */
  readonly undoing: readonly Move[];
}

/** The positions of an attempt, as its log gives them. */
export class History {
  private static readonly known = new WeakMap<readonly Entry[], History>();

  readonly marks: Marks;
  /** The present position. */
  readonly head: number = START;
  /** The position of the latest change, which is where redo leads. */
  readonly latest: number = START;
  /** The position in which each trial was started, by the index of its entry. */
  readonly trialStarts = new Map<number, number>();
  private automatic: readonly Cell[] | undefined;
  private readonly changes = new Map<number, Change>();

  static of(attempt: Attempt): History {
    const history = History.known.get(attempt.entries) ?? new History(attempt);
    History.known.set(attempt.entries, history);
    return history;
  }

  private constructor(private readonly attempt: Attempt) {
    const marks = unpackMarks(attempt.start);
    for (const [index, entry] of attempt.entries.entries()) {
      if (entry.kind === "trial") this.trialStarts.set(index, this.head);
      if (!("moves" in entry)) continue;
      if (entry.kind === "change") {
        const undoing = entry.moves.map(({ cell }) => ({ cell, mark: marks[cell] }));
        this.changes.set(index, { entry, parent: this.head, undoing });
        this.latest = index;
      }
      this.head = entry.kind === "change" ? index : entry.to;
      for (const { cell, mark } of entry.moves) marks[cell] = mark;
    }
    this.marks = marks;
  }

  /** The change that made a position. */
  changeAt(position: number): EntryOf<"change"> | undefined {
    return this.changes.get(position)?.entry;
  }

  get lastMove(): Cell | undefined {
    return this.changeAt(this.head)?.moves.at(-1)?.cell;
  }

  /** The position, then each that undo leads to from there, down to `START`. */
  ancestors(position = this.head): number[] {
    const line = [position];
    for (let change = this.changes.get(position); change; change = this.changes.get(change.parent))
      line.push(change.parent);
    return line;
  }

  /** For one of the present position's ancestors. */
  marksAt(position: number): Marks {
    const later = this.ancestors().filter((ancestor) => ancestor > position);
    return withMoves(
      this.marks,
      later.flatMap((index) => this.changes.get(index)?.undoing ?? []),
    );
  }

  /** Every position that has these marks, earliest first. */
  positionsWith(wanted: Marks): number[] {
    const marks = unpackMarks(this.attempt.start);
    let differences = marks.filter((mark, cell) => mark !== wanted[cell]).length;
    const found = differences === 0 ? [START] : [];
    for (const [index, entry] of this.attempt.entries.entries()) {
      for (const { cell, mark } of "moves" in entry ? entry.moves : []) {
        differences += Number(mark !== wanted[cell]) - Number(marks[cell] !== wanted[cell]);
        marks[cell] = mark;
      }
      if (entry.kind === "change" && differences === 0) found.push(index);
    }
    return found;
  }

  /** The marks just before the first of these cells got its present mark. Undefined if one had it from the start. */
  marksBefore(cells: readonly Cell[]): Marks | undefined {
    const wanted = new Set(cells);
    const waiting = new Set(cells);
    let earliest: Change | undefined;
    for (const change of this.changesInEffect()) {
      const touched = change.entry.moves.filter(({ cell }) => wanted.has(cell));
      // With one button, a cell is shaded on its way to a circle. Those clicks go back together.
      if (waiting.size === 0 && touched.length === 0) break;
      for (const { cell } of touched) waiting.delete(cell);
      earliest = change;
    }
    return earliest && waiting.size === 0 ? this.marksAt(earliest.parent) : undefined;
  }

  /** The circles that auto-circle made, and that the player has not touched since. */
  automaticCircles(): readonly Cell[] {
    if (this.automatic) return this.automatic;
    const circles = new Set<Cell>();
    for (const { entry } of [...this.changesInEffect()].reverse()) {
      for (const { cell } of entry.moves) circles.delete(cell);
      for (const cell of entry.automatic ?? []) circles.add(cell);
    }
    this.automatic = [...circles];
    return this.automatic;
  }

  /** The changes that led to the present marks, latest first. A dropped trial is no part of that. */
  private *changesInEffect(): Generator<Change> {
    for (let change = this.changes.get(this.head); change; ) {
      const { base } = change.entry;
      if (base === undefined) yield change;
      change = this.changes.get(base ?? change.parent);
    }
  }
}
