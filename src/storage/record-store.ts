import * as v from "valibot";
import { type Puzzle, sameGrid } from "../engine/grid";
import { freshSeed } from "../engine/random";
import { applyEdits, markEdits } from "../format/edit";
import type { TextEdit } from "../format/problem";
import { readHitori, type Source } from "../format/read";
import { type Attempt, digest } from "../play/attempt";
import { History } from "../play/history";
import { type PlayRecord, SetterOptions } from "../play/record";
import { SerialQueue } from "../serial-queue";
import { type Files, parseStored } from "./files";
import { LogPages, PagedAttempt } from "./log-pages";
import { OLD_RECORD_FOLDERS, oldLockEdits, oldRecordPaths, readOldRecord } from "./migrations";
import { StoredValue } from "./stored-value";

// Each file's record is a folder, named by a hash of the file's address. It holds the head, which is small and is
// rewritten at each move; the pages of the logs, which are never rewritten; the clock; and the address.

const FOLDER = "play";
const VERSION = 3;
/** A file may be missing only for a while, as in the trash or on another branch, so its record outlives it by this long. */
const KEPT_WITHOUT_FILE_MS = 30 * 24 * 3600_000;

const Head = v.object({
  /** This differs at each write, so a window can tell whether the head is still the one that it knows. */
  id: v.string(),
  attempts: v.array(PagedAttempt),
  editing: v.boolean(),
  hasSetterWork: v.boolean(),
  setterOptions: v.optional(SetterOptions),
  paused: v.optional(v.boolean()),
  /** This page backs up the text of a game that saves itself. */
  textPage: v.optional(v.string()),
  /** A migration has found these locks, and the saved text lacks them so far. */
  oldLocks: v.optional(v.array(v.number())),
});
type Head = v.InferOutput<typeof Head>;

const StoredClock = v.object({ id: v.string(), elapsedMs: v.number() });
/** `missingSince` is when the file was first found to be missing, as from `Date.now()`. */
const StoredAddress = v.object({ address: v.string(), missingSince: v.optional(v.number()) });

const folderOf = (address: string): string => `${FOLDER}/${digest(address)}`;

const writeAddress = (files: Files, address: string, missingSince?: number): Promise<void> =>
  files.write(`${folderOf(address)}/address.json`, JSON.stringify({ address, missingSince }));

/** This store has the records of all files. A file's address is its URI, as text. */
export class RecordStore {
  private readonly queue = new SerialQueue();

  constructor(private readonly files: Files) {}

  open(address: string): StoredRecord {
    return new StoredRecord(this.files, this.queue, address);
  }

  /** Returns a test of whether a file has a record, at a cost that does not grow with the files that are tested. */
  async index(): Promise<(address: string) => boolean> {
    const lists = await Promise.all([FOLDER, ...OLD_RECORD_FOLDERS].map((folder) => this.files.list(folder)));
    const digests = new Set(lists.flat().map((name) => name.split(".")[0]));
    return (address) => digests.has(digest(address));
  }

  /** The copy replaces any record that `to` had. */
  async copy(from: string, to: string): Promise<void> {
    await this.remove(to);
    await this.queue.add(async () => {
      const names = await this.files.list(folderOf(from));
      const pathsOf = (address: string): string[] => [
        ...names.map((name) => `${folderOf(address)}/${name}`),
        ...oldRecordPaths(address),
      ];
      const targets = pathsOf(to);
      for (const [index, source] of pathsOf(from).entries()) {
        const text = await this.files.read(source);
        if (text !== undefined) await this.files.write(targets[index], text);
      }
      if (names.length > 0) await writeAddress(this.files, to);
    });
  }

  remove(address: string): Promise<void> {
    return this.queue.add(async () => {
      for (const path of [...oldRecordPaths(address), folderOf(address)]) await this.files.remove(path);
    });
  }

  /** Removes the records of files that have been missing for long. */
  async removeUnreachable(isMissing: (address: string) => Promise<boolean>): Promise<void> {
    const { files } = this;
    for (const folder of (await files.list(FOLDER)).map((name) => `${FOLDER}/${name}`)) {
      const { address, missingSince } = parseStored(StoredAddress, await files.read(`${folder}/address.json`)) ?? {};
      if (address) await this.removeIfLongMissing(address, await isMissing(address), missingSince);
      // A game that closes just after its record was moved can leave its clock behind.
      else if ((await files.list(folder)).join() === "clock.json") await files.remove(folder);
    }
  }

