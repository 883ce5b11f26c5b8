import { type Cell, type Grid, type Move, type Puzzle, withMoves } from "../../../src/engine/grid";
import { memo } from "../../../src/engine/memo";
import { count } from "../../../src/engine/phrases";
import { remainingRepeats, violations } from "../../../src/engine/rules";
import { blockCells } from "../../../src/play/advice";
import { afterMoves, type Marking } from "../../../src/play/auto-circle";
import { withEditedNumbers } from "../../../src/play/edits";
import type { Pending, State } from "./state";

// The player sees the file's puzzle together with the edits that are still on their way there.

const onBoard = <T extends { cell: Cell }>(grid: Grid, items: readonly T[]): T[] =>
  items.filter(({ cell }) => cell < grid.numbers.length);

const withPending = memo(
  (
    puzzle: Puzzle,
    automatic: readonly Cell[],
    pending: readonly Pending[],
    stroke: readonly Move[],
    autoCircle: boolean,
  ): Puzzle => {
    let numbered = puzzle;
    let marking: Marking = { marks: puzzle.marks, automatic };
    const { grid } = puzzle;
    for (const { edit } of pending) {
      if (edit.kind === "marks") marking = afterMoves(grid, marking, onBoard(grid, edit.moves), autoCircle);
      if (edit.kind === "numbers") numbered = withEditedNumbers(numbered, edit);
      if (edit.kind === "locks") numbered = { ...numbered, locked: edit.cells };
    }
    const { marks } = marking;
    return { ...numbered, marks: stroke.length > 0 ? withMoves(marks, onBoard(grid, stroke)) : marks };
  },
);

export function puzzleOf({ snapshot, pending, stroke }: State): Puzzle | undefined {
  if (snapshot?.content.kind !== "puzzle") return undefined;
  const { content, play, settings } = snapshot;
  return withPending(content.puzzle, play.automatic, pending, stroke, settings.autoCircle && !play.editing);
}

export const DISCONNECTED = "The extension is not answering, so the grid takes no moves. It reconnects by itself.";

/** Says why the board takes no edit now, if it takes none. */
export function refusalOf({ snapshot, disconnected, pending }: State): string | undefined {
  if (disconnected && pending.length > 0)
    return `${DISCONNECTED} The file lacks your last ${count(pending.length, "change")}.`;
  if (disconnected) return DISCONNECTED;
  if (snapshot?.unreadable) return "The text cannot be read. This is the last board that could.";
  return snapshot?.readOnly ? "This file is read-only." : undefined;
}

export const violationsOf = memo(violations);
export const repeatsOf = memo(remainingRepeats);

export function selectionOf({ cursor, anchor }: State, grid: Grid): Cell[] {
  return anchor === undefined ? [cursor] : blockCells(grid, anchor, cursor);
}
