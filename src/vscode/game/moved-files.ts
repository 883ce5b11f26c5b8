import * as vscode from "vscode";
import { isHitoriFile } from "../../format/folder";
import { SerialQueue } from "../../serial-queue";
import { reportStorageFailure } from "../notices";
import { isUnder, unlessMissing } from "../storage/files";
import type { Games } from "./games";

// A record is kept by the address of its file. This file has the record follow a rename or Save As, and expire.

const { fs } = vscode.workspace;

/** Records whose files are gone are looked for once a week, and not while the window is still starting. */
const SWEEP_EVERY_MS = 7 * 24 * 3600_000;
const SWEEP_AFTER_MS = 30_000;
const SWEPT_KEY = "recordsSweptAt";

type Rename = vscode.FileRenameEvent["files"][number];

export function watchFiles(games: Games): vscode.Disposable {
  const timer = setTimeout(() => sweepRecords(games).catch(reportStorageFailure), SWEEP_AFTER_MS);
  return vscode.Disposable.from(
    watchRenames(games),
    watchSaveAs(games),
    new vscode.Disposable(() => clearTimeout(timer)),
  );
}

/** An open game's record must be in place before its document opens under the new name. The others can follow later. */
function watchRenames(games: Games): vscode.Disposable {
  const queue = new SerialQueue();
  const carried = new Set<string>();
  const carryOpen = async ({ oldUri, newUri }: Rename): Promise<void> => {
    for (const { document } of games.all()) {
      const { uri } = document;
      if (!isUnder(uri, oldUri)) continue;
      await games.carryRecord(uri, newUri.with({ path: newUri.path + uri.path.slice(oldUri.path.length) }));
      carried.add(uri.toString());
    }
  };
  const moveAll = async (renames: Promise<Rename[]>): Promise<void> => {
    const { records, gameStore } = games.services;
    const hasRecord = await records.index();
    for (const { oldUri, newUri } of await renames) {
      const done = carried.delete(oldUri.toString());
      if (!hasRecord(gameStore.addressOf(oldUri))) continue;
      if (!done) await games.carryRecord(oldUri, newUri);
      await records.remove(gameStore.addressOf(oldUri));
    }
  };
  return vscode.Disposable.from(
    vscode.workspace.onWillRenameFiles((event) =>
      event.waitUntil(Promise.all(event.files.map(carryOpen)).catch(reportStorageFailure)),
    ),
    vscode.workspace.onDidRenameFiles(({ files }) => {
      // A folder is listed at once, since it may be renamed again before its turn comes.
      const renames = withContents(files);
      queue.add(() => moveAll(renames)).catch(reportStorageFailure);
    }),
  );
}

/** Returns the renames and, for each of a folder, those of the puzzles in it. Links are not followed. */
async function withContents(renames: readonly Rename[]): Promise<Rename[]> {
  const contentsOf = async ({ oldUri, newUri }: Rename): Promise<Rename[]> => {
    const entries = await fs.readDirectory(newUri).then(undefined, () => []);
    const inner = (name: string): Rename => ({
      oldUri: vscode.Uri.joinPath(oldUri, name),
      newUri: vscode.Uri.joinPath(newUri, name),
    });
    const puzzles = entries.filter(([name]) => isHitoriFile(name)).map(([name]) => inner(name));
    const folders = entries.filter(([, type]) => type === vscode.FileType.Directory).map(([name]) => inner(name));
    return [...puzzles, ...(await Promise.all(folders.map(contentsOf))).flat()];
  };
  return [...renames, ...(await Promise.all(renames.map(contentsOf))).flat()];
}

/**
 * VS Code has no event for Save As. It puts the text of the editor in front into a document behind it, and then saves
 * that document. A copy of a file that is merely opened goes through neither step.
 */
function watchSaveAs(games: Games): vscode.Disposable {
  return vscode.Disposable.from(
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      const [from, to] = [games.active(), games.at(document.uri)];
      if (!to || contentChanges.length === 0) return;
      to.copying = from !== to && from?.analysis.text === document.getText() ? from : undefined;
    }),
    vscode.workspace.onDidSaveTextDocument((document) => {
      const to = games.at(document.uri);
      if (!to?.copying) return;
      const { record } = to.copying.state;
      to.copying.dispatch({ type: "handOver" });
      to.copying = undefined;
      to.afterEdits(() => to.dispatch({ type: "takeOver", record }));
    }),
  );
}

async function sweepRecords({ services: { context, records } }: Games): Promise<void> {
  if (Date.now() - context.globalState.get(SWEPT_KEY, 0) < SWEEP_EVERY_MS) return;
  await context.globalState.update(SWEPT_KEY, Date.now());
  // A file that this window cannot reach, such as one of another file system, is not known to be missing.
  await records.removeUnreachable((address) =>
    unlessMissing(fs.stat(vscode.Uri.parse(address))).then(
      (found) => !found,
      () => false,
    ),
  );
}
