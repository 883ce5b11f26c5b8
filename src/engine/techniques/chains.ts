import { CIRCLED, MARK_NAMES, type Move, opposite, SHADED } from "../grid";
import { cellName } from "../phrases";
import type { Position } from "../position";
import { forcedMarks } from "../solver/solve";
import { inFamily } from "./families";
import { narrate, outline } from "./narration";
import { BASICS, CUTS, type Level, type Proof, Prover } from "./prover";
import { type Deduction, inScope, type Scope, type Technique } from "./technique";

/** Chains inside chains inside chains take time to the third power of the undecided cells. */
const MOST_OPEN_FOR_DEEP_NESTING = 400;
const NESTED_EXAMPLE =
  "(4) 6 (1) 6 (5) 3 / 2 (3) 5 (1) 2 (6) / (3) 1 (2) [1] (6) 4 / 1 (5) [3] (2) 1 3 / (5) 1 (3) 6 (4) (2) / 1 (4) 5 (3) 2 1";

export const chain: Technique = {
  id: "chain",
  name: "Chain",
  ...inFamily("chains"),
  effort: 50,
  summary: "Suppose one mark, and follow it with the Basics. If that breaks a rule, the cell takes the other mark.",
  example: "4 2 1 5 2 / 2 (1) 2 3 5 / (5) 4 4 1 3 / 1 4 3 2 4 / 4 5 2 3 1",
  find: (position, scope) => findChains(position, BASICS, scope),
};

export const linkageChain: Technique = {
  id: "linkage-chain",
  name: "Wall Chain",
  ...inFamily("chains"),
  effort: 70,
  summary: "A chain that also circles each cell that would cut the board on the way.",
  example: "1 4 5 2 3 / 3 2 1 3 (5) / 4 5 2 (1) 3 / (5) 4 (3) 2 (1) / 1 (3) 5 (4) [5]",
  find: (position, scope) => findChains(position, CUTS, scope),
};

export const nestedChain: Technique = {
  id: "nested-chain",
  name: "Nested Chain",
  ...inFamily("chains"),
  effort: 200,
  lastResort: true,
  summary: "A chain in which some steps are themselves proved by chains.",
  example: NESTED_EXAMPLE,
  find: (position, scope) => {
    const found = findChains(position, CUTS + 1, scope);
    const open = position.geometry.cells - position.length;
    return found.length > 0 || !scope.forced || open > MOST_OPEN_FOR_DEEP_NESTING
      ? found
      : findChains(position, CUTS + 2, scope);
  },
};

export const search: Technique = {
  id: "search",
  name: "Search",
  ...inFamily("chains"),
  effort: 2000,
  neverNeeded: "Search is what remains when every technique fails, and no puzzle is generated to need it.",
  lastResort: true,
  summary: "No technique applies, and trying every possibility decides the cell.",
  example: NESTED_EXAMPLE,
  find: (position, scope) =>
    candidates(position, {
      ...scope,
      forced: scope.forced ?? forcedMarks(position.grid, position.currentMarks()) ?? [],
    }).map(({ cell, mark }) => ({
      moves: [{ cell, mark }],
      explain: () => ({
        text: `No technique applies here. Trying every possibility shows that ${cellName(position.grid, cell)} is ${MARK_NAMES[mark]}.`,
      }),
    })),
};

/** The moves that a chain might prove. */
function candidates(position: Position, scope: Scope): Move[] {
  const moves: Move[] = [];
  const { only } = scope;
  for (let cell = only ?? 0; cell <= (only ?? position.geometry.cells - 1); cell++) {
    if (inScope(position, scope, cell, CIRCLED)) moves.push({ cell, mark: CIRCLED });
    if (inScope(position, scope, cell, SHADED) && position.twins.has(cell)) moves.push({ cell, mark: SHADED });
  }
  return moves;
}

const proverOf = (position: Position): Prover => new Prover(position);

function findChains(position: Position, level: Level, scope: Scope): Deduction[] {
  const prover = position.fact(proverOf);
  // A nested chain's length is known only after all the work, so the shortest is sought among the shallowest.
  const byDepth = scope.want === "shallowest" || (scope.want === "shortest" && level > CUTS);
  let found: Deduction[] = [];
  let leastDepth = Infinity;
  let leastLength = scope.mostLinks ?? Infinity;
  for (const move of candidates(position, scope)) {
    const supposed = opposite(move.mark);
    const depth = prover.depthOf(move.cell, supposed, level, byDepth ? leastDepth : leastLength);
    if (depth === 0) continue;
    const prove = (): Proof => prover.refute(move.cell, supposed, level) as Proof;
    if (byDepth && depth < leastDepth) [found, leastDepth, leastLength] = [[], depth, Infinity];
    if (scope.want === "shortest") {
      const { length } = prove();
      if (length > leastLength) continue;
      if (length < leastLength) [found, leastLength] = [[], length];
    }
    found.push({
      moves: [move],
      depth,
      length: leastLength,
      explain: (briefly) => (briefly ? outline(position.grid, prove()) : narrate(position, prove())),
    });
  }
  return found;
}
