import type { Progress } from "../grade";
import { BLANK, CIRCLED, type Mark, type Marks, type Puzzle, SHADED } from "../grid";
import { cellNames } from "../phrases";
import { Random } from "../random";
import { describeViolation, remainingRepeats, shadingViolations } from "../rules";
import { findSolution } from "../solver/solve";
import { describeTier, type Tier } from "../techniques/technique";
import { blueprintFor, type Construction, construct, type Refusal, tierGoal } from "./construction";
import { beyondBeginners, flawlessShading, fullShading, stillShadable } from "./shading";

export interface FillOrder extends Puzzle {
  /** Any tier if left out. */
  readonly tier?: Tier;
  readonly seed: string;
}

/** A shading that cannot be the only solution until more is shaded. */
export interface Incomplete extends Refusal {
  readonly completed: Marks;
}

/** Numbers the blanks so that the marked shading is the one solution. */
export function fillFromShading(
  { grid, marks, tier, seed }: FillOrder,
  progress?: Progress,
): Construction | Refusal | Incomplete {
  const random = new Random(seed);
  const [broken] = [...shadingViolations(grid, marks), ...remainingRepeats(grid, marks)];
  const spare = broken ? [] : stillShadable(grid, marks);
  if (broken || spare.length > 0) {
    const fault = broken
      ? { refusal: describeViolation(grid, broken), cells: broken.cells }
      : {
          refusal: `${cellNames(grid, spare)} could still be shaded, so this shading cannot be the only solution.`,
          cells: spare,
        };
    const completed = completedShading({ grid, marks }, tier, random);
    return completed ? { ...fault, completed } : fault;
  }
  const shading = marks.map((mark): Mark => (mark === SHADED ? mark : CIRCLED));
  const tooHard = tier === 1 ? beyondBeginners(grid, shading) : [];
  if (tooHard.length > 0) {
    return {
      refusal: `With this shading, ${cellNames(grid, tooHard)} can be circled only by a technique of tier 2.`,
      cells: tooHard,
    };
  }
  return (
    construct(grid, () => ({ given: grid, shading }), tierGoal(tier), random, progress) ??
    notFound(tier, "Unlock some numbers")
  );
}

/** Numbers the blanks so that there is one solution, which has the shaded marks. */
export function fillBlanks({ grid, marks, tier, seed }: FillOrder, progress?: Progress): Construction | Refusal {
  if (!grid.numbers.includes(BLANK)) return { refusal: "There is no blank to fill." };
  if (!findSolution(grid)) return { refusal: "The numbers already there have no solution. Repair them first." };
  if (!findSolution(grid, marks)) return { refusal: "No solution has these marks. Clear them first." };
  const random = new Random(seed);
  const draw = () => blueprintFor(grid, marks, tier, random);
  return construct(grid, draw, tierGoal(tier), random, progress) ?? notFound(tier, "Use Repair, blank more numbers");
}

/** Shades all that can still be, sparing the numbered cells where it can. */
function completedShading({ grid, marks }: Puzzle, tier: Tier | undefined, random: Random): Marks | undefined {
  const start = findSolution(grid, marks)?.map((mark, cell) =>
    mark === CIRCLED && grid.numbers[cell] === BLANK ? marks[cell] : mark,
  );
  if (!start) return undefined;
  const forBeginners = tier === 1 && flawlessShading(grid, start, (shading) => beyondBeginners(grid, shading), random);
  return (forBeginners || fullShading(grid, start, random)).map((mark, cell) => (mark === SHADED ? mark : marks[cell]));
}

function notFound(tier: Tier | undefined, advice: string): Refusal {
  const wanted = tier ? `a puzzle of ${describeTier(tier)}` : "a unique solution";
  return { refusal: `Found no numbers that give ${wanted}. ${advice} or try ${tier ? "another tier" : "again"}.` };
}
