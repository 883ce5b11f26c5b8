import { LINE_BREAK } from "../format/lines";
export interface HeaderKey {
  readonly key: string;
  readonly detail: string;
}

const KEYS: readonly HeaderKey[] = [
  { key: "title", detail: "The name shown above the grid and in print" },
  { key: "author", detail: "Who set the puzzle" },
  { key: "source", detail: "Where the puzzle came from" },
  { key: "date", detail: "When it was set" },
  { key: "note", detail: "Anything else" },
];

/** The header keys not yet used, if the cursor is at the start of a line above the grid. */
export function headerCompletions(text: string, offset: number): HeaderKey[] {
  const lines = text.slice(0, offset).split(LINE_BREAK);
  const belowRow = lines.slice(0, -1).some((line) => /^[^\p{L}#]*[\d.][^\p{L}]*$/u.test(line.slice(0, 200)));
  if (belowRow || !/^\s*\p{L}*$/u.test(lines[lines.length - 1])) return [];
  return KEYS.filter(({ key }) => !new RegExp(`^[ \\t]*${key}[ \\t]*:`, "im").test(text));
}
