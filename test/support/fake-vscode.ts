import { posix } from "node:path";
import { applyEdits } from "../../src/format/edit";
import { type Computer, FileSystemError } from "./fake-computer";

// As much of the `vscode` module as the game's glue uses, with the habits of the real one that have lost work before.

export class Uri {
  constructor(
    readonly scheme: string,
    readonly path: string,
  ) {}

  static file = (path) => new Uri("file", path);
  static from = ({ scheme, path }) => new Uri(scheme, path);
  static parse = (text) => new Uri(text.split(":")[0], decodeURI(text.replace(/^\w+:(\/\/)?/, "")));
  static joinPath = (uri, ...parts) => new Uri(uri.scheme, posix.join(uri.path, ...parts));
  with = ({ path }) => new Uri(this.scheme, path);
  toString = () => `${this.scheme}:${this.scheme === "file" ? "//" : ""}${encodeURI(this.path)}`;
}

class Disposable {
  constructor(readonly dispose: () => void = () => {}) {}
  static from = (...parts) => new Disposable(() => parts.forEach((part) => void part.dispose()));
}

class EventEmitter {
  private readonly listeners = new Set<(value) => void>();
  event = (listener) => {
    this.listeners.add(listener);
    return new Disposable(() => this.listeners.delete(listener));
  };
  fire = (value) => [...this.listeners].forEach((listener) => void listener(value));
}

class WorkspaceEdit {
  readonly edits = [];
  replace = (uri, { start, end }, text) => this.edits.push({ uri, start, end, text });
}

class Range {
  constructor(
    readonly start,
    readonly end,
  ) {}
}

class TabInputCustom {
  constructor(readonly uri: Uri) {}
}

const [UNDO, REDO] = [1, 2];

/** A position in this document is simply an offset. */
class Document {
  readonly languageId = "hitori";
  readonly isUntitled = false;
  version = 1;
  isDirty = false;
  isClosed = false;
  past: string[] = [];
  future: string[] = [];
  /** The text that the file had when VS Code last read or wrote it. */
  savedText: string;

  constructor(
    private readonly host: FakeVsCode,
    readonly uri: Uri,
    private text: string,
  ) {
    this.savedText = text;
  }

  get eol() {
    return this.text.includes("\r\n") ? 2 : 1;
  }

  getText = () => this.text;
  positionAt = (offset) => offset;

  /** The news that the document is now dirty, or clean, follows the news of the change. */
  setText(text, reason = undefined, dirty = true) {
    if (!reason) [this.past, this.future] = [[...this.past, this.text], []];
    this.text = text;
    this.version++;
    this.host.fire("DidChangeTextDocument", { document: this, contentChanges: [{}], reason });
    if (dirty !== this.isDirty) this.host.send(() => this.setDirty(dirty));
  }

  setDirty(dirty) {
    this.isDirty = dirty;
    this.host.fire("DidChangeTextDocument", { document: this, contentChanges: [] });
  }

  type = (change) => this.host.send(() => this.setText(change(this.text)));
  undo = () => this.travel(UNDO, "past", "future");
  redo = () => this.travel(REDO, "future", "past");

  /** This is Revert File, Don't Save, or what a watcher does to a clean document. */
  async revert() {
    const text = Buffer.from(await this.host.fs.readFile(this.uri)).toString();
    await this.host.send(() => {
      this.savedText = text;
      this.setDirty(false);
      if (text !== this.text) this.setText(text, undefined, false);
      this.past = [];
    });
  }

  /** It notices that the file has changed only if the size has. It reports a clean document even if more was typed. */
  async save() {
    const { host, uri } = this;
    await host.send(() => host.fireAndWait("WillSaveTextDocument", { document: this }));
    const text = await host.send(() => this.text);
    const onDisk = host.computer.read(uri.path) ?? this.savedText;
    if (uri.scheme === "file" && onDisk.length !== this.savedText.length && onDisk !== text) {
      host.messages.push("The content of the file is newer.");
      return false;
    }
    if (
      !(await host.fs.writeFile(uri, Buffer.from(text)).then(
        () => true,
        () => false,
      ))
    )
      return false;
    return host.send(() => {
      this.savedText = text;
      this.setDirty(false);
      host.fire("DidSaveTextDocument", this);
      return true;
    });
  }

  close() {
    this.isClosed = true;
    this.host.documents.splice(this.host.documents.indexOf(this), 1);
    this.host.fire("DidCloseTextDocument", this);
  }

  private travel(reason, from, to) {
    return this.host.send(() => {
      if (this[from].length === 0) return;
      this[to].push(this.text);
      const text = this[from].pop();
      this.setText(text, reason, text !== this.savedText);
    });
  }
}

/** One window's VS Code. It has no file watchers, so it never tells of a change on disk by itself. */
export class FakeVsCode {
  alive = true;
  focused = true;
  active: Document | undefined;
  readonly documents: Document[] = [];
  /** The text of each notification and dialog so far. */
  readonly messages: string[] = [];
  /** The button that the user presses in a dialog. */
  answer: string | undefined;
  readonly commands = new Map();
  readonly fs;
  private readonly emitters = new Map<string, EventEmitter>();
  private provider;
  private lastMessageDue = 0;

