import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { onPath } from "../../scripts/vscode/find";
import { grade } from "../../src/engine/reasoning/grade";
import { solve } from "../../src/engine/solver/solve";
import { clingo, findClingo, NO_CLINGO } from "../support/clingo";
import { json } from "../support/command-line";
import { corpus, hasCorpus, NO_CORPUS } from "../support/corpus";
import { against, median, ms, row, sum, table, target, timed, times, within } from "./figures";

const COLUMNS = ["Job", "Hitori", "Peer", "Ratio", "Target"];
const PASSES = 5;

/** For each puzzle, its median time over the passes. The first passes only warm up. */
function warm(grids, work) {
  const passes = times(2 * PASSES, () => grids.map((grid) => timed(() => work(grid)))).slice(PASSES);
  return grids.map((_, index) => median(passes.map((pass) => pass[index])));
}

export function solving() {
  if (!hasCorpus || !findClingo()) return console.log(`\nSkipped solving. ${hasCorpus ? NO_CLINGO : NO_CORPUS}`);
  table("Against clingo", ...COLUMNS);
  const singles = [];
  for (const [name, wanted] of Object.entries({ published: 35, large: 25, drafts: 10 })) {
    const grids = corpus(name).map(({ grid }) => grid);
    const runs = times(3, () => clingo(grids));
    const theirs = (key) => grids.map((_, index) => median(runs.map((run) => run[index][key])));
    const ours = warm(grids, (grid) => solve(grid));
    against(
      `Solve and prove unique, ${grids.length} ${name}, against search alone`,
      sum(ours),
      sum(theirs("solveMs")),
      wanted,
    );
    singles.push(...theirs("ms").map((peer, index) => [ours[index], peer]));
    if (name !== "published") continue;
    const graded = warm(grids, (grid) => grade(grid, solve(grid)[0]));
    against("Solve and grade the published, against solving with grounding", sum(graded), sum(theirs("ms")), 2);
  }
  against(
    "Our worst single puzzle, against solving with grounding",
    ...singles.sort((a, b) => a[1] / a[0] - b[1] / b[0])[0],
    1,
  );
}

/** The first puzzles of a run are slower, while V8 compiles the generator. */
const WARM_UP = 400;

/** Runs the command line on a fresh seed. Returns the time of the whole process, and each puzzle's own. */
function timeCommand(args) {
  let lines = [];
  const whole = timed(() => {
    const result = json(args);
    assert.equal(result.status, 0, args);
    lines = result.lines;
  });
  return { whole, each: lines.map(({ ms }) => ms) };
}

const mean = (values) => sum(values) / values.length;

function againstSingles() {
  const singles = onPath("sgt-singles") ?? ["/usr/games/sgt-singles"].find(existsSync);
  if (!singles) return console.log("\nSkipped generating against Singles: sgt-singles is not installed.");
  table(
    `\`generate --json\` at tier 2, which also grades, against Simon Tatham's Singles at Tricky: mean for a puzzle`,
    "Size",
    "Singles",
    `Hitori, after ${WARM_UP} puzzles`,
    "Ratio",
    "Target",
    "The whole process",
    "Ratio",
  );
  for (const [side, theirCount, count, wanted] of [
    [9, 2000, 2400, 3],
    [12, 1000, 2400, 4],
    [20, 150, 1400, 15],
    [30, 12, 800, 15],
    [50, 2, 500, 20],
  ]) {
    const order = ["--generate", theirCount, "--time-generation", `${side}x${side}dk#${Date.now()}`];
    const theirs = mean(
      execFileSync(singles, order, { encoding: "utf8" })
        .match(/[\d.]+$/gm)
        .map((seconds) => seconds * 1000),
    );
    const { whole, each } = timeCommand(`generate --size ${side} --count ${count}`);
    const ours = mean(each.slice(WARM_UP));
    const ratio = (time) => `${(theirs / time).toFixed(1)}×`;
    row(
      `${side}×${side}`,
      ms(theirs),
      ms(ours),
      ratio(ours),
      target(`${wanted}×`, theirs / ours >= wanted),
      `${ms(whole / count)} each for ${count}`,
      ratio(whole / count),
    );
  }
}

export function generating() {
  againstSingles();
  table("Long jobs of the generator, as a whole process of the command line", "Job", "Time", "Target");
  within("A book of 2,000 new puzzles, 6×6 to 17×17", timeCommand("book --count 2000").whole, 15_000);
  const experts = times(5, () => timeCommand("generate --size 100 --tier 5").whole);
  within("A 100×100 Expert, the median of 5", median(experts), undefined);
  within("The slowest of those", Math.max(...experts), 5000);
}
