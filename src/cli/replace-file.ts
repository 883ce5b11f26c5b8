import { randomUUID } from "node:crypto";
import { accessSync, constants, realpathSync, rmSync, statSync } from "node:fs";
import { chmod, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { oneLine } from "../format/write";
import { CannotWrite, reasonOf } from "./terminal";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export const cannotWrite = (file: string, error: Error): CannotWrite =>
  new CannotWrite(`Cannot write ${oneLine(file)}: ${reasonOf(error)}.`);

/**
 * Writes a draft beside the file and then renames it, so that Ctrl+C or a full disk leaves the old file whole.
 * A link still leads to the file afterwards, and the file keeps its permissions. Throws `CannotWrite`.
 */
export async function replaceFile(file: string, chunks: Iterable<string>): Promise<void> {
  let draft: string | undefined;
  const cleanUp = (signal?: NodeJS.Signals): void => {
    if (draft) rmSync(draft, { force: true });
    for (const name of SIGNALS) process.off(name, cleanUp);
    if (signal) process.kill(process.pid, signal);
  };
  try {
    const old = statSync(file, { throwIfNoEntry: false });
    // A device or a pipe has no contents to lose, and a rename would take its place.
    if (old && !old.isFile()) return await writeFile(file, chunks);
    const target = old ? realpathSync(file) : file;
    if (old) accessSync(target, constants.W_OK);
    for (const name of SIGNALS) process.on(name, cleanUp);
    draft = join(dirname(target), `.${randomUUID()}.draft`);
    await writeFile(draft, chunks, { flag: "wx", mode: old?.mode, flush: old !== undefined });
    if (old) await chmod(draft, old.mode);
    await rename(draft, target);
  } catch (error) {
    throw error instanceof Error && "syscall" in error ? cannotWrite(file, error) : error;
  } finally {
    cleanUp();
  }
}
