import * as v from "valibot";
import { freshSeed } from "../engine/random";
import { Attempt } from "../play/attempt";
import { Solve } from "../play/statistics";
import { SerialQueue } from "../serial-queue";
import { type Files, NewerData, parseStored } from "./files";
import { labelOldSolve, readOldSolves } from "./migrations";

const FOLDER = "solves";
const VERSION = 2;
/** More segments than this are merged into one, so that reading them stays quick. */
const MOST_SEGMENTS = 12;

/** `removed` has the IDs of solves that the player took out, so that no other segment brings them back. */
const Segment = v.object({ version: v.literal(VERSION), solves: v.array(Solve), removed: v.array(v.string()) });
type Segment = v.InferOutput<typeof Segment>;
const NewerSegment = v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) });

const logOf = (id: string): string => `solve-logs/${id}.json`;

/**
 * This store has the solves of all windows. Each change is a new file, a segment, and no segment is ever rewritten or
 * removed before another holds all of it. So neither a kill nor another window can lose a solve.
 */
export class SolveStore {
  private readonly queue = new SerialQueue();
  private segments = new Map<string, Segment>();

  constructor(
    private readonly files: Files,
    private readonly onChange: () => void,
    private readonly onNewerData: (error: NewerData) => void,
  ) {}

  /** Returns the solves, oldest first. */
  async all(): Promise<Solve[]> {
    return (await this.readAll()).solves.map(labelOldSolve);
  }

  async wasRemoved(id: string): Promise<boolean> {
    return (await this.readAll()).removed.includes(id);
  }

  /** Adding a solve again changes nothing. Its attempt is stored apart, and read only for a review. */
  async add(solve: Solve, attempt: Attempt): Promise<void> {
    if (!(await this.attempt(solve.id))) await this.writeNew(logOf(solve.id), attempt);
    await this.queue.add(() => this.replace([], { version: VERSION, solves: [solve], removed: [] }));
    this.onChange();
  }

  async remove(id: string): Promise<void> {
    await this.queue.add(() => this.replace([], { version: VERSION, solves: [], removed: [id] }));
    await this.files.remove(logOf(id));
    this.onChange();
  }

  /** The oldest solves have no log. */
  async attempt(id: string): Promise<Attempt | undefined> {
    return parseStored(Attempt, await this.files.read(logOf(id)));
  }

  private readAll(): Promise<Segment> {
    return this.queue.add(async () => {
      const old = await readOldSolves(this.files);
      await this.readSegments();
      const whole = union([{ version: VERSION, solves: old.solves, removed: [] }, ...this.segments.values()]);
      // Merging only saves time, so the solves can be read even when it fails, as on a full disk.
      if (old.paths.length > 0 || this.segments.size > MOST_SEGMENTS)
        await this.replace([...old.paths, ...this.segments.keys()], whole).catch(() => {});
      return whole;
    });
  }

  private async writeNew(path: string, value: unknown): Promise<void> {
    try {
      await this.files.write(path, JSON.stringify(value));
    } catch (error) {
      await this.files.remove(path);
      throw error;
    }
  }

  private async replace(paths: readonly string[], segment: Segment): Promise<void> {
    const path = `${FOLDER}/${freshSeed()}${freshSeed()}.json`;
    await this.writeNew(path, segment);
    this.segments.set(path, segment);
    await Promise.all(paths.map((old) => this.files.remove(old)));
  }

  private async readSegments(listedBefore = ""): Promise<void> {
    const paths = (await this.files.list(FOLDER))
      .filter((name) => name.endsWith(".json"))
      .map((name) => `${FOLDER}/${name}`);
    const read = await Promise.all(paths.map((path) => this.segments.get(path) ?? this.readSegment(path)));
    this.segments = new Map(read.flatMap((segment, index) => (segment ? [[paths[index], segment]] : [])));
    // Another window may have merged a missing segment into one that the listing did not have yet.
    if (read.includes(undefined) && paths.join() !== listedBefore) await this.readSegments(paths.join());
  }

  /** A segment that cannot be read is left alone. It may be half written, or from a newer version. */
  private async readSegment(path: string): Promise<Segment | undefined> {
    const text = await this.files.read(path);
    const segment = parseStored(Segment, text);
    if (!segment && parseStored(NewerSegment, text)) this.onNewerData(new NewerData());
    return segment;
  }
}

function union(segments: readonly Segment[]): Segment {
  const removed = new Set(segments.flatMap((segment) => segment.removed));
  // If two windows have each finished one attempt, the earlier solve is the true one.
  const latestFirst = segments.flatMap(({ solves }) => solves).sort((a, b) => b.time - a.time);
  const byId = new Map(latestFirst.map((solve) => [solve.id, solve]));
  const solves = [...byId.values()].filter(({ id }) => !removed.has(id)).sort((a, b) => a.time - b.time);
  return { version: VERSION, solves, removed: [...removed] };
}
