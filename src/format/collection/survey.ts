import type { Puzzle } from "../../engine/grid";
import { type Grade, grade } from "../../engine/reasoning/grade";
import { violations } from "../../engine/rules";
import { solve } from "../../engine/solver/solve";
import { canonicalKey } from "../../engine/symmetry";
import { familyOf } from "../../engine/techniques/ladder";
import type { Found } from "../exchange/format";
import { locator } from "../problem";
import { readFile } from "./files";

/** What the table of a folder shows of one puzzle. */
export interface Summary {
  /** From the worst to the best. `broken-rule` is a sound puzzle whose marks break a rule. */
  readonly verdict: "unreadable" | "no-solution" | "multiple-solutions" | "broken-rule" | "sound";
  readonly puzzle?: Puzzle;
  /** Why it is unreadable. */
  readonly problem?: string;
  /** The line of that problem or, in a file of several puzzles, of its start. */
  readonly line?: number;
  readonly grade?: Pick<Grade, "tier" | "score"> & { readonly family: string };
  /** The same for a puzzle that is turned or renumbered. */
  readonly key?: string;
}

/** Reads, solves and grades each puzzle of each file. */
export function survey(files: readonly { name: string; text: string }[]): Summary[][] {
  return files.map(({ name, text }) => {
    const locate = locator(text);
    const all = readFile(name, text);
    return all.map((found) => {
      const offset = found.problems[0]?.span?.start ?? (all.length > 1 ? found.start : undefined);
      return { ...summaryOf(found), line: offset === undefined ? undefined : locate(offset).line };
    });
  });
}

function summaryOf({ puzzle, problems }: Found): Summary {
  if (!puzzle) return { verdict: "unreadable", problem: problems[0].message };
  const { grid, marks } = puzzle;
  const solutions = solve(grid);
  const known = { puzzle, key: canonicalKey(grid) };
  if (solutions.length !== 1)
    return { ...known, verdict: solutions.length === 0 ? "no-solution" : "multiple-solutions" };
  const { tier, score, hardest } = grade(grid, solutions[0]);
  const verdict = violations(grid, marks).length > 0 ? "broken-rule" : "sound";
  return { ...known, verdict, grade: { tier, score, family: familyOf(hardest)?.name ?? hardest } };
}
