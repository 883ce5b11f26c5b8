import { type Argument, argumentText } from "../argument";
import { type Cell, type Grid, type Mark, type Marks, type Move, SHADED } from "../grid";
import type { Position } from "../position";
import type { Tier } from "../tiers";
import type { ChainMemory } from "./chain-memory";
import type { FamilyId } from "./families";

/** A reason says why some moves hold. */
export interface Reason {
  readonly frames: Argument;
  /** The argument rests on the marks that the board has in these cells. */
  readonly premises?: readonly Cell[];
}

/** A step is a deduction with its reason, as plain data that a worker can send. */
export interface Step extends Reason {
  readonly technique: string;
  readonly moves: readonly Move[];
  /** This is the frames' sentences in plain text. */
  readonly text: string;
  /** A hint that circles a cell and shades its twins also has those two steps apart. */
  readonly parts?: readonly Step[];
}

export interface Deduction {
  readonly moves: readonly Move[];
  /** A chain breaks its rule after this many waves of consequences. */
  readonly depth?: number;
  /** A chain that was sought as the shortest has this many links, inner ones included. */
  readonly length?: number;
  /**
   * An argument costs more than its deduction, so it is made on demand, of the position as it is at the call. The first
   * call must come in the position where the deduction was found, and a later one in any that has its premises.
   * `briefly` leaves out the middle of a chain.
   */
  explain(briefly?: boolean): Reason;
}

/** A scope narrows a search to the deductions that the caller has a use for. */
export interface Scope {
  /** All solutions share these marks, so only their opposites can lead to a contradiction. */
  readonly forced?: Marks;
  readonly only?: Cell;
  /** This leaves out each circle that shades no twin. No later shading ever depends on such a circle. */
  readonly towardsShading?: boolean;
  readonly memory?: ChainMemory;
  /** No chain follows bridges. That is slow, and too slow for a caller who tries many drafts. */
  readonly withoutBridges?: boolean;
  /** With `shortest`, no chain of more links than this is of interest. */
  readonly mostLinks?: number;
  /** `shortest` counts a chain's steps; `shallowest` its depth, which is the same in every orientation. */
  readonly want: "every" | "shallowest" | "shortest";
}

export interface Technique {
  readonly id: string;
  /** Players read this name. Techniques that differ only in detail share a name. */
  readonly name: string;
  /** The Hitori program at pzl.org.uk calls it this, if it has the technique. */
  readonly classicName?: string;
  readonly family: FamilyId;
  readonly tier: Tier;
  /** The score grows with this measure of how hard the technique is to spot. */
  readonly effort: number;
  /** The technique is too slow to look for while anything easier applies. */
  readonly lastResort?: boolean;
  /** If no puzzle is generated to need the technique, this says why. */
  readonly neverNeeded?: string;
  /** This states the rule in general terms. */
  readonly summary: string;
  /** The technique applies in the position of this diagram. */
  readonly example: string;
  /** Finds the deductions that mark at least one undecided cell. The position is left as it was. */
  find(position: Position, scope: Scope): readonly Deduction[];
}

/** Tells whether a move is still to be made, and is one that the scope asks for. */
export function inScope(position: Position, { forced, only, towardsShading }: Scope, cell: Cell, mark: Mark): boolean {
  if (!position.isOpen(cell) || (forced && forced[cell] !== mark) || (only !== undefined && only !== cell))
    return false;
  return !towardsShading || mark === SHADED || position.hasOpenTwin(cell);
}

export function withinScope(position: Position, scope: Scope, deductions: readonly Deduction[]): Deduction[] {
  // This runs for every shape in every round, and most shapes have been played by then.
  const found: Deduction[] = [];
  for (const deduction of deductions)
    for (const { cell, mark } of deduction.moves) {
      if (!position.isOpen(cell) || !inScope(position, scope, cell, mark)) continue;
      found.push(deduction);
      break;
    }
  return found;
}

/** Makes the `find` of a technique that looks at numbers alone, so that the grid is searched once. */
export function shapes(search: (position: Position) => Deduction[]): Technique["find"] {
  return (position, scope) => withinScope(position, scope, position.fact(search));
}

/** Lists the equal numbers that an argument rests on. */
export const twinsOf = ({ frames }: Reason): Cell[] => [...new Set(frames.flatMap(({ twins = [] }) => twins.flat()))];

export function stepOf(technique: Technique, deduction: Deduction, position: Position, briefly = false): Step {
  const moves = deduction.moves.filter(({ cell }) => position.isOpen(cell));
  return stepWith(position.grid, technique.id, moves, deduction.explain(briefly));
}

export const stepWith = (grid: Grid, technique: string, moves: readonly Move[], reason: Reason): Step => ({
  technique,
  moves,
  ...reason,
  text: argumentText(grid, reason.frames),
});
