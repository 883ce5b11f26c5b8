import { type Cell, type Marks, SHADED } from "../grid";
import type { Position } from "../position";
import { type Policy, rounds } from "../reasoning/rounds";
import { encircleShaded, shadeMatches } from "../techniques/basics";
import type { Finding, Ladder } from "../techniques/ladder";
import type { Deduction, Technique } from "../techniques/technique";
import type { Tier } from "../tiers";

/** A step above tier 1. */
export interface HardStep {
  readonly technique: Technique;
  /** How many cells were marked before it. */
  readonly time: number;
  /** How many of those were shaded. */
  readonly shadedBefore: number;
  /** False if an earlier hard step could have been this one instead. */
  readonly isNew: boolean;
}

/** Up to this tier, all that a technique finds is played at once. Above it, a player finds one step at a time. */
const HIGHEST_ROUTINE_TIER = 2;
const NOTHING: readonly Deduction[] = [];

/** How a ladder finds a puzzle's shading, by always taking the easiest step that leads to some. */
export class ShadingPath {
  /** Where it ends. */
  readonly position: Position;
  /** It shades all that the solution does. No more can be shaded there, so that solution is the only one. */
  readonly isFinished: boolean;
  readonly hardSteps: HardStep[] = [];
  readonly techniques = new Set<Technique>([encircleShaded, shadeMatches]);
  tier: Tier = 1;
  shaded = 0;

  private readonly offered = new Set<Cell>();

  /** It solves on from the position, which it changes. */
  constructor(position: Position, solution: Marks, ladder: Ladder) {
    this.position = position;
    let toShade = 0;
    for (const mark of solution) if (mark === SHADED) toShade++;
    const policy: Policy = {
      forced: solution,
      want: "shallowest",
      towardsShading: true,
      silentBasics: true,
      // A limit on links leaves out the chains that follow bridges, which are too slow to try on every draft.
      mostLinks: Infinity,
      find: (technique) => (position.shaded < toShade ? technique.find(position, policy) : NOTHING),
      choose: (finding) => this.choose(finding),
    };
    for (const { technique } of rounds(position, ladder, policy)) this.techniques.add(technique);
    this.shaded = position.shaded;
    this.isFinished = this.shaded === toShade;
  }

  private choose(finding: Finding): Finding {
    const { technique, deductions } = finding;
    if (technique.tier > 1) this.noteHardStep(technique, deductions);
    return technique.tier > HIGHEST_ROUTINE_TIER ? { technique, deductions: [deductions[0]] } : finding;
  }

  private noteHardStep(technique: Technique, choices: readonly Deduction[]): void {
    const cells = choices.flatMap(({ moves }) => moves.map(({ cell }) => cell));
    const isNew = !cells.some((cell) => this.offered.has(cell));
    for (const cell of cells) this.offered.add(cell);
    this.hardSteps.push({ technique, time: this.position.length, shadedBefore: this.position.shaded, isNew });
    if (technique.tier > this.tier) this.tier = technique.tier;
  }
}
