import * as vscode from "vscode";
import { baseName, unlessMissing } from "./files";

const { fs } = vscode.workspace;

/** The manifest names this scheme too. */
export const GAME_SCHEME = "hitori";

/** Shows the folder of stored games as `hitori:/`, since an editor's breadcrumbs would spell out its real path. */
export class GameFileSystem implements vscode.FileSystemProvider {
  private readonly changed = new vscode.EventEmitter<vscode.FileChangeEvent[]>();
  readonly onDidChangeFile = this.changed.event;

  /** `restoreText` gives the text of a game whose file a kill or a full disk has cut short. */
  constructor(
    private readonly folder: vscode.Uri,
    private readonly restoreText: (uri: vscode.Uri) => Promise<string | undefined>,
  ) {}

  /** Returns the address under which a file of the folder is opened. */
  shown = (name: string): vscode.Uri => vscode.Uri.from({ scheme: GAME_SCHEME, path: `/${name}` });

  /** Returns where a file really is. */
  real(uri: vscode.Uri): vscode.Uri {
    if (uri.scheme !== GAME_SCHEME) return uri;
    // The path is joined to the root first, so that no `..` leads out of the folder.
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

  /** VS Code reports a conflict when a file's size has changed. Our saves merge instead, so the size is kept from it. */
  stat = async (uri: vscode.Uri): Promise<vscode.FileStat> => ({ ...(await fs.stat(this.real(uri))), size: 0 });

  async readFile(uri: vscode.Uri): Promise<Uint8Array> {
    const content = await fs.readFile(this.real(uri));
    const text = new TextDecoder().decode(content);
    const backup = text.endsWith("\n") ? undefined : await this.restoreText(uri);
    const cutShort = backup?.startsWith(text) && backup.trimEnd().length > text.length;
    return cutShort ? new TextEncoder().encode(backup) : content;
  }

  /** Only a game can be saved here. A Save As dialog may offer this scheme, and the user would never find the file. */
  async writeFile(uri: vscode.Uri, content: Uint8Array): Promise<void> {
    const open = vscode.workspace.textDocuments.some((document) => document.uri.toString() === uri.toString());
    if (!open && !(await unlessMissing(this.stat(uri)))) refuse();
    await fs.writeFile(this.real(uri), content);
  }

  readDirectory = (uri: vscode.Uri): Thenable<[string, vscode.FileType][]> => fs.readDirectory(this.real(uri));
  delete = (uri: vscode.Uri): Thenable<void> => fs.delete(this.real(uri));
  createDirectory = refuse;
  rename = refuse;
}

function refuse(): never {
  throw new vscode.FileSystemError(
    'This folder is the extension\'s own. Use "Hitori: Save As…" to make a file of yours.',
  );
}

/**
 * On the desktop, VS Code's own Save As offers only the folders of a file's scheme, which for a stored game are those
 * of our hidden storage. So while a stored game is in front, our command takes the place of VS Code's.
 */
export function redirectSaveAs(): vscode.Disposable {
  const { commands, window } = vscode;
  let command: vscode.Disposable | undefined;
  const follow = (): void => {
    const { uri } = (window.tabGroups.activeTabGroup.activeTab?.input ?? {}) as { uri?: vscode.Uri };
    if (uri?.scheme === GAME_SCHEME)
      command ??= commands.registerCommand("workbench.action.files.saveAs", () =>
        commands.executeCommand("hitori.saveAs"),
      );
    else command = void command?.dispose();
  };
  follow();
  return vscode.Disposable.from(
    window.tabGroups.onDidChangeTabs(follow),
    window.tabGroups.onDidChangeTabGroups(follow),
    new vscode.Disposable(() => command?.dispose()),
  );
}
