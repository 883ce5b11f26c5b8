import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FileNames } from "../format/collection/files";
import { oneLine } from "../format/write";
import { UsageError } from "./answer";
import type { Options } from "./options";
import { CannotWrite, reasonOf } from "./terminal";

export const OUTPUT_USAGE = "[--out-dir FOLDER [--force]]";

/** The folder of `--out-dir`, which gets a file for each puzzle. */
export class OutputFolder {
  private readonly names = new FileNames();

  constructor(
    private readonly path: string,
    private readonly extension: string,
    private readonly overwrites: boolean,
  ) {}

  /** `saved` is false if the file was there already. Throws `CannotWrite`, and then leaves no part of a file. */
  save(stem: string, text: string): { file: string; saved: boolean } {
    const file = join(this.path, this.names.next(stem, this.extension));
    // A full disk must not destroy the file that was there.
    const target = this.overwrites ? `${file}.${process.pid}.draft` : file;
    try {
      mkdirSync(this.path, { recursive: true });
      writeFileSync(target, text, { flag: "wx" });
      if (this.overwrites) renameSync(target, file);
      return { file, saved: true };
    } catch (thrown) {
      const error = thrown as NodeJS.ErrnoException;
      if (error.code === "EEXIST" && error.syscall === "open") return { file, saved: false };
      if (error.syscall === "write" || error.syscall === "rename") rmSync(target, { force: true });
      throw new CannotWrite(`Cannot write ${oneLine(file)}: ${reasonOf(error)}.`);
    }
  }
}

export function outputFolder(
  options: Options,
  flags: ReadonlySet<string>,
  extension: string,
): OutputFolder | undefined {
  const path = options["out-dir"];
  if (path === "" || (path === undefined && flags.has("force"))) throw new UsageError("Name a folder after --out-dir.");
  return path === undefined ? undefined : new OutputFolder(path, extension, flags.has("force"));
}
