import type { Marks, Move } from "../grid";
import type { Checkpoint, Position } from "../position";
import { firstFinding, WALL_PATTERNS } from "../techniques/ladder";
import { chainKind } from "../techniques/narration";
import { type Deduction, type Step, stepOf, type Technique } from "../techniques/technique";

/** Told as a chain, no wall pattern has more links. */
const LONGEST_PATTERN = 5;
/** Nobody reads more steps than this. */
const MOST_STEPS = 100;

export interface StepsToCell {
  /** The marks that the steps start from. */
  readonly from: Marks;
  /** The last decides the cell. Those before it are the moves that it needs first. */
  readonly steps: readonly Step[];
  /** Where the cell needs too many steps to list, only the last is given. This counts the others, and `from` has their moves. */
  readonly skipped: number;
}

export interface FoundDeduction {
  readonly technique: Technique;
  readonly deduction: Deduction;
  /** The position in which it was found. */
  readonly at: Checkpoint;
}

/** Plays the deductions in order, and explains each in the position that the earlier ones lead to. */
export function explainSteps(position: Position, path: readonly FoundDeduction[]): StepsToCell {
  const play = (moves: readonly Move[]): void => {
    for (const { cell, mark } of moves) if (position.isOpen(cell)) position.suppose(cell, mark);
  };
  const skipped = path.length > MOST_STEPS ? path.length - 1 : 0;
  for (const { deduction } of path.slice(0, skipped)) play(deduction.moves);
  const from = position.currentMarks();
  const steps = path.slice(skipped).map((found) => {
    const asFound = stepOf(found.technique, found.deduction, position);
    const step = found === path.at(-1) ? asFound : asPattern(position, asFound);
    play(step.moves);
    return step.chain ? { ...step, technique: chainKind(step.frames) } : step;
  });
  return { from, steps, skipped };
}

/** A short chain is often a wall pattern, which is the easier to see. */
function asPattern(position: Position, step: Step): Step {
  if (!step.chain || step.chain.steps.length > LONGEST_PATTERN) return step;
  const finding = firstFinding(position, WALL_PATTERNS, { want: "every", only: step.moves[0].cell });
  return finding ? stepOf(finding.technique, finding.deductions[0], position) : step;
}
