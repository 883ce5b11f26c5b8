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
import { quoted, Unreadable } from "../problem";
import { badCell, checkedGrid, checkedSize, linesOf, type Reader, Unwritable, unmarked, type Writer } from "./format";

const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const GAME_ID = /^(?:\S*\/singles\.html#)?(\d+)x(\d+)(?:d[a-z])?([:#])(\S*)$/;

export const singlesIdReader: Reader = {
  name: "a Singles game ID",
  recognises: (text) => GAME_ID.test(linesOf(text)[0] ?? ""),
  read: (text) => linesOf(text).map((line) => unmarked(decodeId(line))),
};

export const singlesIdWriter: Writer = {
  id: "tatham",
  name: "a Singles game ID",
  extension: "txt",
  holds: [],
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

function decodeId(id: string): Grid {
  const parts = GAME_ID.exec(id);
  if (!parts) throw new Unreadable("no-grid", `${quoted(id)} is not a Singles game ID.`);
  if (parts[3] === "#")
    throw new Unreadable(
      "no-grid",
      "This is a Singles random seed, which holds no grid. Copy the game ID, which has a colon.",
    );
  const size = checkedSize(Number(parts[1]), Number(parts[2]));
  return checkedGrid(
    size,
    Array.from(parts[4], (digit) => (DIGITS.indexOf(digit) > 0 ? DIGITS.indexOf(digit) : badCell(digit))),
  );
}

const MARK_BY_MOVE: Record<string, Mark> = { B: SHADED, C: CIRCLED, E: UNDECIDED };

export const singlesSaveReader: Reader = {
  name: "a Singles save file",
  unmistakable: true,
  recognises: (text) => /^\s*SAVEFILE:/.test(text),
  read: (text) => {
    const records = Array.from(text.matchAll(/^([A-Z]{1,8}) {0,8}:\d+:(.*)$/gm), ([, key, value]) => ({
      key,
      value: value.trim(),
    }));
    const record = (wanted: string): string | undefined => records.find(({ key }) => key === wanted)?.value;
    if (record("GAME") !== "Singles")
      throw new Unreadable(
        "not-hitori",
        `This save file is for ${quoted(record("GAME") ?? "")}, another kind of puzzle.`,
      );
    const grid = decodeId(`${record("CPARAMS") ?? record("PARAMS")}:${record("DESC") ?? ""}`);
    let marks = noMarks(grid);
    // Moves past the saved position were undone.
    const states = records
      .filter(({ key }) => ["MOVE", "SOLVE", "RESTART"].includes(key))
      .slice(0, Math.max(0, Number(record("STATEPOS") ?? 1) - 1));
    for (const { key, value } of states) {
      if (key === "RESTART") marks = noMarks(grid);
      for (const move of key === "RESTART" ? [] : value.split(";").filter((part) => part !== "S" && part !== "")) {
        const [, kind, col, row] = /^S?([BCE])(\d+),(\d+)$/.exec(move) ?? [];
        const cell = cellAt(grid, Number(row), Number(col));
        if (cell === NO_CELL) throw new Unreadable("bad-cell", `${quoted(move)} is not a move on this grid.`);
        marks[cell] = MARK_BY_MOVE[kind];
      }
    }
    return [{ grid, marks }];
  },
};
