import type { Progress } from "../grade";
import { type Marks, noMarks, type Puzzle, UNDECIDED, withMoves } from "../grid";
import { explanation, nextHint } from "../hints";
import { search } from "../techniques/chains";
import { corner3, corner5 } from "../techniques/corners";
import { before } from "../techniques/ladder";
import type { Technique } from "../techniques/technique";
import type { Construction, Refusal } from "./construction";
import { generate } from "./generate";

const SIZE = { width: 8, height: 8 };
const MOST_PUZZLES = 50;

/** Next to Shaded is taken for granted, so it is never the next move. */
export const PRACTISED = before(search).slice(1);

/** A position in which the technique is the next move. */
export function practice(technique: Technique, seed: string, progress?: Progress): Puzzle | Refusal {
  for (let attempt = 0; attempt < MOST_PUZZLES; attempt++) {
    // Corner 3 comes up only once the player has circled the corner of a Corner 5.
    const needed = technique === corner3 ? corner5 : technique;
    const puzzle = generate({ size: SIZE, technique: needed, seed: `${seed} ${attempt}` }, progress);
    if ("refusal" in puzzle) return puzzle;
    const position = { grid: puzzle.grid, marks: marksBefore(needed, puzzle, needed !== technique) };
    const hint = nextHint(position);
    if (hint.kind === "step" && hint.step.technique === technique.id) return position;
  }
  return { refusal: `Found no position for ${technique.name}. Try again.` };
}

function marksBefore(technique: Technique, { grid, solution }: Construction, markAccess: boolean): Marks {
  let marks = noMarks(grid);
  for (const step of explanation(grid, solution)) {
    if (step.technique === technique.id) {
      const access = markAccess ? (step.access ?? []) : [];
      return withMoves(
        marks,
        access.filter((cell) => marks[cell] === UNDECIDED).map((cell) => ({ cell, mark: solution[cell] })),
      );
    }
    marks = withMoves(marks, step.moves);
  }
  return marks;
}
