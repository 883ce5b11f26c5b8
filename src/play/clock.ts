/** While the clock runs, it is read and stored this often. */
export const TICK_MS = 2000;
/** A longer gap between two readings means that the computer slept, and the rest of it is not counted. */
export const LONGEST_GAP_MS = 5000;
/** A covered or locked window can still count as visible, so the clock stops this long after it lost the focus. */
const AWAY_MS = 60_000;

/** The times here are from `performance.now()`, which never goes back. */
export interface Clock {
  readonly running: boolean;
  readonly readAt: number;
  /** The clock has run for this long in this window. Unlike an attempt's time, another window cannot change it. */
  readonly ranMs: number;
  /** A grid of the game is on screen. */
  readonly visible: boolean;
  /** The game's window has the focus. */
  readonly focused: boolean;
  /** The window last had the focus, or the player last moved, at this time. */
  readonly presentAt: number;
}

/** A stamp says when and how the player made a change. A change keeps its stamp while it waits to be written. */
export interface Stamp {
  /** The clock's `ranMs` had this value when the change was made. */
  readonly ranMs: number;
  /** A grid was on screen, so the thought that led to the change was timed. */
  readonly inView: boolean;
}

export const STOPPED: Clock = {
  running: false,
  readAt: 0,
  ranMs: 0,
  visible: false,
  focused: false,
  presentAt: -Infinity,
};

/** Returns the time to add for the span since the last reading. */
export const timeSince = ({ running, readAt }: Clock, now: number): number =>
  running ? Math.min(now - readAt, LONGEST_GAP_MS) : 0;

export const isWatched = ({ visible, presentAt }: Clock, now: number): boolean => visible && now - presentAt < AWAY_MS;
