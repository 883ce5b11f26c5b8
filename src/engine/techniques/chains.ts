import { CIRCLED, type Move, opposite, oppositeMove, SHADED } from "../grid";
import type { Position } from "../position";
import { forcedMarks } from "../solver/solve";
import { inFamily } from "./families";
import { narrate, searchReason } from "./narration";
import { NestedSearch } from "./nested-search";
import { type Proof, replayProof } from "./proof";
import { type Following, Prover } from "./prover";
import { type Deduction, inScope, type Scope, type Technique } from "./technique";

/** Once it has a nested chain, a search spends this much more work on finding a shorter one, or others. */
const EXTRA_WORK = 200_000;
/** A later hint on a large board compares this many of the chains that were kept, and gives the shortest. */
const KEPT_CHAINS_COMPARED = 8;
/** Following bridges costs the square of the undecided cells, so a board with more of them gets a nested chain. */
const MOST_OPEN_FOR_BRIDGES = 400;
const NESTED_EXAMPLE =
  "7 (2) 7 6 5 (4) 5 / 4 6 (3) 6 7 1 2 / (2) 1 6 3 3 7 4 / 4 (3) 2 (5) (1) 2 4 / (1) [2] (5) (2) [3] (3) (7) / (5) (7) 1 1 (4) 2 (3) / 7 (5) 4 4 (2) 6 6";

export const chain: Technique = {
  id: "chain",
  name: "Chain",
  ...inFamily("chains"),
  effort: 50,
  summary: "Suppose one mark, and follow it with the Basics. If that breaks a rule, the cell takes the other mark.",
  example: "4 2 1 (5) 2 / 2 (1) 2 3 5 / (5) 4 4 1 3 / 1 4 3 2 4 / 4 5 2 3 1",
  find: (position, scope) => findChains(position, "basics", scope),
};

export const linkageChain: Technique = {
  id: "linkage-chain",
  name: "Wall Chain",
  ...inFamily("chains"),
  effort: 70,
  summary: "A chain that also circles each cell that would close a wall, or a loop of walls and bridges, on the way.",
  example: "1 4 5 2 3 / 3 2 1 3 (5) / 4 5 2 (1) 3 / (5) 4 (3) 2 (1) / 1 (3) 5 (4) [5]",
  find: findWallChains,
};

export const nestedChain: Technique = {
  id: "nested-chain",
  name: "Nested Chain",
  ...inFamily("chains"),
  effort: 200,
  lastResort: true,
  summary: "A chain in which some steps are themselves proved by chains.",
  example: NESTED_EXAMPLE,
  find: findNestedChains,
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
  find(position, scope) {
    const forced = scope.forced ?? forcedMarks(position.grid, position.currentMarks()) ?? [];
    return suppositions(position, { ...scope, forced })
      .map(oppositeMove)
      .map((move) => ({ moves: [move], explain: () => searchReason(move) }));
  },
};

/** Lists the marks that a chain might refute, which are the opposites of the moves that the scope asks for. */
function suppositions(position: Position, scope: Scope): Move[] {
  const moves: Move[] = [];
  const { only } = scope;
  for (let cell = only ?? 0; cell <= (only ?? position.geometry.cells - 1); cell++) {
    if (inScope(position, scope, cell, CIRCLED)) moves.push({ cell, mark: SHADED });
    if (inScope(position, scope, cell, SHADED) && position.twins.has(cell)) moves.push({ cell, mark: CIRCLED });
  }
  return moves;
}

const proverOf = (position: Position): Prover => new Prover(position);

/** Bridges are followed only where no chain does without them. */
function findWallChains(position: Position, scope: Scope): Deduction[] {
  const plain = findChains(position, "cuts", scope);
  const mayFollowBridges = !scope.withoutBridges && position.undecided <= MOST_OPEN_FOR_BRIDGES;
  return plain.length === 0 && mayFollowBridges ? findChains(position, "bridges", scope) : plain;
}

function findChains(position: Position, following: Following, scope: Scope): Deduction[] {
  const prover = position.fact(proverOf);
  const all = (): Move[] => suppositions(position, scope);
  const wanted = ({ cell, mark }: Move): boolean => inScope(position, scope, cell, opposite(mark));
  const kept = scope.memory?.failing(prover, wanted, all);
  if (scope.want === "shortest") {
    const tried = kept?.slice(0, KEPT_CHAINS_COMPARED) ?? all();
    return shortestProofs(prover, tried, following, scope.mostLinks).map((proof) => deductionOf(position, proof));
  }
  return prover
    .failures(kept ?? all(), following, scope.want === "every" ? undefined : ({ depth }) => depth)
    .map((failure) => {
      let proof: Proof | undefined;
      const prove = (): Proof => {
        // A later call may come when other deductions have been played.
        proof = proof ? replayProof(position, proof) : (prover.refute(failure, following) as Proof);
        return proof;
      };
      return {
        moves: [oppositeMove(failure)],
        depth: failure.depth,
        explain: (briefly) => narrate(position, prove(), briefly),
      };
    });
}

function shortestProofs(prover: Prover, moves: readonly Move[], following: Following, mostLinks = Infinity): Proof[] {
  let shortest: Proof[] = [];
  let least = mostLinks;
  // A proof is at least as long as it is deep.
  prover.failures(moves, following, (failure) => {
    const proof = prover.refute(failure, following) as Proof;
    if (proof.length < least) [shortest, least] = [[], proof.length];
    if (proof.length === least) shortest.push(proof);
    return least;
  });
  return shortest;
}

function findNestedChains(position: Position, scope: Scope): Deduction[] {
  const { want, memory } = scope;
  const moves = suppositions(position, scope);
  if (moves.length === 0 || (memory && memory.workLeft <= 0)) return [];
  const nesting = new NestedSearch(position, memory?.workLeft);
  const proofs = nesting.refuteSome(moves, want === "every" ? Infinity : EXTRA_WORK);
  if (memory) memory.workLeft -= nesting.work;
  const wanted = want === "shortest" ? proofs.toSorted((a, b) => a.length - b.length).slice(0, 1) : proofs;
  return wanted.map((proof) => deductionOf(position, proof));
}

function deductionOf(position: Position, proof: Proof): Deduction {
  return {
    moves: [oppositeMove(proof.links[0])],
    length: proof.length,
    explain: (briefly) => narrate(position, proof, briefly),
  };
}
