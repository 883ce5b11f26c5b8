import * as v from "valibot";
import { STAND_INS, standInCells, standInNote, withRealNumbers } from "../engine/given";
import { BLANK, type Cell, cellsOf, MAX_NUMBER, MAX_SIDE, type Puzzle, withChanges, withLocks } from "../engine/grid";
import { pasteBlock, type Reshaped, reshape, SIDE_LIMITS } from "../engine/reshape";
import { readBlock } from "../format/block";
import { cellEdits, gridEdits, headerEdits, lockEdits, markEdits } from "../format/edit";
import { type TextEdit, Unreadable } from "../format/problem";
import type { Source } from "../format/read";
import { type Cause, mark } from "./attempt";
import { afterMoves } from "./auto-circle";
import type { GameState } from "./game";
import { historyOf } from "./queries";

export const whole = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
export const cell = whole(0, MAX_SIDE * MAX_SIDE - 1);
export const side = whole(0, MAX_SIDE);

/** A grid asks for a change of the file with one of these. */
export const Edit = v.variant("kind", [
  v.object({ kind: v.literal("marks"), moves: v.array(v.object({ cell, mark })) }),
  v.object({
    kind: v.literal("numbers"),
    changes: v.array(v.object({ cell, to: whole(BLANK, MAX_NUMBER) })),
    /** The setter chose these numbers, as opposed to a repair. */
    typed: v.optional(v.boolean()),
  }),
  v.object({ kind: v.literal("locks"), cells: v.array(cell) }),
  /** Only a block that was copied from a grid has `marks` and `locked`. They count the block's own cells. */
  v.object({
    kind: v.literal("paste"),
    at: cell,
    text: v.string(),
    marks: v.optional(v.array(mark)),
    locked: v.optional(v.array(cell)),
  }),
  v.object({
    kind: v.literal("header"),
    key: v.picklist(["title", "author"]),
    value: v.pipe(v.string(), v.maxLength(1000)),
  }),
  v.object({ kind: v.picklist(["rotate", "mirror", "flip", "renumber"]) }),
  v.object({ kind: v.literal("splice"), axis: v.picklist(["rows", "columns"]), at: side, remove: side, insert: side }),
]);
export type Edit = v.InferOutput<typeof Edit>;

/** An update changes the text, and tells the attempt's log why. */
export interface TextUpdate {
  readonly edits: readonly TextEdit[];
  readonly cause: Cause;
  /** Auto-circle made the circles in these cells. */
  readonly automatic?: readonly Cell[];
}

/** Throws `Unreadable` with the reason if the edit cannot be made. */
export function toTextUpdate(game: GameState, source: Source, edit: Edit, autoCircle: boolean): TextUpdate {
  if (edit.kind !== "marks") return { edits: toTextEdits(source, edit), cause: "setter" };
  const { grid, marks } = source.puzzle;
  const after = afterMoves(
    grid,
    { marks, automatic: historyOf(game)?.automaticCircles() ?? [] },
    edit.moves.filter(({ cell }) => cell < marks.length),
    autoCircle && !game.record.editing,
  );
  return { edits: markEdits(source, after.marks), cause: "move", automatic: after.automatic };
}

export function withEditedNumbers(puzzle: Puzzle, edit: Extract<Edit, { kind: "numbers" }>): Puzzle {
  const changes = edit.changes.filter(({ cell }) => cell < puzzle.marks.length);
  const cells = cellsOf(changes);
  // Where there are locks, Fill replaces every number that has none, so a typed number needs one.
  const typed = edit.typed && puzzle.locked?.length ? cells : [];
  return withLocks({ ...withRealNumbers(puzzle, cells), grid: withChanges(puzzle.grid, changes) }, [
    ...(puzzle.locked ?? []),
    ...typed,
  ]);
}

/** Turns the text into another puzzle of its size, with that puzzle's list of stand-ins. */
export const setterEdits = (source: Source, puzzle: Puzzle): TextEdit[] => [
  ...standInEdits(source, puzzle),
  ...cellEdits(source, puzzle),
];

function toTextEdits(source: Source, edit: Exclude<Edit, { kind: "marks" }>): readonly TextEdit[] {
  const { puzzle } = source;
  switch (edit.kind) {
    case "numbers":
      return setterEdits(source, withEditedNumbers(puzzle, edit));
    case "locks":
      return lockEdits(source, edit.cells);
    case "header":
      return headerEdits(source, edit.key, edit.value);
    case "paste":
      return rewriteGrid(source, pasteBlock(puzzle, edit.at, { ...edit, grid: readBlock(edit.text) }));
    default:
      return rewriteGrid(source, reshape(puzzle, edit));
  }
}

function rewriteGrid(source: Source, reshaped: Reshaped | undefined): readonly TextEdit[] {
  if (!reshaped) throw new Unreadable("too-large", SIDE_LIMITS);
  const { puzzle, rowSources } = reshaped;
  return [...standInEdits(source, puzzle), ...gridEdits(source, puzzle, rowSources)];
}

function standInEdits(source: Source, puzzle: Puzzle): TextEdit[] {
  const [before, after] = [source.puzzle, puzzle].map((each) => standInNote(each, standInCells(each))[1]);
  return before === after ? [] : headerEdits(source, STAND_INS, after);
}
