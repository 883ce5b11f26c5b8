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

const MOST_LINES_SHOWN = 12;

export const accountOf = (found: readonly Found[]): Account => ({ found, answers: 0, leftOut: [] });

/** Gives a sentence such as "Found 3 puzzles, 2 answers skipped. Left out lines 1, 8." A lone puzzle needs none. */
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
  const lines = leftOut.map(({ start }) => lineOf(start));
  const more = lines.length > MOST_LINES_SHOWN ? ` and ${lines.length - MOST_LINES_SHOWN} more` : "";
  const rest = ` Left out ${lines.length > 1 ? "lines" : "line"} ${lines.slice(0, MOST_LINES_SHOWN).join(", ")}${more}.`;
  return `Found ${counts.filter(Boolean).join(", ")}.${lines.length > 0 ? rest : ""}`;
}
