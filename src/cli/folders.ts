import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { collectionOf, isSkippedFolder } from "../format/folder";

function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (!entry.isDirectory()) return join(folder, entry.name);
    return isSkippedFolder(entry.name) ? [] : filesUnder(join(folder, entry.name));
  });
}

/** A puzzle's link holds the whole puzzle, so nothing is fetched. */
export const isLink = (operand: string): boolean => /^[a-z-]{4,}:\/\//.test(operand);

/** The puzzle files of a folder. Any other operand stands for itself. */
export function filesOf(operand: string): string[] {
  const isFolder = operand !== "-" && !isLink(operand) && statSync(operand).isDirectory();
  return isFolder ? collectionOf(filesUnder(operand), (path) => path) : [operand];
}
