import {
  BLANK,
  type Cell,
  cellsWhere,
  colOf,
  type Grid,
  MARK_NAMES,
  NO_CELL,
  rowOf,
  SHADED,
  UNDECIDED,
} from "../src/engine/grid";
import { Twins } from "../src/engine/twins";
import type { Snapshot } from "../src/protocol";
import { repeatsOf, selectionOf, violationsOf } from "./board";
import { memo } from "./memo";
import type { Scene } from "./scene";
import type { State } from "./state";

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
  trial: "trial mark",
  "inner-trial": "inner trial",
  ambiguous: "differs between solutions",
  overlay: "shaded in the solution",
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

function paint({ traits }: CellStyles, trait: Trait, cells: readonly Cell[] | undefined): void {
  const bit = bitOf(trait);
  for (const cell of cells ?? []) traits[cell] |= bit;
}

export function sceneStyles({ grid, marks, emphasis }: Scene): CellStyles {
  const styles = { grid, traits: Uint32Array.from(marks), links: new Uint16Array(marks.length) };
  emphasis.tentative?.forEach(({ cell, mark }, index) => {
    styles.traits[cell] = mark | bitOf("tentative");
    styles.links[cell] = index + 1;
  });
  paint(styles, "area", emphasis.area);
  paint(styles, "access", emphasis.access);
  paint(styles, "match", emphasis.matches);
  paint(styles, "target", emphasis.targets);
  paint(styles, "mistake", emphasis.mistakes);
  return styles;
}

const twinsOf = memo(Twins.of);

/** A full board shows its violations whatever the setting, or nothing would say why it is not solved. */
export const showsViolations = ({ settings }: Snapshot, { marks }: Pick<Scene, "marks">): boolean =>
  !settings.hideViolations || !marks.includes(UNDECIDED);

export function cellStylesOf(state: State, snapshot: Snapshot, scene: Scene): CellStyles {
  const { settings, play, verdict, overlay } = snapshot;
  const { grid, marks } = scene;
  const styles = sceneStyles(scene);
  if (state.cursorShown || play.editing) paint(styles, "cursor", [state.cursor]);
  if (scene.preview) return styles;

  if (showsViolations(snapshot, scene))
    for (const { rule, cells } of violationsOf(grid, marks)) paint(styles, rule, cells);
  if (settings.highlightRepeats) for (const { cells } of repeatsOf(grid, marks)) paint(styles, "repeat", cells);
  const pointed = state.cursorShown ? state.cursor : state.hover;
  if (settings.highlightTwins && pointed !== NO_CELL && pointed < marks.length)
    paint(styles, "twin", twinsOf(grid).of(pointed));

  const since = (start: string): Cell[] =>
    cellsWhere(grid, (cell) => marks[cell] !== UNDECIDED && Number(start[cell]) !== marks[cell]);
  if (play.trials.length > 0) paint(styles, "trial", since(play.trials[0]));
  if (play.trials.length > 1) paint(styles, "inner-trial", since(play.trials[play.trials.length - 1]));

  const solution = overlay === null ? undefined : verdict?.solutions[overlay];
  if (solution)
    paint(
      styles,
      "overlay",
      cellsWhere(grid, (cell) => solution[cell] === SHADED),
    );
  // On an empty grid, or under a shading being painted, marking the cells that differ would only be noise.
  if (solution || (play.editing && state.tool === "numbers" && grid.numbers.some((number) => number !== BLANK)))
    paint(styles, "ambiguous", verdict?.ambiguous);
  if (!play.editing) return styles;

  paint(styles, "locked", play.locked);
  if (state.anchor !== undefined) paint(styles, "selected", selectionOf(state, grid));
  if (!state.typed) return styles;
  paint(styles, "typing", [state.cursor]);
  return {
    ...styles,
    grid: {
      ...grid,
      numbers: grid.numbers.with(state.cursor, state.typed.digits === "" ? BLANK : Number(state.typed.digits)),
    },
  };
}
