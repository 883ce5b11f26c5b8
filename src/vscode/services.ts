import * as vscode from "vscode";
import { GameStore } from "./storage/game-store";
import { Records } from "./storage/records";
import { Solves } from "./storage/solves";
import { Workers } from "./workers";

/** What the whole window shares. */
export interface Services {
  readonly context: vscode.ExtensionContext;
  readonly workers: Workers;
  readonly records: Records;
  readonly solves: Solves;
  readonly gameStore: GameStore;
}

export function createServices(context: vscode.ExtensionContext): Services {
  const folder = (name: string): vscode.Uri => vscode.Uri.joinPath(context.globalStorageUri, name);
  return {
    context,
    workers: new Workers(context.extensionUri),
    records: new Records(folder("records")),
    solves: new Solves(folder("statistics")),
    gameStore: new GameStore(folder("games")),
  };
}
