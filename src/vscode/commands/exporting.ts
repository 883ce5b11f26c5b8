import * as vscode from "vscode";
import { givenCells } from "../../engine/given";
import { BLANK, type Puzzle, withoutNumbers } from "../../engine/grid";
import { fileStem } from "../../format/collection/files";
import { challengeMessage, challengePath } from "../../format/exchange/challenge";
import { Unwritable, type Writer } from "../../format/exchange/format";
import { asShown, omissions, svgWriter } from "../../format/exchange/formats";
import { jsonWriter } from "../../format/exchange/json";
import { csvWriter, withNoteAsId } from "../../format/exchange/plain";
import { puzzlinkWriter } from "../../format/exchange/puzzlink";
import { pzprv3Writer } from "../../format/exchange/pzprv3";
import { singlesIdWriter } from "../../format/exchange/singles";
import { playOf } from "../../play/queries";
import { describeResult, describeUnfairness } from "../../play/result";
import { drawPng } from "../entry/png";
import { openGrid, tabsOf } from "../game/editors";
import type { Game } from "../game/game";
import { baseName, stemOf, writeText } from "../storage/files";
import { type GameCommand, onPuzzle } from "./command";
import { onlySolution } from "./hints";

/** A dialog can suggest a name only as part of a path. A browser has no home folder, and takes the name alone. */
const homeFolder = (): vscode.Uri =>
  vscode.Uri.file(globalThis.process?.env.USERPROFILE ?? globalThis.process?.env.HOME ?? "/");

/** Shows the Save dialog, which asks before it overwrites a file. */
export function askWhereToSave(name: string, extension: string, beside?: vscode.Uri): Thenable<vscode.Uri | undefined> {
  const folder = beside
    ? vscode.Uri.joinPath(beside, "..")
    : (vscode.workspace.workspaceFolders?.[0]?.uri ?? homeFolder());
  return vscode.window.showSaveDialog({
    defaultUri: vscode.Uri.joinPath(folder, `${name}.${extension}`),
    filters: { [extension.toUpperCase()]: [extension] },
  });
}

function askDestination(
  { document: { uri, isUntitled }, stored, source }: Game,
  extension: string,
  suffix = "",
): Thenable<vscode.Uri | undefined> {
  if (!isUntitled && !stored) return askWhereToSave(stemOf(uri) + suffix, extension, uri);
  return askWhereToSave(fileStem(source?.puzzle.title ?? stemOf(uri)) + suffix, extension);
}

/** Returns the text or, if the format cannot hold the puzzle, tells the player why. */
function tryWriting(game: Game, write: () => string): string | undefined {
  try {
    return write();
  } catch (error) {
    if (!(error instanceof Unwritable)) throw error;
    game.note("bad", error.message);
    return undefined;
  }
}

/** A picture shows what the grid shows, so it leaves out the stand-ins for hidden numbers. */
const withoutStandIns = (puzzle: Puzzle): Puzzle => ({
  ...puzzle,
  grid: withoutNumbers(puzzle.grid, givenCells(puzzle)),
});

function describeLosses(writer: Writer, puzzle: Puzzle, position = puzzle): string {
  const hasStandIns = givenCells(position).some((cell) => puzzle.grid.numbers[cell] !== BLANK);
  const standIns = hasStandIns ? "The numbers that the picture hid are stand-ins, which give the same solution." : "";
  return [omissions(writer, puzzle), standIns].filter(Boolean).join(" ");
}

async function exportPng(game: Game, position: Puzzle, to: "file" | "clipboard"): Promise<void> {
  const file = to === "file" ? await askDestination(game, "png") : undefined;
  if (to === "file" && !file) return;
  const png = await drawPng(game.services.context.extensionUri, svgWriter.write(withoutStandIns(position)), !file);
  if (!png) return;
  if (file) await vscode.workspace.fs.writeFile(file, png);
  game.note("good", file ? `Saved ${baseName(file)}.` : "Copied as a picture.");
}

