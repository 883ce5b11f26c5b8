import * as vscode from "vscode";
import { dayOf } from "../../play/calendar";
import { summarise } from "../../play/statistics";
import type { PlayerProgress } from "../coach/progress";
import type { Services } from "../game/services";
import { onSettingsChange } from "../settings";
import { isDraft } from "../storage/game-store";
import { type Item, icon, openFolder, run, withSpokenName } from "./items";
import { learnItems } from "./learn-items";
import { gameItem, playItems } from "./play-items";

const REFRESH_AFTER_MS = 500;
const DAY_CHECK_MS = 10_000;

const makeItems = (): Item[] => [
  { label: "New blank puzzle…", iconPath: icon("edit"), command: run("hitori.newBlankPuzzle") },
  { label: "Import a puzzle…", iconPath: icon("desktop-download"), command: run("hitori.importPuzzle") },
  { label: "Check a folder…", iconPath: icon("checklist"), command: run("hitori.checkFolder") },
  { label: "Print a book…", iconPath: icon("book"), command: run("hitori.print") },
];

async function topItems({ solves, gameStore }: Services, progress: PlayerProgress): Promise<Item[]> {
  const [solved, stored, training] = await Promise.all([solves.all(), gameStore.inProgress(), progress.training]);
  const today = dayOf(new Date());
  const games = stored.filter(({ uri }) => !isDraft(uri));
  const drafts = stored.filter(({ uri }) => isDraft(uri));
  return [
    openFolder("Play", { children: () => playItems(summarise(solved, today), games, today) }),
    openFolder("Learn", { children: () => learnItems(training, solved.length) }),
    openFolder("Make", { children: () => [...drafts.map(gameItem), ...makeItems()] }),
  ];
}

/** Checks the date every few seconds, since a timer set for midnight would be late after the computer has slept. */
function onNewDay(listener: () => void): vscode.Disposable {
  let day = dayOf(new Date());
  const timer = setInterval(() => {
    const before = day;
    day = dayOf(new Date());
    if (day !== before) listener();
  }, DAY_CHECK_MS);
  return new vscode.Disposable(() => clearInterval(timer));
}

/** Registers the Hitori view of the side bar. */
export function registerSidebar(services: Services, progress: PlayerProgress): vscode.Disposable {
  const changed = new vscode.EventEmitter<void>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let loading = 0;
  // A refresh while VS Code is still fetching the rows can leave the groups empty, so it waits for a quiet moment.
  const refreshSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = undefined;
      if (loading > 0) refreshSoon();
      else changed.fire();
    }, REFRESH_AFTER_MS);
  };
  const getChildren = async (item?: Item): Promise<Item[] | undefined> => {
    loading++;
    try {
      return item ? item.children?.() : await topItems(services, progress);
    } finally {
      loading--;
      if (timer) refreshSoon();
    }
  };
  return vscode.Disposable.from(
    vscode.window.registerTreeDataProvider<Item>("hitori.home", {
      onDidChangeTreeData: changed.event,
      getTreeItem: withSpokenName,
      getChildren,
    }),
    progress.onDidChange(refreshSoon),
    onSettingsChange(refreshSoon),
    onNewDay(refreshSoon),
    services.gameStore.onDidChange(refreshSoon),
    vscode.workspace.onDidSaveTextDocument(({ uri }) => services.gameStore.holds(uri) && refreshSoon()),
    // Another window may have played.
    vscode.window.onDidChangeWindowState(({ focused }) => focused && refreshSoon()),
  );
}
