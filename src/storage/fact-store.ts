import * as v from "valibot";
import type { Grid } from "../engine/grid";
import { canonicalKey } from "../engine/symmetry";
import { type Attempt, digest, Exposure, finishOf } from "../play/attempt";
import { exposureOf, greatestExposure } from "../play/help";
import { resultOf } from "../play/result";
import type { Files } from "./files";
import { readOldAttempts } from "./migrations";
import { StoredValue } from "./stored-value";

const VERSION = 3;

/** A fact says what the attempt with this ID gave away, and when, as from `Date.now()`. */
const Facts = v.array(v.object({ id: v.string(), exposure: Exposure, time: v.number() }));
type Facts = v.InferOutput<typeof Facts>;

/** Two windows can each go on with one attempt, and the log that reaches the solve may lack what the other did. */
function isMissingFrom(attempt: Attempt, exposure: Exposure): boolean {
  const result = resultOf(attempt);
  return result !== undefined && (exposure !== "helped" || result.hints + result.checks === 0);
}

/**
 * This store has what the player already knows of each puzzle. A fact is kept by the puzzle's numbers, so it holds in
 * any file, and after the puzzle is turned, reflected or renumbered.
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
    const facts = (await this.factsOf(attempt.grid).read()) ?? [];
    const counts = ({ id, exposure, time }: Facts[number]): boolean =>
      time < end && (id !== attempt.id || isMissingFrom(attempt, exposure));
    return greatestExposure(facts.filter(counts).map(({ exposure }) => exposure));
  }

  async note(attempt: Attempt): Promise<void> {
    const [{ id }, exposure] = [attempt, exposureOf(attempt)];
    if (!exposure) return;
    const time = finishOf(attempt)?.time ?? Date.now();
    await this.factsOf(attempt.grid).update((facts = []) =>
      facts.some((fact) => fact.id === id && fact.exposure === exposure) ? facts : [...facts, { id, exposure, time }],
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
