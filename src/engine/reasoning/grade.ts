import { type Cell, countShaded, type Grid, type Marks, type Move } from "../grid";
import { Position } from "../position";
import { ChainMemory } from "../techniques/chain-memory";
import { FAMILIES, type Family, type Finding, LADDER } from "../techniques/ladder";
import { type Deduction, inScope, type Step, stepOf, type Technique } from "../techniques/technique";
import type { Tier } from "../tiers";
import { rounds } from "./rounds";

/** A round of a grade plays at once all that the easiest technique finds in one position. */
export interface Round {
  readonly technique: string;
  readonly moves: readonly Move[];
  /** This is the round's part of the score, which is zero if it leads to no shading. */
  readonly effort: number;
  /** A bottleneck is a step above tier 1 that is open in few places. */
  readonly bottleneck: boolean;
  /** One of the round's deductions is explained here, if the caller asked for examples. */
  readonly example?: Step;
}

export interface Grade {
  readonly tier: Tier;
  readonly score: number;
  readonly hardest: string;
  /** This counts the cells that each technique decided, easiest technique first. */
  readonly techniques: Readonly<Record<string, number>>;
}

export interface Report extends Grade {
  readonly rounds: readonly Round[];
}

export type Progress = (fraction: number) => void;

/** A grade runs whenever the numbers change, so it gives up on nested chains sooner than a hint does. */
const NESTED_SEARCHES = 0.25;
const TOWARDS_SHADING = { want: "every", towardsShading: true } as const;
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
  const played: Round[] = [];
  const decided = new Map<Technique, number>();
  const memory = new ChainMemory(NESTED_SEARCHES);
  const toShade = countShaded(solution);
  // Circles that shade no twin wait until the shading is complete, so that they add nothing to the score.
  for (const towardsShading of [true, false]) {
    const scope = { forced: solution, want: "shallowest", towardsShading, memory } as const;
    // Once all is shaded, nothing leads to more shading, and the techniques would take long to find that out.
    const find = (technique: Technique): readonly Deduction[] =>
      towardsShading && position.shaded === toShade && technique.family !== "basics"
        ? []
        : technique.find(position, scope);
    for (const found of rounds(position, LADDER, { ...scope, find })) {
      const round = playRound(position, found, options.examples);
      played.push(round);
      decided.set(found.technique, (decided.get(found.technique) ?? 0) + round.moves.length);
      options.progress?.(position.length / solution.length);
    }
  }
  const used = LADDER.filter((technique) => decided.has(technique));
  const hardest = used[used.length - 1];
  return {
    tier: hardest.tier,
    score: played.reduce((sum, round) => sum + round.effort, 0),
    hardest: hardest.id,
    techniques: Object.fromEntries(used.map((technique) => [technique.id, decided.get(technique) ?? 0])),
    rounds: played,
  };
}

/** Collects the cells that these deductions shade, or circle so that a twin is shaded. */
function usefulCells(position: Position, deductions: readonly Deduction[]): Set<Cell> {
  const useful = new Set<Cell>();
  for (const { moves } of deductions) {
    for (const { cell, mark } of moves) if (inScope(position, TOWARDS_SHADING, cell, mark)) useful.add(cell);
  }
  return useful;
}

function playRound(position: Position, { technique, deductions }: Finding, withExample = false): Round {
  const example = withExample ? stepOf(technique, deductions[0], position) : undefined;
  const useful = usefulCells(position, deductions);
  const moves: Move[] = [];
  for (const deduction of deductions) for (const move of deduction.moves) if (position.play(move)) moves.push(move);
  const effort = technique.effort + (deductions[0].depth ?? 0) * EFFORT_PER_DEPTH;
  return {
    technique: technique.id,
    moves,
    // The fewer the moves that are open, the longer one looks: a lone move counts double.
    effort: useful.size === 0 ? 0 : Math.round(effort * (1 + 1 / useful.size)),
    bottleneck: technique.tier > 1 && useful.size > 0 && useful.size <= MOST_MOVES_IN_BOTTLENECK,
    example,
  };
}

export function grade(grid: Grid, solution: Marks, progress?: Progress): Grade {
  const { tier, score, hardest, techniques } = gradeReport(grid, solution, { progress });
  return { tier, score, hardest, techniques };
}

/** Counts the cells that each family decided, easiest first. A family that decided none is left out. */
export function cellsByFamily({ techniques }: Grade): { family: Family; cells: number }[] {
  return FAMILIES.map((family) => ({
    family,
    cells: family.techniques.reduce((sum, { id }) => sum + (techniques[id] ?? 0), 0),
  })).filter(({ cells }) => cells > 0);
}
