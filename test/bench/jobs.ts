import { fillFromShading } from "../../src/engine/generator/fill";
import { blankGrid, noMarks, withMoves } from "../../src/engine/grid";
import { Random } from "../../src/engine/random";
import { explanation } from "../../src/engine/reasoning/explanation";
import { grade } from "../../src/engine/reasoning/grade";
import { nextHint, openMoves } from "../../src/engine/reasoning/hints";
import { soundness } from "../../src/engine/reasoning/verdict";
import { why } from "../../src/engine/reasoning/why";
import { minimise } from "../../src/engine/repair/minimise";
import { repairs } from "../../src/engine/repair/repair";
import { solve } from "../../src/engine/solver/solve";
import { readCollection } from "../../src/format/collection/collection";
import { unmarked } from "../../src/format/exchange/format";
import { svgWriter } from "../../src/format/exchange/formats";
import { writeHitori } from "../../src/format/write";
import { made } from "../support/boards";
import { corpus, hasCorpus } from "../support/corpus";
import { mistyped } from "../support/typos";
import { median, ms, quantile, row, table, timed, times, within } from "./figures";

/** New for each run, so that nothing can be tuned to it. */
const SEED = `${Date.now()}`;

export function limits() {
  table("Within a limit", "Job", "Time", "Target");
  for (const [side, count, limit] of [
    [9, 100, 50],
    [25, 20, 1000],
    [100, 3, 20_000],
  ]) {
    const byTier = [1, 2, 3, 4, 5].map((tier) =>
      quantile(
        times(count, (index) => timed(() => made(side, tier, `${SEED} ${index}`))),
        0.95,
      ),
    );
    within(`Generate ${side}×${side}, 95th percentile of the slowest tier`, Math.max(...byTier), limit);
  }
  if (!hasCorpus) return;
  const hints = corpus("published").flatMap(({ grid }) => {
    let marks = noMarks(grid);
    return [...explanation(grid, solve(grid)[0])].map(({ moves }) => {
      const time = timed(() => nextHint({ grid, marks }));
      marks = withMoves(marks, moves);
      return time;
    });
  });
  within(
    `Hint, 99th percentile of ${hints.length.toLocaleString("en")} published positions`,
    quantile(hints, 0.99),
    50,
  );
  const drafts = corpus("drafts").filter(({ grid, solutions }) => grid.width <= 17 && solutions !== 1);
  const repairing = drafts.map(({ grid }) => timed(() => repairs(grid, 5)));
  within(`Five repairs, median of ${drafts.length} drafts up to 17×17`, median(repairing), 200);
  within("Five repairs, the slowest of those", quantile(repairing, 1), undefined);
}

export function jobs() {
  const sides = [9, 25, 50, 100];
  const inputs = sides.map((side) =>
    times(3, (index) => {
      const puzzle = made(side, 4, `${SEED} ${index}`);
      const fresh = unmarked(puzzle.grid);
      return { ...puzzle, fresh, typo: mistyped(puzzle.grid, 1, new Random(SEED)), text: writeHitori(fresh) };
    }),
  );
  const JOBS = {
    "Solve and prove unique": ({ grid }) => solve(grid),
    Grade: ({ grid, solution }) => grade(grid, solution),
    "First hint": ({ fresh }) => nextHint(fresh),
    "All moves": ({ fresh }) => openMoves(fresh),
    "Why? on the middle cell": ({ fresh }) => why(fresh, fresh.marks.length >> 1),
    "Explain every step": ({ grid, solution }) => [...explanation(grid, solution)],
    "Locate a typo": ({ typo }) => soundness(typo),
    "Five repairs of a typo": ({ typo }) => repairs(typo, 5),
    "Fill from a shading": ({ grid, solution }) =>
      fillFromShading({ grid: blankGrid(grid), marks: solution, tier: 3, seed: SEED }),
    Minimise: ({ grid }) => minimise(grid),
    Import: ({ text }) => readCollection(text),
    "Export as SVG": ({ fresh }) => svgWriter.write(fresh),
  };
  table("Other jobs, median of three new puzzles of tier 4", "Job", ...sides.map((side) => `${side}×${side}`));
  for (const [name, job] of Object.entries(JOBS))
    row(name, ...inputs.map((puzzles) => ms(median(puzzles.map((puzzle) => timed(() => job(puzzle)))))));
}
