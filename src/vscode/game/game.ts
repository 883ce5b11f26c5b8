import type * as vscode from "vscode";
import { type Marks, type Puzzle, sameGrid, sameValues } from "../../engine/grid";
import { isSolved } from "../../engine/rules";
import type { Verdict } from "../../engine/verdict";
import { markEdits } from "../../format/edit";
import type { TextEdit } from "../../format/problem";
import type { Source } from "../../format/read";
import { type Analysis, analyse } from "../../language/analysis";
import type { Advice } from "../../play/advice";
import { dayOf } from "../../play/calendar";
import { History } from "../../play/history";
import { originOf } from "../../play/origin";
import type { PlayRecord } from "../../play/record";
import type { ToGrid } from "../../protocol";
import { reportFailure } from "../notices";
import { SerialQueue } from "../serial-queue";
import type { Services } from "../services";
import { settings } from "../settings";
import { Asides } from "./asides";
import { type Cause, DocumentWriter } from "./document-writer";
import { Session } from "./session";
import { VerdictJobs } from "./verdict-jobs";

export interface GridView {
  readonly visible: boolean;
  readonly active: boolean;
  /** Its window is minimised, or its browser tab in the background. */
  readonly windowHidden: boolean;
  send(message: ToGrid): void;
}

/** Everything that follows from one open document. The text is the only model; this is its reading. */
export class Game {
  readonly writer: DocumentWriter;
  readonly session: Session;
  readonly grids = new Set<GridView>();
  /** The player's questions, answered in order. */
  readonly questions = new SerialQueue();
  /** The play record has been read. */
  readonly loaded: Promise<void>;

  analysis: Analysis;
  verdictJobs: VerdictJobs | undefined;
  history = new History([]);
  advice: Advice | null = null;
  /** Which of the verdict's solutions is shown over the puzzle. */
  overlay: number | null = null;
  solved = false;
  celebrating = false;

  private ready = false;
  private counting: Promise<void> | undefined;
  private readonly asides = new Asides();
  private position = new AbortController();

  constructor(
    readonly document: vscode.TextDocument,
    readonly services: Services,
    private readonly notify: () => void,
    inherited?: PlayRecord,
  ) {
    this.writer = new DocumentWriter(document);
    this.session = new Session(document.uri, services.records);
    this.analysis = analyse(document.getText());
    this.followNumbers();
    this.loaded = this.writer.afterEdits(async () => {
      await this.session.load(inherited).catch(reportFailure);
      this.ready = true;
      this.refresh();
    });
  }

  get source(): Source | undefined {
    return this.analysis.source;
  }

  get verdict(): Verdict | null {
    return (this.source && this.verdictJobs?.verdict) ?? null;
  }

  get gridVisible(): boolean {
    return [...this.grids].some((grid) => grid.visible);
  }

  /** Aborts when the numbers or marks change, which makes any answer about them stale. */
  get stale(): AbortSignal {
    return this.position.signal;
  }

  /** Redo counts as `undo`. Our own edits, a revert and another program are `other`. */
  reread(by: "typing" | "undo" | "other"): void {
    const before = this.source?.puzzle;
    const text = this.document.getText();
    const restored = this.asides.follow(
      this.analysis.text,
      text,
      by === "undo" ? by : this.writer.cause === "tool" ? "tool" : "other",
      this.session.now,
    );
    this.analysis = analyse(text);
    const puzzle = this.source?.puzzle;
    const sameNumbers = this.followNumbers();
    if (!before || !puzzle || !sameNumbers || !sameValues(before.marks, puzzle.marks)) {
      this.position.abort();
      this.position = new AbortController();
      if (!puzzle || !sameNumbers || this.advice?.kind !== "report") this.advice = null;
    }
    this.refresh(sameNumbers && (this.writer.cause ? this.writer.cause === "move" : by === "typing"));
    if (restored) this.updateRecord(restored);
  }

  /** Brings the record and the clock in line with the puzzle, and tells every view. */
  refresh(moved = false): void {
    if (!this.ready) return;
    const { session, verdictJobs } = this;
    const puzzle = this.source?.puzzle;
    if (puzzle && verdictJobs) {
      session.turnTo(verdictJobs.fingerprint);
      if (moved && !this.gridVisible && !session.now.finished) session.update({ untimed: true });
      const solved = !session.now.editing && isSolved(puzzle.grid, puzzle.marks, settings().requireEveryCell);
      if (solved !== this.solved) this.celebrating = solved && moved;
      this.solved = solved;
      if (solved && !session.now.finished) {
        if (moved && !session.now.usedSolve) this.counting = this.countSolve(puzzle, verdictJobs).catch(reportFailure);
        session.update({ finished: true, trials: [] });
      }
    }
    const seen = [...this.grids].some((grid) => grid.visible && !grid.windowHidden);
    session.runClock(puzzle !== undefined && !this.solved && !session.now.editing && seen);
    this.notify();
  }

  advise(advice: Advice | null): void {
    this.advice = advice;
    this.notify();
  }

  note(tone: "good" | "bad" | "plain", text: string): void {
    this.advise({ kind: "note", tone, text });
  }

  updateRecord(changes: Partial<PlayRecord>): void {
    this.session.update(changes);
    this.refresh();
  }

  /** One undo step, built from the text as it is when its turn comes. */
  write(cause: Cause, build: (source: Source) => readonly TextEdit[]): Promise<void> {
    return this.writer.write(cause, () => (this.source ? build(this.source) : []));
  }

  /** Does nothing if the numbers have changed by then. */
  writeMarks(cause: Cause, marksFor: (puzzle: Puzzle) => Marks): Promise<void> {
    const { verdictJobs } = this;
    return this.write(cause, (source) =>
      verdictJobs === this.verdictJobs ? markEdits(source, marksFor(source.puzzle)) : [],
    );
  }

  async dispose(): Promise<void> {
    this.ready = false;
    this.position.abort();
    this.session.runClock(false);
    await Promise.all([this.session.save(), this.counting]);
    this.verdictJobs?.dispose();
  }

  /** True if the numbers are the ones last read. Unreadable text in between, as while typing, changes nothing. */
  private followNumbers(): boolean {
    const puzzle = this.source?.puzzle;
    if (!puzzle) return false;
    if (this.verdictJobs && sameGrid(this.verdictJobs.grid, puzzle.grid)) {
      this.history.record(puzzle.marks);
      return true;
    }
    this.verdictJobs?.dispose();
    this.verdictJobs = new VerdictJobs(puzzle.grid, this.services.workers, this.notify);
    this.history = new History(puzzle.marks);
    if (!this.session.now.editing) this.overlay = null;
    return false;
  }

  private async countSolve(puzzle: Puzzle, verdictJobs: VerdictJobs): Promise<void> {
    const { elapsedMs, hints, untimed } = this.session.now;
    const { library, daily, practice } = originOf(puzzle);
    const { grade } = await verdictJobs.detailed;
    if (!grade || practice) return;
    const { width, height } = puzzle.grid;
    await this.services.solves.add({
      day: dayOf(new Date()),
      width,
      height,
      tier: grade.tier,
      ms: untimed ? undefined : elapsedMs,
      hints,
      library,
      daily,
    });
  }
}
