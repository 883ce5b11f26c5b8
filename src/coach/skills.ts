import type { FamilyId } from "../engine/techniques/families";
import { FAMILIES } from "../engine/techniques/ladder";
import type { Solve } from "../play/statistics";
import type { Training } from "./training";

/** A skill says how one family has gone lately in solves. */
export interface Skill {
  readonly family: FamilyId;
  readonly found: number;
  readonly stalled: number;
  readonly hinted: number;
  /** A solve last had a stall or a hint on the family at this time, as from `Date.now()`. */
  readonly lastTrouble: number;
}

/** Only this many of the latest solves count, so that a player who gets better sees it. */
export const RECENT_SOLVES = 50;
/** With fewer cases than this, no share is claimed. */
export const FEWEST_CASES = 8;

export const troubleIn = ({ stalled, hinted }: Skill): number => stalled + hinted;
export const casesOf = (skill: Skill): number => skill.found + troubleIn(skill);

/** Gives a skill for each family, in their order. The solves must come oldest first. */
export function skillsOf(solves: readonly Solve[]): Skill[] {
  const recent = solves.slice(-RECENT_SOLVES);
  return FAMILIES.map(({ id }) => {
    const skill = { family: id, found: 0, stalled: 0, hinted: 0, lastTrouble: 0 };
    for (const { families, time } of recent) {
      const [found, stalled, hinted] = families?.[id] ?? [0, 0, 0];
      skill.found += found;
      skill.stalled += stalled;
      skill.hinted += hinted;
      if (stalled + hinted > 0) skill.lastTrouble = time;
    }
    return skill;
  });
}

/** Every family keeps some weight, so that a mixed drill stays mixed. */
const LEAST_WEIGHT = 0.08;
/** A family starts as if it had this many cases, one of them troubled. A single slip then moves it little. */
const ASSUMED_CASES = 6;
const LEAST_MIXED_TIER = 2;

/** Weighs each family, up to the highest tier that the player has met, by the trouble that it has given. */
export function drillWeights(solves: readonly Solve[], training: Training): [FamilyId, number][] {
  const studied = FAMILIES.filter(({ id }) => training.lessons.includes(id) || id in training.drills);
  const top = [...solves, ...studied].reduce((highest, { tier }) => Math.max(highest, tier), LEAST_MIXED_TIER);
  const skills = skillsOf(solves).filter((_, index) => FAMILIES[index].tier <= top);
  return skills.map((skill) => {
    const outcomes = training.outcomes[skill.family] ?? [];
    const trouble = troubleIn(skill) + outcomes.filter((outcome) => outcome !== "right").length;
    return [skill.family, LEAST_WEIGHT + (trouble + 1) / (casesOf(skill) + outcomes.length + ASSUMED_CASES)];
  });
}
