import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FileNames } from "../format/collection/files";
import { UsageError } from "./answer";
import type { Options } from "./options";
import { cannotWrite, replaceFile } from "./replace-file";
import { CannotWrite } from "./terminal";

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
  async save(stem: string, text: string): Promise<{ file: string; saved: boolean }> {
    const file = join(this.path, this.names.next(stem, this.extension));
    try {
      mkdirSync(this.path, { recursive: true });
      if (this.overwrites) await replaceFile(file, [text]);
      else writeFileSync(file, text, { flag: "wx" });
      return { file, saved: true };
    } catch (thrown) {
      if (thrown instanceof CannotWrite) throw thrown;
      const error = thrown as NodeJS.ErrnoException;
      if (error.code === "EEXIST" && error.syscall === "open") return { file, saved: false };
      if (error.syscall === "write") rmSync(file, { force: true });
      throw cannotWrite(file, error);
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
