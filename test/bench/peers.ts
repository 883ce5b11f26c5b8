import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { onPath } from "../../scripts/vscode/find";
import { grade } from "../../src/engine/reasoning/grade";
import { solve } from "../../src/engine/solver/solve";
import { made } from "../support/boards";
import { clingo, findClingo, NO_CLINGO } from "../support/clingo";
import { corpus, hasCorpus, NO_CORPUS } from "../support/corpus";
import { against, median, sum, table, timed, times } from "./figures";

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

export function generating() {
  const singles = onPath("sgt-singles") ?? ["/usr/games/sgt-singles"].find(existsSync);
  if (!singles) return console.log("\nSkipped generating against Singles: sgt-singles is not installed.");
  table("Against Simon Tatham's Singles", ...COLUMNS);
  times(500, (index) => made(10, 2, `warm ${index}`));
  for (const [side, count, wanted] of [
    [9, 2000, 2],
    [12, 1000, 2],
    [20, 60, 10],
    [30, 12, 10],
    [50, 2, 20],
  ]) {
    const seed = Date.now();
    const log = execFileSync(singles, ["--generate", count, "--time-generation", `${side}x${side}dk#${seed}`], {
      encoding: "utf8",
    });
    const theirs = log.match(/[\d.]+$/gm).map((seconds) => seconds * 1000);
    const ours = times(Math.max(count, 50), (index) => timed(() => made(side, 2, `${seed} ${index}`)));
    against(
      `Generate ${side}×${side}, tier 2 against Tricky, mean`,
      sum(ours) / ours.length,
      sum(theirs) / theirs.length,
      wanted,
    );
  }
}
