import { SHADED } from "../engine/grid";
import { median } from "./median";
import type { HelpEvent, Timeline } from "./timeline";

/** A long time without a shading. */
export interface Stall {
  /** The frames before its longest pause. */
  readonly frame: number;
  readonly from: number;
  readonly to: number;
  /** The time in pauses, which leaves out steady circling. */
  readonly ms: number;
  /** The help that ended it. */
  readonly help?: HelpEvent;
}

/** The least that counts, however quick the player is. */
const LEAST_PAUSE_MS = 2500;
const LEAST_STALL_MS = 10_000;
/** And as multiples of the player's usual time between two moves. */
const PAUSE_FACTOR = 2;
const STALL_FACTOR = 4;

interface Action {
  readonly at: number;
  readonly frame: number;
  readonly shades?: boolean;
  readonly help?: HelpEvent;
}

/** Stalls run from one shading to the next, so that they are the same whether or not a player circles in between. */
export function stallsOf({ frames, helps }: Timeline): Stall[] {
  const actions: Action[] = [
    ...helps.map((help) => ({ at: help.at, frame: help.frame, help })),
    ...frames.map(({ at, moves }, frame) => ({ at, frame, shades: moves.some(({ mark }) => mark === SHADED) })),
  ].sort((a, b) => a.frame - b.frame);
  const gaps = actions.map(({ at }, index) => at - (actions[index - 1]?.at ?? 0));
  const usual = median(gaps) ?? 0;
  const leastPause = Math.max(LEAST_PAUSE_MS, usual * PAUSE_FACTOR);

  const stalls: Stall[] = [];
  let pauses: number[] = [];
  // The time after a hint goes to reading it.
  let reading = false;
  for (const [index, { at, shades, help }] of actions.entries()) {
    if (gaps[index] >= leastPause && !reading) pauses.push(index);
    const explains = help !== undefined && help.help !== "check";
    if (!shades && !explains) continue;
    const ms = pauses.reduce((sum, pause) => sum + gaps[pause], 0);
    if (ms >= Math.max(LEAST_STALL_MS, usual * STALL_FACTOR)) {
      const longest = pauses.reduce((best, pause) => (gaps[pause] > gaps[best] ? pause : best));
      stalls.push({ frame: actions[longest].frame, from: actions[pauses[0]].at - gaps[pauses[0]], to: at, ms, help });
    }
    [pauses, reading] = [[], explains];
  }
  return stalls;
}
