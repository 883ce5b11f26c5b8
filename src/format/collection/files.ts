import type { Found, NamedPuzzle } from "../exchange/format";
import { isHitoriFile } from "../folder";
import { type Account, accountOf } from "./account";
import { accountFor } from "./collection";
import { readDocument } from "./document";

const LONGEST_NAME = 60;
/** Windows keeps these names for devices, whatever the extension. */
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?=$|\.)/i;

/** A file named `.hitori` holds a single grid, though it may be in another format. */
export function accountForFile(name: string, text: string): Account {
  if (!isHitoriFile(name)) return accountFor(text);
  const { puzzles, problems, source, foreign, parts } = readDocument(text);
  return accountOf(foreign && parts ? parts : [{ start: 0, end: text.length, puzzle: puzzles[0], problems, source }]);
}

export const readFile = (name: string, text: string): readonly Found[] => accountForFile(name, text).found;

/** Names the file of a puzzle that came from `origin`, where it was the `ordinal`th if there were several. */
export function stemFor(id: NamedPuzzle["id"], origin: string, ordinal?: number): string {
  return String(id ?? (ordinal === undefined ? origin : `${origin}-${ordinal}`));
}

/** Turns any text into a name that every file system takes. */
export function fileStem(wanted: string): string {
  const letters = [...wanted.replace(/[^\p{L}\p{M}\p{N} ._()-]+/gu, "-")].slice(0, LONGEST_NAME);
  return (
    letters
      .join("")
      .replace(/^[ .-]+|[ .-]+$/g, "")
      .replace(DEVICE, "$1_") || "puzzle"
  );
}

/** Hands out file names that any system takes, and that differ from each other in more than case. */
export class FileNames {
  private readonly taken = new Set<string>();
  /** This has the last number that each stem got, so that thousands of the same cost no more than thousands of different ones. */
  private readonly counts = new Map<string, number>();

  constructor(taken: readonly string[] = []) {
    for (const name of taken) this.taken.add(name.toLowerCase());
  }

  next(wanted: string, extension: string): string {
    const stem = fileStem(wanted);
    for (let count = this.counts.get(stem) ?? 1; ; count++) {
      const name = `${stem}${count > 1 ? `-${count}` : ""}.${extension}`;
      if (this.taken.has(name.toLowerCase())) continue;
      this.taken.add(name.toLowerCase());
      this.counts.set(stem, count);
      return name;
    }
  }
}
