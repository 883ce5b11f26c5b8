import type { Puzzle } from "../engine/grid";
import { list } from "../engine/phrases";
import { grade, type Progress } from "../engine/reasoning/grade";
import { describeVerdict } from "../engine/reasoning/verdict";
import { RULES } from "../engine/rules";
import { shadingOnly, solve } from "../engine/solver/solve";
import { TIER_NAMES } from "../engine/tiers";
import type { Writer } from "../format/exchange/format";
import { byline, GridPages, GridSizes } from "./grid-pages";
import { htmlDocument } from "./pages";
import { type PaperId, pageFormat } from "./paper";

/** Typesets loose pages: every puzzle in the order given, sound or not, and then the answers. */
export function handout(offered: readonly Puzzle[], progress?: Progress, paper?: PaperId): string {
  const format = pageFormat({ paper });
  const puzzles = offered.map(({ grid, title, author }, index) => {
    progress?.(index / offered.length);
    return { number: index + 1, grid, title, author, solutions: solve(grid) };
  });
  const solved = puzzles.flatMap(({ number, grid, solutions }) =>
    solutions.length === 0 ? [] : { number, grid, marks: shadingOnly(solutions[0]), sole: solutions.length === 1 },
  );
  const chunks = htmlDocument("Hitori", format, [
    new GridPages(puzzles, new GridSizes(puzzles, format, puzzles.some(byline) ? "titled puzzles" : "puzzles")).section(
      { heading: "Hitori", lead: `Shade cells so that ${list(Object.values(RULES))}.` },
      ({ grid, solutions }) =>
        solutions.length === 1 ? TIER_NAMES[grade(grid, solutions[0]).tier] : describeVerdict({ solutions }),
    ),
    new GridPages(solved, new GridSizes(solved, format, "answers")).section(
      { heading: "Solutions", lead: "" },
      ({ sole }) => (sole ? "" : "one of several"),
    ),
  ]);
  return [...chunks].join("");
}

export const htmlWriter: Writer = {
  id: "html",
  name: "HTML",
  extension: "html",
  holds: ["title", "author"],
  write: (puzzle) => handout([puzzle]),
};
