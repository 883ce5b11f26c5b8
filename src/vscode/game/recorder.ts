import type * as vscode from "vscode";
import { BLANK, type Puzzle } from "../../engine/grid";
import type { TextEdit } from "../../format/problem";
import type { Source } from "../../format/read";
import type { Attempt } from "../../play/attempt";
import { attemptOf, type GameEvent, type GameState } from "../../play/game";
import { exposureOf, greatestExposure } from "../../play/help";
import { resultOf } from "../../play/result";
import { solveOf } from "../../play/statistics";
import { NewerData } from "../../storage/files";
import type { StoredRecord } from "../../storage/record-store";
import { reportStorageFailure } from "../notices";
import { stemOf } from "../storage/files";
import type { Services } from "./services";

/** What could not be stored, as on a full disk, is tried again this often. */
const RETRY_MS = 15_000;

/** What a recorder needs of its game. */
interface Recorded {
  readonly document: vscode.TextDocument;
  readonly services: Services;
  readonly stored: boolean;
  readonly state: GameState;
  readonly closed: boolean;
  dispatch(event: GameEvent): void;
}

/** Stores what happens in one game as it happens: its record, its clock, the facts about its puzzle, and its solve. */
export class Recorder {
  /** Untitled files share their names, so they have no stored record. */
  private readonly file: StoredRecord | undefined;
  private written: { readonly revision: number; readonly text?: string } = { revision: 0 };
  private lastWrite: Promise<void> = Promise.resolve();
  /** A write that has not started yet takes along whatever happens until it does. */
  private writeWaiting = false;
  private clockUnsaved = false;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;
  /** The facts and solves that are being stored, or have been. */
  private readonly started = new Set<string>();

  constructor(private readonly game: Recorded) {
    const { document, services } = game;
    this.file = document.isUntitled ? undefined : services.records.open(services.gameStore.addressOf(document.uri));
  }

  /** Catches up with the storage, which another window may have written. */
  async read(fromDisk: () => boolean): Promise<void> {
    const { game } = this;
    const record = await this.file?.read(game.state.puzzle).catch((error) => void reportStorageFailure(error));
    game.dispatch({ type: "stored", record, unsaved: this.unsaved, fromDisk: fromDisk() });
  }

  /** Resolves when all that has happened so far is stored, or that has failed and will be tried again. */
  write(): Promise<void> {
    if (!this.writeWaiting) this.lastWrite = this.lastWrite.then(() => this.writeNow());
    this.writeWaiting = true;
    return this.lastWrite;
  }

  /** Stores whatever an event has changed. */
  follow(event: GameEvent, before: GameState): void {
    const { state } = this.game;
    // The window that has the focus is the one that stores the clock.
    this.clockUnsaved ||= before.clock.running && before.clock.focused;
    const clockDue = this.clockUnsaved && (event.type === "tick" || !state.clock.running);
    if (state.revision !== before.revision || clockDue) this.write();

    const attempt = attemptOf(state);
    // A file that VS Code has opened in the background has shown the player nothing.
    if (state.clock.visible || state.revision > 0) state.record.attempts.forEach((each) => void this.noteFacts(each));
    if (attempt && state.puzzle) this.countSolve(attempt, state.puzzle);
    const cameIntoView =
      state.clock.visible && (!before.clock.visible || (state.clock.focused && !before.clock.focused));
    if (cameIntoView || attempt?.id !== attemptOf(before)?.id || before.record.editing) this.readFacts();
  }

  /** Finds out whether the attempt is a replay, or whether the player has removed its solve. */
  readFacts(): void {
    const { game } = this;
    const attempt = attemptOf(game.state);
    if (!attempt || attempt.removed || game.state.record.editing) return;
    if (!attempt.counted) return void this.findEarlier(attempt);
    game.services.solves
      .wasRemoved(attempt.id)
      .then(
        (removed) => removed && game.dispatch({ type: "amend", id: attempt.id, facts: { removed } }),
        reportStorageFailure,
      );
  }

