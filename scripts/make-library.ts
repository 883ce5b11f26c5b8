// This script makes src/engine/library.json, in some minutes: `npx esbuild scripts/make-library.ts --bundle
// --platform=node | node`. A library number must always mean the same puzzle, so the result is checked in and a test
// pins it. A change to the generator or the ladder is no reason to run this again.

import { writeFileSync } from "node:fs";
import type { Construction } from "../src/engine/generator/construction";
import { ladderFor } from "../src/engine/generator/drafting";
import { Series } from "../src/engine/generator/series";
import { ShadingPath } from "../src/engine/generator/shading-path";
import { aimFor, cruxShortfall, shortfall } from "../src/engine/generator/shortfall";
import { LIBRARY_SIDE, PUZZLES_PER_TIER } from "../src/engine/library";
import { Position } from "../src/engine/position";
import { Random } from "../src/engine/random";
import { grade } from "../src/engine/reasoning/grade";
import type { Technique } from "../src/engine/techniques/technique";
import { TIERS, type Tier } from "../src/engine/tiers";

const size = { width: LIBRARY_SIDE, height: LIBRARY_SIDE };
const CANDIDATES: Readonly<Record<Tier, number>> = { 1: 20, 2: 10, 3: 5, 4: 4, 5: 4 };
const POLISHING = 500;
/** One puzzle in this many is built around a technique, so that the rare techniques come up too. */
const THEMED_EVERY = 4;
const series = new Series("library");

/** A lower rank is better. Among puzzles that meet every aim, the one that uses the most techniques wins. */
function rank({ grid, solution }: Construction, tier: Tier): number {
  const path = new ShadingPath(new Position(grid), solution, ladderFor(tier));
  const aim = { ...aimFor(size, tier, new Random("")), beforeCrux: 0.5, pattern: false };
  return shortfall(path, aim) + cruxShortfall(path, aim) - path.techniques.size / 2;
}

function bestOfMany(tier: Tier, technique: Technique | undefined): Construction {
  const candidates = Array.from({ length: CANDIDATES[tier] }, () =>
    series.next({ size, tier, technique, polishing: POLISHING }),
  );
  const ranked = candidates.flatMap((made) => ("refusal" in made ? [] : { made, rank: rank(made, tier) }));
  return ranked.sort((a, b) => a.rank - b.rank)[0].made;
}

function makeTier(tier: Tier): string[] {
  const themes = ladderFor(tier).filter((technique) => technique.tier === tier && !technique.neverNeeded);
  const puzzles = Array.from({ length: PUZZLES_PER_TIER }, (_, index) => {
    const theme = index % THEMED_EVERY === 0 ? themes[(index / THEMED_EVERY) % themes.length] : undefined;
    const { grid, solution } = bestOfMany(tier, theme);
    return { digits: grid.numbers.join(""), score: grade(grid, solution).score };
  });
  return puzzles.sort((a, b) => a.score - b.score).map(({ digits }) => digits);
}

writeFileSync("src/engine/library.json", `${JSON.stringify(TIERS.flatMap(makeTier)).replaceAll(",", ",\n")}\n`);
