import * as v from "valibot";
import * as vscode from "vscode";
import type { Puzzle } from "../../engine/grid";
import { isHitoriFile } from "../../format/folder";
import { FROM_TABLE, type FromTable, type ToTable } from "../../messages/table";
import type { WorkerQueue } from "../../worker/worker-queue";
import { reportFailure } from "../notices";
import { loadPageWithIcon } from "../page";
import { baseName } from "../storage/files";
import type { Problems } from "../text/problems";
import { CheckedFolder } from "./checked-folder";
import { askForFolder } from "./files";

const VIEW_TYPE = "hitori.folder";
const CHECKED_FOLDERS = "checkedFolders";
const STATE = v.object({ roots: v.array(v.string()) });

const { executeCommand } = vscode.commands;
const parseAll = (addresses: readonly string[]): vscode.Uri[] => addresses.map((address) => vscode.Uri.parse(address));
const nameOf = (roots: readonly vscode.Uri[]): string => (roots.length === 1 ? baseName(roots[0]) : "Workspace");

/** Holds the folders checked in this window, and their tables. A folder outlasts its table, so that Problems stays true. */
export class Tables {
  private readonly folders = new Map<string, CheckedFolder>();
  private readonly panels = new Map<CheckedFolder, vscode.WebviewPanel>();
  private workspaceState: vscode.Memento | undefined;

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly worker: WorkerQueue,
    private readonly problems: Problems,
    /** This opens a game for a puzzle in another format, which cannot be opened where it is. */
    private readonly play: (puzzle: Puzzle) => Promise<unknown>,
  ) {}

  watch(workspaceState: vscode.Memento): vscode.Disposable {
    this.workspaceState = workspaceState;
    this.checkRestoredTabs();
    return vscode.Disposable.from(
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
        deserializeWebviewPanel: async (panel, state) => {
          if (!v.is(STATE, state)) return void panel.dispose();
          this.attach(panel, this.restore(state.roots));
        },
      }),
      { dispose: () => vscode.Disposable.from(...this.folders.values()).dispose() },
    );
  }

  /** Opens the folder's table, and resolves once every puzzle is checked. */
  async show(roots: readonly vscode.Uri[]): Promise<CheckedFolder> {
    this.worker.warmUp();
    const folder = this.folderAt(roots);
    const panel = this.panels.get(folder);
    if (panel) panel.reveal();
    else this.attach(vscode.window.createWebviewPanel(VIEW_TYPE, nameOf(roots), vscode.ViewColumn.Active), folder);
    await Promise.all([folder.checkAll(), this.rememberFolders()]);
    return folder;
  }

  async choose(): Promise<void> {
    const root = await askForFolder("Check a Folder of Puzzles", "Check");
    if (root) await this.show([root]);
  }

  /** VS Code restores a table only when its tab comes to the front, and Problems should not wait for that. */
  private checkRestoredTabs(): void {
    const labels = vscode.window.tabGroups.all
      .flatMap(({ tabs }) => tabs)
      .filter(({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(VIEW_TYPE))
      .map(({ label }) => label);
    for (const addresses of this.workspaceState?.get<string[][]>(CHECKED_FOLDERS) ?? [])
      if (labels.includes(nameOf(parseAll(addresses)))) this.restore(addresses);
  }

  private async rememberFolders(): Promise<void> {
    const addresses = [...this.folders.values()].map(({ roots }) => roots.map(String));
    await this.workspaceState?.update(CHECKED_FOLDERS, addresses);
  }

  private restore(addresses: readonly string[]): CheckedFolder {
    const roots = parseAll(addresses);
    const isKnown = this.folders.has(roots.join(" "));
    const folder = this.folderAt(roots);
    if (!isKnown) folder.checkAll().catch(reportFailure);
    return folder;
  }

  private folderAt(roots: readonly vscode.Uri[]): CheckedFolder {
    const key = roots.join(" ");
    const folder = this.folders.get(key) ?? new CheckedFolder(roots, this.worker, this.problems);
    this.folders.set(key, folder);
    return folder;
  }

  private attach(panel: vscode.WebviewPanel, folder: CheckedFolder): void {
    const send = (paths: readonly string[]): void => {
      const { roots, files, waiting } = folder;
      const changed = paths.flatMap((path) => {
        const summaries = files.get(path)?.summaries;
        return summaries ? { path, summaries } : [];
      });
      const removed = paths.filter((path) => !files.has(path));
      // A hidden page is gone, and asks for everything when it comes back.
      if (panel.visible)
        panel.webview.postMessage({
          name: nameOf(roots),
          roots: roots.map(String),
          changed,
          removed,
          waiting,
        } satisfies ToTable);
    };
    const listeners = vscode.Disposable.from(
      folder.onDidChange(send),
      panel.webview.onDidReceiveMessage((message) => {
        if (!v.is(FROM_TABLE, message)) return;
        if (message.type === "ready") send([...folder.files.keys()]);
        else this.carryOut(message, folder).catch(reportFailure);
      }),
    );
    this.panels.set(folder, panel);
    panel.onDidDispose(() => {
      listeners.dispose();
      this.panels.delete(folder);
    });
    loadPageWithIcon(panel, this.extensionUri, "table");
  }

  private async carryOut(
    message: Exclude<FromTable, { type: "ready" }>,
    { roots, files }: CheckedFolder,
  ): Promise<unknown> {
    if (message.type === "chooseFolder") return this.choose();
    if (message.type === "import") return executeCommand("hitori.importPuzzle");
    if (message.type === "print")
      return executeCommand("hitori.print", roots.length === 1 ? roots[0] : [...files.values()].map(({ uri }) => uri));
    const file = files.get(message.path);
    const summary = file?.summaries[message.index];
    if (!file || !summary) return undefined;
    if (summary.puzzle && !isHitoriFile(message.path)) return this.play(summary.puzzle);
    if (summary.line === undefined) return executeCommand("vscode.open", file.uri);
    const place = new vscode.Position(summary.line - 1, 0);
    return executeCommand("vscode.openWith", file.uri, "default", { selection: new vscode.Range(place, place) });
  }
}
