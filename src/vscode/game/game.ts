import * as vscode from "vscode";
import { givenMarks } from "../../engine/given";
import { type Grid, type Marks, type Puzzle, sameGrid, samePosition } from "../../engine/grid";
import type { Verdict } from "../../engine/reasoning/verdict";
import { markEdits } from "../../format/edit";
import type { TextEdit } from "../../format/problem";
import type { Source } from "../../format/read";
import { type Analysis, analyse } from "../../language/analysis";
import type { ToGrid } from "../../messages/grid";
import type { Advice } from "../../play/advice";
import type { Cause } from "../../play/attempt";
import { dayOf } from "../../play/calendar";
import { type Stamp, TICK_MS, timeSince } from "../../play/clock";
import type { TextUpdate } from "../../play/edits";
import { attemptOf, type Change, type GameEvent, type GameState, NEW_GAME, update } from "../../play/game";
import { SOLUTION_SHOWN } from "../../play/help";
import { SerialQueue } from "../../serial-queue";
import { reportFailure } from "../notices";
import { settings } from "../settings";
import { DraftJobs } from "./draft-jobs";
import { PuzzleDocument } from "./puzzle-document";
import { Recorder } from "./recorder";
import type { Services } from "./services";
import { VerdictJobs } from "./verdict-jobs";

export interface GridView {
  readonly visible: boolean;
  readonly active: boolean;
  /** Its window is minimised, or its browser tab is in the background. */
  readonly windowHidden: boolean;
  send(message: ToGrid): void;
  /** Sends what has changed. */
  update(): void;
}

export interface ChangeOptions {
  /** When the player asked for the change, if that was before now. */
  readonly stamp?: Stamp;
}

const now = (): number => Math.round(performance.now());

/**
 * One open puzzle, as the views and the commands see it. A change goes through `text` into the document, comes back as
 * an event for the game core, and then goes on to the views and to `recorder`.
 */
export class Game {
  readonly text: PuzzleDocument;
  readonly recorder: Recorder;
  readonly draftJobs: DraftJobs;
  readonly grids = new Set<GridView>();
  /** The player's questions are answered in order. */
  readonly questions = new SerialQueue();
  /** The game lives in the extension's storage, and saves itself. */
  readonly stored: boolean;
  /** The file had these numbers when it was opened. */
  readonly openedGrid: Grid | undefined;

  state: GameState = NEW_GAME;
  analysis: Analysis;
  verdictJobs: VerdictJobs | undefined;
  closed = false;
  /** Save As seems to be writing that game's text into this one, so the change of the text is no move. */
  copying: Game | undefined;

  private position = new AbortController();
  private ticker: ReturnType<typeof setInterval> | undefined;

  constructor(
    readonly document: vscode.TextDocument,
    readonly services: Services,
    private readonly notify: () => void,
  ) {
    this.stored = services.gameStore.holds(document.uri);
    this.draftJobs = new DraftJobs(
      services.workers,
      () => this.showEverywhere(),
      () => this.noteSolutionShown(),
    );
    this.analysis = this.analyseText();
    this.openedGrid = this.source?.puzzle.grid;
    this.recorder = new Recorder(this);
    this.text = new PuzzleDocument(document, this.stored, services.context.workspaceState, {
      stamp: () => this.stamp(),
      onText: (change) => this.followText(change),
      readRecord: (fromDisk) => this.recorder.read(fromDisk),
      writeRecord: () => this.recorder.write(),
    });
    this.loaded.then(() => this.migrateText()).catch(reportFailure);
  }

  /** Resolves when the record has been read. */
  get loaded(): Promise<void> {
    return this.text.loaded;
  }

  get source(): Source | undefined {
    return this.analysis.source;
  }

  get verdict(): Verdict | null {
    return (this.source && this.verdictJobs?.verdict) ?? null;
  }

  get advice(): Advice | null {
    return this.state.advice;
  }

  get editing(): boolean {
    return this.state.record.editing;
  }

  get gridVisible(): boolean {
    return [...this.grids].some((grid) => grid.visible);
  }

  /** This aborts when the numbers or marks change, which makes any answer about them stale. */
  get stale(): AbortSignal {
    return this.position.signal;
  }

  get readOnly(): boolean {
    return this.text.readOnly;
  }

  get saving(): boolean {
    return this.text.saving;
  }

  dispatch(event: GameEvent): void {
    const before = this.state;
    this.state = update(before, event, {
      now: now(),
      time: Date.now(),
      today: dayOf(new Date()),
      requireEveryCell: settings().requireEveryCell,
      newId: () => crypto.randomUUID(),
    });
    this.recorder.follow(event, before);
    if (this.closed) return;
    this.show(event, before);
    // A stored game whose solve was removed is there to be played again.
    if (this.stored && event.type === "amend" && event.facts.removed) this.restart().catch(reportFailure);
  }

