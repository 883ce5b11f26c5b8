import * as vscode from "vscode";
import type { Summary } from "../../format/collection/survey";
import { collectionOf, isHitoriFile, isSkippedFolder } from "../../format/folder";
import { Unreadable } from "../../format/problem";
import { type Analysis, analyse } from "../../language/analysis";
import type { WorkerQueue } from "../../worker/worker-queue";
import { reportFailure } from "../notices";
import { baseName, isUnder, unlessMissing } from "../storage/files";
import type { Problems } from "../text/problems";
import { puzzleFilesIn, readPuzzleText } from "./files";

export interface CheckedFile {
  readonly uri: vscode.Uri;
  readonly summaries: readonly Summary[];
}

/** Files go to the worker in batches, so that rows appear as it works and a message is never large. */
const FILES_A_BATCH = 50;
/** A rename or a checkout comes as many events. */
const SETTLE_MS = 100;
const ANNOUNCE_EVERY_MS = 400;

/** Holds the puzzles of one folder, or of the workspace's several, as they are on disk, and keeps Problems in step. */
export class CheckedFolder implements vscode.Disposable {
  /** A file's key is its path within the folder. */
  readonly files = new Map<string, CheckedFile>();
  waiting: number | null = null;
  private readonly changed = new vscode.EventEmitter<readonly string[]>();
  /** The event lists the paths that were added, changed or removed. */
  readonly onDidChange = this.changed.event;
  private readonly unannounced: string[] = [];
  private nextAnnouncement = 0;
  private touched = new Set<string>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private work: Promise<void> = Promise.resolve();
  private readonly watchers: vscode.Disposable;

  constructor(
    readonly roots: readonly vscode.Uri[],
    private readonly worker: WorkerQueue,
    private readonly problems: Problems,
  ) {
    const { workspace } = vscode;
    const touch = (uri: vscode.Uri): void => void this.touch(uri).catch(reportFailure);
    const watchers = roots.map((root) => workspace.createFileSystemWatcher(new vscode.RelativePattern(root, "**/*")));
    this.watchers = vscode.Disposable.from(
      ...watchers.flatMap((it) => [it, it.onDidCreate(touch), it.onDidChange(touch), it.onDidDelete(touch)]),
      // Not every file system can be watched, but what the user does in this window is always known.
      workspace.onDidSaveTextDocument(({ uri }) => touch(uri)),
      workspace.onDidCreateFiles(({ files }) => files.forEach(touch)),
      workspace.onDidDeleteFiles(({ files }) => files.forEach(touch)),
      workspace.onDidRenameFiles(({ files }) => files.flatMap(({ oldUri, newUri }) => [oldUri, newUri]).forEach(touch)),
    );
  }

  /** Checks every file again, and resolves once the table and Problems are complete. */
  checkAll(): Promise<void> {
    for (const root of this.roots) this.touched.add(`${root}`);
    return this.refresh();
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.watchers.dispose();
  }

