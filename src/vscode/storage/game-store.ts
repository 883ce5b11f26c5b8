import * as vscode from "vscode";
import { hasMarks, type Puzzle, sameGrid, sameValues, UNDECIDED } from "../../engine/grid";
import { readHitori } from "../../format/read";
import { writeHitori } from "../../format/write";
import { packMarks } from "../../play/attempt";
import { libraryHeader, originOf } from "../../play/origin";
import type { PlayRecord } from "../../play/record";
import { isComplete } from "../../play/result";
import { OLD_LIBRARY } from "../../storage/migrations";
import type { RecordStore, StoredRecord } from "../../storage/record-store";
import { settings } from "../settings";
import { filesIn, stemOf, unlessMissing, writeText } from "./files";
import { GAME_SCHEME, GameFileSystem, redirectSaveAs } from "./game-file-system";

const { fs } = vscode.workspace;

/** A draft's name is this word and a number. The manifest's binding for Save knows that too. */
const DRAFT = "Draft";

export const isDraft = (uri: vscode.Uri): boolean => new RegExp(`^${DRAFT} \\d+$`).test(stemOf(uri));

export interface StoredGame {
  readonly uri: vscode.Uri;
  /** The name for a list of games. */
  readonly name: string;
  readonly modified: number;
  /** There is no puzzle if the file cannot be read. */
  readonly puzzle?: Puzzle;
  /** The game was only looked at, with no mark made and no number changed. */
  readonly untouched: boolean;
}

const sameNotes = (a: Puzzle, b: Puzzle): boolean => JSON.stringify(a.notes ?? []) === JSON.stringify(b.notes ?? []);

/** The games that the extension keeps for the player, as `.hitori` files in its storage. */
export class GameStore {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly removed = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidRemove = this.removed.event;
  private readonly known = new Map<string, StoredGame>();
  private readonly files: GameFileSystem;

  constructor(
    private readonly folder: vscode.Uri,
    private readonly records: RecordStore,
  ) {
    this.files = new GameFileSystem(folder, (uri) =>
      this.recordOf(uri)
        .restoreText()
        .catch(() => undefined),
    );
  }

  register(): vscode.Disposable {
    return vscode.Disposable.from(
      vscode.workspace.registerFileSystemProvider(GAME_SCHEME, this.files, { isCaseSensitive: true }),
      redirectSaveAs(),
    );
  }

  holds(uri: vscode.Uri): boolean {
    return uri.scheme === GAME_SCHEME;
  }

  /** Returns what the record of a file is kept by, whether or not the file is stored here. */
  addressOf(uri: vscode.Uri): string {
    return this.files.real(uri).toString();
  }

  /** Resumes the game of this puzzle, or else stores a new one. A name that another game has gets a number after it. */
  async put(name: string, puzzle: Puzzle): Promise<vscode.Uri> {
    const resumed = await this.find(name, puzzle);
    if (resumed) return resumed.uri;
    if (await this.restoreIfEdited(this.uriOf(name), puzzle)) return this.uriOf(name);
    return this.create((number) => (number === 1 ? name : `${name} (${number})`), writeHitori(puzzle));
  }

  /** Says whether `put` would open a board that shows the solution, or has no cell left to mark. */
  async isFilled(name: string, puzzle: Puzzle): Promise<boolean> {
    const resumed = (await this.find(name, puzzle))?.puzzle;
    return resumed !== undefined && (isComplete(resumed, false) || !resumed.marks.includes(UNDECIDED));
  }

  /** Stores a new puzzle for a setter. Unlike an untitled file, it saves itself. */
  putDraft(text: string): Promise<vscode.Uri> {
    // The document of a deleted file stays open for some minutes, with its old text.
    const open = vscode.workspace.textDocuments.map(({ uri }) => uri).filter((uri) => this.holds(uri));
    return this.create((number) => `${DRAFT} ${number}`, text, open);
  }

  /** Removes a game with its record. */
  async remove(uri: vscode.Uri): Promise<void> {
    await unlessMissing(fs.delete(this.files.real(uri)));
    await this.records.remove(this.addressOf(uri));
    this.removed.fire(uri);
    this.changed.fire();
  }

