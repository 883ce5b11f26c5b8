import { type Grid, MARK_NAMES, NO_CELL, opposite, SHADED } from "../grid";
import { cellName, count, uncapitalised } from "../phrases";
import type { Position } from "../position";
import { cutOffRegions, describeViolation, type Violation } from "../rules";
import { encircleReason, encircleShaded, matchReason, shadeMatches } from "./basics";
import { cutReason, kindOfCut } from "./linkage";
import { isCut, type Link, type Proof, SUPPOSED } from "./prover";
import type { Chain, Reason, Step } from "./technique";

/** The `technique` of a chain's first step. */
const SUPPOSITION = "suppose";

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
  const broken = brokenRule(position, proof);
  position.rewind(start);
  return { steps, broken, ending: describeViolation(position.grid, broken) };
}

export function outline(grid: Grid, { links, rule, premises }: Proof): Reason {
  const { cell, mark } = links[0];
  const name = cellName(grid, cell);
  const when = links.length === 1 ? "At once" : `After ${count(links.length - 1, "step")}`;
  return {
    text: `Suppose ${name} were ${MARK_NAMES[mark]}. ${when} ${OUTCOMES[rule]}, so ${name} must be ${MARK_NAMES[opposite(mark)]}.`,
    premises,
  };
}

export function narrate(position: Position, proof: Proof): Reason {
  return { ...outline(position.grid, proof), chain: chainOf(position, proof) };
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

function brokenRule({ grid, marks }: Position, { links, rule, rival }: Proof): Violation {
  const last = links[links.length - 1].cell;
  return {
    rule,
    cells: rival === NO_CELL ? cutOffRegions(grid, marks).flat() : [Math.min(last, rival), Math.max(last, rival)],
  };
}
