import * as vscode from "vscode";
import { Unreadable } from "../../format/problem";
import { toTextEdits } from "../../play/intentions";
import type { FromGrid } from "../../protocol";
import type { Game } from "../game/game";
import { changeSetting } from "../settings";

export async function applyEdit(game: Game, { edit, width }: Extract<FromGrid, { type: "edit" }>): Promise<void> {
  let sources: readonly number[] | undefined;
  const namesCells = edit.kind === "marks" || edit.kind === "numbers" || edit.kind === "paste";
  try {
    await game.write(edit.kind === "marks" ? "move" : "tool", (source) => {
      if (namesCells && source.puzzle.grid.width !== width) return [];
      const realised = toTextEdits(source, edit);
      sources = realised.sources;
      return realised.edits;
    });
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    game.note("bad", error.message);
  }
  const { locked } = game.session.now;
  if (sources && locked.length > 0)
    game.updateRecord({ locked: sources.flatMap((old, cell) => (locked.includes(old) ? [cell] : [])) });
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
        message.tier ?? "any",
      );
    case "lock":
      return game.updateRecord({ locked: message.cells });
    case "switch":
      return changeSetting(message.name, message.on);
    case "hintOrder":
      return changeSetting("hintOrder", message.order);
  }
}
