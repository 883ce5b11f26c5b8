import type { Figure } from "../../src/engine/argument";
import { type CellLook, cellLooks, type FigureLines, figureLines } from "../../src/engine/drawing";
import { type Cell, type Grid, MARK_NAMES, type Puzzle, UNDECIDED } from "../../src/engine/grid";
import { numberName } from "./reading";

/** Each trait is a class in the style sheet, with what a screen reader says for it. */
const TRAITS = {
  "repeated-number": "repeated number",
  "adjacent-shaded": "touches a shaded cell",
  disconnected: "cut off",
  mistake: "wrong",
  known: "but not yet marked",
  subject: "cell in question",
  match: "matching number",
  pocket: "needs a way out",
  area: "look here",
  ghost: "supposed",
  supposed: "",
  "one-shaded": "this or its twin is shaded",
  concluded: "concluded",
  named: "",
  doubtful: "doubtful",
  trial: "trial mark",
  "inner-trial": "inner trial",
  ambiguous: "differs between solutions",
  overlay: "shaded in the solution",
  "forced-shaded": "must be shaded",
  "forced-circled": "must stay",
  harder: "above the tier",
  locked: "locked",
  twin: "",
  repeat: "still repeats",
  selected: "",
  cursor: "",
  typing: "",
} as const;
type Trait = keyof typeof TRAITS;
const TRAIT_NAMES = Object.keys(TRAITS) as Trait[];

const MARK_BITS = 2;
const bitOf = (trait: Trait): number => 1 << (MARK_BITS + TRAIT_NAMES.indexOf(trait));

/** This holds how every cell looks as a number, so that a redraw finds the few that changed at little cost. */
export interface CellStyles {
  readonly grid: Grid;
  /** The low bits hold the mark, and each trait has one bit above them. */
  readonly traits: Uint32Array;
  readonly lines?: FigureLines;
  /** "Draw the walls" has an SVG path for each colour of wall, and one for the bridges. */
  readonly allWalls?: { readonly walls: readonly string[]; readonly bridges: string };
}

export const hasTrait = (traits: number, trait: Trait): boolean => (traits & bitOf(trait)) !== 0;
const traitsIn = (traits: number): Trait[] =>
  traits >> MARK_BITS === 0 ? [] : TRAIT_NAMES.filter((trait) => hasTrait(traits, trait));
const markName = (traits: number): string => MARK_NAMES[traits & 3];

export const classOf = (traits: number): string => ["cell", markName(traits), ...traitsIn(traits)].join(" ");

/** Gives "4, shaded, trial mark", or just "4" for an undecided cell. A screen reader adds the row and column itself. */
export function labelOf({ grid, traits }: CellStyles, cell: Cell): string {
  const mark = (traits[cell] & 3) === UNDECIDED ? "" : markName(traits[cell]);
  const spoken = traitsIn(traits[cell]).map((trait) => TRAITS[trait]);
  return [numberName(grid, cell), mark, ...spoken].filter(Boolean).join(", ");
}

export function paint({ traits }: CellStyles, trait: Trait, cells: readonly Cell[] | undefined): void {
  const bit = bitOf(trait);
  for (const cell of cells ?? []) traits[cell] |= bit;
}

export const traitsOf = ({ mark, roles }: CellLook): number =>
  roles.reduce<number>((traits, role) => traits | bitOf(role), mark);

export function positionStyles({ grid, marks, figure }: Puzzle & { readonly figure?: Figure }): CellStyles {
  const traits = Uint32Array.from(marks);
  if (!figure) return { grid, traits };
  for (const [cell, look] of cellLooks(marks, figure)) traits[cell] = traitsOf(look);
  return { grid, traits, lines: figureLines(grid, marks, figure) };
}
