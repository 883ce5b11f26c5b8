import * as vscode from "vscode";
import { PRACTISED } from "../engine/generator/practice";
import { sizeName, UNDECIDED } from "../engine/grid";
import { libraryNumbers, libraryTier, PUZZLES_PER_TIER } from "../engine/library";
import { count } from "../engine/phrases";
import { TIER_NAMES, TIERS } from "../engine/techniques/technique";
import { clockText } from "../format/time";
import { dailyNumber, dayOf } from "../play/calendar";
import { type Statistics, summarise } from "../play/statistics";
import { GRID_EDITOR } from "./editors";
import { withoutIcons } from "./notices";
import type { Services } from "./services";
import { onSettingsChange } from "./settings";
import { stemOf } from "./storage/files";
import { isDraft, type StoredGame } from "./storage/game-store";

interface Item extends vscode.TreeItem {
  readonly children?: () => Item[] | Promise<Item[]>;
}

const REFRESH_AFTER_MS = 500;
const { Collapsed, Expanded } = vscode.TreeItemCollapsibleState;

const icon = (id: string): vscode.ThemeIcon => new vscode.ThemeIcon(id);
const tick = (): vscode.ThemeIcon => new vscode.ThemeIcon("pass-filled", new vscode.ThemeColor("testing.iconPassed"));
const run = (command: string, ...args: unknown[]): vscode.Command => ({ title: "Open", command, arguments: args });
const folder = (label: string, item: Item): Item => ({ id: label, label, collapsibleState: Collapsed, ...item });

const bestTime = (ms: number): string => (Number.isFinite(ms) ? `, best ${clockText(ms)}` : "");

function gameItem({ uri, puzzle }: StoredGame): Item {
  const marked = puzzle ? puzzle.marks.filter((mark) => mark !== UNDECIDED).length / puzzle.marks.length : 0;
  return {
    label: withoutIcons(puzzle?.title ?? stemOf(uri)),
    description: isDraft(uri) ? "not saved as a file" : puzzle && `${Math.floor(marked * 100)}% marked`,
    tooltip: stemOf(uri),
    resourceUri: uri,
    contextValue: "game",
    iconPath: icon("debug-continue-small"),
    command: run("vscode.openWith", uri, GRID_EDITOR),
  };
}

function libraryItems({ library }: Statistics): Item[] {
  const puzzleItem = (number: number): Item => {
    const best = library.get(number);
    return {
      label: `Library ${number}`,
      description: best === undefined ? undefined : `solved${bestTime(best)}`,
      iconPath: best === undefined ? icon("circle-large-outline") : tick(),
      command: run("hitori.goToPuzzle", number),
    };
  };
  return TIERS.map((tier) =>
    folder(`${tier} ${TIER_NAMES[tier]}`, {
      description: `${libraryNumbers(tier).filter((number) => library.has(number)).length} of ${PUZZLES_PER_TIER} solved`,
      children: () => libraryNumbers(tier).map(puzzleItem),
    }),
  );
}

function statisticsItems({ tallies, streak }: Statistics): Item[] {
  return [
    { label: "Daily streak", description: count(streak, "day"), iconPath: icon("flame") },
    ...tallies.map((tally) => ({
      label: `${sizeName(tally)} ${TIER_NAMES[tally.tier]}`,
      description: `${tally.solved} solved${bestTime(tally.bestMs)}, ${count(tally.hints, "hint")}`,
      iconPath: icon("watch"),
    })),
  ];
}

const practiceItems = (): Item[] =>
  PRACTISED.map(({ id, name, tier, summary }) => ({
    label: name,
    description: TIER_NAMES[tier],
    tooltip: summary,
    command: run("hitori.practise", id),
  }));

async function topItems({ solves, gameStore }: Services): Promise<Item[]> {
  const [solved, games] = await Promise.all([solves.all(), gameStore.inProgress()]);
  const statistics = summarise(solved, dayOf(new Date()));
  const tier = TIER_NAMES[libraryTier(dailyNumber(dayOf(new Date())))];
  return [
    {
      label: "Daily puzzle",
      description: statistics.dailySolved ? `solved, ${count(statistics.streak, "day")} in a row` : tier,
      iconPath: statistics.dailySolved ? tick() : icon("calendar"),
      command: run("hitori.daily"),
    },
    ...(games.length > 0
      ? [
          folder("In progress", {
            collapsibleState: Expanded,
            iconPath: icon("history"),
            children: () => games.map(gameItem),
          }),
        ]
      : []),
    folder("Library", {
      collapsibleState: Expanded,
      iconPath: icon("library"),
      children: () => libraryItems(statistics),
    }),
    folder("Practice", { iconPath: icon("mortar-board"), children: practiceItems }),
    folder("Statistics", { iconPath: icon("graph"), children: () => statisticsItems(statistics) }),
  ];
}

const DAY_CHECK_MS = 10_000;

/** It looks again and again, since a timer set for midnight would be late after the computer has slept. */
function onNewDay(listener: () => void): vscode.Disposable {
  let day = dayOf(new Date());
  const timer = setInterval(() => {
    const before = day;
    day = dayOf(new Date());
    if (day !== before) listener();
  }, DAY_CHECK_MS);
  return new vscode.Disposable(() => clearInterval(timer));
}

/** The Hitori view. */
export function registerSidebar(services: Services): vscode.Disposable {
  const changed = new vscode.EventEmitter<void>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const refreshSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => changed.fire(), REFRESH_AFTER_MS);
  };
  return vscode.Disposable.from(
    vscode.window.registerTreeDataProvider<Item>("hitori.home", {
      onDidChangeTreeData: changed.event,
      getTreeItem: (item) => item,
      getChildren: (item) => (item ? item.children?.() : topItems(services)),
    }),
    services.onDidChangeSolves(refreshSoon),
    onSettingsChange(refreshSoon),
    onNewDay(refreshSoon),
    services.gameStore.onDidChange(refreshSoon),
    vscode.workspace.onDidSaveTextDocument(({ uri }) => services.gameStore.holds(uri) && refreshSoon()),
    // Another window may have played.
    vscode.window.onDidChangeWindowState(({ focused }) => focused && refreshSoon()),
  );
}
