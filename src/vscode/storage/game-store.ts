import * as vscode from "vscode";
import { type Grid, hasMarks, type Puzzle, sameGrid, UNDECIDED } from "../../engine/grid";
import { readHitori } from "../../format/read";
import { writeHitori } from "../../format/write";
import { isComplete } from "../../play/result";
import type { RecordStore } from "../../storage/record-store";
import { settings } from "../settings";
import { baseName, filesIn, readText, stemOf, unlessMissing, writeText } from "./files";
import { GAME_SCHEME, GameFileSystem } from "./game-file-system";

const { fs } = vscode.workspace;

/** Starts a draft's name. The manifest's binding for Save knows it too. */
const DRAFT = "Draft";

export const isDraft = (uri: vscode.Uri): boolean => stemOf(uri).startsWith(DRAFT);

export interface StoredGame {
  readonly uri: vscode.Uri;
  readonly modified: number;
  /** Undefined if the file cannot be read. */
  readonly puzzle?: Puzzle;
  /** It was only looked at, with no mark made and no number changed. */
  readonly untouched: boolean;
}

/** A file of the store, as it is now. */
interface Place {
  readonly uri: vscode.Uri;
  readonly text?: string;
  /** What the file holds, if that has the numbers that were asked for. */
  readonly resumed?: Puzzle;
}

/** The games that the extension keeps for the player, as `.hitori` files in its storage. */
export class GameStore {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private known = new Map<string, StoredGame>();
  private readonly files: GameFileSystem;

  constructor(
    private readonly folder: vscode.Uri,
    private readonly records: RecordStore,
  ) {
    this.files = new GameFileSystem(folder);
  }

  register(): vscode.Disposable {
    return vscode.workspace.registerFileSystemProvider(GAME_SCHEME, this.files, { isCaseSensitive: true });
  }

  /** A tab from release 1.0.0 has the real path. That goes by two schemes on the desktop, and drive letters vary in case. */
  holds(uri: vscode.Uri): boolean {
    return this.files.real(uri).path.toLowerCase().startsWith(`${this.folder.path.toLowerCase()}/`);
  }

  /** What the record of a file, stored here or not, is known by. */
  recordKey(uri: vscode.Uri): string {
    return this.files.real(uri).toString();
  }

  /** A game that is there already is resumed. If its numbers were edited, it becomes a draft and makes way. */
  async put(name: string, puzzle: Puzzle): Promise<vscode.Uri> {
    const { uri, text, resumed } = await this.placeFor(name, puzzle);
    if (!resumed) {
      if (text?.trim()) await this.putDraft(text);
      await writeText(this.files.real(uri), writeHitori(puzzle));
    }
    this.changed.fire();
    return uri;
  }

  /** Whether `put` would open a board that shows the solution, or has no cell left to mark. */
  async isFilled(name: string, puzzle: Puzzle): Promise<boolean> {
    const { resumed } = await this.placeFor(name, puzzle);
    return resumed !== undefined && (isComplete(resumed, false) || !resumed.marks.includes(UNDECIDED));
  }

  /** The library of release 1.0.0 gave its names to other puzzles. Such a game keeps its file, and this gets a second. */
  private async placeFor(name: string, { grid }: Puzzle): Promise<Place> {
    const second = await this.place(`${name} (2)`, grid);
    if (second.text !== undefined) return second;
    const usual = await this.place(name, grid);
    if (usual.resumed || !usual.text?.trim()) return usual;
    const record = await this.records.read(this.recordKey(usual.uri));
    const heldThisPuzzle = record?.attempts.some((attempt) => sameGrid(attempt.grid, grid));
    return heldThisPuzzle ? usual : second;
  }

  private async place(name: string, grid: Grid): Promise<Place> {
    const uri = this.files.shown(`${name}.hitori`);
    const text = await this.read(uri);
    const stored = readHitori(text ?? "").source?.puzzle;
    return { uri, text, resumed: stored && sameGrid(stored.grid, grid) ? stored : undefined };
  }

  /** A new puzzle for a setter. Unlike an untitled file, it saves itself. */
  async putDraft(text: string): Promise<vscode.Uri> {
    // The document of a deleted file stays open for some minutes, with its old text.
    const open = vscode.workspace.textDocuments.map(({ uri }) => uri).filter((uri) => this.holds(uri));
    const taken = [...(await filesIn(this.folder, ".hitori")), ...open].map(stemOf);
    let number = 1;
    while (taken.includes(`${DRAFT} ${number}`)) number++;
    const uri = this.files.shown(`${DRAFT} ${number}.hitori`);
    await writeText(this.files.real(uri), text);
    this.changed.fire();
    return uri;
  }

  /** A kill in the middle of a save leaves the file empty. Its record then has the text. */
  async read(uri: vscode.Uri): Promise<string | undefined> {
    const text = await unlessMissing(readText(this.files.real(uri)));
    return text === "" ? ((await this.records.read(this.recordKey(uri)))?.text ?? "") : text;
  }

  /** With its record. */
  async remove(uri: vscode.Uri): Promise<void> {
    await unlessMissing(fs.delete(this.files.real(uri)));
    await this.records.remove(this.recordKey(uri));
    this.changed.fire();
  }

  /** The latest first. */
  async inProgress(): Promise<StoredGame[]> {
    const games = await Promise.all(
      (await filesIn(this.folder, ".hitori")).map((file) => unlessMissing(this.look(this.files.shown(baseName(file))))),
    );
    const present = games.filter((game) => game !== undefined);
    this.known = new Map(present.map((game) => [game.uri.path, game]));
    const { requireEveryCell } = settings();
    return present
      .filter(
        ({ uri, puzzle, untouched }) => isDraft(uri) || !puzzle || !(untouched || isComplete(puzzle, requireEveryCell)),
      )
      .sort((a, b) => b.modified - a.modified);
  }

  private async look(uri: vscode.Uri): Promise<StoredGame> {
    const { mtime: modified } = await fs.stat(this.files.real(uri));
    const known = this.known.get(uri.path);
    if (known?.modified === modified) return known;
    const puzzle = readHitori((await this.read(uri)) ?? "").source?.puzzle;
    const unmarked = puzzle !== undefined && !hasMarks(puzzle.marks);
    return {
      uri,
      modified,
      puzzle,
      untouched: unmarked && !(await this.records.read(this.recordKey(uri), puzzle))?.edited,
    };
  }
}
