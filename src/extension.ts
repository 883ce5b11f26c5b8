import type * as vscode from "vscode";
import { registerCommands } from "./vscode/commands/register";
import { Games } from "./vscode/game/games";
import { registerGridEditor } from "./vscode/grid/editor";
import { createServices } from "./vscode/services";
import { registerSidebar } from "./vscode/sidebar";
import { watchAnswers } from "./vscode/text/answers";
import { watchDecorations } from "./vscode/text/decorations";
import { Problems } from "./vscode/text/problems";
import { registerProviders } from "./vscode/text/providers";

let games: Games | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const services = createServices(context);
  games = new Games(services);
  const problems = new Problems(games);
  context.subscriptions.push(
    services.workers,
    problems.watch(),
    watchDecorations(games),
    watchAnswers(games),
    registerProviders(games),
    registerGridEditor(games),
    registerCommands(games, problems),
    registerSidebar(services),
    games.watch(),
  );
}

export async function deactivate(): Promise<void> {
  await games?.shutDown();
}
