import type { Span } from "../format/problem";
import { headerOf, type Source } from "../format/read";
import type { Analysis } from "./analysis";
import { rowsOfText } from "./rows";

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

/** A shorter key is one slip away from real words, as "date" is from "rate". */
const SHORTEST_CORRECTED_KEY = 5;

/** Lists the header keys not yet used, if the cursor is at the start of a line above the grid. */
export function headerCompletions(analysis: Analysis, offset: number): HeaderKey[] {
  const { text } = analysis;
  const [firstRow] = rowsOfText(analysis);
  const lineSoFar = text.slice(text.lastIndexOf("\n", offset - 1) + 1, offset);
  if ((firstRow && firstRow[0].start < offset) || !/^\s*\p{L}*$/u.test(lineSoFar)) return [];
  return KEYS.filter(({ key }) => !new RegExp(`^[ \\t]*${key}[ \\t]*:`, "im").test(text));
}

/** Finds the headers that are one slip away from a known key that the file lacks. */
export function misspeltHeaders({ headers }: Source): { span: Span; meant: string }[] {
  return KEYS.filter(({ key }) => key.length >= SHORTEST_CORRECTED_KEY && !headerOf(headers, key)).flatMap(
    ({ key: meant }) => {
      const header = headers.find(({ key }) => isOneSlipApart(key.toLowerCase(), meant));
      return header ? { span: { start: header.start, end: header.start + header.key.length }, meant } : [];
    },
  );
}

/** A slip is a letter that is missing, added or wrong, or two letters that have changed places. */
function isOneSlipApart(typed: string, meant: string): boolean {
  let same = 0;
  while (same < meant.length && typed[same] === meant[same]) same++;
  const [a, b] = [typed.slice(same), meant.slice(same)];
  return a === b.slice(1) || a.slice(1) === b || a.slice(1) === b.slice(1) || a === b[1] + b[0] + b.slice(2);
}
