import { type Cell, withMoves } from "../engine/grid";
import { withChanges } from "../engine/repair/repair";
import { pasted, type Reshaped, reshape, SIDE_LIMITS } from "../engine/reshape";
import { readBlock } from "../format/block";
import { gridEdits, headerEdits, markEdits, numberEdits } from "../format/edit";
import { type TextEdit, Unreadable } from "../format/problem";
import type { Source } from "../format/read";
import type { Edit } from "../protocol";

export interface Realised {
  readonly edits: readonly TextEdit[];
  /** If cells moved: the cell that each was before. */
  readonly sources?: readonly Cell[];
}

/** Turns what a grid asked for into changes to the text. Throws `Unreadable` with the reason if it cannot be done. */
export function toTextEdits(source: Source, edit: Edit): Realised {
  const { puzzle } = source;
  const onBoard = ({ cell }: { cell: Cell }): boolean => cell < puzzle.marks.length;
  switch (edit.kind) {
    case "marks":
      return { edits: markEdits(source, withMoves(puzzle.marks, edit.moves.filter(onBoard))) };
    case "numbers":
      return { edits: numberEdits(source, withChanges(puzzle.grid, edit.changes.filter(onBoard))) };
    case "header":
      return { edits: headerEdits(source, edit.key, edit.value) };
    case "paste":
      return rewritten(source, pasted(puzzle, edit.at, readBlock(edit.text)));
    default:
      return rewritten(source, reshape(puzzle, edit));
  }
}

function rewritten(source: Source, reshaped: Reshaped | undefined): Realised {
  if (!reshaped) throw new Unreadable("too-large", SIDE_LIMITS);
  return { edits: gridEdits(source, reshaped.puzzle, reshaped.rowSources), sources: reshaped.sources };
}
