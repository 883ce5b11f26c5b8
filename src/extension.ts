import type * as vscode from "vscode";
import { extendMarkdownIt } from "./language/markdown";
import { CoachPanel } from "./vscode/coach/panel";
import { PlayerProgress } from "./vscode/coach/progress";
import { registerCommands } from "./vscode/commands/register";
import { Games } from "./vscode/game/games";
import { createServices } from "./vscode/game/services";
import { registerGridEditor } from "./vscode/grid/editor";
import { registerSidebar } from "./vscode/sidebar/view";
import { Problems } from "./vscode/text/problems";
import { registerTextEditor } from "./vscode/text/register";

export function activate(context: vscode.ExtensionContext): { extendMarkdownIt: typeof extendMarkdownIt } {
  const services = createServices(context);
  const games = new Games(services);
  const problems = new Problems(games);
  const progress = new PlayerProgress(services);
  const coach = new CoachPanel(services, progress);
  context.subscriptions.push(
    services.workers,
    services.gameStore.register(),
    problems.watch(),
    registerTextEditor(games),
    registerGridEditor(games, progress),
    registerCommands(games, problems, coach),
    registerSidebar(services, progress),
    coach.watch(),
    games.watch(),
  );
  return { extendMarkdownIt };
}
