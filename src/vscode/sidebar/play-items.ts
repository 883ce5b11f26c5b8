import { sizeName, UNDECIDED } from "../../engine/grid";
import { libraryNumbers, libraryTier, PUZZLES_PER_TIER } from "../../engine/library";
import { count } from "../../engine/phrases";
import { TIER_NAMES, TIERS, type Tier } from "../../engine/tiers";
import { clockText } from "../../format/time";
import { type Day, dailyNumber } from "../../play/calendar";
import type { Statistics } from "../../play/statistics";
import { GRID_EDITOR } from "../game/editors";
import { withoutIcons } from "../notices";
import { stemOf } from "../storage/files";
import { isDraft, type StoredGame } from "../storage/game-store";
import { folder, type Item, icon, openFolder, run, tickIf } from "./items";

const SIDES = [5, 6, 8, 10, 12, 15, 17];

export function gameItem({ uri, name, puzzle }: StoredGame): Item {
  const marked = puzzle ? puzzle.marks.filter((mark) => mark !== UNDECIDED).length / puzzle.marks.length : 0;
  return {
    label: withoutIcons(name),
    description: isDraft(uri) ? "not saved as a file" : puzzle && `${Math.floor(marked * 100)}% marked`,
    tooltip: stemOf(uri),
    resourceUri: uri,
    contextValue: "game",
    iconPath: icon("debug-continue-small"),
    command: run("vscode.openWith", uri, GRID_EDITOR),
  };
}

function newPuzzleItems(): Item[] {
  const ofSize = (side: number): Item => {
    const size = { width: side, height: side };
    const children = (): Item[] =>
      TIERS.map((tier) => ({
        label: TIER_NAMES[tier],
        accessibilityInformation: { label: `New ${sizeName(size)} ${TIER_NAMES[tier]} puzzle` },
        iconPath: icon("play"),
        command: run("hitori.newPuzzle", { size, tier }),
      }));
    return folder(sizeName(size), { children });
  };
  return [...SIDES.map(ofSize), { label: "Another size…", command: run("hitori.newPuzzle") }];
}

const randomItem = (tier: Tier): Item => ({
  label: "A random one",
  accessibilityInformation: { label: `A random ${TIER_NAMES[tier]} puzzle` },
  iconPath: icon("sparkle"),
  command: run("hitori.randomPuzzle", tier),
});

function libraryItems({ library }: Statistics): Item[] {
  const puzzleItem = (number: number): Item => {
    const best = library.get(number);
    const time = best !== undefined && Number.isFinite(best) ? `, best ${clockText(best)}` : "";
    return {
      label: `Library ${number}`,
      description: best === undefined ? undefined : `solved${time}`,
      iconPath: tickIf(best !== undefined),
      command: run("hitori.goToPuzzle", number),
    };
  };
  return TIERS.map((tier) =>
    folder(`${tier} ${TIER_NAMES[tier]}`, {
      description: `${libraryNumbers(tier).filter((number) => library.has(number)).length} of ${PUZZLES_PER_TIER} solved`,
      children: () => [randomItem(tier), ...libraryNumbers(tier).map(puzzleItem)],
    }),
  );
}

export function playItems(statistics: Statistics, games: readonly StoredGame[], today: Day): Item[] {
  const { dailySolved, streak } = statistics;
  const inProgress = openFolder("In progress", { iconPath: icon("history"), children: () => games.map(gameItem) });
  return [
    {
      label: "Daily puzzle",
      description: dailySolved
        ? `solved, ${count(streak, "day")} in a row`
        : TIER_NAMES[libraryTier(dailyNumber(today))],
      iconPath: tickIf(dailySolved, "calendar"),
      command: run("hitori.daily"),
    },
    ...(games.length > 0 ? [inProgress] : []),
    folder("New puzzle", { iconPath: icon("sparkle"), description: "by size and tier", children: newPuzzleItems }),
    folder("Library", {
      iconPath: icon("library"),
      children: () => libraryItems(statistics),
    }),
    {
      label: "Enter a puzzle",
      description: "or its picture",
      iconPath: icon("file-media"),
      command: run("hitori.enterPuzzle"),
    },
  ];
}
