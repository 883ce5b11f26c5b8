import * as vscode from "vscode";
import type { Recommendation } from "../../coach/recommendation";
import { Unreadable } from "../../format/problem";
import type { FromGrid } from "../../messages/grid";
import type { Stamp } from "../../play/clock";
import { toTextUpdate } from "../../play/edits";
import type { Game } from "../game/game";
import type { Games } from "../game/games";
import { changeSetting, settings } from "../settings";

/** Closing a tab closes its document, perhaps while edits still wait. Those are made in the file's next document. */
export async function applyEdit(
  games: Games,
  game: Game,
  message: Extract<FromGrid, { type: "edit" }>,
  stamp: Stamp,
): Promise<void> {
  const { edit, width } = message;
  const namesCells = ["marks", "numbers", "locks", "paste"].includes(edit.kind);
  try {
    await game.change(
      () => {
        const { source, state } = game;
        if (!source || (namesCells && source.puzzle.grid.width !== width)) return undefined;
        return toTextUpdate(state, source, edit, settings().autoCircle);
      },
      { stamp },
    );
  } catch (error) {
    if (error instanceof Unreadable) return game.note("bad", error.message);
    if (!game.document.isClosed || game.document.isUntitled) throw error;
    const next = await games.reopen(game);
    await applyEdit(games, next, message, next.stamp(true));
  }
}

export async function followRecommendation(recommendation: Recommendation | undefined): Promise<void> {
  const { executeCommand } = vscode.commands;
  const to = recommendation?.destination;
  if (to?.page === "puzzle") await executeCommand("hitori.newPuzzle", { size: to.size, tier: to.tier });
  else if (to?.page === "lesson") await executeCommand("hitori.learn", to.lesson);
  else if (to?.page === "drill") await executeCommand("hitori.practise", to.drill);
}

export async function handleMessage(
  game: Game,
  message: Exclude<FromGrid, { type: "ready" | "ping" | "followRecommendation" | "window" | "edit" | "undo" | "redo" }>,
): Promise<unknown> {
  const { executeCommand } = vscode.commands;
  const { uri } = game.document;
  switch (message.type) {
    case "dismiss":
      return game.advise(null);
    case "command":
      return executeCommand(`hitori.${message.command}`, uri);
    case "why":
      return executeCommand("hitori.why", uri, message.cell);
    case "pause":
    case "setterOptions":
      return game.dispatch(message);
    case "draftView":
      return game.draftJobs.choose({ tier: message.tier ?? 5, cell: message.cell });
    case "showDraft":
      return game.draftJobs.choose({ inGrid: message.shown });
    case "solutionShown":
      return game.noteSolutionShown();
    case "switch":
      return changeSetting(message.name, message.on);
  }
}
