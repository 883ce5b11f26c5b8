import * as vscode from "vscode";
import { type Marks, type Puzzle, sameGrid, samePosition } from "../../engine/grid";
import type { Verdict } from "../../engine/reasoning/verdict";
import { lockEdits, markEdits } from "../../format/edit";
import type { TextEdit } from "../../format/problem";
import type { Source } from "../../format/read";
import { type Analysis, analyse } from "../../language/analysis";
import type { ToGrid } from "../../messages/grid";
import type { Advice } from "../../play/advice";
import type { Cause } from "../../play/attempt";
import { type Stamp, TICK_MS, timeSince } from "../../play/clock";
import type { TextUpdate } from "../../play/edits";
import { attemptOf, type GameEvent, type GameState } from "../../play/game";
import { SOLUTION_SHOWN } from "../../play/help";
import { Session } from "../../play/session";
import { SerialQueue } from "../../serial-queue";
import { reportFailure } from "../notices";
import { DocumentWriter } from "./document-writer";
import { DraftJobs } from "./draft-jobs";
import { GameFile } from "./game-file";
import type { Services } from "./services";
import { sessionHost } from "./session-host";
import { VerdictJobs } from "./verdict-jobs";

export interface GridView {
  readonly visible: boolean;
  readonly active: boolean;
  /** Its window is minimised, or its browser tab in the background. */
  readonly windowHidden: boolean;
  send(message: ToGrid): void;
  /** Sends what has changed. */
  update(): void;
}

export interface ChangeOptions {
  /** When the player asked for the change, if that was before now. */
  readonly stamp?: Stamp;
  /** Advice that appears together with the change, which would otherwise clear all advice. */
  readonly advice?: Advice;
}

/** One open document. It turns VS Code's events into those of the game core, and writes the text for the commands. */
export class Game {
  readonly writer: DocumentWriter;
  readonly file: GameFile;
  readonly draftJobs: DraftJobs;
  readonly grids = new Set<GridView>();
  /** The player's questions, answered in order. */
  readonly questions = new SerialQueue();
  /** The play record has been read. */
  readonly loaded: Promise<void>;

  analysis: Analysis;
  verdictJobs: VerdictJobs | undefined;

  private readonly session: Session;
  private position = new AbortController();
  private ticker: ReturnType<typeof setInterval> | undefined;
  private closed = false;
  private changing: ChangeOptions = {};

  constructor(
    readonly document: vscode.TextDocument,
    readonly services: Services,
    private readonly notify: () => void,
  ) {
    this.writer = new DocumentWriter(document);
    this.draftJobs = new DraftJobs(
      services.workers,
      () => this.showEverywhere(),
      () => this.noteSolutionShown(),
    );
    const onChange = (event: GameEvent, before: GameState): void => this.show(event, before);
    this.session = new Session({ ...sessionHost(document, services, () => this.source?.puzzle), onChange });
    this.file = new GameFile(document, this.writer, this.session, services.gameStore);
    this.analysis = this.analysed();
    this.loaded = this.writer.afterEdits(async () => {
      this.dispatch({ type: "text", puzzle: this.source?.puzzle });
      await this.file.catchUp(true);
    });
    this.loaded.then(() => (this.editing ? this.migrateLocks() : undefined)).catch(reportFailure);
  }

