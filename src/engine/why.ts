import { derivation, type Path } from "./derivation";
import { type Cell, type Grid, type Puzzle, UNDECIDED } from "./grid";
import { withoutMistakes } from "./hints";
import { cellNames } from "./phrases";
import { Position } from "./position";
import { conflictingNumbers, onlyNumbersAt } from "./solver/conflicts";
import { forcedMarks, solve } from "./solver/solve";
import { narrateConflict } from "./techniques/narration";
import { NestedSearch } from "./techniques/nesting";
import type { Chain } from "./techniques/technique";

export type Why =
  | { readonly kind: "no-solution" }
  /** The solutions differ in this cell. */
  | { readonly kind: "free"; readonly cell: Cell }
  /** It starts from the player's marks, without this cell's and without mistakes. `wrong` is said of the cell's mark. */
  | ({ readonly kind: "reasoning"; readonly cell: Cell; readonly wrong: boolean } & Path);

export function why({ grid, marks }: Puzzle, cell: Cell): Why {
  const solutions = solve(grid);
  if (solutions.length === 0) return { kind: "no-solution" };
  const from = withoutMistakes({ grid, marks: marks.with(cell, UNDECIDED) }, solutions);
  const forced = solutions.length === 1 ? solutions[0] : forcedMarks(grid, from);
  if (!forced || forced[cell] === UNDECIDED) return { kind: "free", cell };
  const wrong = marks[cell] !== UNDECIDED && marks[cell] !== forced[cell];
  return { kind: "reasoning", cell, wrong, ...derivation({ grid, marks: from }, forced, cell, wrong) };
}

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