  private async removeIfLongMissing(address: string, missing: boolean, since: number | undefined): Promise<void> {
    if (missing !== (since !== undefined)) await writeAddress(this.files, address, missing ? Date.now() : undefined);
    else if (since !== undefined && Date.now() - since > KEPT_WITHOUT_FILE_MS) await this.remove(address);
  }
}

/** Reads and writes the record of one file. Other windows may be reading and writing it too. */
export class StoredRecord {
  private readonly folder: string;
  private readonly head: StoredValue<Head>;
  private readonly pages: LogPages;
  /** The storage held this when this window last looked. With no `id`, it is migrated from an earlier release. */
  private known: { id?: string; record?: PlayRecord; text?: string; oldLocks?: number[] } = {};
  private addressWritten = false;

  constructor(
    private readonly files: Files,
    private readonly queue: SerialQueue,
    private readonly address: string,
  ) {
    this.folder = folderOf(address);
    this.head = new StoredValue(files, `${this.folder}/head`, Head, VERSION);
    this.pages = new LogPages(files, this.folder);
  }

  /** The oldest records can be migrated only with the puzzle that the file holds. */
  read(puzzle?: Puzzle): Promise<PlayRecord | undefined> {
    return this.queue.add(async () => {
      const [head, clockText] = await Promise.all([this.head.read(), this.files.read(`${this.folder}/clock.json`)]);
      const record = await this.load(head, puzzle);
      const clock = parseStored(StoredClock, clockText);
      const withClock = (attempt: Attempt): Attempt =>
        attempt.id === clock?.id && clock.elapsedMs > attempt.elapsedMs ? { ...attempt, ...clock } : attempt;
      return record && { ...record, attempts: record.attempts.map(withClock) };
    });
  }

  /** Stores what `change` makes of the record as it is now. `text` is backed up with it, if it is given. */
  write(change: (stored?: PlayRecord) => { record: PlayRecord; text?: string }, puzzle?: Puzzle): Promise<void> {
    return this.queue.add(async () => {
      let written = this.known;
      const head = await this.head.update(async (old) => {
        const { record, text } = change(await this.load(old, puzzle));
        if (!old || !this.addressWritten) await writeAddress(this.files, this.address);
        this.addressWritten = true;
        const [id, { oldLocks }] = [freshSeed() + freshSeed(), this.known];
        written = { id, record, text, oldLocks };
        return { ...record, ...(await this.pages.write(record.attempts, text)), id, oldLocks };
      });
      const migrated = this.known.record && !this.known.id;
      this.known = written;
      await this.pages.removeUnused(head);
      if (migrated) for (const path of oldRecordPaths(this.address)) await this.files.remove(path);
    });
  }

  /** The clock can be stored by itself once the head has its attempt. */
  has({ id }: Attempt): boolean {
    return this.known.id !== undefined && this.known.record?.attempts[0]?.id === id;
  }

  writeClock({ id, elapsedMs }: Attempt): Promise<void> {
    return this.queue.add(() => this.files.write(`${this.folder}/clock.json`, JSON.stringify({ id, elapsedMs })));
  }

  /** Returns the backup of the text, with the marks that the log has. */
  async restoreText(): Promise<string | undefined> {
    const [attempt] = (await this.read())?.attempts ?? [];
    const { text } = this.known;
    const { source } = readHitori(text ?? "");
    if (!source || !attempt || !sameGrid(source.puzzle.grid, attempt.grid)) return text;
    return applyEdits(source.text, markEdits(source, History.of(attempt).marks));
  }

  /** Returns the edits that bring into the text what an earlier release kept in the record. */
  migrationEdits(source: Source): TextEdit[] {
    return oldLockEdits(source, this.known.oldLocks);
  }

  /** Once the text has been saved with the edits of the migration, they must not be made again. */
  async finishMigration(): Promise<void> {
    const { record, text, oldLocks } = this.known;
    if (!record || !oldLocks) return;
    await this.write((stored = record) => {
      this.known.oldLocks = undefined;
      return { record: stored, text };
    });
  }

  private async load(head: Head | undefined, puzzle: Puzzle | undefined): Promise<PlayRecord | undefined> {
    if (!head) {
      this.pages.forget();
      this.known = (await readOldRecord(this.files, this.address, puzzle)) ?? {};
    } else if (head.id !== this.known.id) {
      const { id, oldLocks, editing, hasSetterWork, setterOptions, paused } = head;
      const { attempts, text } = await this.pages.read(head);
      this.known = { id, oldLocks, text, record: { attempts, editing, hasSetterWork, setterOptions, paused } };
    }
    return this.known.record;
  }
}
