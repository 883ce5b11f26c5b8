import { type Cell, type Marks, type Move, withMoves } from "../engine/grid";
import { type Attempt, type Entry, type EntryOf, START, unpackMarks, withEntry } from "./attempt";

/** A change of the marks is a node in the tree that undo and redo walk. */
interface Change {
  readonly entry: EntryOf<"change">;
  /** The change was made in this position. */
  readonly parent: number;
  /** These moves take the change back. */
  readonly undoing: readonly Move[];
}

/** A history has the positions of an attempt, as its log gives them. */
export class History {
  /** Each history is kept under the last entry of its log. */
  private static readonly known = new WeakMap<Entry, History>();

  readonly marks: Marks;
  /** The board is now in this position. */
  readonly head: number;
  /** The latest change made this position, so redo leads towards it. */
  readonly latest: number;
  /** This maps the index of each trial's entry to the position in which the trial was started. */
  readonly trialStarts: Map<number, number>;
  /** Each change stands at the index of its entry in the log. */
  private readonly changes: (Change | undefined)[];
  private readonly hasAutomatic: boolean;
  private automatic: readonly Cell[] | undefined;

  /** A log only grows, so its history goes on from that of the shorter log, and a move costs little in a long game. */
  static of(attempt: Attempt): History {
    const { entries } = attempt;
    const index = entries.findLastIndex((entry) => History.known.has(entry));
    const shorter = History.known.get(entries[index]);
    if (shorter && index === entries.length - 1) return shorter;
    const history = new History(attempt, shorter);
    History.known.delete(entries[index]);
    if (entries.length > 0) History.known.set(entries[entries.length - 1], history);
    return history;
  }

  private constructor(
    private readonly attempt: Attempt,
    shorter?: History,
  ) {
    const marks = shorter?.marks.slice() ?? unpackMarks(attempt.start);
    ({ head: this.head, latest: this.latest } = shorter ?? { head: START, latest: START });
    this.trialStarts = new Map(shorter?.trialStarts);
    this.changes = shorter?.changes.slice() ?? [];
    const added = attempt.entries.slice(this.changes.length);
    this.hasAutomatic = shorter?.hasAutomatic || added.some((entry) => "automatic" in entry);
    for (const entry of added) {
      const index = this.changes.push(undefined) - 1;
      if (entry.kind === "trial") this.trialStarts.set(index, this.head);
      if (!("moves" in entry)) continue;
      if (entry.kind === "change") {
        const undoing = entry.moves.map(({ cell }) => ({ cell, mark: marks[cell] }));
        this.changes[index] = { entry, parent: this.head, undoing };
        [this.head, this.latest] = [index, index];
      } else this.head = entry.to;
      for (const { cell, mark } of entry.moves) marks[cell] = mark;
    }
    this.marks = marks;
  }

  /** Returns the change that made a position. */
  changeAt(position: number): EntryOf<"change"> | undefined {
    return this.changes[position]?.entry;
  }

  get lastMove(): Cell | undefined {
    return this.changeAt(this.head)?.moves.at(-1)?.cell;
  }

  /** Returns the position, and then each that undo leads to from there, down to `START`. */
  ancestors(position = this.head): number[] {
    const line = [position];
    for (let change = this.changes[position]; change; change = this.changes[change.parent]) line.push(change.parent);
    return line;
  }

  /** The position must be the present one, or one of its ancestors. */
  marksAt(position: number): Marks {
    const later = this.ancestors().filter((ancestor) => ancestor > position);
    return withMoves(
      this.marks,
      later.flatMap((index) => this.changes[index]?.undoing ?? []),
    );
  }

  /** Returns every position that has these marks, earliest first. */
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

  /** Returns the marks just before the first of these cells got its present mark, unless one had it from the start. */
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

  /** Returns the circles that auto-circle made, and that the player has not touched since. */
  automaticCircles(): readonly Cell[] {
    if (this.automatic || !this.hasAutomatic) return this.automatic ?? [];
    const circles = new Set<Cell>();
    for (const { entry } of [...this.changesInEffect()].reverse()) {
      for (const { cell } of entry.moves) circles.delete(cell);
      for (const cell of entry.automatic ?? []) circles.add(cell);
    }
    this.automatic = [...circles];
    return this.automatic;
  }

  /** Yields the changes that led to the present marks, latest first. A dropped trial is no part of that. */
  private *changesInEffect(): Generator<Change> {
    for (let change = this.changes[this.head]; change; ) {
      const { base } = change.entry;
      if (base === undefined) yield change;
      change = this.changes[base ?? change.parent];
    }
  }
}

export interface Trial {
  /** A trial is known by the index of its entry in the log. */
  readonly id: number;
  /** Dropping the trial returns the board to this position. */
  readonly base: number;
}

/** Returns the open trials, outermost first. A trial whose starting position was undone begins where that undo ended. */
export function openTrials(attempt: Attempt): Trial[] {
  const history = History.of(attempt);
  if (history.trialStarts.size === 0) return [];
  const line = new Set(history.ancestors());
  const closed = new Set(
    attempt.entries.flatMap((entry, index) =>
      entry.kind === "keep" || (entry.kind === "change" && line.has(index)) ? (entry.closes ?? []) : [],
    ),
  );
  return [...history.trialStarts]
    .filter(([id]) => !closed.has(id))
    .map(([id, start]) => ({ id, base: history.ancestors(start).find((position) => line.has(position)) ?? START }));
}

/** Ends these trials, and leaves their marks. */
export const keepTrials = (attempt: Attempt, trials: readonly Trial[]): Attempt =>
  trials.length > 0 ? withEntry(attempt, { kind: "keep", closes: trials.map(({ id }) => id) }) : attempt;
