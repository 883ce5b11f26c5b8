import * as vscode from "vscode";
import { Unreadable } from "../../format/problem";
import type { FromGrid } from "../../messages/grid";
import { toTextUpdate } from "../../play/edits";
import type { Game } from "../game/game";
import { changeSetting, settings } from "../settings";

export async function applyEdit(game: Game, { edit, width }: Extract<FromGrid, { type: "edit" }>): Promise<void> {
  const namesCells = ["marks", "numbers", "locks", "paste"].includes(edit.kind);
  try {
    await game.change(() => {
      const { source, state } = game;
      if (!source || (namesCells && source.puzzle.grid.width !== width)) return undefined;
      return toTextUpdate(state, source, edit, settings().autoCircle);
    });
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    game.note("bad", error.message);
  }
}

export async function handleMessage(
  game: Game,
  message: Exclude<FromGrid, { type: "ready" | "window" | "edit" | "undo" | "redo" }>,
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
    case "fill":
      return executeCommand(
        message.from === "shading" ? "hitori.fillFromShading" : "hitori.fillBlanks",
        uri,
        message.options,
      );
    case "draftView":
      return game.draftJobs.choose({ tier: message.tier ?? 5, cell: message.cell });
    case "showDraft":
      return game.draftJobs.choose({ inGrid: message.shown });
    case "check":
      return executeCommand("hitori.check", uri, message.rewind);
    case "solutionShown":
      return game.noteSolutionShown();
    case "switch":
      return changeSetting(message.name, message.on);
    case "hintOrder":
      return changeSetting("hintOrder", message.order);
  }
}
