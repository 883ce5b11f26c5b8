// Makes src/engine/library.json. A library number must always mean the same puzzle, so the result is
// checked in, and a test pins it: a changed generator is no reason to run this again.
import { writeFileSync } from "node:fs";
import { generate } from "../src/engine/generator/generate";
import { grade } from "../src/engine/grade";
import type { Grid } from "../src/engine/grid";
import { LIBRARY_SIDE, PUZZLES_PER_TIER } from "../src/engine/library";
import { renumbered, SYMMETRIES, transformed } from "../src/engine/symmetry";
import { LADDER } from "../src/engine/techniques/ladder";
import { TIERS, type Tier } from "../src/engine/techniques/technique";

const size = { width: LIBRARY_SIDE, height: LIBRARY_SIDE };
const NESTED_EVERY = 40;
const seen = new Set<string>();

function isNew(grid: Grid): boolean {
  const [key] = SYMMETRIES.map((symmetry) => renumbered(transformed(grid, symmetry)).numbers.join("")).sort();
  return !seen.has(key) && Boolean(seen.add(key));
}

function makeTier(tier: Tier): string[] {
  const techniques = LADDER.filter((technique) => technique.tier === tier && !technique.neverNeeded);
  const puzzles: { digits: string; score: number }[] = [];
  for (let index = 0; puzzles.length < PUZZLES_PER_TIER; index++) {
    // Every other puzzle is built around a technique, so that the rare ones come up too.
    const next = index % 2 === 1 ? techniques[(index >> 1) % techniques.length] : undefined;
    const technique = next?.lastResort && index % NESTED_EVERY !== 3 ? undefined : next;
    const puzzle = generate({ size, tier, technique, seed: `library ${index}` });
    if ("refusal" in puzzle || !isNew(puzzle.grid)) continue;
    puzzles.push({ digits: puzzle.grid.numbers.join(""), score: grade(puzzle.grid, puzzle.solution).score });
  }
  return puzzles.sort((a, b) => a.score - b.score).map(({ digits }) => digits);
}

writeFileSync(
  "src/engine/library.json",
  `${JSON.stringify(TIERS.flatMap(makeTier), null, 0).replaceAll(",", ",\n")}\n`,
);
