import type { Position } from "../position";
import type { Finding, Ladder } from "../techniques/ladder";
import type { Scope, Technique } from "../techniques/technique";

/** A policy says what a solve looks for, and how much of it each round plays. */
export interface Policy extends Scope {
  /** The Basics are played between the rounds, and are no rounds themselves. This is several times quicker. */
  readonly silentBasics?: boolean;
  /** Narrows a technique's deductions to those that the round plays. Without it, the round plays them all. */
  choose?(finding: Finding): Finding;
  /** Looks for one technique's deductions, where the scope differs from one technique to another. */
  find?(technique: Technique): Finding["deductions"];
}

const isBasic = ({ family }: Technique): boolean => family === "basics";

/**
 * This is the one solving loop: it plays the easiest technique that applies, until none does. Each round is yielded
 * before it is played, so the caller sees the position in which it was found. The caller may play further moves
 * meanwhile.
 */
export function* rounds(position: Position, ladder: Ladder, policy: Policy): Generator<Finding, void> {
  const { silentBasics } = policy;
  const techniques = silentBasics ? ladder.filter((technique) => !isBasic(technique)) : ladder;
  for (;;) {
    if (silentBasics) position.playBasics();
    const round = nextRound(position, techniques, policy);
    if (!round) return;
    yield round;
    for (const { moves } of round.deductions) for (const move of moves) position.play(move);
  }
}

/**
 * Finds the deductions of the first technique that applies, as the policy narrows them. The position is left as it was.
 */
export function nextRound(position: Position, ladder: Ladder, policy: Policy): Finding | undefined {
  if (position.complete) return undefined;
  for (const technique of ladder) {
    const deductions = policy.find ? policy.find(technique) : technique.find(position, policy);
    if (deductions.length === 0) continue;
    return policy.choose ? policy.choose({ technique, deductions }) : { technique, deductions };
  }
  return undefined;
}

/** Plays every round, until none of these techniques applies. */
export function exhaust(position: Position, ladder: Ladder, scope: Scope): void {
  const solve = rounds(position, ladder, { ...scope, silentBasics: ladder.some(isBasic) });
  while (!solve.next().done);
}
