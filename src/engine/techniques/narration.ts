import { BLANK, type Cell, type Grid, type Move, opposite, SHADED } from "../grid";
import { cellName, cellNames, count, numberAt, regionName, twinsAt } from "../phrases";
import type { Position } from "../position";
import { describeViolation, type Violation } from "../rules";
import { encircleReason, encircleShaded, matchReason, shadeMatches } from "./basics";
import { closure } from "./closed-wall";
import { cutReason, kindOfCut } from "./linkage";
import type { Link, Proof } from "./proof";
import type { Chain, Reason, Step } from "./technique";

/** The `technique` of a chain's first step. */
const SUPPOSITION = "suppose";

/** Replays a proof and puts it into words, so that each sentence is of the board with the links before it. */
function chainOf(position: Position, proof: Proof, briefly = false): Chain {
  const start = position.checkpoint();
  const steps: Step[] = [];
  for (const link of proof.links) {
    if (!briefly) steps.push(linkStep(position, link));
    position.suppose(link.cell, link.mark);
  }
  const { rule, causes } = proof.ending;
  const last = proof.links[proof.links.length - 1].cell;
  const closed = rule === "disconnected" ? closure(position, [last]) : undefined;
  position.rewind(start);
  const broken = { rule, cells: closed?.cutOff ?? [last, ...causes].sort((a, b) => a - b) };
  return { steps, broken, wall: closed?.wall, ending: describeViolation(position.grid, broken) };
}

function outcome(grid: Grid, { rule, cells }: Violation): string {
  switch (rule) {
    case "repeated-number":
      return `the ${twinsAt(grid, cells)} both stay`;
    case "adjacent-shaded":
      return `${cellNames(grid, cells)} are shaded side by side`;
    case "disconnected":
      return `a wall cuts off ${regionName(grid, cells)}`;
  }
}

/** Counts the steps as the list and the board number them, from the supposition, and those of inner chains as well. */
function when({ links, length }: Proof): string {
  if (links.length === 1) return "At once";
  const inner = length - links.length;
  return `After ${count(links.length, "step")}${inner > 0 ? `, and ${inner} more in inner chains,` : ""}`;
}

const subject = (grid: Grid, cell: Cell): string =>
  grid.numbers[cell] === BLANK ? cellName(grid, cell) : `the ${numberAt(grid, cell)}`;
const predicate = (mark: Move["mark"]): string => (mark === SHADED ? "is shaded" : "stays");
const supposing = (grid: Grid, { cell, mark }: Move): string => `Suppose ${subject(grid, cell)} ${predicate(mark)}.`;

export function narrate(position: Position, proof: Proof, briefly = false): Reason {
  const { grid } = position;
  const [supposed] = proof.links;
  const chain = chainOf(position, proof, briefly);
  const conclusion = `${cellName(grid, supposed.cell)} ${predicate(opposite(supposed.mark))}`;
  return {
    text: `${supposing(grid, supposed)} ${when(proof)} ${outcome(grid, chain.broken)}. So ${conclusion}.`,
    premises: proof.premises,
    chain: briefly ? undefined : chain,
  };
}

/** For a proof that supposes nothing: its first link is a chain, and the other mark fails as well. */
export function narrateConflict(position: Position, proof: Proof): Reason {
  const { grid } = position;
  const chain = chainOf(position, proof);
  const { cell, mark } = proof.links[0];
  const first = chain.steps[0].chain as Chain;
  const text = `If ${cellName(grid, cell)} ${predicate(opposite(mark))}, it follows that ${outcome(grid, first.broken)}. If it ${predicate(mark)}, it follows that ${outcome(grid, chain.broken)}.`;
  return { text, chain };
}

function linkStep(position: Position, { cell, mark, kind, causes, inner }: Link): Step {
  const { grid } = position;
  const moves = [{ cell, mark }];
  if (inner) {
    const reason = narrate(position, inner);
    return { technique: chainKind(reason.chain as Chain), moves, ...reason };
  }
  if (kind === "supposed") return { technique: SUPPOSITION, moves, text: supposing(grid, moves[0]) };
  if (kind === "cut") return { technique: kindOfCut(position, cell).id, moves, ...cutReason(position, cell) };
  return mark === SHADED
    ? { technique: shadeMatches.id, moves, ...matchReason(grid, causes[0], [cell]) }
    : { technique: encircleShaded.id, moves, ...encircleReason(grid, causes[0], [cell]) };
}

/** The ID of the simplest chain technique that has these steps. */
export function chainKind({ steps }: Chain): string {
  if (steps.some(({ chain }) => chain)) return "nested-chain";
  return steps.some(({ access }) => access) ? "linkage-chain" : "chain";
}
