import { type Cell, type Mark, type Marks, SHADED } from "../grid";
import type { Position } from "../position";
import { type Policy, rounds } from "../reasoning/rounds";
import type { Finding, Ladder } from "../techniques/ladder";
import type { Deduction, Technique } from "../techniques/technique";
import type { Tier } from "../tiers";

/** A path has one step for each use of a technique above the Basics. */
export interface PathStep {
  readonly technique: Technique;
  /** This many cells were marked before the step. */
  readonly time: number;
  /** This many cells were shaded before the step. */
  readonly shadedBefore: number;
  /** A step is not new if a solver could have taken it in place of an earlier step above tier 1. */
  readonly isNew: boolean;
}

/** A precedent is the finished path of a grid that differs from this one in a few cells. */
export interface Precedent {
  readonly path: ShadingPath;
  readonly changed: readonly Cell[];
}

/** Up to this tier, all that a technique finds is played at once. Above it, a player finds one step at a time. */
const HIGHEST_ROUTINE_TIER = 2;
const NOTHING: readonly Deduction[] = [];

/** A path is how a ladder finds a puzzle's shading, by always taking the easiest step that leads to some. */
export class ShadingPath {
  /** The path shades all that the solution does. No more can be shaded there, so that solution is the only one. */
  readonly isFinished: boolean;
  readonly shaded: number;
  readonly steps: PathStep[] = [];
  /** These are the steps above tier 1. */
  readonly hardSteps: PathStep[] = [];
  /** The path uses these techniques, besides the Basics. */
  readonly techniques = new Set<Technique>();
  tier: Tier = 1;

  private readonly offered = new Set<Cell>();

  /** Solves on from the position, which is left where the path ends. */
  constructor(
    readonly position: Position,
    solution: Marks,
    ladder: Ladder,
    precedent?: Precedent,
  ) {
    let toShade = 0;
    for (const mark of solution) if (mark === SHADED) toShade++;
    const firstHard = ladder.find(({ tier }) => tier > 1);
    const policy: Policy = {
      forced: solution,
      want: "shallowest",
      towardsShading: true,
      silentBasics: true,
      withoutBridges: true,
      find: (technique) => {
        if (precedent && technique === firstHard) this.rejoin(precedent);
        return position.shaded < toShade ? technique.find(position, policy) : NOTHING;
      },
      choose: (finding) => this.choose(finding),
    };
    const solve = rounds(position, ladder, policy);
    while (!solve.next().done);
    this.shaded = position.shaded;
    this.isFinished = this.shaded === toShade;
  }

  private choose(finding: Finding): Finding {
    const { technique, deductions } = finding;
    this.addStep(technique, technique.tier === 1 || this.offer(deductions));
    return technique.tier > HIGHEST_ROUTINE_TIER ? { technique, deductions: [deductions[0]] } : finding;
  }

  /** Notes the cells that a player could decide now, and returns whether none of them was on offer before. */
  private offer(deductions: readonly Deduction[]): boolean {
    const { offered } = this;
    const isNew = deductions.every(({ moves }) => moves.every(({ cell }) => !offered.has(cell)));
    for (const { moves } of deductions) for (const { cell } of moves) offered.add(cell);
    return isNew;
  }

  private addStep(technique: Technique, isNew: boolean): void {
    const step = { technique, time: this.position.length, shadedBefore: this.position.shaded, isNew };
    this.steps.push(step);
    this.techniques.add(technique);
    if (technique.tier > 1) this.hardSteps.push(step);
    if (technique.tier > this.tier) this.tier = technique.tier;
  }

  /**
   * Once the changed cells are marked, their numbers no longer matter. So if the precedent stood at this very shading,
   * the rest of the path is the same, and is copied. That saves the search for each of its hard steps.
   */
  private rejoin({ path, changed }: Precedent): void {
    const { position } = this;
    const { trail, marks, length } = path.position;
    const from = path.hardSteps.find(({ shadedBefore }) => shadedBefore === position.shaded);
    if (!from || changed.some((cell) => position.isOpen(cell) || trail.lastIndexOf(cell, from.time - 1) < 0)) return;
    for (let time = 0; time < from.time; time++)
      if (marks[trail[time]] === SHADED && position.isOpen(trail[time])) return;
    let next = path.steps.indexOf(from);
    for (let time = from.time; time < length; time++) {
      if (path.steps[next]?.time === time) this.addStep(path.steps[next].technique, path.steps[next++].isNew);
      position.play({ cell: trail[time], mark: marks[trail[time]] as Mark });
    }
  }
}
