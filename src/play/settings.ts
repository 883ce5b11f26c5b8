import type { HintOrder } from "../engine/techniques/ladder";

/** The settings that are on or off, with their labels in the grid. All are off by default. */
export const SWITCHES = {
  oneButton: "One button: a click cycles the marks",
  autoCircle: "Circle around a shaded cell automatically",
  highlightTwins: "Highlight the twins of the cell under the cursor",
  highlightRepeats: "Highlight the repeats that remain",
  showWalls: "Draw the walls",
  hideViolations: "Hide live violations",
  hideClock: "Hide the clock",
  requireEveryCell: "Require every cell to be marked",
} as const;
export type Switch = keyof typeof SWITCHES;
export const SWITCH_NAMES = Object.keys(SWITCHES) as Switch[];

export type Settings = Readonly<Record<Switch, boolean>> & { readonly hintOrder: HintOrder };
