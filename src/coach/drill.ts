import { Random } from "../engine/random";
import type { FamilyId } from "../engine/techniques/families";
import type { Exercise } from "./exercise";

export const RUN_LENGTH = 10;

/** `right` is at the first try and with no help. */
export const OUTCOMES = ["right", "nudged", "missed"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** How one position of a drill went. */
export interface DrillAnswer {
  readonly family: FamilyId;
  readonly outcome: Outcome;
  readonly ms: number;
}

/** A right move for another reason costs only time. */
export function outcomeOf({ mistakes, nudges, answersShown }: Exercise): Outcome {
  if (mistakes + answersShown > 0) return "missed";
  return nudges > 0 ? "nudged" : "right";
}

export const scoreOf = (answers: readonly Pick<DrillAnswer, "outcome">[]): number =>
  answers.filter(({ outcome }) => outcome === "right").length;

const DRAW_STEPS = 1000;

/** The families of a mixed drill, each drawn in proportion to its weight. */
export function mixedFamilies(weights: ReadonlyMap<FamilyId, number>, seed: string): FamilyId[] {
  const random = new Random(seed);
  const total = [...weights.values()].reduce((sum, weight) => sum + weight, 0);
  // Evenly spaced draws keep each family's share close to its weight even in one short run.
  const offset = random.below(DRAW_STEPS) / DRAW_STEPS;
  const families: FamilyId[] = [];
  let passed = 0;
  for (const [family, weight] of weights) {
    passed += (weight / total) * RUN_LENGTH;
    while (families.length < RUN_LENGTH && families.length + offset < passed) families.push(family);
  }
  return random.shuffle(families);
}