  migrationEdits(source: Source): TextEdit[] {
    return this.file?.migrationEdits(source) ?? [];
  }

  finishMigration(): void {
    this.file?.finishMigration().catch(reportStorageFailure);
  }

  private get unsaved(): boolean {
    return this.game.state.revision !== this.written.revision;
  }

  private async writeNow(): Promise<void> {
    const { file, game, clockUnsaved } = this;
    [this.writeWaiting, this.clockUnsaved] = [false, false];
    const attempt = attemptOf(game.state);
    const backup = (): string | undefined => (game.stored ? game.document.getText() : undefined);
    const textChanged = game.document.isDirty && backup() !== this.written.text;
    try {
      if (this.unsaved || textChanged || (clockUnsaved && attempt && !file?.has(attempt))) {
        let { written } = this;
        await file?.write((record) => {
          game.dispatch({ type: "stored", record, unsaved: this.unsaved, fromDisk: false });
          written = { revision: game.state.revision, text: backup() };
          return { record: game.state.record, text: written.text };
        }, game.state.puzzle);
        this.written = written;
      } else if (clockUnsaved && attempt) await file?.writeClock(attempt);
    } catch (error) {
      reportStorageFailure(error);
      clearTimeout(this.retryTimer);
      // Once the game is closed, a late write could replace what was played after it was opened again.
      if (!(error instanceof NewerData)) this.retryTimer = setTimeout(() => game.closed || this.write(), RETRY_MS);
    }
  }

  private async findEarlier(attempt: Attempt): Promise<Attempt> {
    const found = await this.game.services.facts
      .earlierThan(attempt)
      .catch((error) => void reportStorageFailure(error));
    const earlier = greatestExposure([attempt.earlier, found]);
    if (earlier !== attempt.earlier) this.game.dispatch({ type: "amend", id: attempt.id, facts: { earlier } });
    return { ...attempt, earlier };
  }

  private noteFacts(attempt: Attempt): void {
    const noted = exposureOf(attempt);
    if (!noted || noted === attempt.noted) return;
    // Each number that a setter types into a draft makes another puzzle, which nobody is going to play.
    if (this.game.state.record.editing && attempt.elapsedMs === 0 && attempt.grid.numbers.includes(BLANK)) return;
    this.storeOnce(`${attempt.id} ${noted}`, async () => {
      await this.game.services.facts.note(attempt);
      this.game.dispatch({ type: "amend", id: attempt.id, facts: { noted } });
    });
  }

  /** The attempt notes that it was counted, so a solve that a kill cut short is counted at the next opening. */
  private countSolve(finished: Attempt, puzzle: Puzzle): void {
    if (finished.counted || !resultOf(finished)) return;
    const { document, services } = this.game;
    const { workers, solves } = services;
    const { grid, title = stemOf(document.uri) } = puzzle;
    this.storeOnce(finished.id, async () => {
      const attempt = await this.findEarlier(finished);
      const solutions = await workers.counts.run("solve", grid);
      const { grade } = await workers.details.run("detail", { grid, solutions });
      // A draft without exactly one solution has no grade, and is not counted.
      const solve = grade && solveOf(attempt, { ...puzzle, title }, grade.tier);
      if (solve) {
        const counting = workers.details.run("familyCounts", { attempt, tier: solve.tier });
        await solves.add({ ...solve, families: await counting.catch((error) => void console.error(error)) }, attempt);
      }
      this.game.dispatch({ type: "amend", id: attempt.id, facts: { counted: true } });
    });
  }

  /** Starts the work unless it has been started before, and repeats it until it succeeds, even after the game closes. */
  private storeOnce(key: string, work: () => Promise<void>): void {
    if (this.started.has(key)) return;
    this.started.add(key);
    const run = (): void =>
      void work().catch((error) => {
        reportStorageFailure(error);
        if (!(error instanceof NewerData)) setTimeout(run, RETRY_MS);
      });
    run();
  }
}
