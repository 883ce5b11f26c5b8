import type { Cell, Marks, Move } from "../grid";
import type { Position } from "../position";
import type { Violation } from "../rules";

export const TIERS = [1, 2, 3, 4, 5] as const;
export type Tier = (typeof TIERS)[number];
export const TIER_NAMES: Readonly<Record<Tier, string>> = {
  1: "Beginner",
  2: "Easy",
  3: "Medium",
  4: "Hard",
  5: "Expert",
};

/** Why some moves hold: a sentence about this board, and the cells it speaks of. */
export interface Reason {
  readonly text: string;
  /** The equal numbers. */
  readonly matches?: readonly Cell[];
  /** The cells that have to keep their way out. */
  readonly access?: readonly Cell[];
  /** Marks on the board that the reasoning rests on. */
  readonly premises?: readonly Cell[];
  readonly chain?: Chain;
}

/** A supposition, then its consequences in order, up to the rule that they break. */
export interface Chain {
  readonly steps: readonly Step[];
  readonly broken: Violation;
  readonly ending: string;
}

/** An explained deduction, as plain data. */
export interface Step extends Reason {
  readonly technique: string;
  readonly moves: readonly Move[];
}

export interface Deduction {
  readonly moves: readonly Move[];
  /** For a chain: how far its consequences had to be followed. */
  readonly depth?: number;
  /** Words cost more than logic, so they come on demand. Call this before the position changes. Briefly, a chain has no steps. */
  explain(briefly?: boolean): Reason;
}

/** Narrows the search for chains, which are too many to list freely. */
export interface Scope {
  /** The marks that all solutions share. Only their opposites can lead to a contradiction. */
  readonly forced?: Marks;
  readonly only?: Cell;
  /** `shortest` counts a chain's steps; `shallowest` its depth, which is the same in every orientation. */
  readonly want: "every" | "shallowest" | "shortest";
}

export interface Technique {
  readonly id: string;
  readonly name: string;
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
  /** The deductions that mark at least one undecided cell. */
  find(position: Position, scope: Scope): readonly Deduction[];
}

export function stillOpen(position: Position, deductions: readonly Deduction[]): Deduction[] {
  return deductions.filter(({ moves }) => moves.some(({ cell }) => position.isOpen(cell)));
}

/** The `find` of a technique that looks at numbers alone, so that the grid is searched once. */
export function shapes(search: (position: Position) => Deduction[]): Technique["find"] {
  return (position) => stillOpen(position, position.fact(search));
}

export function stepOf(technique: Technique, deduction: Deduction, position: Position, briefly = false): Step {
  return {
    technique: technique.id,
    moves: deduction.moves.filter(({ cell }) => position.isOpen(cell)),
    ...deduction.explain(briefly),
  };
}

export const describeTier = (tier: Tier): string => `tier ${tier} (${TIER_NAMES[tier]})`;
