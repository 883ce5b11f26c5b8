import * as vscode from "vscode";
import type { BookOptions } from "../../book/book";
import { MOST_PUZZLES, sharesOf } from "../../book/ramp";
import { type BookPuzzle, unsoundness } from "../../book/selection";
import type { Puzzle } from "../../engine/grid";
import { count, list } from "../../engine/phrases";
import { fileStem, readFile } from "../../format/collection/files";
import type { Found } from "../../format/exchange/format";
import { askForFolder, puzzleFilesIn, readPuzzles } from "../collection/files";
import type { Games } from "../game/games";
import { caution, tell } from "../notices";
import { baseName, writeText } from "../storage/files";
import { askBook, askPaper, PRINT_TITLE } from "./book-form";
import type { WindowCommand } from "./command";
import { askWhereToSave } from "./exporting";

const MOST_FILES_NAMED = 5;

interface Fault {
  readonly file: vscode.Uri;
  readonly message: string;
}

/** The argument, if any, is a folder or a list of files. */
export const print: WindowCommand = async (games, argument) => {
  if (argument instanceof vscode.Uri) return fromFolderOrFile(games, argument);
  if (Array.isArray(argument)) return fromFiles(games, argument);
  const current = games.active()?.analysis.source?.puzzle;
  const sources = [
    current && { label: "This puzzle", description: "with its solution", run: () => alone(games, current) },
    { label: "New puzzles…", description: "rising in size and tier", run: () => fromRamp(games) },
    { label: "A folder…", run: () => fromPickedFolder(games) },
    { label: "Files…", run: () => fromPickedFiles(games) },
  ].filter((source) => source !== undefined);
  return (await vscode.window.showQuickPick(sources, { title: PRINT_TITLE }))?.run();
};

async function alone(games: Games, puzzle: Puzzle): Promise<void> {
  const paper = await askPaper(games.services.context.globalState);
  if (!paper) return;
  const html = await games.services.workers.ask("Laying out the puzzle", "handout", { puzzle, paper });
  await save(games, puzzle.title ?? "Hitori", html, "the puzzle");
}

async function fromRamp(games: Games): Promise<void> {
  const { context, workers } = games.services;
  const order = await askBook(context.globalState, "Hitori", true);
  if (!order) return;
  const made = await workers.askAll("Making the puzzles", "generateShare", sharesOf(order.ramp, workers.cores));
  const puzzles = await workers.ask("Making the puzzles", "generateRamp", { ...order.ramp, made });
  if ("refusal" in puzzles) caution(`No book was made. ${puzzles.refusal}`);
  else await publish(games, (await workers.ask("Grading the puzzles", "select", puzzles)).puzzles, order.options);
}

async function fromPickedFolder(games: Games): Promise<void> {
  const folder = await askForFolder(PRINT_TITLE, "Print This Folder");
  if (folder) await fromFolderOrFile(games, folder);
}

async function fromPickedFiles(games: Games): Promise<void> {
  const files = await vscode.window.showOpenDialog({ title: PRINT_TITLE, canSelectMany: true });
  if (files) await fromFiles(games, files);
}

async function fromFolderOrFile(games: Games, uri: vscode.Uri): Promise<void> {
  if (!((await vscode.workspace.fs.stat(uri)).type & vscode.FileType.Directory)) return fromFiles(games, [uri]);
  return fromFiles(games, await puzzleFilesIn(uri), baseName(uri));
}

/** The book has what the user sees. */
function unsavedPuzzles(file: vscode.Uri): readonly Found[] | undefined {
  const document = vscode.workspace.textDocuments.find(({ isDirty, uri }) => isDirty && `${uri}` === `${file}`);
  return document && readFile(baseName(file), document.getText());
}

async function fromFiles(games: Games, files: readonly vscode.Uri[], title = "Hitori"): Promise<void> {
  const puzzles: Puzzle[] = [];
  const origins: vscode.Uri[] = [];
  const faults: Fault[] = [];
  const contents = await Promise.all(files.map((file) => unsavedPuzzles(file) ?? readPuzzles(file)));
  for (const [index, file] of files.entries())
    for (const { puzzle, problems } of contents[index]) {
      if (puzzle) {
        puzzles.push(puzzle);
        origins.push(file);
      } else faults.push({ file, message: problems[0].message });
    }
  if (faults.length > 0) return refuse(faults);
  if (puzzles.length === 0 || puzzles.length > MOST_PUZZLES)
    return void caution(`A book holds from 1 to ${MOST_PUZZLES} puzzles, and there are ${puzzles.length}.`);
  const { context, workers } = games.services;
  const { puzzles: sound, unsound, duplicates } = await workers.ask("Checking the puzzles", "select", puzzles);
  if (unsound.length > 0)
    return refuse(unsound.map((fault) => ({ file: origins[fault.source], ...unsoundness(fault) })));
  const copies = duplicates.map(({ source }) => origins[source]);
  const leftOut = copies.length > 0 ? [`Left out ${count(copies.length, "duplicate")}, in ${fileNames(copies)}.`] : [];
  const order = await askBook(context.globalState, title, false);
  if (order) await publish(games, sound, order.options, leftOut);
}

async function publish(
  games: Games,
  puzzles: readonly BookPuzzle[],
  options: BookOptions,
  notes: string[] = [],
): Promise<void> {
  const book = await games.services.workers.ask("Typesetting the book", "book", { puzzles, options });
  const what = `${count(puzzles.length, "puzzle")} on ${book.pages} pages`;
  await save(games, options.title || "Hitori", book.html, what, [...notes, ...book.warnings]);
}

function fileNames(files: readonly vscode.Uri[]): string {
  const names = [...new Set(files.map(baseName))];
  const more = names.length - MOST_FILES_NAMED;
  return list(more > 0 ? [...names.slice(0, MOST_FILES_NAMED), `${more} more`] : names);
}

function refuse([first, ...others]: readonly Fault[]): void {
  const rest = others.length > 0 ? ` There are more faults in ${fileNames(others.map(({ file }) => file))}.` : "";
  caution(`No book was made. ${baseName(first.file)}: ${first.message}${rest}`, "Open the Puzzle").then(
    (button) => button && vscode.commands.executeCommand("vscode.open", first.file),
  );
}

async function save(games: Games, title: string, html: string, what: string, notes: string[] = []): Promise<void> {
  const file = await askWhereToSave(fileStem(title), "html");
  if (!file) return;
  await writeText(file, html);
  const opener = openerFor(file, games.services.context.extension.extensionKind);
  const message = [`Saved ${what} in ${baseName(file)}. Open it in a browser to print.`, ...notes].join(" ");
  (notes.length > 0 ? caution : tell)(message, ...(opener ? [opener.label] : [])).then(
    (button) => button && opener?.open(),
  );
}

/** Only the desktop can hand a file to a browser, and only one on its own disk. */
function openerFor(file: vscode.Uri, host: vscode.ExtensionKind): { label: string; open(): unknown } | undefined {
  const desktop = vscode.env.uiKind === vscode.UIKind.Desktop && host === vscode.ExtensionKind.UI;
  if (!desktop || file.scheme !== "file") return undefined;
  // On Windows, openExternal fails on a path that is not ASCII.
  if (file.fsPath.includes("\\") && /\P{ASCII}/u.test(file.fsPath))
    return { label: "Show in Folder", open: () => vscode.commands.executeCommand("revealFileInOS", file) };
  return { label: "Open", open: () => vscode.env.openExternal(file) };
}
