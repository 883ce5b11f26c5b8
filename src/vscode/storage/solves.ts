import * as vscode from "vscode";
import { freshSeed } from "../../engine/random";
import { dayOf } from "../../play/calendar";
import { type Solve, SolveLog, type Statistics, summarise } from "../../play/statistics";
import { SerialQueue } from "../serial-queue";
import { filesIn, readStored, writeStored } from "./files";

/** The statistics: every window's log of solves, of which this window writes only its own. */
export class Solves {
  private readonly added = new vscode.EventEmitter<void>();
  readonly onDidAdd = this.added.event;
  private readonly queue = new SerialQueue();
  private readonly own: Solve[] = [];
  private readonly ownLog: vscode.Uri;

  constructor(private readonly folder: vscode.Uri) {
    this.ownLog = vscode.Uri.joinPath(folder, `${dayOf(new Date())}-${freshSeed()}.json`);
  }

  async add(solve: Solve): Promise<void> {
    this.own.push(solve);
    await this.queue.add(async () => {
      // Reading sets the log aside if something has damaged it since the last write.
      await readStored(this.ownLog, SolveLog);
      await writeStored(this.ownLog, { version: 1, solves: this.own });
    });
    this.added.fire();
  }

  statistics(): Promise<Statistics> {
    return this.queue.add(async () => {
      const logs = await Promise.all((await filesIn(this.folder, ".json")).map((file) => readStored(file, SolveLog)));
      return summarise(
        logs.flatMap((log) => log?.solves ?? []),
        dayOf(new Date()),
      );
    });
  }
}
