import { count } from "../../engine/phrases";
import type { Found } from "../exchange/format";
import type { Span } from "../problem";

/** What became of each part of a text. */
export interface Account {
  /** Every puzzle in order, with problems in the place of each that cannot be read. This is never empty. */
  readonly found: readonly Found[];
  /** How many answers were skipped. */
  readonly answers: number;
  /** The lines that are no part of a puzzle or an answer. */
  readonly leftOut: readonly Span[];
}

const MOST_RANGES_SHOWN = 8;

export const accountOf = (found: readonly Found[]): Account => ({ found, answers: 0, leftOut: [] });

/** Gives a sentence such as "Found 3 puzzles, 2 answers skipped. Left out lines 1, 8-9." A lone puzzle needs none. */
export function describeAccount(
  { found, answers, leftOut }: Account,
  lineOf: (offset: number) => number,
): string | undefined {
  const puzzles = found.filter(({ puzzle }) => puzzle).length;
  if (found.length === 1 && (puzzles === 0 || answers + leftOut.length === 0)) return undefined;
  const counts = [
    count(puzzles, "puzzle"),
    found.length > puzzles && `${found.length - puzzles} unreadable`,
    answers > 0 && `${count(answers, "answer")} skipped`,
  ];
  const ranges: [first: number, last: number][] = [];
  for (const line of leftOut.map(({ start }) => lineOf(start))) {
    const last = ranges.at(-1);
    if (last && last[1] + 1 === line) last[1] = line;
    else ranges.push([line, line]);
  }
  const shown = ranges
    .slice(0, MOST_RANGES_SHOWN)
    .map(([first, last]) => (first === last ? first : `${first}-${last}`));
  const more = ranges.slice(MOST_RANGES_SHOWN).reduce((sum, [first, last]) => sum + last - first + 1, 0);
  const lines = `${leftOut.length > 1 ? "lines" : "line"} ${shown.join(", ")}${more > 0 ? ` and ${more} more` : ""}`;
  return `Found ${counts.filter(Boolean).join(", ")}.${leftOut.length > 0 ? ` Left out ${lines}.` : ""}`;
}
