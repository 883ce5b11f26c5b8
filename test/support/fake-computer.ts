import { Random } from "../../src/engine/random";

export const STORAGE = "/storage";

export class FileSystemError extends Error {
  constructor(
    message: string,
    readonly code = "Unknown",
  ) {
    super(message);
  }
}

/** What all windows share: a clock that moves only when a test says so, and a disk whose operations take time. */
export class Computer {
  now = 0;
  /** The time of day at which `now` was 0. */
  epoch = new Date(2031, 2, 3, 12).getTime();
  /** Each message and each operation on the disk takes a random time up to this long. */
  slowestMs = 0;
  readonly settings = {};
  readonly disk = new Map<string, { text: string; mtime: number }>();
  /** On a full disk, a write leaves its file empty and fails. */
  full = false;
  /** Every operation on the disk so far. */
  readonly operations: { kind: string; path: string; bytes: number }[] = [];
  /** A test can act just before a write takes effect. */
  beforeWrite = (_path: string, _text: string) => {};
  private readonly random: Random;
  private timers: { due: number; run: () => void; busy: boolean }[] = [];
  private writes = 0;

  constructor(seed = "") {
    this.random = new Random(seed);
  }

  /** A `busy` timer is work in progress, which `settle` waits for. */
  schedule(ms, run, busy = false) {
    const timer = { due: this.now + ms, run, busy };
    this.timers.splice(this.timers.findLastIndex(({ due }) => due <= timer.due) + 1, 0, timer);
    return timer;
  }

  cancel(timer) {
    this.timers = this.timers.filter((each) => each !== timer);
  }

  latency = () => this.random.below(this.slowestMs + 1);

  /** Lets this much time pass. */
  async wait(ms) {
    const end = this.now + ms;
    await this.runWhile(() => this.timers[0]?.due <= end);
    this.now = end;
  }

  /** Lets time pass until nothing is in progress. */
  settle = () => this.runWhile(() => this.timers.some(({ busy }) => busy));

  /** Lets time pass until the work is done, and returns its result. */
  async finish(work) {
    let done = false;
    const result = Promise.resolve(work).finally(() => {
      done = true;
    });
    result.catch(() => {});
    await this.runWhile(() => !done && this.timers.length > 0);
    await this.settle();
    return result;
  }

  read = (path) => this.disk.get(path)?.text;
  write = (path, text) => void this.disk.set(path, { text, mtime: this.epoch + ++this.writes });
  pathsIn = (folder) => [...this.disk.keys()].filter((path) => path.startsWith(`${folder}/`));

  private async runWhile(condition) {
    for (await new Promise(setImmediate); condition(); await new Promise(setImmediate)) {
      const { due, run } = this.timers.shift();
      this.now = Math.max(this.now, due);
      run();
    }
  }

  /** The disk as `vscode.workspace.fs` gives it. A call never returns once `alive` is false. */
  fileSystem(alive: () => boolean) {
    const operation =
      (kind, run) =>
      ({ path }, content = undefined) =>
        new Promise((resolve, reject) => {
          const perform = () => {
            if (!alive()) return;
            this.operations.push({ kind, path, bytes: content?.length ?? 0 });
            try {
              resolve(run(path, content));
            } catch (error) {
              reject(error);
            }
          };
          this.schedule(this.latency(), perform, true);
        });
    const missing = (path) => {
      throw new FileSystemError(`There is no ${path}.`, "FileNotFound");
    };
    const file = (path) => this.disk.get(path) ?? missing(path);
    const inside = (path) => (this.pathsIn(path).length > 0 ? this.pathsIn(path) : missing(path));
    return {
      stat: operation("stat", (path) => ({
        type: 1,
        mtime: file(path).mtime,
        size: Buffer.byteLength(file(path).text),
      })),
      readFile: operation("read", (path) => Buffer.from(file(path).text)),
      writeFile: operation("write", (path, content) => {
        const text = Buffer.from(content).toString();
        this.beforeWrite(path, text);
        this.write(path, this.full || !alive() ? "" : text);
        if (this.full) throw new FileSystemError("No space is left on the device.");
      }),
      delete: operation("delete", (path) => {
        for (const each of this.disk.has(path) ? [path] : inside(path)) this.disk.delete(each);
      }),
      readDirectory: operation("list", (path) => {
        const steps = inside(path).map((each) => each.slice(path.length + 1).split("/"));
        return [...new Map(steps.map(([name, deeper]) => [name, deeper ? 2 : 1]))];
      }),
    };
  }
}
