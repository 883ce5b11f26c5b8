import { type Cell, MARK_NAMES, NO_CELL, opposite, SHADED } from "../grid";
import { cellName, count, uncapitalised } from "../phrases";
import type { Position } from "../position";
import { cutOffRegions, describeViolation, type Violation } from "../rules";
import { encircleReason, encircleShaded, matchReason, shadeMatches } from "./basics";
import { cutReason, kindOfCut } from "./linkage";
import { isCut, type Link, type Proof, SUPPOSED } from "./prover";
import type { Chain, Reason, Step } from "./technique";

/** The `technique` of a chain's first step. */
export const SUPPOSITION = "suppose";

const OUTCOMES = {
  "repeated-number": "a number repeats",
  "adjacent-shaded": "two shaded cells touch",
  disconnected: "the board is cut apart",
} as const;

/** Replays a proof and puts each link into words. */
function chainOf(position: Position, proof: Proof): Chain {
  const start = position.checkpoint();
  const steps = proof.links.map((link) => {
    const step = linkStep(position, link);
    position.suppose(link.cell, link.mark);
    return step;
  });
  const broken = brokenRule(position, proof.links[proof.links.length - 1].cell);
  position.rewind(start);
  return { steps, broken, ending: describeViolation(position.grid, broken) };
}

export function narrate(position: Position, proof: Proof): Reason {
  const { grid } = position;
  const chain = chainOf(position, proof);
  const { steps, broken } = chain;
  const { cell, mark } = proof.links[0];
  const name = cellName(grid, cell);
  const when = steps.length === 1 ? "At once" : `After ${count(steps.length - 1, "step")}`;
  return {
    text: `Suppose ${name} were ${MARK_NAMES[mark]}. ${when} ${OUTCOMES[broken.rule]}, so ${name} must be ${MARK_NAMES[opposite(mark)]}.`,
    premises: proof.premises,
    chain,
  };
}

/** For a proof that supposes nothing: its first link is a chain, and the other mark fails as well. */
export function narrateConflict(position: Position, proof: Proof): Reason {
  const chain = chainOf(position, proof);
  const { cell, mark } = proof.links[0];
  const first = chain.steps[0].chain as Chain;
  const name = cellName(position.grid, cell);
  const text = `If ${name} is ${MARK_NAMES[opposite(mark)]}, it follows that ${uncapitalised(first.ending)} If it is ${MARK_NAMES[mark]}, it follows that ${uncapitalised(chain.ending)}`;
  return { text, chain };
}

function linkStep(position: Position, { cell, mark, cause, inner }: Link): Step {
  const { grid } = position;
  const moves = [{ cell, mark }];
  if (cause === SUPPOSED)
    return { technique: SUPPOSITION, moves, text: `Suppose ${cellName(grid, cell)} is ${MARK_NAMES[mark]}.` };
  if (inner) return { technique: chainKind(inner), moves, ...narrate(position, inner) };
  if (isCut(cause)) return { technique: kindOfCut(position, cell).id, moves, ...cutReason(position, cell) };
  return mark === SHADED
    ? { technique: shadeMatches.id, moves, ...matchReason(grid, cause, [cell]) }
    : { technique: encircleShaded.id, moves, ...encircleReason(grid, cause, [cell]) };
}

function chainKind({ links }: Proof): string {
  if (links.some(({ inner }) => inner)) return "nested-chain";
  return links.some(({ cause }) => isCut(cause)) ? "linkage-chain" : "chain";
}

function brokenRule(position: Position, last: Cell): Violation {
  const shaded = position.marks[last] === SHADED;
  const other = shaded ? position.shadedNeighbour(last) : position.circledTwin(last);
  if (other === NO_CELL) return { rule: "disconnected", cells: cutOffRegions(position.grid, position.marks).flat() };
  return {
    rule: shaded ? "adjacent-shaded" : "repeated-number",
    cells: [Math.min(last, other), Math.max(last, other)],
  };
}
