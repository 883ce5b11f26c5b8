import type { Cell, Marks } from "../engine/grid";
import { finishOf, packMarks } from "./attempt";
import { attemptOf, type GameState } from "./game";
import { solutionWasShown } from "./help";
import { History, openTrials } from "./history";
import type { SetterOptions } from "./record";
import { type Result, resultOf, unfairness } from "./result";

// These functions answer what the views and the commands ask of a game.

/** This is a game as its grid shows it. */
export interface Play {
  /** The clock had this reading when the grid was sent the game. */
  readonly elapsedMs: number;
  readonly running: boolean;
  /** The player has stopped the clock, and the grid hides the board. */
  readonly paused: boolean;
  /**
   * This says why the clock has stopped for good although the board is not solved now. Restart begins a new attempt.
   */
  readonly frozen?: "solved" | "solution-shown";
  /** An earlier attempt at these numbers solved them, showed their solution or took help. */
  readonly replay: boolean;
  readonly solved: boolean;
  readonly celebrating: boolean;
  /** There is a result once the player has solved the puzzle. */
  readonly result?: Result;
  /** Showing the solution now would spoil a solve. */
  readonly spoilable: boolean;
  /** For each open trial, outermost first, this has the marks that dropping it returns to, as digits. */
  readonly trials: readonly string[];
  readonly automatic: readonly Cell[];
  readonly editing: boolean;
  readonly setterOptions?: SetterOptions;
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

function frozenBy(game: GameState): Play["frozen"] {
  const attempt = attemptOf(game);
  if (!attempt || !finishOf(attempt) || game.solved || game.record.editing) return undefined;
  return solutionWasShown(attempt) ? "solution-shown" : "solved";
}

export function playOf(game: GameState): Play {
  const attempt = attemptOf(game);
  const result = attempt && resultOf(attempt);
  return {
    elapsedMs: attempt?.elapsedMs ?? 0,
    running: game.clock.running,
    paused: game.record.paused === true,
    frozen: frozenBy(game),
    replay: attempt?.earlier !== undefined,
    solved: game.solved,
    celebrating: game.celebrating,
    result,
    spoilable: attempt !== undefined && !result && unfairness(attempt) !== "solution-shown",
    trials: trialBases(game).map(packMarks),
    automatic: historyOf(game)?.automaticCircles() ?? [],
    editing: game.record.editing,
    setterOptions: game.record.setterOptions,
  };
}
