import { SHADED } from "../engine/grid";
import { median } from "./tallies";
import type { HelpEvent, Timeline } from "./timeline";

/** A stall is a long time without a shading. */
export interface Stall {
  /** This many turns came before the stall's longest pause. */
  readonly turn: number;
  readonly from: number;
  readonly to: number;
  /** This is the time in pauses, which leaves out steady circling. */
  readonly ms: number;
  /** The player ended the stall by asking for this. */
  readonly help?: HelpEvent;
}

/** No shorter pause or stall counts, however quick the player is. */
const LEAST_PAUSE_MS = 2500;
const LEAST_STALL_MS = 10_000;
/** A pause and a stall also take at least these multiples of the player's usual time between two moves. */
const PAUSE_FACTOR = 2;
const STALL_FACTOR = 4;
/** A pause after an explanation is taken for reading, unless it lasts this long. */
const READING_MS = 20_000;

interface Action {
  readonly at: number;
  readonly turn: number;
  readonly shades?: boolean;
  /** An explanation is on show after the action. */
  readonly explains: boolean;
  readonly help?: HelpEvent;
}

/** Stalls run from one shading to the next, so that they are the same whether or not a player circles in between. */
export function stallsOf({ turns, helps }: Timeline): Stall[] {
  const actions: Action[] = [
    ...helps.map((help) => ({ at: help.at, turn: help.turn, help, explains: help.help !== "check" })),
    ...turns.map(({ at, moves, cause }, turn) => ({
      at,
      turn,
      explains: cause === "hint",
      shades: moves.some(({ mark }) => mark === SHADED),
    })),
  ].sort((a, b) => a.turn - b.turn);
  const gaps = actions.map(({ at }, index) => at - (actions[index - 1]?.at ?? 0));
  const usual = median(gaps) ?? 0;
  const leastPause = Math.max(LEAST_PAUSE_MS, usual * PAUSE_FACTOR);

  const stalls: Stall[] = [];
  let pauses: number[] = [];
  for (const [index, { at, shades, help, explains }] of actions.entries()) {
    // The time before the first action is the first look at the grid, which is never a stall.
    if (index > 0 && gaps[index] >= Math.max(leastPause, actions[index - 1].explains ? READING_MS : 0))
      pauses.push(index);
    if (!shades && !explains) continue;
    const ms = pauses.reduce((sum, pause) => sum + gaps[pause], 0);
    if (ms >= Math.max(LEAST_STALL_MS, usual * STALL_FACTOR)) {
      const longest = pauses.reduce((best, pause) => (gaps[pause] > gaps[best] ? pause : best));
      stalls.push({ turn: actions[longest].turn, from: actions[pauses[0]].at - gaps[pauses[0]], to: at, ms, help });
    }
    pauses = [];
  }
  return stalls;
}
