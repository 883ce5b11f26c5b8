import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { collectionOf, isSkippedFolder } from "../format/folder";

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** Follows links to folders too. `seen` has the real paths of those already listed, so that a circle of links ends. */
function listFiles(folder: string, seen: Set<string>): string[] {
  const real = realpathSync(folder);
  if (seen.has(real)) return [];
  seen.add(real);
  // Links come last, so that a folder is listed under its own name if it has both.
  const entries = readdirSync(folder, { withFileTypes: true }).sort(
    (a, b) => Number(a.isSymbolicLink()) - Number(b.isSymbolicLink()),
  );
  return entries.flatMap((entry) => {
    const path = join(folder, entry.name);
    if (!entry.isDirectory() && !(entry.isSymbolicLink() && isFolder(path))) return path;
    return isSkippedFolder(entry.name) ? [] : listFiles(path, seen);
  });
}

/** Expands `*` and `?` as a Unix shell does, since the shells of Windows leave that to the program. */
function expand(pattern: string): string[] {
  if (existsSync(pattern)) return [pattern];
  if (!/[*?]/.test(pattern)) return [];
  const escaped = basename(pattern).replace(/[.+^${}()|[\]\\]/g, "\\$&");
  const names = new RegExp(
    `^${escaped.startsWith("\\.") ? "" : "(?!\\.)"}${escaped.replace(/\*+/g, ".*").replaceAll("?", ".")}$`,
    process.platform === "win32" ? "isu" : "su",
  );
  const { compare } = new Intl.Collator("en", { numeric: true });
  return expand(dirname(pattern))
    .filter(isFolder)
    .flatMap((folder) =>
      readdirSync(folder)
        .filter((name) => names.test(name))
        .sort(compare)
        .map((name) => join(folder, name)),
    );
}

/** A puzzle's link holds the whole puzzle, so nothing is fetched. */
export const isLink = (operand: string): boolean => /^[a-z-]{4,}:\/\//.test(operand);

/** Gives the puzzle files of a folder or a pattern. Any other operand stands for itself. */
export function filesOf(operand: string): string[] {
  if (operand === "-" || isLink(operand)) return [operand];
  const paths = expand(operand);
  if (paths.length === 0) return [operand];
  return paths.flatMap((path) => (isFolder(path) ? collectionOf(listFiles(path, new Set()), (file) => file) : path));
}
