import type { Argument } from "../engine/argument";
import { CIRCLED, type Marks, type Move, type Puzzle, SHADED } from "../engine/grid";
import type { Position } from "../engine/position";
import { refutation } from "../engine/reasoning/why";
import { withTwinsShaded } from "../engine/techniques/basics";
import { LADDER, type Ladder } from "../engine/techniques/ladder";
import { type Step, stepOf } from "../engine/techniques/technique";

// The coach words no argument. This file asks the engine for the reason of a move that the player has made.

/** An illustration is an argument together with the marks that it is drawn over. */
export interface Illustration {
  readonly marks: Marks;
  readonly frames: Argument;
  /** The board first shows the frame at this place. `Infinity` stands for the last. */
  readonly opensAt?: number;
}

/** These techniques are quick enough to try on every move. */
export const QUICK_TECHNIQUES: Ladder = LADDER.filter(({ lastResort }) => !lastResort);

const MOST_FRAMES_AT_A_GLANCE = 4;

/** Shows why a move is wrong on a board whose marks are right. A short argument opens at the rule that breaks. */
export function illustrateMistake(puzzle: Puzzle, move: Move): Illustration {
  const frames = refutation(puzzle, move) ?? [];
  const isShort = frames.length <= MOST_FRAMES_AT_A_GLANCE && !frames.some(({ inner }) => inner);
  return { marks: puzzle.marks, frames, opensAt: isShort ? Math.max(0, frames.length - 2) : 0 };
}

/** Finds the easiest step by these techniques that makes a right move, or circles a twin of the cell that it shades. */
export function stepMaking(position: Position, move: Move, ladder: Ladder, forced?: Marks): Step | undefined {
  const twins = move.mark === SHADED ? position.twins.of(move.cell).filter((twin) => position.isOpen(twin)) : [];
  const wanted: Move[] = [move, ...twins.map((cell): Move => ({ cell, mark: CIRCLED }))];
  for (const technique of ladder) {
    for (const { cell, mark } of wanted) {
      const deduction = technique
        .find(position, { forced, only: cell, want: "every" })
        .find(({ moves }) => moves.some((found) => found.cell === cell && found.mark === mark));
      if (!deduction) continue;
      const step = stepOf(technique, deduction, position);
      return cell === move.cell ? step : withTwinsShaded(position, step, cell);
    }
  }
  return undefined;
}
