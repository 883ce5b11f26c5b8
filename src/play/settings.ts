import type { HintOrder } from "../engine/techniques/ladder";

/** These settings are on or off, and all are off by default. */
export const SWITCH_NAMES = [
  "oneButton",
  "autoCircle",
  "highlightTwins",
  "highlightRepeats",
  "showWalls",
  "hideViolations",
  "hideClock",
  "requireEveryCell",
] as const;
export type Switch = (typeof SWITCH_NAMES)[number];

export type Settings = Readonly<Record<Switch, boolean>> & { readonly hintOrder: HintOrder };