async function copy(game: Game, puzzle: Puzzle, writer: Writer): Promise<void> {
  const text = tryWriting(game, () => writer.write(puzzle));
  if (text === undefined) return;
  await vscode.env.clipboard.writeText(text.trim());
  game.note("good", `Copied as ${writer.name}. ${describeLosses(writer, puzzle)}`.trim());
}

const EXPORTS = [
  { label: "Copy as a puzz.link link", writer: puzzlinkWriter, copies: true },
  { label: "Copy as a Singles game ID", writer: singlesIdWriter, copies: true },
  { label: "Copy as a picture", png: "clipboard" },
  { label: "PNG of the position", png: "file" },
  { label: "SVG of the puzzle", writer: svgWriter, shown: "puzzle" },
  { label: "SVG of the position", writer: svgWriter, shown: "position" },
  { label: "SVG of the solution", writer: svgWriter, shown: "solution" },
  ...[pzprv3Writer, csvWriter, jsonWriter].map((writer) => ({ label: writer.name, writer, shown: undefined })),
] as const;

export const EXPORTING = {
  copyPuzzlink: onPuzzle((game, puzzle) => copy(game, puzzle, puzzlinkWriter)),
  copySinglesId: onPuzzle((game, puzzle) => copy(game, puzzle, singlesIdWriter)),

  export: onPuzzle(async (game, position, ask) => {
    const choice = await vscode.window.showQuickPick(EXPORTS, { title: "Export" });
    if (!choice) return;
    if ("png" in choice) return exportPng(game, position, choice.png);
    if ("copies" in choice) return copy(game, position, choice.writer);
    const { writer, shown } = choice;
    const solution = shown === "solution" ? await onlySolution(game, position, ask) : undefined;
    if (shown === "solution" && !solution) return;
    // A puzzle with no marks needs its stand-ins to have one solution.
    const drawn = shown === "position" || shown === "solution" ? withoutStandIns(position) : position;
    const puzzle = asShown(withNoteAsId(drawn), shown ?? "position", solution);
    const file = await askDestination(game, writer.extension, shown && shown !== "puzzle" ? ` ${shown}` : "");
    if (!file) return;
    if (solution) game.noteSolutionShown();
    await writeText(file, writer.write(puzzle));
    game.note("good", `Saved ${baseName(file)}. ${describeLosses(writer, puzzle, position)}`.trim());
  }),

  challenge: onPuzzle(async (game, { grid }) => {
    const { result } = playOf(game.state);
    if (!result) return game.note("plain", "Solve the puzzle yourself in the grid first: the link holds your time.");
    if (result.unfair) return game.note("plain", describeUnfairness(result.unfair));
    const path = tryWriting(game, () => challengePath(grid, result));
    if (path === undefined) return;
    const link = `${vscode.env.uriScheme}://${game.services.context.extension.id}${path}`;
    await vscode.env.clipboard.writeText(challengeMessage(link, grid, result));
    game.note(
      "good",
      `Copied a challenge to beat ${describeResult(result)}. Your friend opens a link in it, or pastes it into Hitori: Import from Clipboard.`,
    );
  }),

  /** Makes a game from the store the user's own file, with its clock. */
  saveAs: async (game, _, games) => {
    // A title that was typed just now may still be in the queue, and it names the file.
    await game.afterEdits(() => {});
    const { uri } = game.document;
    if (!game.stored) return void (await vscode.workspace.saveAs(uri));
    const file = await askDestination(game, "hitori");
    if (!file || game.services.gameStore.holds(file)) return;
    await game.afterEdits(() => writeText(file, game.document.getText()));
    await games.carryRecord(uri, file);
    await openGrid(file);
    await vscode.window.tabGroups.close(tabsOf(uri));
    await game.services.gameStore.remove(uri);
  },
} satisfies Record<string, GameCommand>;
