import * as v from "valibot";
import type { Puzzle } from "../engine/grid";
import { digest } from "../play/attempt";
import { PlayRecord } from "../play/record";
import { SerialQueue } from "../serial-queue";
import { type Files, parseStored } from "./files";
import { migratedRecord, RecordVersion1 } from "./version-1";

const Copy = v.object({ version: v.literal(2), revision: v.number(), record: PlayRecord });
type Copy = v.InferOutput<typeof Copy>;

const copiesOf = (file: string): string[] => [0, 1].map((slot) => `attempts/${digest(file)}.${slot}.json`);
const version1Of = (file: string): string => `records/${digest(file)}.json`;

const MOST_REMEMBERED = 8;

/**
 * The play record of each file, which is known by its URI. A record has two copies, and a write replaces the
 * older. So a kill at any moment leaves a good one, which renaming over a file does not promise.
 */
export class RecordStore {
  private readonly queue = new SerialQueue();
  /** By path, so that a window need not parse what it wrote itself. */
  private readonly remembered = new Map<string, { text: string; copy: Copy }>();

  constructor(private readonly files: Files) {}

  /** A record of version 1 can be migrated only with the puzzle that the file holds. */
  async read(file: string, puzzle?: Puzzle): Promise<PlayRecord | undefined> {
    return this.queue.add(async () => (await this.newest(file, puzzle)).record);
  }

  /** Reads afresh before it writes, since another window may have the same game open. */
  update(
    file: string,
    puzzle: Puzzle | undefined,
    change: (stored: PlayRecord | undefined) => PlayRecord | undefined,
  ): Promise<void> {
    return this.queue.add(async () => {
      const { record: stored, revision, olderPath } = await this.newest(file, puzzle);
      const record = change(stored);
      if (!record) return;
      const copy: Copy = { version: 2, revision: revision + 1, record };
      const text = JSON.stringify(copy);
      await this.files.write(olderPath, text);
      this.remember(olderPath, text, copy);
    });
  }

  /** For a file that is renamed, whether or not it is open. */
  copy(from: string, to: string): Promise<void> {
    return this.queue.add(async () => {
      const targets = [...copiesOf(to), version1Of(to)];
      for (const [index, source] of [...copiesOf(from), version1Of(from)].entries()) {
        const text = await this.files.read(source);
        await (text === undefined ? this.files.remove(targets[index]) : this.files.write(targets[index], text));
      }
    });
  }

  remove(file: string): Promise<void> {
    return this.queue.add(async () => {
      for (const path of [version1Of(file), ...copiesOf(file)]) await this.files.remove(path);
    });
  }

  private async newest(
    file: string,
    puzzle: Puzzle | undefined,
  ): Promise<{ record?: PlayRecord; revision: number; olderPath: string }> {
    const paths = copiesOf(file);
    const copies = await Promise.all(paths.map((path) => this.readCopy(path)));
    const newer = (copies[0]?.revision ?? 0) > (copies[1]?.revision ?? 0) ? 0 : 1;
    const found = copies[newer];
    const olderPath = paths[1 - newer];
    if (found) return { record: found.record, revision: found.revision, olderPath };
    const old = puzzle && parseStored(RecordVersion1, await this.files.read(version1Of(file)));
    return { record: old && migratedRecord(old, puzzle, digest(file)), revision: 0, olderPath };
  }

  private async readCopy(path: string): Promise<Copy | undefined> {
    const text = await this.files.read(path);
    const known = this.remembered.get(path);
    if (known && known.text === text) return known.copy;
    const copy = parseStored(Copy, text);
    if (copy && text) this.remember(path, text, copy);
    return copy;
  }

  private remember(path: string, text: string, copy: Copy): void {
    if (this.remembered.size === MOST_REMEMBERED && !this.remembered.has(path)) this.remembered.clear();
    this.remembered.set(path, { text, copy });
  }
}
