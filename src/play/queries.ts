import type { Cell, Marks } from "../engine/grid";
import { packMarks } from "./attempt";
import { attemptOf, type GameState } from "./game";
import { History } from "./history";
import { type Result, resultOf, unfairness } from "./result";
import { openTrials } from "./trials";

// What the views and the commands ask of a game.

/** A game as its grid shows it. */
export interface Play {
  /** At the time of sending. */
  readonly elapsedMs: number;
  readonly running: boolean;
  readonly solved: boolean;
  readonly celebrating: boolean;
  /** Once the player has solved it. */
  readonly result?: Result;
  /** Showing the solution now would spoil a solve. */
  readonly spoilable: boolean;
  /** For each open trial, outermost first: the marks that dropping it returns to, a digit a cell. */
  readonly trials: readonly string[];
  readonly automatic: readonly Cell[];
  readonly editing: boolean;
}

export function historyOf(game: GameState): History | undefined {
  const attempt = attemptOf(game);
  return attempt && History.of(attempt);
}

/** A solved board has no trial, but undoing the last move opens its trials again. */
export function trialBases(game: GameState): Marks[] {
  const attempt = attemptOf(game);
  return !attempt || game.solved ? [] : openTrials(attempt).map(({ base }) => History.of(attempt).marksAt(base));
}

export function playOf(game: GameState): Play {
  const attempt = attemptOf(game);
  const result = attempt && resultOf(attempt);
  return {
    elapsedMs: attempt?.elapsedMs ?? 0,
    running: game.clock.running,
    solved: game.solved,
    celebrating: game.celebrating,
    result,
    spoilable: attempt !== undefined && !result && unfairness(attempt) !== "solution-shown",
    trials: trialBases(game).map(packMarks),
    automatic: historyOf(game)?.automaticCircles() ?? [],
    editing: game.record.editing,
  };
}
