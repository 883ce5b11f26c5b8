import type { Grid, Marks, Move } from "./grid";
import { Position } from "./position";
import { firstFinding, LADDER } from "./techniques/ladder";
import { type Step, stepOf, type Technique, type Tier } from "./techniques/technique";

/** All that the easiest technique finds in one position, played at once. */
export interface Round {
  readonly technique: string;
  readonly moves: readonly Move[];
  readonly effort: number;
  /** A hard step with few places to find it. */
  readonly bottleneck: boolean;
  /** One of its deductions in words, if asked for. */
  readonly example?: Step;
}

export interface Grade {
  readonly tier: Tier;
  readonly score: number;
  readonly hardest: string;
  /** How many cells each technique decided, easiest technique first. */
  readonly techniques: Readonly<Record<string, number>>;
}

export interface Report extends Grade {
  readonly rounds: readonly Round[];
}

export type Progress = (fraction: number) => void;

const EFFORT_PER_DEPTH = 4;
const MOST_MOVES_IN_BOTTLENECK = 2;

/**
 * Grades a puzzle whose only solution is given. Working in whole rounds makes the result the same
 * under rotation, reflection and renumbering.
 */
export function gradeReport(
  grid: Grid,
  solution: Marks,
  options: { examples?: boolean; progress?: Progress } = {},
): Report {
  const position = new Position(grid);
  const scope = { forced: solution, want: "shallowest" } as const;
  const rounds: Round[] = [];
  const decided = new Map<Technique, number>();
  for (let finding = firstFinding(position, LADDER, scope); finding; finding = firstFinding(position, LADDER, scope)) {
    const { technique, deductions } = finding;
    const example = options.examples ? stepOf(technique, deductions[0], position) : undefined;
    const moves: Move[] = [];
    for (const deduction of deductions) for (const move of deduction.moves) if (position.play(move)) moves.push(move);
    const bottleneck = technique.tier > 1 && moves.length <= MOST_MOVES_IN_BOTTLENECK;
    const effort = technique.effort + (deductions[0].depth ?? 0) * EFFORT_PER_DEPTH;
    // The fewer the moves that are open, the longer one looks: a lone move counts double.
    rounds.push({
      technique: technique.id,
      moves,
      effort: Math.round(effort * (1 + 1 / moves.length)),
      bottleneck,
      example,
    });
    decided.set(technique, (decided.get(technique) ?? 0) + moves.length);
    options.progress?.(position.length / solution.length);
  }
  const used = LADDER.filter((technique) => decided.has(technique));
  const hardest = used[used.length - 1];
  return {
    tier: hardest.tier,
    score: rounds.reduce((sum, round) => sum + round.effort, 0),
    hardest: hardest.id,
    techniques: Object.fromEntries(used.map((technique) => [technique.id, decided.get(technique) ?? 0])),
    rounds,
  };
}

export function grade(grid: Grid, solution: Marks, progress?: Progress): Grade {
  const { tier, score, hardest, techniques } = gradeReport(grid, solution, { progress });
  return { tier, score, hardest, techniques };
}
