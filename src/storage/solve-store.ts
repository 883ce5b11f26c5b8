import * as v from "valibot";
import { freshSeed } from "../engine/random";
import { Attempt } from "../play/attempt";
import { Solve } from "../play/statistics";
import { SerialQueue } from "../serial-queue";
import { type Files, parseStored } from "./files";
import { migratedSolves, SolveLogVersion1 } from "./version-1";

/** `removed` has the ids of solves that the player took out, so that no other segment brings them back. */
const Segment = v.object({ version: v.literal(2), solves: v.array(Solve), removed: v.array(v.string()) });
type Segment = v.InferOutput<typeof Segment>;

const FOLDER = "solves";
const VERSION_1_FOLDER = "statistics";
/** More segments than this are merged into one, so that reading them stays quick. */
const MOST_SEGMENTS = 12;

const logOf = (id: string): string => `solve-logs/${id}.json`;

/**
 * The solves of all windows. Each change is a new file, a segment, and no segment is ever rewritten or removed
 * before another holds all of it. So neither a kill nor another window can lose a solve.
 */
export class SolveStore {
  private readonly queue = new SerialQueue();
  private segments = new Map<string, Segment>();

  constructor(
    private readonly files: Files,
    private readonly onChange: () => void,
  ) {}

  /** Oldest first. */
  all(): Promise<Solve[]> {
    return this.queue.add(async () => {
      await this.migrate();
      await this.readSegments();
      const whole = union([...this.segments.values()]);
      if (this.segments.size > MOST_SEGMENTS) await this.replace([...this.segments.keys()], whole);
      return whole.solves;
    });
  }

  /** The attempt is stored apart, and read only for a review. */
  async add(solve: Solve, attempt: Attempt): Promise<void> {
    if ((await this.files.read(logOf(solve.id))) === undefined) await this.put(logOf(solve.id), attempt);
    await this.queue.add(() => this.replace([], { version: 2, solves: [solve], removed: [] }));
    this.onChange();
  }

  async remove(id: string): Promise<void> {
    await this.queue.add(() => this.replace([], { version: 2, solves: [], removed: [id] }));
    await this.files.remove(logOf(id));
    this.onChange();
  }

  /** Undefined for a solve of version 1, which kept no log. */
  async attempt(id: string): Promise<Attempt | undefined> {
    return parseStored(Attempt, await this.files.read(logOf(id)));
  }

  /** By way of another name, so that nobody meets half a file. */
  private async put(path: string, value: unknown): Promise<void> {
    const draft = `${path}.${freshSeed()}.draft`;
    await this.files.write(draft, JSON.stringify(value));
    await this.files.rename(draft, path);
  }

  private async replace(paths: readonly string[], segment: Segment): Promise<void> {
    const path = `${FOLDER}/${freshSeed()}${freshSeed()}.json`;
    await this.put(path, segment);
    this.segments.set(path, segment);
    await Promise.all(paths.map((old) => this.files.remove(old)));
  }

  private async readSegments(listedBefore = ""): Promise<void> {
    const paths = (await this.files.list(FOLDER))
      .filter((name) => name.endsWith(".json"))
      .map((name) => `${FOLDER}/${name}`);
    const read = await Promise.all(
      paths.map(async (path) => this.segments.get(path) ?? this.readOrSetAside(path, Segment)),
    );
    this.segments = new Map(read.flatMap((segment, index) => (segment ? [[paths[index], segment]] : [])));
    // Another window may have merged a missing one into a segment that the listing did not have yet.
    if (read.includes(undefined) && paths.join() !== listedBefore) await this.readSegments(paths.join());
  }

  /** A kill during a save could leave a log of version 1 only as its draft, so those are read too. */
  private async migrate(): Promise<void> {
    const names = (await this.files.list(VERSION_1_FOLDER)).filter((name) => /\.(json|draft)$/.test(name));
    if (names.length === 0) return;
    const paths = names.map((name) => `${VERSION_1_FOLDER}/${name}`);
    const logs = await Promise.all(paths.map((path) => this.readOrSetAside(path, SolveLogVersion1)));
    const solves = logs.flatMap((log, index) => (log ? migratedSolves(log, names[index].split(".")[0]) : []));
    await this.replace(paths, { version: 2, solves, removed: [] });
  }

  /** A file that does not fit is damaged or from a later release. It is renamed, and never overwritten. */
  private async readOrSetAside<Schema extends v.GenericSchema>(
    path: string,
    schema: Schema,
  ): Promise<v.InferOutput<Schema> | undefined> {
    const text = await this.files.read(path);
    const value = parseStored(schema, text);
    if (text !== undefined && value === undefined) await this.files.rename(path, `${path}.${freshSeed()}.damaged`);
    return value;
  }
}

function union(segments: readonly Segment[]): Segment {
  const removed = new Set(segments.flatMap((segment) => segment.removed));
  const byId = new Map(segments.flatMap(({ solves }) => solves).map((solve) => [solve.id, solve]));
  const solves = [...byId.values()].filter(({ id }) => !removed.has(id)).sort((a, b) => a.time - b.time);
  return { version: 2, solves, removed: [...removed] };
}
