import {
  BLANK,
  CIRCLED,
  cellAt,
  type Grid,
  longerSide,
  type Mark,
  NO_CELL,
  noMarks,
  SHADED,
  UNDECIDED,
} from "../../engine/grid";
import { quote, Unreadable } from "../problem";
import {
  badCell,
  checkedGrid,
  checkedSize,
  matching,
  type NamedPuzzle,
  otherKind,
  type Reader,
  stretchesOf,
  tryReading,
  Unwritable,
  unmarked,
  type Writer,
} from "./format";

const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const PARAMETERS = /^(\d+)(?:x(\d+))?(?:d[a-z])?$/;
/**
 * An ID, or a random seed, anywhere in a line. So that 12:30 is none, an ID that gives only one side
 * has nine cells or more, and a seed has its level.
 */
const GAME_ID =
  /(?<![\da-z.:])(?:(\d{1,7}x\d{1,7}(?:d[a-z])?|\d{1,3}(?:d[a-z])?(?=:\w{9}))(?::|%3A)(?=[a-z]{0,60}\d)([\da-z]{4,})|\d+(?:x\d+)?d[a-z](?:#|%23)\d+|^\d+x\d+#\d{4,})/gim;

export const readSinglesIds = matching("a Singles game ID", GAME_ID, ([, parameters, cells]) => {
  if (cells !== undefined) return unmarked(decodeGrid(parameters, cells));
  const message = "This is a Singles random seed, which holds no grid. Copy the game ID, which has a colon.";
  throw new Unreadable("no-grid", message);
});

export const singlesIdWriter: Writer = {
  id: "tatham",
  name: "a Singles game ID",
  extension: "txt",
  holds: [],
  separator: () => "",
  write: ({ grid }) => {
    const highest = Math.min(longerSide(grid), DIGITS.length - 1);
    const misfit = grid.numbers.find((number) => number < 1 || number > highest);
    if (misfit !== undefined)
      throw new Unwritable(
        `A Singles game ID of this size holds the numbers 1 to ${highest}, and this puzzle has ${misfit === BLANK ? "a blank" : misfit}.`,
      );
    return `${grid.width}x${grid.height}:${grid.numbers.map((number) => DIGITS[number]).join("")}\n`;
  },
};

function decodeGrid(parameters: string, cells: string): Grid {
  const [, cols, rows = cols] = PARAMETERS.exec(parameters.toLowerCase()) ?? [];
  const size = checkedSize(Number(cols), Number(rows));
  const digits = DIGITS.slice(1, longerSide(size) + 1);
  return checkedGrid(
    size,
    Array.from(cells, (digit) => digits.indexOf(digit) + 1 || badCell(digit)),
  );
}

const MARK_BY_MOVE: Record<string, Mark> = { B: SHADED, C: CIRCLED, E: UNDECIDED };
const RECORD = /^([A-Z]{1,8}) {0,8}:\d+:(.*)$/gm;

export const readSinglesSaves: Reader = (text) =>
  stretchesOf(text, /SAVEFILE:\d+:/g).map(({ start, end }) => {
    const matches = [...text.slice(start, end).matchAll(RECORD)];
    const last = matches[matches.length - 1];
    const records = matches.map(([, key, value]) => ({ key, value: value.trim() }));
    return tryReading("a Singles save file", { start, end: start + last.index + last[0].length }, () =>
      savedGame(records),
    );
  });

function savedGame(records: readonly { key: string; value: string }[]): NamedPuzzle {
  const record = (wanted: string): string | undefined => records.find(({ key }) => key === wanted)?.value;
  if (record("GAME") !== "Singles") otherKind("save file", record("GAME") ?? "");
  const grid = decodeGrid(record("CPARAMS") ?? record("PARAMS") ?? "", record("DESC") ?? "");
  // Moves past the saved position were undone.
  const states = records
    .filter(({ key }) => ["MOVE", "SOLVE", "RESTART"].includes(key))
    .slice(0, Math.max(0, Number(record("STATEPOS") ?? 1) - 1));
  const moves = states
    .slice(states.findLastIndex(({ key }) => key === "RESTART") + 1)
    .flatMap(({ value }) => value.split(";").filter((part) => part !== "S" && part !== ""));
  const marks = noMarks(grid);
  for (const move of moves) {
    const [, kind, col, row] = /^S?([BCE])(\d+),(\d+)$/.exec(move) ?? [];
    const cell = cellAt(grid, Number(row), Number(col));
    if (cell === NO_CELL) throw new Unreadable("bad-cell", `${quote(move)} is not a move on this grid.`);
    marks[cell] = MARK_BY_MOVE[kind];
  }
  return { grid, marks };
}
