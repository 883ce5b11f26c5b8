import * as vscode from "vscode";
import { hash } from "../../engine/random";
import { PlayRecord } from "../../play/record";
import { SerialQueue } from "../serial-queue";
import { readStored, unlessMissing, writeStored } from "./files";

/** One play record a file, in the extension's storage. */
export class Records {
  private readonly queue = new SerialQueue();

  constructor(private readonly folder: vscode.Uri) {}

  read(file: vscode.Uri): Promise<PlayRecord | undefined> {
    return this.queue.add(() => readStored(this.placeOf(file), PlayRecord));
  }

  /** Reads afresh before it writes, since another window may have the same game open. */
  update(file: vscode.Uri, change: (stored: PlayRecord | undefined) => PlayRecord): Promise<void> {
    const place = this.placeOf(file);
    return this.queue.add(async () => writeStored(place, change(await readStored(place, PlayRecord))));
  }

  async copy(from: vscode.Uri, to: vscode.Uri): Promise<void> {
    const record = await this.read(from);
    if (record) await this.update(to, () => record);
  }

  async remove(file: vscode.Uri): Promise<void> {
    await this.queue.add(() => unlessMissing(vscode.workspace.fs.delete(this.placeOf(file))));
  }

  private placeOf(file: vscode.Uri): vscode.Uri {
    const name = ["a", "b"].map((salt) => hash(salt + file.toString()).toString(36)).join("-");
    return vscode.Uri.joinPath(this.folder, `${name}.json`);
  }
}
