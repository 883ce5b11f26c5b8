import type * as vscode from "vscode";
import { freshRecord, type PlayRecord } from "../../play/record";
import { reportFailure } from "../notices";
import type { Records } from "../storage/records";

/** A window can close without warning, so at most this much of the clock is ever unsaved. */
const SAVE_AFTER_MS = 2000;

/** One file's play record while it is open, with the clock. */
export class Session {
  private record = freshRecord(0);
  private saved = this.record;
  private runningSince: number | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** The records of numbers that were edited away, in case the edit is undone. */
  private readonly earlier = new Map<number, PlayRecord>();

  constructor(
    private readonly file: vscode.Uri,
    private readonly records: Records,
  ) {}

  get running(): boolean {
    return this.runningSince !== undefined;
  }

  get now(): PlayRecord {
    const { record, runningSince } = this;
    return runningSince === undefined
      ? record
      : { ...record, elapsedMs: record.elapsedMs + Math.round(performance.now() - runningSince) };
  }

  /** Untitled files share their names, so they have no stored record. */
  async load(inherited: PlayRecord | undefined): Promise<void> {
    const stored = this.file.scheme === "untitled" ? undefined : await this.records.read(this.file);
    this.record = this.saved = stored ?? this.record;
    if (inherited && inherited.numbers !== stored?.numbers) this.update(inherited);
  }

  /** The clock, the hints and the trials belong to one set of numbers. */
  turnTo(numbers: number): void {
    const { now } = this;
    if (now.numbers === numbers) return;
    if (now.elapsedMs > 0) this.earlier.set(now.numbers, now);
    this.set({ ...(this.earlier.get(numbers) ?? freshRecord(numbers)), editing: now.editing, locked: now.locked });
  }

  update(changes: Partial<PlayRecord>): void {
    this.set({ ...this.now, ...changes });
    this.saveSoon();
  }

  runClock(running: boolean): void {
    if (running === this.running) return;
    this.record = this.now;
    this.runningSince = running ? performance.now() : undefined;
    if (running) this.saveSoon();
    else this.save().catch(reportFailure);
  }

  /** Adds what this window played to what is stored, which another window may have added to. */
  async save(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { now, saved } = this;
    if (now === saved || this.file.scheme === "untitled") return;
    this.saved = now;
    if (this.running) this.saveSoon();
    await this.records.update(this.file, (stored) => {
      if (stored?.numbers !== now.numbers || saved.numbers !== now.numbers || now.elapsedMs < saved.elapsedMs)
        return now;
      return {
        ...now,
        elapsedMs: stored.elapsedMs + now.elapsedMs - saved.elapsedMs,
        hints: Math.max(0, stored.hints + now.hints - saved.hints),
      };
    });
  }

  private set(record: PlayRecord): void {
    this.record = record;
    if (this.running) this.runningSince = performance.now();
  }

  private saveSoon(): void {
    // A storage that cannot be written would otherwise be reported every few seconds.
    this.timer ??= setTimeout(() => this.save().catch(console.error), SAVE_AFTER_MS);
  }
}
