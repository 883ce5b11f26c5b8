import { longerSide, withChanges } from "../../src/engine/grid";
import { solve } from "../../src/engine/solver/solve";

/** A sound puzzle with numbers mistyped. Each typo spoils it alone, and so do all together. */
export function mistyped(grid, count, random) {
  const spoils = (changes) => solve(withChanges(grid, changes)).length !== 1;
  for (let typos = []; ; ) {
    const typo = { cell: random.below(grid.numbers.length), to: 1 + random.below(longerSide(grid)) };
    if (spoils([typo])) typos = [...typos, typo].slice(-count);
    if (typos.length === count && spoils(typos)) return withChanges(grid, typos);
  }
}
