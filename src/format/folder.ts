const OTHER_FORMATS = /\.(txt|csv|tsv|json|jsonl)$/i;

export const isHitoriFile = (path: string): boolean => /\.hitori$/i.test(path);
export const isSkippedFolder = (name: string): boolean => name.startsWith(".") || name === "node_modules";

/**
 * Picks the files of a folder that make up its collection, with 2 sorted before 10. Beside `.hitori` files,
 * other text is taken for notes.
 */
export function collectionOf<File>(files: readonly File[], pathOf: (file: File) => string): File[] {
  const shown = files.filter((file) => !/(^|[/\\])\.[^/\\]*$/.test(pathOf(file)));
  const own = shown.filter((file) => isHitoriFile(pathOf(file)));
  const chosen = own.length > 0 ? own : shown.filter((file) => OTHER_FORMATS.test(pathOf(file)));
  const { compare } = new Intl.Collator("en", { numeric: true });
  return chosen.sort((a, b) => compare(pathOf(a), pathOf(b)));
}
