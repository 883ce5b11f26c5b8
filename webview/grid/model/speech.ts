import { plainText } from "../../../src/engine/argument";
import {
  cellsOf,
  changedCells,
  type Grid,
  MARK_NAMES,
  movesBetween,
  type Puzzle,
  sizeName,
  UNDECIDED,
} from "../../../src/engine/grid";
import { cellName, cellNames, count } from "../../../src/engine/phrases";
import type { Play } from "../../../src/play/queries";
import { describeResult } from "../../../src/play/result";
import { numberName } from "../../board/reading";
import type { RuleStatus } from "./rule-status";

// This file words what a screen reader says when the game changes.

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

function cellChanges(before: Puzzle, { grid, marks }: Puzzle): string[] {
  if (sizeName(grid) !== sizeName(before.grid)) return [`The grid is now ${sizeName(grid)}.`];
  const renumbered = grid === before.grid ? [] : changedCells(before.grid, grid);
  if (renumbered.length > 1) return [`${count(renumbered.length, "number")} changed.`];
  const byMark = Map.groupBy(movesBetween(before.marks, marks), ({ mark }) => mark);
  return [
    ...renumbered.map((cell) => `${cellName(grid, cell)} is ${numberName(grid, cell)}.`),
    ...[...byMark].map(([mark, moves]) => {
      const cells = cellsOf(moves);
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
