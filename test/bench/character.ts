import { fillBlanks } from "../../src/engine/generator/fill";
import { BLANK, noMarks } from "../../src/engine/grid";
import { libraryGrid, libraryNumbers } from "../../src/engine/library";
import { Random } from "../../src/engine/random";
import { TIER_NAMES, TIERS } from "../../src/engine/tiers";
import { made } from "../support/boards";
import { characterOf, shadedByTwins } from "../support/character";
import { corpus, hasCorpus, NO_CORPUS } from "../support/corpus";
import { erased } from "../support/erasing";
import { median, ms, percent, quantile, row, table, target, timed, times } from "./figures";

/** New for each run, so that nothing can be tuned to it. */
const SEED = `${Date.now()}`;
const COUNT_BY_SIDE = { 6: 60, 8: 100, 10: 50, 12: 50, 17: 20 };

const share = (puzzles, test) => puzzles.filter(test).length / puzzles.length;
const per100 = (puzzles, key) => median(puzzles.map((puzzle) => (100 * puzzle[key]) / puzzle.cells));
const whole = (value) => `${Math.round(100 * value)}%`;

/** Ours, then the published figure in brackets if there is one. */
function beside(measure, ours, published, isMet, show = String) {
  const [value, theirs] = [measure(ours), published.length > 0 ? measure(published) : undefined];
  return target(`${show(value)}${theirs === undefined ? "" : ` (${show(theirs)})`}`, isMet(value, theirs ?? 0));
}

function characterRow(name, side, tier, ours, ofSize) {
  const ofTier = ofSize.filter((puzzle) => puzzle.tier === tier);
  const density = (key) =>
    beside(
      (puzzles) => per100(puzzles, key),
      ours,
      ofSize,
      (a, b) => a >= 0.7 * b,
      (value) => value.toFixed(1),
    );
  const crux = (measure, isMet, show) => (tier < 3 ? "" : beside(measure, ours, ofTier, isMet, show));
  row(
    `${name} ${TIER_NAMES[tier]}`,
    density("sandwiches"),
    density("pairs"),
    beside(
      (puzzles) => median(puzzles.map(({ spread }) => spread * 9)),
      ours,
      ofSize,
      (a, b) => a >= b - 1,
    ),
    crux(
      (puzzles) => median(puzzles.map(({ beforeCrux }) => beforeCrux)),
      (value) => value >= 0.5,
      whole,
    ),
    crux(
      (puzzles) => median(puzzles.flatMap(({ runs }) => runs)),
      (value) => value >= 2,
    ),
    crux(
      (puzzles) => share(puzzles, ({ runs }) => runs.length > 1),
      (value) => side < 9 || tier < 4 || value > 0.5,
      whole,
    ),
    beside(
      (puzzles) => median(puzzles.map(({ techniques }) => techniques.length)),
      ours,
      ofTier,
      (a, b) => a >= b,
    ),
    beside(
      (puzzles) => share(puzzles, ({ hasPattern }) => hasPattern),
      ours,
      ofTier,
      (value) => side !== 8 || tier === 1 || value >= 1 / 3,
      whole,
    ),
    tier < 5
      ? ""
      : beside(
          (puzzles) => share(puzzles, ({ turnsOnBridges }) => turnsOnBridges),
          ours,
          ofTier,
          (value) => side < 10 || value > 0.5,
          whole,
        ),
  );
}

export function character() {
  if (!hasCorpus) console.log(`\nNo published figures. ${NO_CORPUS}`);
  const grids = hasCorpus ? corpus("published").map(({ grid }) => grid) : [];
  const published = grids.map(characterOf);
  const ofSide = (side) => published.filter((_, index) => grids[index].width === side && grids[index].height === side);
  table(
    "Character of new puzzles: medians, with published ones in brackets",
    "Puzzles",
    "Sandwiches per 100 cells",
    "Pairs per 100 cells",
    "Ninths of the board with either",
    "Shaded before the crux",
    "Shaded after each such step",
    "Need the tier more than once",
    "Techniques",
    "Use a corner or stacked pairs",
    "Need bridges, and no chain",
  );
  const all = [];
  for (const [side, count] of Object.entries(COUNT_BY_SIDE)) {
    for (const tier of TIERS) {
      const ours = times(count, (index) => characterOf(made(Number(side), tier, `${SEED} ${index}`).grid));
      characterRow(`${side}×${side}`, Number(side), tier, ours, ofSide(Number(side)));
      all.push(...ours);
    }
  }
  for (const tier of TIERS)
    characterRow("Library", 9, tier, libraryNumbers(tier).map(libraryGrid).map(characterOf), ofSide(10));

  table("Tells: the share of cells that is shaded", "Puzzles", "With one twin", "With two", "With more", "With any");
  const tells = (name, puzzles) => puzzles.length > 0 && row(name, ...shadedByTwins(puzzles).map(percent));
  tells("Published", published);
  for (const tier of TIERS)
    tells(
      `New, ${TIER_NAMES[tier]}`,
      all.filter((puzzle) => puzzle.tier === tier),
    );
}

export function filling() {
  table("Fill, with a tenth of a new puzzle erased", "Puzzles", "Completed", "Median", "Slowest");
  const random = new Random(SEED);
  for (const [side, count] of [
    [10, 100],
    [20, 40],
    [50, 5],
  ]) {
    const drafts = times(count, (index) => erased(made(side, 1 + (index % 5), `${SEED} ${index}`).grid, 10, random));
    fillingRow(
      `${side}×${side}`,
      drafts.filter(({ numbers }) => numbers.includes(BLANK)),
    );
  }
  if (hasCorpus) for (const { id, job, grid } of corpus("hard")) if (job === "fill") fillingRow(`\`${id}\``, [grid]);
}

function fillingRow(name, drafts) {
  let completed = 0;
  const fill = (grid) => "grid" in fillBlanks({ grid, marks: noMarks(grid), seed: SEED }) && completed++;
  const durations = drafts.map((grid) => timed(() => fill(grid)));
  row(
    name,
    target(`${completed} of ${drafts.length}`, completed === drafts.length),
    ms(median(durations)),
    ms(quantile(durations, 1)),
  );
}