  /** Call this after a grid has come into view or left it, or the window's focus or a setting has changed. */
  refreshViews(): void {
    const before = this.state.clock;
    const visible = [...this.grids].some((grid) => grid.visible && !grid.windowHidden);
    const focused = vscode.window.state.focused;
    if (visible && (!before.visible || (focused && !before.focused))) this.text.catchUp();
    this.dispatch({ type: "view", visible, focused });
  }

  advise(advice: Advice | null): void {
    this.dispatch({ type: "advice", advice });
  }

  note(tone: "good" | "bad" | "plain", text: string): void {
    this.advise({ kind: "note", tone, text });
  }

  /** Whatever shows the solution, or the steps to it, says so here, which keeps the claims of a solve true. */
  noteSolutionShown(): void {
    this.dispatch({ type: "help", help: SOLUTION_SHOWN });
  }

  async setEditing(editing: boolean): Promise<void> {
    await this.loaded;
    this.dispatch({ type: "editing", editing });
  }

  /** Returns the stamp for a change that the player makes now. */
  stamp(inView = this.state.clock.visible): Stamp {
    return { ranMs: this.state.clock.ranMs + timeSince(this.state.clock, now()), inView };
  }

  afterEdits<T>(work: () => T | PromiseLike<T>): Promise<T> {
    return this.text.afterEdits(work);
  }

  /** Makes one undo step, which is built when its turn comes. */
  change(build: () => TextUpdate | undefined, { stamp = this.stamp() }: ChangeOptions = {}): Promise<void> {
    return this.text.write(() => {
      this.copying = undefined;
      const built = build();
      return built && { edits: built.edits, change: { cause: built.cause, automatic: built.automatic, stamp } };
    });
  }

  /** Does as `change` does, if the text is a puzzle by then. */
  write(
    cause: Cause,
    build: (source: Source) => readonly TextEdit[] | undefined,
    options?: ChangeOptions,
  ): Promise<void> {
    return this.change(() => {
      const edits = this.source && build(this.source);
      return edits && { edits, cause };
    }, options);
  }

  /** Changes the marks, unless the numbers have changed by then. */
  writeMarks(cause: Cause, marksFor: (puzzle: Puzzle) => Marks | undefined, options?: ChangeOptions): Promise<void> {
    const { verdictJobs } = this;
    const build = (source: Source): TextEdit[] | undefined => {
      const marks = verdictJobs === this.verdictJobs ? marksFor(source.puzzle) : undefined;
      return marks && markEdits(source, marks);
    };
    return this.write(cause, build, options);
  }

  restart(): Promise<void> {
    return this.writeMarks("restart", givenMarks);
  }

  dispose(): void {
    this.closed = true;
    this.dispatch({ type: "view", visible: false, focused: false });
    this.position.abort();
    this.text.dispose();
    this.draftJobs.dispose();
    this.verdictJobs?.dispose();
    clearInterval(this.ticker);
  }

  private followText(change: Change | undefined): void {
    if (this.document.getText() !== this.analysis.text) this.analysis = this.analyseText();
    this.dispatch({ type: "text", puzzle: this.source?.puzzle, change: this.copying ? undefined : change });
  }

  /** Unreadable text in between, as while typing, leaves the work on the last numbers running. */
  private analyseText(): Analysis {
    const analysis = analyse(this.document.getText());
    const grid = analysis.source?.puzzle.grid;
    if (grid && !(this.verdictJobs && sameGrid(this.verdictJobs.grid, grid))) {
      this.verdictJobs?.dispose();
      this.verdictJobs = new VerdictJobs(grid, this.services.workers, () => this.showEverywhere());
    }
    return analysis;
  }

  private async migrateText(): Promise<void> {
    if (!this.source || this.readOnly || this.recorder.migrationEdits(this.source).length === 0) return;
    await this.write("setter", (source) => this.recorder.migrationEdits(source));
    if (!this.stored) this.note("plain", "What an earlier version stored apart is now in the text. Save to keep it.");
  }

  private show(event: GameEvent, before: GameState): void {
    const { puzzle, clock } = this.state;
    if (!samePosition(before.puzzle, puzzle)) {
      this.position.abort();
      this.position = new AbortController();
    }
    if (clock.running) this.ticker ??= setInterval(() => this.dispatch({ type: "tick" }), TICK_MS);
    else this.ticker = void clearInterval(this.ticker);
    const sameLog = event.type === "stored" && attemptOf(before)?.entries === attemptOf(this.state)?.entries;
    // The record is read before each write, and that must not make every view redraw itself twice for one move.
    if (sameLog && event.unsaved) return;
    if (event.type === "tick" || (sameLog && before.record.editing === this.editing))
      for (const grid of this.grids) grid.update();
    else this.showEverywhere();
  }

  private showEverywhere(): void {
    const { editing, verdictJobs, verdict } = this;
    this.draftJobs.follow({ grid: verdictJobs?.grid, solutions: verdict?.solutions.length, editing });
    for (const grid of this.grids) grid.update();
    this.notify();
  }
}
