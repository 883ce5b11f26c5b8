import type { Cell, Grid } from "../grid";
import { cellNames } from "../phrases";
import { Position } from "../position";
import { conflictingNumbers, onlyNumbersAt } from "../solver/conflicts";
import { narrateConflict } from "../techniques/narration";
import { NestedSearch } from "../techniques/nested-search";
import type { Chain } from "../techniques/technique";

/** Why a grid has no solution. */
export interface Conflict {
  /** Blanking any one of these numbers ends this conflict. */
  readonly cells: readonly Cell[];
  readonly text: string;
  /** The argument, step by step, from those numbers alone. Missing if only search shows it. */
  readonly chain?: Chain;
}

export function conflict(grid: Grid): Conflict {
  const cells = conflictingNumbers(grid);
  const position = new Position(onlyNumbersAt(grid, cells));
  const proof = new NestedSearch(position).refutePosition();
  const opening = `The numbers at ${cellNames(grid, cells)} conflict.`;
  if (!proof) return { cells, text: `${opening} Every way to shade them breaks a rule.` };
  const { text, chain } = narrateConflict(position, proof);
  return { cells, text: `${opening} ${text}`, chain };
}