  /** Returns the drafts and the games that are begun and not solved, the latest first. */
  async inProgress(): Promise<StoredGame[]> {
    const { requireEveryCell } = settings();
    return (await this.list(""))
      .filter(
        ({ uri, puzzle, untouched }) => isDraft(uri) || !puzzle || !(untouched || isComplete(puzzle, requireEveryCell)),
      )
      .sort((a, b) => b.modified - a.modified);
  }

  private uriOf(name: string): vscode.Uri {
    return this.files.shown(`${name}.hitori`);
  }

  private recordOf(uri: vscode.Uri): StoredRecord {
    return this.records.open(this.addressOf(uri));
  }

  /** A puzzle that comes with marks resumes only a game that has those marks, or began from them. */
  private async find(name: string, wanted: Puzzle): Promise<StoredGame | undefined> {
    for (const game of await this.list(name)) {
      const { puzzle, uri } = game;
      if (!puzzle || !sameGrid(puzzle.grid, wanted.grid) || !sameNotes(puzzle, wanted)) continue;
      if (!hasMarks(wanted.marks) || sameValues(puzzle.marks, wanted.marks)) return game;
      if ((await this.readRecord(uri))?.attempts[0]?.start === packMarks(wanted.marks)) return game;
    }
    return undefined;
  }

  /** If the game of this puzzle has had its numbers edited, that version becomes a draft and the original returns. */
  private async restoreIfEdited(uri: vscode.Uri, puzzle: Puzzle): Promise<boolean> {
    const { grid } = puzzle;
    const text = await unlessMissing(this.readText(uri));
    const now = text && readHitori(text).source?.puzzle.grid;
    if (text === undefined || (now && sameGrid(now, grid))) return false;
    if (text.trim()) {
      if (!(await this.readRecord(uri))?.attempts.some((attempt) => sameGrid(attempt.grid, grid))) return false;
      await this.putDraft(text);
    }
    // The record stays, so that the game goes on with its clock and its help.
    await writeText(this.files.real(uri), writeHitori(puzzle));
    return true;
  }

  private async create(
    nameFor: (number: number) => string,
    text: string,
    reserved: vscode.Uri[] = [],
  ): Promise<vscode.Uri> {
    const taken = new Set(
      [...(await filesIn(this.folder, ".hitori")), ...reserved].map((uri) => stemOf(uri).toLowerCase()),
    );
    let number = 1;
    while (taken.has(nameFor(number).toLowerCase())) number++;
    const uri = this.uriOf(nameFor(number));
    await writeText(this.files.real(uri), text);
    this.changed.fire();
    return uri;
  }

  private async list(prefix: string): Promise<StoredGame[]> {
    const names = (await filesIn(this.folder, ".hitori")).map(stemOf).filter((name) => name.startsWith(prefix));
    const games = await Promise.all(names.map((name) => unlessMissing(this.describe(this.uriOf(name)))));
    return games.filter((game) => game !== undefined);
  }

  private async describe(uri: vscode.Uri): Promise<StoredGame> {
    const { mtime: modified } = await fs.stat(this.files.real(uri));
    const known = this.known.get(uri.path);
    if (known?.modified === modified) return known;
    const puzzle = readHitori(await this.readText(uri)).source?.puzzle;
    const unmarked = puzzle !== undefined && !hasMarks(puzzle.marks);
    const foreign = puzzle !== undefined && libraryHeader(puzzle) !== originOf(puzzle).library;
    const edited = (unmarked || foreign) && (await this.readRecord(uri, puzzle))?.hasSetterWork;
    const title = puzzle?.title === undefined || stemOf(uri).startsWith(puzzle.title) ? stemOf(uri) : puzzle.title;
    const name = foreign && !edited ? `${title} ${OLD_LIBRARY}` : title;
    const game = { uri, name, modified, puzzle, untouched: unmarked && !edited };
    this.known.set(uri.path, game);
    return game;
  }

  private async readText(uri: vscode.Uri): Promise<string> {
    return new TextDecoder().decode(await this.files.readFile(uri));
  }

  /** A record that cannot be read is reported when its game is opened, and must not hide the list of games. */
  private readRecord(uri: vscode.Uri, puzzle?: Puzzle): Promise<PlayRecord | undefined> {
    return this.recordOf(uri)
      .read(puzzle)
      .catch(() => undefined);
  }
}
