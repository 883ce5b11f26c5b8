import { type Cell, type Puzzle, UNDECIDED } from "../grid";
import { forcedMarks, solve } from "../solver/solve";
import { derivation } from "./derivation";
import { withoutMistakes } from "./hints";
import type { StepsToCell } from "./steps-to-cell";

export type Why =
  | { readonly kind: "no-solution" }
  /** The solutions differ in this cell. */
  | { readonly kind: "free"; readonly cell: Cell }
  /** It starts from the player's marks, without this cell's and without mistakes. `wrong` is true if the cell's mark is one. */
  | ({ readonly kind: "reasoning"; readonly cell: Cell; readonly wrong: boolean } & StepsToCell);

export function why({ grid, marks }: Puzzle, cell: Cell): Why {
  const solutions = solve(grid);
  if (solutions.length === 0) return { kind: "no-solution" };
  const from = withoutMistakes({ grid, marks: marks.with(cell, UNDECIDED) }, solutions);
  const forced = solutions.length === 1 ? solutions[0] : forcedMarks(grid, from);
  if (!forced || forced[cell] === UNDECIDED) return { kind: "free", cell };
  const wrong = marks[cell] !== UNDECIDED && marks[cell] !== forced[cell];
  return { kind: "reasoning", cell, wrong, ...derivation({ grid, marks: from }, forced, cell, wrong) };
}
