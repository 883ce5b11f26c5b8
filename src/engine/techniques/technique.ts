import { type Argument, argumentText } from "../argument";
import { type Cell, type Grid, type Mark, type Marks, type Move, SHADED } from "../grid";
import type { Position } from "../position";
import type { Violation } from "../rules";
import type { Tier } from "../tiers";
import type { ChainMemory } from "./chain-memory";
import type { ClosedWall } from "./closed-wall";
import type { FamilyId } from "./families";
import { oldFields } from "./old-fields";

/** Why some moves hold. */
export interface Reason {
  readonly frames: Argument;
  /** The marks on the board that the argument rests on. */
  readonly premises?: readonly Cell[];
  readonly matches?: readonly Cell[];
  readonly access?: readonly Cell[];
  readonly walls?: readonly ClosedWall[];
}

/** A supposition, then its consequences in order, up to the rule that they break. */
export interface Chain {
  readonly steps: readonly Step[];
  readonly broken: Violation;
  /** The wall that closes, if that is what breaks a rule. */
  readonly wall?: ClosedWall;
  readonly ending: string;
}

/** An explained deduction, as plain data. */
export interface Step extends Reason {
  readonly technique: string;
  readonly moves: readonly Move[];
  /** The frames' sentences in plain text. */
  readonly text: string;
  readonly chain?: Chain;
  /** For a hint that circles a cell and shades its twins: those two steps, each alone. */
  readonly parts?: readonly Step[];
}

export interface Deduction {
  readonly moves: readonly Move[];
  /** For a chain: how far its consequences had to be followed. */
  readonly depth?: number;
  /** For a chain that was sought as the shortest: its links, inner ones included. */
  readonly length?: number;
  /**
   * Words cost more than logic, so they come on demand. They are of the position as it is at the call, which
   * the first time must be the one that it was found in, and later must hold its premises. Briefly, a chain has no steps.
   */
  explain(briefly?: boolean): Reason;
}

/** Narrows a search to the deductions that the caller has a use for. */
export interface Scope {
  /** The marks that all solutions share. Only their opposites can lead to a contradiction. */
  readonly forced?: Marks;
  readonly only?: Cell;
  /** Leaves out each circle that shades no twin. No later shading ever depends on such a circle. */
  readonly towardsShading?: boolean;
  readonly memory?: ChainMemory;
  /** With `shortest`: the longest chain that is of interest. */
  readonly mostLinks?: number;
  /** `shortest` counts a chain's steps; `shallowest` its depth, which is the same in every orientation. */
  readonly want: "every" | "shallowest" | "shortest";
}

export interface Technique {
  readonly id: string;
  /** What players read. Techniques that differ only in detail share a name. */
  readonly name: string;
  /** Its name in the Hitori program at pzl.org.uk, if it has one there. */
  readonly classicName?: string;
  readonly family: FamilyId;
  readonly tier: Tier;
  /** How hard it is to spot, for the score. */
  readonly effort: number;
  /** Too slow to look for while anything easier applies. */
  readonly lastResort?: boolean;
  /** Why no puzzle is generated to need it, if none is. */
  readonly neverNeeded?: string;
  /** The rule, in general terms. */
  readonly summary: string;
  /** A diagram of a position in which it applies. */
  readonly example: string;
  /** The deductions that mark at least one undecided cell. The position is left as it was. */
  find(position: Position, scope: Scope): readonly Deduction[];
}

/** Whether a move is still to be made, and is one that the scope asks for. */
export function inScope(position: Position, { forced, only, towardsShading }: Scope, cell: Cell, mark: Mark): boolean {
  if (!position.isOpen(cell) || (forced && forced[cell] !== mark) || (only !== undefined && only !== cell))
    return false;
  return !towardsShading || mark === SHADED || position.hasOpenTwin(cell);
}

export function withinScope(position: Position, scope: Scope, deductions: readonly Deduction[]): Deduction[] {
  return deductions.filter(({ moves }) => moves.some(({ cell, mark }) => inScope(position, scope, cell, mark)));
}

/** The `find` of a technique that looks at numbers alone, so that the grid is searched once. */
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
  ...oldFields(grid, technique, reason.frames),
});
