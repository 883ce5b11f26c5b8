import * as vscode from "vscode";
import { baseName } from "./files";

const { fs } = vscode.workspace;

/** The manifest knows it too. */
export const GAME_SCHEME = "hitori";

/** Shows the folder of stored games as `hitori:/`, since an editor's breadcrumbs would spell out its real path. */
export class GameFileSystem implements vscode.FileSystemProvider {
  private readonly changed = new vscode.EventEmitter<vscode.FileChangeEvent[]>();
  readonly onDidChangeFile = this.changed.event;

  constructor(private readonly folder: vscode.Uri) {}

  /** The address under which a file of the folder is opened. */
  shown = (name: string): vscode.Uri => vscode.Uri.from({ scheme: GAME_SCHEME, path: `/${name}` });

  /** Where a file really is. */
  real(uri: vscode.Uri): vscode.Uri {
    if (uri.scheme !== GAME_SCHEME) return uri;
    // Joined to the root first, so that no `..` leads out of the folder.
    return vscode.Uri.joinPath(this.folder, vscode.Uri.joinPath(this.shown(""), uri.path.replaceAll("\\", "/")).path);
  }

  watch(): vscode.Disposable {
    const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(this.folder, "*.hitori"));
    const report = (type: vscode.FileChangeType) => (file: vscode.Uri) =>
      this.changed.fire([{ type, uri: this.shown(baseName(file)) }]);
    watcher.onDidCreate(report(vscode.FileChangeType.Created));
    watcher.onDidChange(report(vscode.FileChangeType.Changed));
    watcher.onDidDelete(report(vscode.FileChangeType.Deleted));
    return watcher;
  }

  stat = (uri: vscode.Uri): Thenable<vscode.FileStat> => fs.stat(this.real(uri));
  readDirectory = (uri: vscode.Uri): Thenable<[string, vscode.FileType][]> => fs.readDirectory(this.real(uri));
  createDirectory = (uri: vscode.Uri): Thenable<void> => fs.createDirectory(this.real(uri));
  readFile = (uri: vscode.Uri): Thenable<Uint8Array> => fs.readFile(this.real(uri));
  writeFile = (uri: vscode.Uri, content: Uint8Array): Thenable<void> => fs.writeFile(this.real(uri), content);
  delete = (uri: vscode.Uri): Thenable<void> => fs.delete(this.real(uri));
  rename = (from: vscode.Uri, to: vscode.Uri, options: { overwrite: boolean }): Thenable<void> =>
    fs.rename(this.real(from), this.real(to), options);
}
