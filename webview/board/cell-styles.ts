import { BLANK, type Cell, colOf, type Grid, MARK_NAMES, type Puzzle, rowOf } from "../../src/engine/grid";
import type { Emphasis } from "../../src/engine/reasoning/emphasis";

/** Each trait is a class in the style sheet, with what a screen reader says for it. */
const TRAITS = {
  "repeated-number": "repeated number",
  "adjacent-shaded": "touches a shaded cell",
  disconnected: "cut off",
  mistake: "wrong",
  target: "hint cell",
  match: "matching number",
  access: "access cell",
  area: "look here",
  tentative: "supposed",
  assumed: "taken as circled",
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

/** How every cell looks, as numbers, so that a redraw finds the few that changed at little cost. */
export interface CellStyles {
  readonly grid: Grid;
  /** The mark in the low bits, then a bit a trait. */
  readonly traits: Uint32Array;
  /** A chain's numbering, or 0. */
  readonly links: Uint16Array;
  readonly closedWalls?: Emphasis["walls"];
  /** From `allWallPaths`. */
  readonly allWalls?: readonly string[];
}

export const hasTrait = (traits: number, trait: Trait): boolean => (traits & bitOf(trait)) !== 0;
const traitsIn = (traits: number): Trait[] =>
  traits >> MARK_BITS === 0 ? [] : TRAIT_NAMES.filter((trait) => hasTrait(traits, trait));
const markName = (traits: number): string => MARK_NAMES[traits & 3];

export const classOf = (traits: number): string => ["cell", markName(traits), ...traitsIn(traits)].join(" ");

export function labelOf({ grid, traits, links }: CellStyles, cell: Cell): string {
  const number = grid.numbers[cell];
  const spoken = traitsIn(traits[cell]).map((trait) => TRAITS[trait]);
  const parts = [
    `row ${rowOf(grid, cell) + 1} column ${colOf(grid, cell) + 1}`,
    number === BLANK ? "blank" : `number ${number}`,
    markName(traits[cell]),
    ...spoken,
    links[cell] ? `step ${links[cell]}` : "",
  ];
  return parts.filter(Boolean).join(", ");
}

export function paint({ traits }: CellStyles, trait: Trait, cells: readonly Cell[] | undefined): void {
  const bit = bitOf(trait);
  for (const cell of cells ?? []) traits[cell] |= bit;
}

export function positionStyles({ grid, marks, emphasis = {} }: Puzzle & { readonly emphasis?: Emphasis }): CellStyles {
  const styles = {
    grid,
    traits: Uint32Array.from(marks),
    links: new Uint16Array(marks.length),
    closedWalls: emphasis.walls,
  };
  emphasis.tentative?.forEach(({ cell, mark }, index) => {
    styles.traits[cell] = mark | bitOf("tentative");
    styles.links[cell] = index + 1;
  });
  paint(styles, "assumed", emphasis.assumed);
  paint(styles, "area", emphasis.area);
  paint(styles, "access", emphasis.access);
  paint(styles, "match", emphasis.matches);
  paint(styles, "target", emphasis.targets);
  // A chain that ends in a wall is faulted for the cells behind it, which look as they would in play.
  paint(styles, emphasis.tentative && emphasis.walls ? "disconnected" : "mistake", emphasis.mistakes);
  return styles;
}
