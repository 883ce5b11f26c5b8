import * as vscode from "vscode";
import { FactStore } from "../../storage/fact-store";
import type { Files } from "../../storage/files";
import { RecordStore } from "../../storage/record-store";
import { SolveStore } from "../../storage/solve-store";
import { reportStorageFailure } from "../notices";
import { storageFiles } from "../storage/files";
import { GameStore } from "../storage/game-store";
import { Workers } from "../workers";

/** What the whole window shares. */
export interface Services {
  readonly context: vscode.ExtensionContext;
  readonly workers: Workers;
  /** The global storage, which all windows and profiles share. */
  readonly files: Files;
  readonly records: RecordStore;
  readonly facts: FactStore;
  readonly solves: SolveStore;
  /** This window has added or removed a solve. */
  readonly onDidChangeSolves: vscode.Event<void>;
  readonly gameStore: GameStore;
}

export function createServices(context: vscode.ExtensionContext): Services {
  const files = storageFiles(context.globalStorageUri);
  const records = new RecordStore(files);
  const solvesChanged = new vscode.EventEmitter<void>();
  return {
    context,
    workers: new Workers(context.extensionUri),
    files,
    records,
    facts: new FactStore(files),
    solves: new SolveStore(files, () => solvesChanged.fire(), reportStorageFailure),
    onDidChangeSolves: solvesChanged.event,
    gameStore: new GameStore(vscode.Uri.joinPath(context.globalStorageUri, "games"), records),
  };
}
