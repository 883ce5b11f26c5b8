import { BLANK, longerSide } from "../../src/engine/grid";
import { Random } from "../../src/engine/random";
import { repairs } from "../../src/engine/repair/repair";
import { continuations } from "../../src/engine/setting/continuations";
import { numberAdvice } from "../../src/engine/setting/number-advice";
import { pathOf } from "../../src/engine/setting/path";
import { forcedSoFar } from "../../src/engine/setting/so-far";
import { FAMILIES } from "../../src/engine/techniques/ladder";
import { made } from "../support/boards";
import { corpus, hasCorpus } from "../support/corpus";
import { mistyped } from "../support/typos";
import { median, ms, quantile, row, table, target, timed, times, within } from "./figures";

/** New for each run, so that nothing can be tuned to it. */
const SEED = `${Date.now()}`;

function repairing() {
  table(
    "Repair of typos, half of them in other people's puzzles",
    "Grids",
    "Typos",
    "In as many changes",
    "Target",
    "Median",
    "Slowest",
    "Target",
  );
  const random = new Random(SEED);
  const others = hasCorpus ? corpus("published", "labelled", "large").map(({ grid }) => grid) : [];
  for (const [least, most, count, limit] of [
    [6, 17, 100, 1000],
    [18, 40, 12, 5000],
  ]) {
    const pool = others.filter((grid) => longerSide(grid) >= least && longerSide(grid) <= most);
    const ours = (index) => made(least + random.below(most - least + 1), 1 + (index % 5), `${SEED} ${index}`).grid;
    const sound = times(count, (index) => (index % 2 === 1 && hasCorpus ? random.pick(pool) : ours(index)));
    for (const [typos, share] of [
      [2, 99],
      [3, 90],
    ]) {
      let mended = 0;
      const spent = sound
        .map((grid) => mistyped(grid, typos, random))
        .map((grid) => timed(() => (mended += Number(repairs(grid, 5)[0].changes.length <= typos))));
      const slowest = quantile(spent, 1);
      row(
        `${least} to ${most} a side`,
        typos,
        `${mended} of ${count}`,
        target(`${share}%`, mended * 100 >= share * count),
        ms(median(spent)),
        ms(slowest),
        target(ms(limit), slowest <= limit),
      );
    }
  }
}

function drafting() {
  table("A setter's aids, at tier 4", "Job", "Time", "Target");
  const drafts = corpus("drafts")
    .map(({ grid }) => grid)
    .filter((grid) => longerSide(grid) <= 25);
  const solvable = drafts.filter((grid) => forcedSoFar(grid, 1));
  const slowest = (grids, job) =>
    quantile(
      grids.map((grid) => timed(() => job(grid))),
      1,
    );
  const middle = (grid) => grid.numbers.length >> 1;
  within(
    `Forced so far, the slowest of ${drafts.length} drafts up to 25×25`,
    slowest(drafts, (grid) => forcedSoFar(grid, 4)),
    50,
  );
  within(
    "The path, the slowest of those",
    slowest(solvable, (grid) => pathOf(grid, 4)),
    undefined,
  );
  within(
    "Number advice, the slowest of those",
    slowest(drafts, (grid) => numberAdvice(grid, middle(grid), 4)),
    undefined,
  );
  for (const side of [10, 25]) {
    const { grid } = made(side, 3, SEED);
    const half = { ...grid, numbers: grid.numbers.map((number, cell) => (cell < middle(grid) ? number : BLANK)) };
    within(
      `Continue a half-set ${side}×${side}, the slowest family`,
      slowest(FAMILIES, (family) => continuations(half, family, 4, middle(grid))),
      undefined,
    );
  }
}

export function setting() {
  repairing();
  if (hasCorpus) drafting();
}
