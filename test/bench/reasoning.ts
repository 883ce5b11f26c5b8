import { longerSide, noMarks, sizeName, withMoves } from "../../src/engine/grid";
import { explanation } from "../../src/engine/reasoning/explanation";
import { grade } from "../../src/engine/reasoning/grade";
import { nextHint } from "../../src/engine/reasoning/hints";
import { why } from "../../src/engine/reasoning/why";
import { minimise } from "../../src/engine/repair/minimise";
import { solve } from "../../src/engine/solver/solve";
import { familyOf, LADDER } from "../../src/engine/techniques/ladder";
import { TIERS } from "../../src/engine/tiers";
import { made } from "../support/boards";
import { clingo, findClingo, NO_CLINGO } from "../support/clingo";
import { corpus, hasCorpus } from "../support/corpus";
import { ms, quantile, row, table, timed, times, within } from "./figures";

/** New for each run, so that nothing can be tuned to it. */
const SEED = `${Date.now()}`;
const rank = ({ technique }) => LADDER.findIndex(({ id }) => id === technique);
const slowest = (values) => quantile(values, 1);

/** The slowest hint at the few hardest steps of a solve, and the slowest Why? on a few wrong marks. */
function questions(grid, steps, hints, whys) {
  const hardest = [...steps.keys()].sort((a, b) => rank(steps[b]) - rank(steps[a])).slice(0, hints);
  const movesBefore = (index) => steps.slice(0, index).flatMap(({ moves }) => moves);
  const positions = hardest.map((index) => ({ grid, marks: withMoves(noMarks(grid), movesBefore(index)) }));
  // The cells that are shaded last lie deepest.
  const deepest = movesBefore(steps.length)
    .filter(({ mark }) => mark === 1)
    .slice(-whys);
  return {
    hint: slowest(positions.map((position) => timed(() => nextHint(position)))),
    why: slowest(deepest.map(({ cell }) => timed(() => why({ grid, marks: noMarks(grid).with(cell, 2) }, cell)))),
  };
}

function published() {
  const measured = corpus("published", "handmade").map(({ grid }) => {
    const [solution] = solve(grid);
    const steps = [...explanation(grid, solution)];
    const chains = steps.filter(({ technique }) => familyOf(technique).id === "chains").length;
    return { chains, grade: timed(() => grade(grid, solution)), ...questions(grid, steps, 2 + chains, 2 + chains) };
  });
  table(`The slowest of ${measured.length} published and hand-set puzzles`, "Job", "Result", "Target");
  within("Grade", slowest(measured.map(({ grade }) => grade)), 250);
  within("Hint", slowest(measured.map(({ hint }) => hint)), 200);
  within("Why? on a wrong mark", slowest(measured.map(({ why }) => why)), 200);
  const share = (100 * measured.filter(({ chains }) => chains > 0).length) / measured.length;
  within("Puzzles that need a chain", share, 10, (value) => `${value.toFixed(1)}%`);
}

const against = (time, limit) => `${ms(time)} of ${ms(limit)}${time > limit ? ": **missed**" : ""}`;

/** For each job, the grid that comes nearest its limit. */
function worstOf(name, grids, isPublished = false) {
  const peer = clingo(grids);
  const measured = grids.map((grid, index) => {
    let steps = [];
    const explain = timed(() => {
      steps = [...explanation(grid, solve(grid)[0])];
    });
    const { hint, why } = questions(grid, steps, 8, 2);
    const bySize = longerSide(grid) > 50 ? 3000 : 1000;
    const patience = isPublished ? 200 : bySize;
    const grading = timed(() => grade(grid, solve(grid)[0]));
    return [
      [grading, Math.max(250, 10 * peer[index].ms)],
      [hint, patience],
      [why, patience],
      [explain, 5000],
    ];
  });
  const nearest = (job) => measured.map((jobs) => jobs[job]).reduce((a, b) => (b[0] / b[1] > a[0] / a[1] ? b : a));
  row(name, ...times(4, (job) => against(...nearest(job))));
}

export function reasoning() {
  if (hasCorpus) published();
  if (!findClingo()) return console.log(`\nSkipped the worst cases. ${NO_CLINGO}`);
  table("The worst cases, each against its limit", "Puzzles", "Grade", "Hint", "Why?", "Explain");
  for (const { id, grid, job } of hasCorpus ? corpus("hard") : [])
    if (/grade|explain/.test(job)) worstOf(`\`${id}\`, ${sizeName(grid)}`, [grid], id.startsWith("janko"));
  for (const tier of TIERS)
    worstOf(
      `Newly minimised from tier ${tier}, 17×17 to 40×40`,
      [17, 25, 40].map((side) => minimise(made(side, tier, SEED).grid)),
    );
}
