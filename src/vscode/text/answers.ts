import * as vscode from "vscode";
import { techniqueName } from "../../engine/techniques/ladder";
import { describeHelp } from "../../format/help";
import { type Advice, adviceSummary } from "../../play/advice";
import { playOf } from "../../play/queries";
import type { Game } from "../game/game";
import type { Games } from "../game/games";
import { caution, tell, tellUntil } from "../notices";

type Link = readonly [title: string, command: string, detail?: string];

const STEP_THROUGH: Link = ["Step through", "openSideBySide"];

function linksFor(advice: Advice): Link[] {
  switch (advice.kind) {
    case "hint": {
      const { technique, chain } = advice.step;
      const more: Record<typeof advice.stage, Link[]> = {
        nudge: [["Show the cell", "hint"]],
        cell: [["Explain", "explainHint"]],
        reason: chain ? [STEP_THROUGH] : [],
      };
      return [
        ["Make the move", "applyHint"],
        ...more[advice.stage],
        [`About ${techniqueName(technique)}`, "showRules", technique],
      ];
    }
    case "mistakes":
      return [[advice.rewinds ? "Rewind" : "Clear them", "check"]];
    case "incomplete":
      return [["Complete the shading", "completeShading"]];
    case "reasoning":
      return advice.steps.length > 1 || advice.steps[0].chain ? [STEP_THROUGH] : [];
    default:
      return [];
  }
}

/** Returns the function that closes it. Its links act on the file in front, since a URI does not survive in one. */
function notify(game: Game, advice: Advice, inFront: boolean): () => void {
  const grid = game.source?.puzzle.grid;
  const links = (inFront ? linksFor(advice) : []).map(([title, name, detail]) => ({
    title,
    command: `hitori.${name}`,
    arguments: [null, detail],
  }));
  let close = (): void => {};
  const closed = new Promise<void>((resolve) => {
    close = resolve;
  });
  if (advice.kind === "note") (advice.tone === "bad" ? caution : tell)(advice.text);
  else if (grid) tellUntil(closed, adviceSummary(grid, advice), links, () => game.advise(null));
  return close;
}

/** With no grid in view, the answer to a command comes as a notification, which lasts no longer than the answer. */
export function watchAnswers(games: Games): vscode.Disposable {
  const answered = new Map<Game, { advice: Advice | null; close?: () => void }>();
  const celebrated = new WeakSet<Game>();

  const answer = (game: Game): void => {
    const { advice, gridVisible } = game;
    const last = answered.get(game);
    if (advice !== last?.advice || gridVisible) last?.close?.();
    if (advice !== last?.advice)
      answered.set(game, {
        advice,
        close: advice && !gridVisible ? notify(game, advice, games.active() === game) : undefined,
      });
  };
  const closeBehind = (): void => answered.forEach(({ close }, game) => void (game !== games.active() && close?.()));
  const celebrate = (game: Game): void => {
    const { celebrating } = game.state;
    const result = celebrating && !celebrated.has(game) && !game.gridVisible ? playOf(game.state).result : undefined;
    if (result) tell(`Solved, with ${describeHelp(result)}.`);
    if (celebrating) celebrated.add(game);
    else celebrated.delete(game);
  };
  return vscode.Disposable.from(
    games.onDidChange(answer),
    games.onDidChange(celebrate),
    games.onDidClose((game) => {
      answered.get(game)?.close?.();
      answered.delete(game);
    }),
    vscode.window.tabGroups.onDidChangeTabs(closeBehind),
    vscode.window.tabGroups.onDidChangeTabGroups(closeBehind),
  );
}
