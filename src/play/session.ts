import type { Puzzle } from "../engine/grid";
import type { Attempt } from "./attempt";
import { attemptOf, type Circumstances, type GameEvent, type GameState, NEW_GAME, update } from "./game";
import { isBehind, type PlayRecord } from "./record";
import { resultOf } from "./result";

/** What a session needs of its window. The tests give it a fake clock and a fake disk. */
export interface SessionHost {
  circumstances(): Circumstances;
  /** Reads the stored record, and stores what `change` returns for it, if anything. One call at a time runs. */
  updateRecord(change: (stored: PlayRecord | undefined) => PlayRecord | undefined): Promise<void>;
  /** Adding the same attempt again changes nothing. */
  addSolve(attempt: Attempt, puzzle: Puzzle): Promise<void>;
  onChange(event: GameEvent, before: GameState): void;
  onFailure(error: unknown): void;
}

/** Runs one game: passes events to the core, and stores what they change as it happens. */
export class Session {
  state: GameState = NEW_GAME;
  /** The save that has not started yet. Whatever happens until then joins it. */
  private nextSave: Promise<void> | undefined;
  private lastSave: Promise<void> = Promise.resolve();
  private clockUnsaved = false;
  private readonly counting = new Map<string, Promise<void>>();

  constructor(private readonly host: SessionHost) {}

  dispatch(event: GameEvent): void {
    const before = this.state;
    this.apply(event);
    // The window that has the focus is the one that stores the clock.
    this.clockUnsaved ||= before.clock.running && before.clock.focused;
    const clockDue = this.clockUnsaved && (event.type === "tick" || !this.state.clock.running);
    if (this.state.unsaved || clockDue) this.save();
    this.countSolve();
    this.host.onChange(event, before);
  }

  /**
   * Catches up with the storage, which another window may have written. `cause` says where the text came from, if
   * the log may not have it yet. It is asked after the reading, by when the window knows whether the file is dirty.
   */
  async synchronise(cause: () => "disk" | "move" | undefined): Promise<void> {
    let record: PlayRecord | undefined;
    await this.host
      .updateRecord((stored) => {
        record = stored;
        return undefined;
      })
      .catch(this.host.onFailure);
    this.dispatch({ type: "stored", record, cause: cause() });
  }

  /** Resolves when the record has all that has happened so far. */
  saved(): Promise<void> {
    return this.lastSave;
  }

  /** Stores the record, even if only the clock or the text has changed. */
  save(): Promise<void> {
    this.nextSave ??= this.lastSave.then(() => this.write());
    this.lastSave = this.nextSave;
    return this.lastSave;
  }

  async close(): Promise<void> {
    this.dispatch({ type: "view", visible: false, focused: false });
    await Promise.all(this.counting.values());
    await this.saved();
  }

  private apply(event: GameEvent): void {
    this.state = update(this.state, event, this.host.circumstances());
  }

  private async write(): Promise<void> {
    const pending = this.nextSave;
    try {
      await this.host.updateRecord((stored) => {
        this.apply({ type: "stored", record: stored });
        const { record, unsaved } = this.state;
        this.apply({ type: "saving" });
        [this.nextSave, this.clockUnsaved] = [undefined, false];
        return unsaved || !record.attempts.some((attempt) => isBehind(attempt, stored)) ? record : undefined;
      });
    } catch (error) {
      if (this.nextSave === pending) this.nextSave = undefined;
      this.apply({ type: "notSaved" });
      this.host.onFailure(error);
    }
  }

  /** The attempt notes that it was counted, so a solve that a kill cut short is counted at the next opening. */
  private countSolve(): void {
    const { puzzle } = this.state;
    const attempt = attemptOf(this.state);
    if (!puzzle || !attempt || attempt.counted || this.counting.has(attempt.id) || !resultOf(attempt)) return;
    const counted = this.host.addSolve(attempt, puzzle).then(() => this.dispatch({ type: "counted", id: attempt.id }));
    this.counting.set(attempt.id, counted.catch(this.host.onFailure));
  }
}
