import { plainText } from "../../../src/engine/argument";
import { geometryOf, neighboursOf } from "../../../src/engine/geometry";
import {
  BLANK,
  type Cell,
  cellsWhere,
  changedCells,
  colOf,
  type Grid,
  MARK_NAMES,
  movesBetween,
  type Puzzle,
  rowOf,
  sizeName,
  UNDECIDED,
} from "../../../src/engine/grid";
import { capitalised, cellName, cellNames, count } from "../../../src/engine/phrases";
import { Twins } from "../../../src/engine/twins";
import type { Play } from "../../../src/play/queries";
import { describeResult } from "../../../src/play/result";
import { givenOf } from "./puzzle";
import type { RuleStatus } from "./rule-status";

// This file words what a screen reader says of the board, besides the cell under the cursor.

export interface Situation {
  readonly puzzle: Puzzle;
  readonly play: Play;
  readonly ruleStatus: RuleStatus;
}

/** Describes a change by its effect. A move, an undo, a hint and an edit of the text therefore need no words each. */
export function describeChange(before: Situation, after: Situation): string {
  return [
    ...modeChanges(before.play, after.play),
    ...cellChanges(before.puzzle, after.puzzle),
    ...ruleChanges(before, after),
  ].join(" ");
}

function modeChanges(before: Play, after: Play): string[] {
  const depth = after.trials.length;
  if (before.editing !== after.editing) return [`Edit mode ${after.editing ? "on" : "off"}.`];
  if (before.paused !== after.paused) return [after.paused ? "Paused." : "Resumed."];
  if (depth === before.trials.length || after.solved) return [];
  if (depth > before.trials.length) return [depth === 1 ? "In a trial." : `In trial ${depth}.`];
  return [depth === 0 ? "Trial ended." : `Trial ended. Back in trial ${depth}.`];
}

const numberName = (grid: Grid, cell: Cell): string => `${grid.numbers[cell] === BLANK ? "blank" : grid.numbers[cell]}`;

function cellChanges(before: Puzzle, { grid, marks }: Puzzle): string[] {
  if (sizeName(grid) !== sizeName(before.grid)) return [`The grid is now ${sizeName(grid)}.`];
  const renumbered = grid === before.grid ? [] : changedCells(before.grid, grid);
  if (renumbered.length > 1) return [`${count(renumbered.length, "number")} changed.`];
  const byMark = Map.groupBy(movesBetween(before.marks, marks), ({ mark }) => mark);
  return [
    ...renumbered.map((cell) => `${cellName(grid, cell)} is ${numberName(grid, cell)}.`),
    ...[...byMark].map(([mark, moves]) => {
      const cells = moves.map(({ cell }) => cell);
      return `${cellNames(grid, cells)} ${mark === UNDECIDED ? "cleared" : MARK_NAMES[mark]}.`;
    }),
  ];
}

function ruleChanges(before: Situation, { puzzle, play, ruleStatus }: Situation): string[] {
  if (play.solved && !before.play.solved) {
    if (!play.result) return ["This is the solution."];
    return [`${play.result.unfair === "untimed" ? "" : "Solved in "}${describeResult(play.result)}.`];
  }
  const sentences = ({ faults, unfinished }: RuleStatus, grid: Grid): string[] =>
    [...faults, ...(unfinished ? [unfinished] : [])].map(({ sentence }) => plainText(grid, sentence));
  const known = sentences(before.ruleStatus, before.puzzle.grid);
  const [first, ...others] = sentences(ruleStatus, puzzle.grid).filter((sentence) => !known.includes(sentence));
  if (first) return [first, ...(others.length > 0 ? [`${count(others.length, "more rule")} broken.`] : [])];
  const mended = before.ruleStatus.faultCount > 0 && ruleStatus.faultCount === 0 && !ruleStatus.solved;
  return mended ? ["No rule is broken now."] : [];
}

/** Gives "4 shaded", or just "4" for an undecided cell. The number of a given cell is a stand-in, and is not said. */
function cellContent(puzzle: Puzzle, cell: Cell): string {
  const { grid, marks } = puzzle;
  if (givenOf(puzzle).includes(cell)) return "given as shaded";
  return numberName(grid, cell) + (marks[cell] === UNDECIDED ? "" : ` ${MARK_NAMES[marks[cell]]}`);
}

export function describeLine(puzzle: Puzzle, cursor: Cell, line: "row" | "column"): string {
  const indexOf = (cell: Cell): number => (line === "row" ? rowOf : colOf)(puzzle.grid, cell);
  const cells = cellsWhere(puzzle.grid, (cell) => indexOf(cell) === indexOf(cursor));
  return `${capitalised(line)} ${indexOf(cursor) + 1}: ${cells.map((cell) => cellContent(puzzle, cell)).join(", ")}.`;
}

export function describeSurroundings(puzzle: Puzzle, cursor: Cell): string {
  const { grid, marks } = puzzle;
  const given = givenOf(puzzle);
  const twins = Twins.of(grid)
    .of(cursor)
    .filter((twin) => !given.includes(twin) && !given.includes(cursor))
    .toSorted((a, b) => a - b)
    .map((twin) => `${cellName(grid, twin)} ${MARK_NAMES[marks[twin]]}`);
  const sides = { [-grid.width]: "Above", [-1]: "Left", 1: "Right", [grid.width]: "Below" };
  const neighbours = neighboursOf(geometryOf(grid), cursor)
    .toSorted((a, b) => a - b)
    .map((cell) => `${sides[cell - cursor]}: ${cellContent(puzzle, cell)}.`);
  return [
    `${cellName(grid, cursor)}: ${cellContent(puzzle, cursor)}.`,
    twins.length > 0 ? `${count(twins.length, "twin")}: ${twins.join(", ")}.` : "No twins.",
    ...neighbours,
  ].join(" ");
}
