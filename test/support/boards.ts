import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { ROOT } from "../../scripts/vscode/profile";
import { generate } from "../../src/engine/generator/generate";
import { BLANK, rowsOf } from "../../src/engine/grid";
import { techniqueById } from "../../src/engine/techniques/ladder";
import { readJsonLine } from "../../src/format/collection/collection";

/** A documented puzzle object, with any other fields. */
export const puzzleOfJson = ({ grid, marks }) => readJsonLine(JSON.stringify({ grid, marks }))[0].puzzle;

/** Seeded, so that a run repeats. `npm run fuzz` sets both variables. */
export function forAll(arbitrary, check, runs = 100) {
  const { FUZZ_SEED = 1, FUZZ_FACTOR = 1 } = process.env;
  fc.assert(
    fc.property(arbitrary, (value) => void check(value)),
    { seed: Number(FUZZ_SEED), numRuns: runs * Number(FUZZ_FACTOR) },
  );
}

export const exactly = (arbitrary, length) => fc.array(arbitrary, { minLength: length, maxLength: length });

const sized = (most, numberFor) =>
  fc
    .record({ width: fc.integer({ min: 2, max: most }), height: fc.integer({ min: 2, max: most }) })
    .chain((size) => exactly(numberFor(size), size.width * size.height).map((numbers) => ({ ...size, numbers })));

/** Crowded enough with twins to have no, one or several solutions, and small enough for brute force. */
export const smallGrids = fc.noBias(
  sized(5, ({ width, height }) =>
    fc.integer({ min: 0, max: Math.max(width, height) }).map((number) => number || BLANK),
  ),
);

export const marked = (grids) =>
  grids.chain((grid) => exactly(fc.constantFrom(0, 0, 0, 1, 2), grid.numbers.length).map((marks) => ({ grid, marks })));

/** Any numbers up to `highest`, blanks and marks, whatever the rules say. */
export const anyPuzzles = (highest = 9999) =>
  marked(sized(7, () => fc.oneof(fc.integer({ min: 0, max: 9 }), fc.integer({ min: BLANK, max: highest }))));

export function made(width, tier, seed = "test", height = width, technique = undefined) {
  const puzzle = generate({ size: { width, height }, tier, seed, technique: techniqueById(technique) });
  assert.ok(!("refusal" in puzzle), puzzle.refusal);
  return puzzle;
}

/** One string a row: # shaded, o circled. */
export const picture = (grid, marks) => rowsOf(grid, marks).map((row) => row.map((mark) => ".#o"[mark]).join(""));
export const shading = (grid, marks) => picture(grid, marks).map((row) => row.replaceAll("o", "."));

export const example = (name) => readFileSync(join(ROOT, "examples", `${name}.hitori`), "utf8");

export const jsonLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