  constructor(readonly computer: Computer) {
    const disk = computer.fileSystem(() => this.alive);
    const route = (name) => [
      name,
      (uri, ...rest) => (uri.scheme === "file" ? disk : this.provider)[name](uri, ...rest),
    ];
    this.fs = { ...Object.fromEntries(Object.keys(disk).map(route)), isWritableFileSystem: () => true };
  }

  /** Messages between VS Code and the extension take time, but keep their order. */
  send(work) {
    const { computer } = this;
    this.lastMessageDue = Math.max(this.lastMessageDue, computer.now + computer.latency());
    return new Promise((resolve) =>
      computer.schedule(this.lastMessageDue - computer.now, () => this.alive && resolve(work()), true),
    );
  }

  fire = (name, event = undefined) => this.emitters.get(name)?.fire(event);

  fireAndWait(name, event) {
    const waiting = [];
    this.fire(name, { ...event, waitUntil: (work) => waiting.push(work) });
    return Promise.all(waiting);
  }

  /** `unsaved` is a text that VS Code restores from its backup. Such a document, too, is clean at first. */
  async open(uri: Uri, unsaved = undefined) {
    const document = new Document(this, uri, Buffer.from(await this.fs.readFile(uri)).toString());
    if (unsaved) Object.assign(document, { text: unsaved });
    this.documents.push(document);
    if (unsaved) this.send(() => document.setDirty(true));
    this.fire("DidOpenTextDocument", document);
    return document;
  }

  async rename(renames: readonly [from: string, to: string][]) {
    const { disk } = this.computer;
    const files = renames.map(([from, to]) => ({ oldUri: Uri.file(from), newUri: Uri.file(to) }));
    await this.fireAndWait("WillRenameFiles", { files });
    for (const [from, to] of renames)
      for (const path of disk.has(from) ? [from] : this.computer.pathsIn(from)) {
        disk.set(to + path.slice(from.length), disk.get(path));
        disk.delete(path);
      }
    this.fire("DidRenameFiles", { files });
  }

  async saveAs(source: Document, path: string) {
    if (!this.computer.disk.has(path)) this.computer.write(path, "");
    const target = this.documents.find(({ uri }) => uri.path === path) ?? (await this.open(Uri.file(path)));
    await target.type(() => source.getText());
    await target.save();
    await source.revert();
  }

  /** Returns the `vscode` module of this window. */
  api() {
    const host = this;
    const events = (...names) =>
      Object.fromEntries(
        names.map((name) => [`on${name}`, this.emitters.set(name, new EventEmitter()).get(name).event]),
      );
    const show = async (message, ...items) => {
      this.messages.push([message, items[0]?.detail].join(" ").trim());
      return items.find(({ title }) => title && title === this.answer);
    };
    return {
      ...{ Uri, Disposable, EventEmitter, WorkspaceEdit, Range, TabInputCustom, FileSystemError },
      RelativePattern: class {},
      EndOfLine: { LF: 1, CRLF: 2 },
      FileType: { File: 1, Directory: 2 },
      TextDocumentChangeReason: { Undo: UNDO, Redo: REDO },
      commands: {
        registerCommand: (name, run) =>
          this.commands.set(name, run) && new Disposable(() => this.commands.delete(name)),
      },
      window: {
        state: {
          get focused() {
            return host.focused;
          },
        },
        tabGroups: {
          get activeTabGroup() {
            return { activeTab: host.active && { input: new TabInputCustom(host.active.uri) } };
          },
          ...events("DidChangeTabs", "DidChangeTabGroups"),
        },
        ...events("DidChangeWindowState"),
        showInformationMessage: show,
        showWarningMessage: show,
        showErrorMessage: show,
      },
      workspace: {
        fs: this.fs,
        textDocuments: this.documents,
        ...events("DidOpenTextDocument", "DidChangeTextDocument", "WillSaveTextDocument", "DidSaveTextDocument"),
        ...events(
          "DidCloseTextDocument",
          "WillRenameFiles",
          "DidRenameFiles",

          "DidChangeConfiguration",
        ),
        getConfiguration: () => ({ get: (name) => this.computer.settings[name] }),
        openTextDocument: (uri) => this.send(() => this.open(uri)),
        getWorkspaceFolder: () => undefined,
        createFileSystemWatcher: () => new Disposable(),
        registerFileSystemProvider: (_, provider) => {
          this.provider = provider;
          return new Disposable();
        },
        /** An edit fails if the document has changed since it was asked for. */
        applyEdit: async ({ edits }) => {
          const document = this.documents.find(({ uri }) => uri === edits[0]?.uri);
          const version = document?.version;
          const applied = await this.send(() => {
            if (!document || document.isClosed || document.version !== version) return false;
            document.setText(applyEdits(document.getText(), edits));
            return true;
          });
          return this.send(() => applied);
        },
      },
    };
  }
}
