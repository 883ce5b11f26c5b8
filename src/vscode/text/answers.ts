import * as vscode from "vscode";
import { techniqueName } from "../../engine/techniques/ladder";
import { describeHelp } from "../../format/help";
import { type Advice, adviceSummary } from "../../play/advice";
import { playOf } from "../../play/queries";
import { revealGrid, showCard } from "../editors";
import type { Game } from "../game/game";
import type { Games } from "../game/games";
import { caution, reportFailure, tell } from "../notices";

type Buttons = Record<string, () => unknown>;

function buttonsFor(game: Game, advice: Advice): Buttons {
  const run = (name: string) => (): unknown => vscode.commands.executeCommand(`hitori.${name}`, game.document.uri);
  const inGrid: Buttons = { "Step Through": () => revealGrid(game) };
  switch (advice.kind) {
    case "hint": {
      const { stage, step } = advice;
      const more =
        stage === "nudge"
          ? { "Show the Cell": run("hint") }
          : stage === "cell"
            ? { Explain: run("explainHint") }
            : step.chain
              ? inGrid
              : {};
      return {
        Apply: run("applyHint"),
        ...more,
        [`About ${techniqueName(step.technique)}`]: () => showCard(game, step.technique),
      } as Buttons;
    }
    case "mistakes":
      return { [advice.rewinds ? "Rewind" : "Clear Them"]: run("check") };
    case "incomplete":
      return { "Complete the Shading": run("completeShading") };
    case "reasoning":
      return advice.steps.length > 1 || advice.steps[0].chain ? inGrid : {};
    default:
      return {};
  }
}

async function notify(game: Game, advice: Advice): Promise<void> {
  const grid = game.source?.puzzle.grid;
  const text = grid ? adviceSummary(grid, advice) : advice.kind === "note" ? advice.text : "";
  const buttons = buttonsFor(game, advice);
  const bad = advice.kind === "mistakes" || (advice.kind === "note" && advice.tone === "bad");
  const pressed = await (bad ? caution : tell)(text, ...Object.keys(buttons));
  // A notification outlives the position that it spoke of.
  if (pressed && (game.advice === advice || pressed.startsWith("About"))) await buttons[pressed]();
}

/** With no grid in view, the answer to a command comes as a notification. */
export function watchAnswers(games: Games): vscode.Disposable {
  const seen = new WeakSet<Advice>();
  const celebrated = new WeakSet<Game>();
  return games.onDidChange((game) => {
    const { advice, gridVisible } = game;
    const { celebrating } = game.state;
    if (advice && !seen.has(advice) && !gridVisible) notify(game, advice).catch(reportFailure);
    if (advice) seen.add(advice);
    if (celebrating && !celebrated.has(game) && !gridVisible) {
      const { result } = playOf(game.state);
      if (result) tell(`Solved, with ${describeHelp(result)}.`);
    }
    if (celebrating) celebrated.add(game);
    else celebrated.delete(game);
  });
}
