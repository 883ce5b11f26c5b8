import * as v from "valibot";
import type { Grid } from "../engine/grid";
import { canonicalKey } from "../engine/symmetry";
import { type Attempt, digest, Exposure, finishOf } from "../play/attempt";
import { exposureOf, greatestExposure } from "../play/help";
import type { Files } from "./files";
import { readOldAttempts } from "./migrations";
import { StoredValue } from "./stored-value";

const VERSION = 3;

/** For each attempt, by its ID: what it has given away, and when, as from `Date.now()`. */
const Facts = v.record(v.string(), v.object({ exposure: Exposure, time: v.number() }));
type Facts = v.InferOutput<typeof Facts>;

/**
 * What the player already knows of each puzzle. It is kept by the puzzle's numbers, so it holds in any file, and after
 * the puzzle is turned, reflected or renumbered.
 */
export class FactStore {
  private migrated: Promise<unknown> | undefined;

  constructor(private readonly files: Files) {}

  /** Returns the most that other attempts at these numbers had given away by the end of this one. */
  async earlierThan(attempt: Attempt): Promise<Exposure | undefined> {
    // A migration that fails, as on a full disk, is tried again at the next start.
    this.migrated ??= this.migrate().catch(() => {});
    await this.migrated;
    const end = finishOf(attempt)?.time ?? Infinity;
    const facts = Object.entries((await this.factsOf(attempt.grid).read()) ?? {});
    return greatestExposure(
      facts.map(([id, { exposure, time }]) => (id !== attempt.id && time < end ? exposure : undefined)),
    );
  }

  async note(attempt: Attempt, now = Date.now()): Promise<void> {
    const exposure = exposureOf(attempt);
    if (!exposure) return;
    const time = finishOf(attempt)?.time ?? now;
    await this.factsOf(attempt.grid).update((facts = {}) =>
      facts[attempt.id]?.exposure === exposure ? facts : { ...facts, [attempt.id]: { exposure, time } },
    );
  }

  private factsOf(grid: Grid): StoredValue<Facts> {
    return new StoredValue(this.files, `puzzles/${digest(canonicalKey(grid))}`, Facts, VERSION);
  }

  private async migrate(): Promise<void> {
    const done = new StoredValue(this.files, "puzzles/migrated", v.boolean(), VERSION);
    if (await done.read()) return;
    let found = false;
    for await (const attempt of readOldAttempts(this.files)) {
      await this.note(attempt);
      found = true;
    }
    if (found) await done.update(() => true);
  }
}
