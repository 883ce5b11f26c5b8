import * as v from "valibot";
import { SerialQueue } from "../serial-queue";
import { type Files, NewerData, parseStored } from "./files";

const Copy = v.object({ version: v.number(), revision: v.number(), value: v.unknown() });

/**
 * All windows and profiles share this small value. It has two copies, and a write replaces the older. So a kill or a
 * full disk at any moment leaves a good one, which renaming over a file does not promise.
 */
export class StoredValue<Value> {
  private readonly queue = new SerialQueue();

  /** A copy of a higher `version` than this one is left alone: `read` and `update` then throw `NewerData`. */
  constructor(
    private readonly files: Files,
    private readonly name: string,
    private readonly schema: v.GenericSchema<unknown, Value>,
    private readonly version: number,
  ) {}

  read(): Promise<Value | undefined> {
    return this.queue.add(async () => (await this.newest()).value);
  }

  /** Reads afresh, since another window may have written, and stores what `change` returns if that is new. */
  update(change: (stored: Value | undefined) => Value | Promise<Value>): Promise<Value> {
    return this.queue.add(async () => {
      const { value: stored, revision, olderPath } = await this.newest();
      const value = await change(stored);
      if (value !== stored)
        await this.files.write(olderPath, JSON.stringify({ version: this.version, revision: revision + 1, value }));
      return value;
    });
  }

  private async newest(): Promise<{ value?: Value; revision: number; olderPath: string }> {
    const paths = [0, 1].map((slot) => `${this.name}.${slot}.json`);
    const texts = await Promise.all(paths.map((path) => this.files.read(path)));
    const copies = texts.map((text) => parseStored(Copy, text));
    if (copies.some((copy) => copy && copy.version > this.version)) throw new NewerData();
    const newer = (copies[0]?.revision ?? 0) > (copies[1]?.revision ?? 0) ? 0 : 1;
    const parsed = v.safeParse(this.schema, copies[newer]?.value);
    return {
      value: parsed.success ? parsed.output : undefined,
      revision: copies[newer]?.revision ?? 0,
      olderPath: paths[1 - newer],
    };
  }
}
