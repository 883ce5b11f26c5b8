import type { Cell, Move } from "../grid";
import type { ClosedWall } from "../techniques/closed-wall";
import type { Chain, Step } from "../techniques/technique";

/** The cells to point at while some reasoning is shown. The grid, the text and pictures all draw this. */
export interface Emphasis {
  /** Where to look. */
  readonly area?: readonly Cell[];
  readonly targets?: readonly Cell[];
  readonly matches?: readonly Cell[];
  readonly access?: readonly Cell[];
  /** The marks of a chain, in order. */
  readonly tentative?: readonly Move[];
  readonly mistakes?: readonly Cell[];
  readonly walls?: readonly ClosedWall[];
  /** Circles that the reasoning takes for granted. */
  readonly assumed?: readonly Cell[];
}

/** `outer` are the marks of the chains that the step lies in. */
export function stepEmphasis(step: Step, outer: readonly Move[] = []): Emphasis {
  const targets = step.moves.map(({ cell }) => cell);
  if (step.chain) return { targets, ...chainEmphasis(step.chain, outer) };
  const { matches, access, premises, walls } = step;
  // Premises that make up a wall are drawn as that wall.
  return { targets, matches: matches ?? (access ? [] : premises), access, walls };
}

const chainEmphasis = ({ steps, broken, wall }: Chain, outer: readonly Move[]): Emphasis => ({
  tentative: [...outer, ...steps.flatMap(({ moves }) => moves)],
  mistakes: broken.cells,
  walls: wall && [wall],
});

/** One stop on the way through a chain. */
export interface ChainFrame {
  readonly text: string;
  /** The number on its mark. The frame of a broken rule has none. */
  readonly number?: number;
  /** How many chains it lies inside, besides the outermost. */
  readonly depth: number;
  readonly emphasis: Emphasis;
  /** The chain that proves this step, if one does. */
  readonly inner?: Chain;
}

/** Each step in order, and last the broken rule. The frames of an inner chain follow its step if it is `opened`. */
export function chainFrames(
  chain: Chain,
  opened: readonly Chain[] = [],
  outer: readonly Move[] = [],
  depth = 0,
): ChainFrame[] {
  const frames: ChainFrame[] = [];
  let tentative = outer;
  for (const { chain: inner, ...step } of chain.steps) {
    const before = tentative;
    tentative = [...before, ...step.moves];
    // The words of a step with a chain are about how that chain ends.
    const emphasis = inner ? stepEmphasis({ ...step, chain: inner }, before) : { ...stepEmphasis(step), tentative };
    frames.push({ text: step.text, number: tentative.length, depth, emphasis, inner });
    if (inner && opened.includes(inner)) frames.push(...chainFrames(inner, opened, before, depth + 1));
  }
  return [...frames, { text: chain.ending, depth, emphasis: chainEmphasis(chain, outer) }];
}
