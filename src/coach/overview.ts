import type { FamilyId } from "../engine/techniques/families";
import type { Day } from "../play/calendar";
import { type Solve, streakOf } from "../play/statistics";
import { type Recommendation, recommend } from "./recommendation";
import { drillWeights, type Skill, skillsOf } from "./skills";
import { type Tally, talliesOf } from "./tallies";
import type { Training } from "./training";

/** This is all that the pages say of the player. Its size does not grow with the solves. */
export interface Overview {
  readonly training: Training;
  readonly solved: number;
  /** This is the first page of the list of solves. */
  readonly latest: readonly Solve[];
  readonly streak: number;
  readonly tallies: readonly Tally[];
  readonly skills: readonly Skill[];
  readonly weights: readonly (readonly [FamilyId, number])[];
  readonly recommendation: Recommendation;
}

export const SOLVES_PER_PAGE = 15;

/** A page lists the newest solve first. In this file, `solves` must come oldest first. */
export const pageOfSolves = (solves: readonly Solve[], page: number): Solve[] =>
  solves.toReversed().slice(page * SOLVES_PER_PAGE, (page + 1) * SOLVES_PER_PAGE);

export function overviewOf(solves: readonly Solve[], training: Training, today: Day): Overview {
  return {
    training,
    solved: solves.length,
    latest: pageOfSolves(solves, 0),
    streak: streakOf(solves, today),
    tallies: talliesOf(solves),
    skills: skillsOf(solves),
    weights: drillWeights(solves, training),
    recommendation: recommend(solves, training),
  };
}
