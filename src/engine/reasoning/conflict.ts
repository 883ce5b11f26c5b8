import { type Argument, plainText, say } from "../argument";
import type { Cell, Grid } from "../grid";
import { Position } from "../position";
import { conflictingNumbers, onlyNumbersAt } from "../solver/conflicts";
import { narrateConflict } from "../techniques/narration";
import { NestedSearch } from "../techniques/nested-search";

/** A conflict shows why a grid has no solution. */
export interface Conflict {
  /** Blanking any one of these numbers ends this conflict. */
  readonly cells: readonly Cell[];
  /** This is the first frame's sentence in plain text. */
  readonly text: string;
  /** The first frame points at the numbers. The others argue from those numbers alone, unless only search shows it. */
  readonly frames: Argument;
}

export function conflict(grid: Grid): Conflict {
  const cells = conflictingNumbers(grid);
  const position = new Position(onlyNumbersAt(grid, cells));
  const proof = new NestedSearch(position).refutePosition();
  const numbers = { cells, words: `These ${cells.length} numbers` };
  const sentence = proof
    ? say`${numbers} conflict: the ${proof.links[0].cell} can neither stay nor be shaded.`
    : say`${numbers} conflict: every way to shade them breaks a rule.`;
  const frames = [{ sentence, broken: cells }, ...(proof ? narrateConflict(position, proof) : [])];
  return { cells, text: plainText(grid, sentence), frames };
}