  get state(): GameState {
    return this.session.state;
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

  /** Aborts when the numbers or marks change, which makes any answer about them stale. */
  get stale(): AbortSignal {
    return this.position.signal;
  }

  get readOnly(): boolean {
    return this.writer.readOnly;
  }

  /** The game lives in the extension's storage, and saves itself. */
  get stored(): boolean {
    return this.services.gameStore.holds(this.document.uri);
  }

  get saving(): boolean {
    return this.file.saving;
  }

  afterEdits<T>(work: () => T | PromiseLike<T>): Promise<T> {
    return this.writer.afterEdits(work);
  }

  stamp(inView = this.state.clock.visible): Stamp {
    const elapsedMs = attemptOf(this.state)?.elapsedMs ?? 0;
    return { at: elapsedMs + timeSince(this.state.clock, Math.round(performance.now())), inView };
  }

  dispatch(event: GameEvent): void {
    if (!this.closed) this.session.dispatch(event);
  }

  /** After any change of the text. */
  reread(reason?: "undo" | "redo"): void {
    this.analysis = this.analysed();
    const { applying } = this.writer;
    // A change that leaves the file dirty was made here. VS Code tells of the first such change before it says so.
    const cause = reason ?? applying?.cause ?? (this.file.isEdited ? "move" : undefined);
    const known = this.state.record.attempts.length > 0 && !this.file.catchingUp ? cause : undefined;
    this.dispatch({
      type: "text",
      puzzle: this.source?.puzzle,
      cause: known,
      automatic: applying?.automatic,
      ...(applying && this.changing),
    });
    if (!known && !this.file.catchingUp) this.file.classifyChange();
  }

  /** After a grid came into view or left it, or the window's focus changed. */
  refreshViews(): void {
    const before = this.state.clock;
    const visible = [...this.grids].some((grid) => grid.visible && !grid.windowHidden);
    const focused = vscode.window.state.focused;
    if (visible) this.file.watch();
    if (visible && (!before.visible || (focused && !before.focused))) this.file.catchUpSoon();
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
    if (editing) await this.migrateLocks();
  }

  /** Version 1 kept locks in the record. They go into the text once a setter needs them, since viewing never writes. */
  async migrateLocks(): Promise<void> {
    await this.write("setter", (source) => {
      const { oldLocks } = this.state.record;
      return oldLocks && !source.puzzle.locked ? lockEdits(source, oldLocks) : undefined;
    });
  }

  /** One undo step, built when its turn comes. An update with no edits still reaches the log, as a Restart must. */
  change(build: () => TextUpdate | undefined, options: ChangeOptions = {}): Promise<void> {
    const { stamp = this.stamp(), advice } = options;
    return this.writer.afterEdits(async () => {
      this.changing = { stamp, advice };
      const update = await this.writer.writeNow(build);
      if (update?.edits.length === 0) this.dispatch({ type: "text", puzzle: this.source?.puzzle, cause: update.cause });
    });
  }

  /** The same, if the text is a puzzle by then. */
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

  /** Does nothing if the numbers have changed by then. */
  writeMarks(cause: Cause, marksFor: (puzzle: Puzzle) => Marks | undefined, options?: ChangeOptions): Promise<void> {
    const { verdictJobs } = this;
    return this.write(
      cause,
      (source) => {
        const marks = verdictJobs === this.verdictJobs ? marksFor(source.puzzle) : undefined;
        return marks && markEdits(source, marks);
      },
      options,
    );
  }

  saveRecord(): Promise<void> {
    return this.session.save();
  }

  async dispose(): Promise<void> {
    this.closed = true;
    this.position.abort();
    this.file.dispose();
    this.draftJobs.dispose();
    clearInterval(this.ticker);
    await this.session.close();
    this.verdictJobs?.dispose();
  }

  /** Unreadable text in between, as while typing, leaves the work on the last numbers running. */
  private analysed(): Analysis {
    const analysis = analyse(this.document.getText());
    const grid = analysis.source?.puzzle.grid;
    if (grid && !(this.verdictJobs && sameGrid(this.verdictJobs.grid, grid))) {
      this.verdictJobs?.dispose();
      this.verdictJobs = new VerdictJobs(grid, this.services.workers, () => this.showEverywhere());
    }
    return analysis;
  }

  private show(event: GameEvent, { puzzle: before }: GameState): void {
    if (this.closed) return;
    const { puzzle, clock } = this.state;
    if (!samePosition(before, puzzle)) {
      this.position.abort();
      this.position = new AbortController();
    }
    if (clock.running) this.ticker ??= setInterval(() => this.dispatch({ type: "tick" }), TICK_MS);
    else this.ticker = void clearInterval(this.ticker);
    if (event.type === "tick") for (const grid of this.grids) grid.update();
    else this.showEverywhere();
  }

  private showEverywhere(): void {
    const { editing, verdictJobs, verdict } = this;
    this.draftJobs.follow({ grid: verdictJobs?.grid, solutions: verdict?.solutions.length, editing });
    for (const grid of this.grids) grid.update();
    this.notify();
  }
}
