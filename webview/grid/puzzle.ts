import { type Cell, type Grid, type Marks, type Move, type Puzzle, withMoves } from "../../src/engine/grid";
import { withChanges } from "../../src/engine/repair/repair";
import { isSolved, remainingRepeats, violations } from "../../src/engine/rules";
import { blockCells } from "../../src/play/advice";
import { memo } from "../board/memo";
import type { Pending, State } from "./state";

// The puzzle as the player has it: the file's, with the edits that are still on their way there.

const onBoard = <T extends { cell: Cell }>(marks: Marks, items: readonly T[]): T[] =>
  items.filter(({ cell }) => cell < marks.length);

const withPending = memo((puzzle: Puzzle, pending: readonly Pending[], stroke: readonly Move[]): Puzzle => {
  let { grid, marks } = puzzle;
  for (const { edit } of pending) {
    if (edit.kind === "marks") marks = withMoves(marks, onBoard(marks, edit.moves));
    if (edit.kind === "numbers") grid = withChanges(grid, onBoard(marks, edit.changes));
  }
  return { ...puzzle, grid, marks: stroke.length > 0 ? withMoves(marks, onBoard(marks, stroke)) : marks };
});

export function puzzleOf({ snapshot, pending, stroke }: State): Puzzle | undefined {
  return snapshot?.content.kind === "puzzle" ? withPending(snapshot.content.puzzle, pending, stroke) : undefined;
}

export const violationsOf = memo(violations);
export const repeatsOf = memo(remainingRepeats);
export const solvedOf = memo(isSolved);

export function selectionOf({ cursor, anchor }: State, grid: Grid): Cell[] {
  return anchor === undefined ? [cursor] : blockCells(grid, anchor, cursor);
}
