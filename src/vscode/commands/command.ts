import type { Puzzle } from "../../engine/grid";
import type { Stamp } from "../../play/clock";
import type { JobInput, JobName, JobResult } from "../../worker/jobs";
import type { Game } from "../game/game";
import type { Games } from "../game/games";

/** A command on one file. Its first argument in VS Code is that file's URI; `detail` is the second. */
export type GameCommand = (game: Game, detail: unknown, games: Games) => unknown;

/** A command that needs no file. `argument` is its first in VS Code. */
export type WindowCommand = (games: Games, argument: unknown) => unknown;

export type Ask = <Name extends JobName>(title: string, name: Name, input: JobInput<Name>) => Promise<JobResult<Name>>;

/** `stamp` is of the moment when the player gave the command. */
type PuzzleCommand = (game: Game, puzzle: Puzzle, ask: Ask, detail: unknown, stamp: Stamp) => unknown;

/**
 * Makes a command that needs a readable puzzle, and waits for every move made so far. What it asks of the
 * worker is cancelled if the puzzle changes meanwhile.
 */
export function afterEdits(run: PuzzleCommand): (game: Game, detail: unknown) => Promise<unknown> {
  return (game, detail) => runAfterEdits(run, game, detail, game.stamp());
}

async function runAfterEdits(run: PuzzleCommand, game: Game, detail: unknown, stamp: Stamp): Promise<unknown> {
  await game.afterEdits(() => {});
  const { source, stale, analysis } = game;
  if (!source)
    return game.note(
      "bad",
      `This file cannot be read as a puzzle. ${analysis.problems[0]?.message ?? "Convert it first."}`,
    );
  return run(
    game,
    source.puzzle,
    (title, name, input) => game.services.workers.ask(title, name, input, stale),
    detail,
    stamp,
  );
}

/** Makes a command as `afterEdits` does, which also waits until the player's earlier questions are answered. */
export function onPuzzle(run: PuzzleCommand): GameCommand {
  return (game, detail) => {
    const stamp = game.stamp();
    return game.questions.add(() => runAfterEdits(run, game, detail, stamp));
  };
}