  private pathOf(uri: vscode.Uri): string | undefined {
    const root = this.roots.find((candidate) => isUnder(uri, candidate));
    const path = root && uri.path.slice(root.path.length).replace(/^\//, "");
    return root && this.roots.length > 1 ? `${baseName(root)}/${path}` : path;
  }

  private async touch(uri: vscode.Uri): Promise<void> {
    const path = this.pathOf(uri);
    if (path === undefined || path.split("/").some(isSkippedFolder) || !(await this.matters(uri, path))) return;
    this.touched.add(`${uri}`);
    this.timer ??= setTimeout(() => this.refresh().catch(reportFailure), SETTLE_MS);
  }

  /** A folder that is renamed or deleted gives one event, and none for its files. */
  private async matters(uri: vscode.Uri, path: string): Promise<boolean> {
    if (collectionOf([path], String).length > 0) return true;
    const stats = await unlessMissing(vscode.workspace.fs.stat(uri));
    if (stats) return (stats.type & vscode.FileType.Directory) !== 0;
    return [...this.files.keys()].some((known) => path === "" || known.startsWith(`${path}/`));
  }

  private refresh(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.work = this.work.catch(() => {}).then(() => this.update());
    return this.work;
  }

  private async update(): Promise<void> {
    const { touched } = this;
    if (touched.size === 0) return;
    this.touched = new Set();
    const listed = (await Promise.all(this.roots.map(puzzleFilesIn))).flat();
    const present = new Map(listed.map((uri) => [this.pathOf(uri) as string, uri]));
    const removed = [...this.files.keys()].filter((path) => !present.has(path));
    for (const path of removed) this.forget(path);
    const isTouched = (uri: string): boolean =>
      touched.has(uri) ||
      touched.has(`${uri}/`) ||
      (uri.includes("/") && isTouched(uri.slice(0, uri.lastIndexOf("/"))));
    const due = [...present].filter(([path, uri]) => !this.files.has(path) || isTouched(`${uri}`));
    this.waiting = due.length;
    this.changed.fire(removed);

    const faulty: Read[] = [];
    const readBatch = (start: number): Promise<Read[]> =>
      Promise.all(due.slice(start, start + FILES_A_BATCH).map(read));
    for (let start = 0, next = readBatch(0); start < due.length; start += FILES_A_BATCH) {
      const batch = await next;
      next = readBatch(start + FILES_A_BATCH);
      faulty.push(...(await this.check(batch)));
    }
    // Finding the cells at fault may take long, so it waits until the table is full.
    for (const file of faulty) await this.report(file);
  }

  /** Returns the files that have something to show in Problems. */
  private async check(batch: readonly Read[]): Promise<Read[]> {
    const results = await this.worker.run(
      "survey",
      batch.map(({ path, text }) => ({ name: path, text })),
    );
    const faulty = batch.filter(({ path, uri, failure }, index) => {
      const summaries = failure ? [{ verdict: "unreadable", problem: failure.message } as const] : results[index];
      this.files.set(path, { uri, summaries });
      const isFaulty = isHitoriFile(path) && (summaries.length > 1 || summaries[0].verdict !== "sound");
      if (!isFaulty) this.problems.setOnDisk(uri, undefined);
      return isFaulty;
    });
    this.waiting = (this.waiting ?? 0) - batch.length;
    this.announce(batch.map(({ path }) => path));
    return faulty;
  }

  /** A table sorts and draws itself anew for each change, so a long check makes few. */
  private announce(paths: readonly string[]): void {
    this.unannounced.push(...paths);
    if (this.waiting !== 0 && performance.now() < this.nextAnnouncement) return;
    this.nextAnnouncement = performance.now() + ANNOUNCE_EVERY_MS;
    this.changed.fire(this.unannounced.splice(0));
  }

  private async report({ uri, text, failure }: Read): Promise<void> {
    const analysis: Analysis = failure ? { text, puzzles: [], problems: [failure], violations: [] } : analyse(text);
    const grid = analysis.source?.puzzle.grid;
    this.problems.setOnDisk(uri, { analysis, verdict: grid && (await this.worker.run("soundness", grid)) });
  }

  private forget(path: string): void {
    this.problems.setOnDisk((this.files.get(path) as CheckedFile).uri, undefined);
    this.files.delete(path);
  }
}

interface Read {
  readonly path: string;
  readonly uri: vscode.Uri;
  readonly text: string;
  readonly failure?: Unreadable;
}

/** A file that cannot be opened is one bad row, and stops no other. */
async function read([path, uri]: [string, vscode.Uri]): Promise<Read> {
  try {
    return { path, uri, text: await readPuzzleText(uri) };
  } catch (error) {
    const failure = error instanceof Unreadable ? error : new Unreadable("no-grid", "This file cannot be opened.");
    return { path, uri, text: "", failure };
  }
}
