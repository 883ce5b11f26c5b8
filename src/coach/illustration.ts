import { CIRCLED, type Marks, type Move, movesBetween, type Puzzle, SHADED, withMoves } from "../engine/grid";
import { cellNames } from "../engine/phrases";
import { Position } from "../engine/position";
import { type Emphasis, stepEmphasis } from "../engine/reasoning/emphasis";
import { why } from "../engine/reasoning/why";
import { describeViolation, violations } from "../engine/rules";
import { withShadedTwins } from "../engine/techniques/basics";
import { LADDER, type Ladder } from "../engine/techniques/ladder";
import { cutReason } from "../engine/techniques/linkage";
import { type Chain, type Step, stepOf } from "../engine/techniques/technique";

/** Some words, and the board that they are true of. */
export interface Illustration {
  readonly text: string;
  readonly marks: Marks;
  readonly emphasis: Emphasis;
  readonly chain?: Chain;
}

/** The techniques that are quick enough to try on every move. */
export const QUICK_TECHNIQUES: Ladder = LADDER.filter(({ lastResort }) => !lastResort);

export const illustrate = (step: Step, marks: Marks): Illustration => ({
  text: step.text,
  marks,
  emphasis: stepEmphasis(step),
  chain: step.chain,
});

/** Why a move is wrong in a position that is right: the rule that it breaks, or else what follows from it. */
export function refutation({ grid, marks }: Puzzle, move: Move): Illustration {
  const after = withMoves(marks, [move]);
  const [broken] = violations(grid, after);
  if (broken?.rule === "disconnected") {
    const { access, walls } = cutReason(new Position(grid, marks), move.cell);
    return { text: describeViolation(grid, broken), marks: after, emphasis: { mistakes: [move.cell], access, walls } };
  }
  if (broken) return { text: describeViolation(grid, broken), marks: after, emphasis: { mistakes: broken.cells } };
  const reasoning = why({ grid, marks: after }, move.cell);
  if (reasoning.kind !== "reasoning") throw new Error("Only a wrong move has a refutation.");
  const { from, steps } = reasoning;
  const earlier = steps.slice(0, -1).flatMap(({ moves }) => moves);
  const shown = illustrate(steps[steps.length - 1], withMoves(from, earlier));
  const added = movesBetween(marks, shown.marks).map(({ cell }) => cell);
  if (added.length === 0) return shown;
  return { ...shown, text: `Other steps first decide ${cellNames(grid, added)}, as the board shows. ${shown.text}` };
}

/** The easiest step by these techniques that makes a right move, or circles a twin of the cell that it shades. */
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
      if (cell === move.cell) return step;
      const shaded = position.consequences(cell);
      const cells = shaded.map((twin) => twin.cell);
      return {
        ...step,
        moves: [...step.moves, ...shaded],
        text: withShadedTwins(step.text, position.grid, cells),
      };
    }
  }
  return undefined;
}
