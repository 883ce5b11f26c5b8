import { BLANK } from "../../src/engine/grid";

/** The grid with about this many in 100 of its numbers blanked. */
export const erased = (grid, percent, random) => ({
  ...grid,
  numbers: grid.numbers.map((number) => (random.below(100) < percent ? BLANK : number)),
});
